"""The naive arm on 1,000 cases over Django, against a script that greps and tokenizes anew for each case.

The script is handed the list of files. The cases are checked by their definitions and callers.
"""

import json
import shutil
import sys
from pathlib import Path

from agentbench.basics.records import Json
from agentbench.corpus.corpus import open_corpus
from agentbench.spec.plan import CorpusSpec
from agentbench.store.reader import read_plan
from harness import DJANGO, Cost, cost, fastest, finish, ours, report, scratch, seconds, write_yaml

CORPUS: Json = DJANGO | {"include": ["django/**/*.py"]}

# What a one-off script does. It writes its total, so that both sides can be shown to count the same.
SCRIPT = """
import json, subprocess, sys, tiktoken
encoding = tiktoken.get_encoding("cl100k_base_offline")
job = json.load(open(sys.argv[1]))

def grep(flag, symbol):
    command = ["grep", flag, "-F", "-e", symbol, *job["files"]]
    return subprocess.run(command, capture_output=True).stdout.decode()

def cat(path):
    return open(path, "rb").read().decode()

total = 0
for case in job["cases"]:
    task, symbol, texts = case["task"], case["symbol"], []
    if task in ("find_callers", "locate_and_inspect"):
        texts.append(grep("-nH", symbol))
    if task in ("read_one_function", "locate_and_inspect"):
        texts.append(cat(case["file"]))
    if task == "pre_edit_blast_radius":
        texts += map(cat, grep("-l", symbol).splitlines())
    total += sum(len(encoding.encode_ordinary(text)) for text in texts)
open(sys.argv[2], "w").write(str(total))
"""


def main(root: Path) -> None:
    corpus = open_corpus(CorpusSpec(**CORPUS), root)
    # As a path, so that emptying the cache downloads nothing.
    local = {"path": str(corpus.root), "include": CORPUS["include"]}
    plan = {"measure": "tokens", "corpus": local, "tokenizer": "cl100k_base"}
    write_yaml(root / "specs/naive.yaml", plan)
    ours(root, "cases", "--count", 1000, "--out", "cases.json")
    cases = json.loads((root / "cases.json").read_bytes())
    write_yaml(root / "specs/naive.yaml", plan | {"cases": cases, "arms": {"naive": {"use": "naive"}}})
    job = {"cases": cases, "files": list(corpus.files)}
    (root / "job.json").write_text(json.dumps(job), encoding="utf-8")

    def first_run() -> Cost:
        for name in ("cache", "results"):
            shutil.rmtree(root / name, ignore_errors=True)
        return ours(root, "run")

    command = [sys.executable, "-c", SCRIPT, root / "job.json", root / "total"]
    script, first, second = fastest(
        2, lambda: cost(command, corpus.root), first_run, lambda: ours(root, "run")
    )
    total = sum(found.metrics["tokens"] for found in read_plan(root / "results/naive").pick().observations)
    if total != int((root / "total").read_text()):
        sys.exit("agentbench and the script count different totals")
    for name, run, target in (("first", first, 4), ("second", second, 6)):
        what = f"script / naive arm, {len(cases)} cases, {name} run"
        report(what, script.seconds / run.seconds, at_least=target, note=seconds(script, run))


if __name__ == "__main__":
    with scratch() as folder:
        main(folder)
    finish()
