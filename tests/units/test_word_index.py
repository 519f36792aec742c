"""The index that narrows a search to the files that may hold a text."""

from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.measures.tokens.words import Words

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
