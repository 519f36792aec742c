"""The built-in retrieval arms on all of Django 3.2's text files, with 57 cases, against bare bm25s."""

import json
import random
import shutil
import sys
from pathlib import Path

from agentbench.corpus.corpus import Corpus, open_corpus
from agentbench.measures.retrieval.functions import Functions
from agentbench.spec.plan import CorpusSpec
from harness import AGENTBENCH, DJANGO, Cost, cost, fastest, finish, report, scratch, write_yaml

CASES, ROUNDS, MB = 57, 3, 1_000_000
BASELINES = ["full-scan", "filename-search", "bm25"]
# With --split it does the arm's job, and indexes an identifier's parts too. It never counts tokens.
BARE = r"""
import json, re, sys, bm25s
compound, seam = re.compile(r"\b[A-Za-z][a-z]*+[A-Z_0-9]\w*"), re.compile(r"_|(?<=[a-z])(?=[A-Z0-9])")
def tokens(texts):
    if "--split" in sys.argv:
        texts = [text + " " + seam.sub(" ", " ".join(compound.findall(text))) for text in texts]
    return bm25s.tokenize(texts, show_progress=False)
files, tasks = json.load(sys.stdin)
def functions():
    import tree_sitter as ts, tree_sitter_javascript, tree_sitter_python
    for suffix, module, query in (
        (".py", tree_sitter_python, "(function_definition) @f"),
        (".js", tree_sitter_javascript, "[(function_declaration) (method_definition)] @f"),
    ):
        language = ts.Language(module.language())
        parser, query = ts.Parser(language), ts.Query(language, query)
        for name in (name for name in files if name.endswith(suffix)):
            root = parser.parse(open(files[name], "rb").read()).root_node
            for node in ts.QueryCursor(query).captures(root).get("f", ()):
                yield name + " " + node.text.decode("utf-8", "replace")
whole = (name + " " + open(path, encoding="utf-8", errors="replace").read() for name, path in files.items())
texts = list(functions() if "--functions" in sys.argv else whole)
model = bm25s.BM25()
model.index(tokens(texts), show_progress=False)
model.retrieve(tokens(tasks), k=12, show_progress=False)
"""


def drawn_cases(corpus: Corpus) -> list[dict[str, object]]:
    """Tasks as long as a ticket, cut from the documentation. Only their cost matters here."""
    draw = random.Random(0)
    pages = [name for name, file in corpus.files.items() if name.startswith("docs/") and file.size > 5000]
    code = [name for name in corpus.files if name.startswith("django/") and name.endswith(".py")]
    return [
        {"id": f"case-{index}", "task": corpus.text(page)[2000:3500], "expected_files": [draw.choice(code)]}
        for index, page in enumerate(draw.sample(pages, CASES))
    ]


def main(root: Path) -> None:
    corpus = open_corpus(CorpusSpec(**DJANGO), root)
    cases = drawn_cases(corpus)
    for name, arms in (("bm25", ["bm25"]), ("baselines", BASELINES)):
        plan: dict[str, object] = {
            "measure": "retrieval",
            "corpus": {"path": str(corpus.root)},
            "tokenizer": "cl100k_base",
        }
        plan |= {"cases": cases, "baselines": arms, "arms": {arm: {"use": arm} for arm in arms}}
        write_yaml(root / "specs" / f"{name}.yaml", plan)
    labels = [function.label for function in Functions(corpus) if function.label.startswith("django/")]
    wanted = zip(cases, random.Random(0).sample(labels, CASES), strict=True)
    plan |= {"baselines": ["bm25"], "arms": {"bm25": {"use": "bm25-functions"}}}
    plan["cases"] = [case | {"expected_functions": [label]} for case, label in wanted]
    write_yaml(root / "specs/functions.yaml", plan)
    paths = {name: file.path for name, file in corpus.files.items()}
    bare_input = json.dumps([paths, [case["task"] for case in cases]]).encode()

    def run(plan: str, cold: bool) -> Cost:
        for name in ("results", *(["cache/bm25", "cache/tokens"] if cold else [])):
            shutil.rmtree(root / name, ignore_errors=True)
        return cost([AGENTBENCH, "run", plan], root, {"AGENTBENCH_CACHE_DIR": str(root / "cache")})

    unsplit, bare, arm, parsing, by_function, first, second = fastest(
        ROUNDS,
        lambda: cost([sys.executable, "-c", BARE], stdin=bare_input),
        lambda: cost([sys.executable, "-c", BARE, "--split"], stdin=bare_input),
        lambda: run("bm25", cold=True),
        lambda: cost([sys.executable, "-c", BARE, "--split", "--functions"], stdin=bare_input),
        lambda: run("functions", cold=True),
        lambda: run("baselines", cold=True),
        lambda: run("baselines", cold=False),
    )
    print(f"{len(corpus.files)} files, {corpus.size / MB:.0f} MB, {CASES} cases")
    for what, over, under, target in (
        ("the bm25 arm, with no cache, over bare bm25s with split identifiers", arm, bare, {"at_most": 1.5}),
        (
            "the bm25-functions arm, with no cache, over bare bm25s plus parsing",
            by_function,
            parsing,
            {"at_most": 1.5},
        ),
        ("the three baselines, first run over second", first, second, {"at_least": 3}),
    ):
        note = f"by CPU time {over.cpu_seconds / under.cpu_seconds:.2f}"
        report(what, over.seconds / under.seconds, note=note, **target)
    wall, cpu = arm.seconds / unsplit.seconds, arm.cpu_seconds / unsplit.cpu_seconds
    print(f"     the bm25 arm over bm25s that splits no identifier: {wall:.2f}; by CPU time {cpu:.2f}")
    report(
        "peak memory in MB",
        max(found.peak_bytes for found in (arm, by_function, first, second)) / MB,
        at_most=400,
    )
    stored = sum(path.stat().st_size for path in (root / "results").rglob("*") if path.is_file())
    report("the stored run in MB", stored / MB, at_most=2)


if __name__ == "__main__":
    with scratch() as folder:
        main(folder)
    finish()
