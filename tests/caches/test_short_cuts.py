"""What makes a large plan quick to measure gives the same answers as the plain way."""

from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.measures.tokens.words import Words
from support import REPOSITORY, load_tokenizer, measured, tokens_plan

TEXT = st.lists(st.sampled_from(["get", "_all", "target", "é", " ", "\n", "(", "_", "9"]), max_size=8).map(
    "".join
)


@settings(max_examples=60)
@given(st.lists(TEXT, max_size=6), st.lists(TEXT, min_size=1, max_size=5))
def test_the_word_index_keeps_every_file_that_holds_a_text(texts, wanted):
    files = {f"{number}.py": text for number, text in enumerate(texts)}
    words = Words(files)
    for text in wanted * 40:
        kept = [name for name, own in words.files_for(text).items() if text in own]
        assert kept == [name for name, own in files.items() if text in own]


def test_the_word_index_narrows_a_search_once_there_are_many():
    words = Words({"a.py": "forget(x)", "b.py": "put(x)"})
    assert [list(words.files_for("get(")) for _ in range(40)][::39] == [["a.py", "b.py"], ["a.py"]]


def test_a_long_text_counts_the_same_in_threads():
    files = [
        *sorted((REPOSITORY / "generator/agentbench/spec").glob("*.py")),
        *REPOSITORY.glob("templates/*/languages/*"),
    ]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    tokenizer = load_tokenizer("cl100k_base", remember=False)
    assert len(text) > 100_000
    assert tokenizer.count_each([text, "short"]) == [tokenizer.count_anew(text), 1]


def test_remembered_controls_follow_the_code(project):
    """Without its middle, a definition still shows a call in its last line, but not one further up."""
    case = {"id": "c", "task": "find_callers", "symbol": "walk", "file": "a.py"}
    plan = tokens_plan(cases=[case | {"expect": {"callers": ["a.py:4"]}}])

    def controls(lines_after):
        project.write(
            "code/a.py",
            "def walk(n):\n    n -= 1\n    n -= 2\n    walk(n - 3)\n" + "    n += 1\n" * lines_after,
        )
        return measured(project, plan).observations[0].details.get("controls")

    assert [controls(0), controls(0), controls(3)] == [["cut_definition"], ["cut_definition"], None]
