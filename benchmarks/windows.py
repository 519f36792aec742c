"""How much labels by function favour BM25 over functions, against BM25 over windows of lines.

python benchmarks/windows.py CHECKOUT...
"""

import json
import subprocess
import sys
from pathlib import Path

from agentbench.corpus.corpus import open_corpus
from agentbench.harness.tokenizer import load_tokenizer
from agentbench.measures.retrieval.functions import Functions
from agentbench.measures.retrieval.index import Index, text_model
from agentbench.measures.retrieval.terms import terms
from agentbench.spec.plan import CorpusSpec
from harness import AGENTBENCH, scratch, write_yaml

CASES, SIZES, BUDGET, NAMED = 120, (20, 40, 80), 2000, 12
PLACES = {"regex": r"^(\S+):(\d+)-(\d+)$"}  # a window points at the functions at both of its ends


def answer(best: list[tuple[str, str]]) -> str:
    """Fills the budget as `bm25-functions` does. Each window is its heading and its code."""
    count = load_tokenizer(None, remember=False).count
    entries = {heading: heading for heading, _ in best[:NAMED]}
    left = BUDGET - sum(map(count, entries))
    for heading, code in best:
        if (more := count(heading + code) - count(entries.get(heading, ""))) <= left:
            entries[heading], left = heading + code, left - more
    return "".join(entries.values())


def main(root: Path, checkout: Path) -> None:
    def agentbench(*arguments: str) -> bytes:
        return subprocess.run([AGENTBENCH, *arguments], cwd=root, capture_output=True, check=True).stdout

    agentbench(
        "cases", "--from-git", "--corpus", str(checkout), "--count", str(CASES), "--out", "specs/c.json"
    )
    cases = json.loads((root / "specs/c.json").read_bytes())
    files = dict.fromkeys(each.file for each in Functions(open_corpus(CorpusSpec(path=str(checkout)), root)))
    arms: dict[str, object] = {"functions": {"use": "bm25-functions"}}
    for size in SIZES:
        windows = [
            (f"{file.path}:{at + 1}-{at + size}\n", "\n".join(file.lines[at : at + size]) + "\n\n")
            for file in files
            for at in range(0, len(file.lines), size)
        ]
        index = Index(text_model(map("".join, windows)), windows, terms)
        for case in cases:
            (root / f"{size}-{case['id']}").write_text(answer(index.search(case["query"], 50)), "utf-8")
        search = {"run": ["cat", f"{root}/{size}-{{{{ id }}}}"], "places": PLACES}
        arms[f"windows-{size}"] = {"search": search}
    plan = {"measure": "retrieval", "corpus": {"path": str(checkout)}, "cases": "c.json"}
    write_yaml(root / "specs/windows.yaml", plan | {"arms": arms, "baselines": ["functions"]})
    agentbench("run", "windows")
    rows = [json.loads(line) for line in agentbench("export", "windows").splitlines()]
    costs = {
        claim["arm"]: claim["cost"]
        for claim in json.loads(agentbench("compare", "windows", "--json"))["claims"]
    }
    print(
        f"{checkout.name}, {len(cases)} cases: functions found, shown, files found, cost over the baseline's"
    )
    for arm in arms:
        metrics = ("function_recall", "functions_shown", "recall")
        shares = (
            sum(row["metrics"][name] for row in rows if row["arm"] == arm) / len(cases) for name in metrics
        )
        cost = costs.get(arm, {"ratio": 1, "interval": [1, 1]})
        ratios = (1 / ratio for ratio in (cost["ratio"], *reversed(cost["interval"])))
        print(
            f"  {arm:12}", *(f"{share:.0%}" for share in shares), "{:.2f} ({:.2f} to {:.2f})".format(*ratios)
        )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        with scratch() as folder:
            main(folder, Path(name).resolve())
