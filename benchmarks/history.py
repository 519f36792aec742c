"""Ten times the stored runs may cost at most twice the time of `build --no-run`.

The plan has 48 cases and three arms, and the site four languages. Each run is measured, with the corpus and
a tenth of the tool's answers changed since the run before, so no run folds away. A second history is of
one release, measured again and again, so that every run has to be compared and folded.
"""

import json
import multiprocessing
import shutil
from functools import partial
from pathlib import Path

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress, perform
from agentbench.runner.run import Request
from harness import Cost, fastest, finish, ours, report, scratch, seconds, write_yaml

CASES = 48


def write_specs(root: Path) -> None:
    cases = [
        {"id": f"f{n}", "task": "read_one_function", "symbol": f"f{n}", "file": f"m{n}.py"}
        | {"expect": {"contains": [f"def f{n}("]}}
        for n in range(CASES)
    ]
    tool = {"steps": {"read_one_function": [{"run": ["cat", "{{ project }}/answers/{{ symbol }}.json"]}]}}
    arms = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}, "tool": tool}
    plan = {
        "measure": "tokens",
        "evidence": "full",
        "corpus": {"path": "../code"},
        "cases": cases,
        "arms": arms,
    }
    write_yaml(root / "specs/plan.yaml", plan | {"baselines": ["naive", "skilled"]})
    write_yaml(root / "specs/site.yaml", {"languages": ["en", "vi", "zh", "ko"]})
    for name in ("code", "answers"):
        (root / name).mkdir()


def release(root: Path, number: int) -> None:
    for n in range(CASES):
        if number == 0 or n % 10 == number % 10:
            source = f"def f{n}(x):\n    return x + {number}\n"
            (root / f"code/m{n}.py").write_text(source + "\nPAD = 1" * (50 + number), encoding="utf-8")
            answer = {"path": f"m{n}.py", "line": 1, "source": source}
            (root / f"answers/f{n}.json").write_text(json.dumps(answer), encoding="utf-8")
    perform(Request().work(load_one(root, "plan"), Progress().say), Progress())


def histories(folder: Path, changing: bool) -> None:
    write_specs(folder / "many")
    for number in range(200):
        release(folder / "many", number if changing else 0)
        if number == 19:
            shutil.copytree(folder / "many", folder / "few")


def build(root: Path, fresh: bool) -> Cost:
    for name in ("site", "cache") if fresh else ():
        shutil.rmtree(root / name, ignore_errors=True)
    return ours(root, "build", "--no-run")


def compare(folder: Path) -> None:
    for fresh, what, rounds in ((True, "first build", 1), (False, "rebuild", 3)):
        short, long = fastest(rounds, *(partial(build, folder / name, fresh) for name in ("few", "many")))
        what = f"{what}, 200 {folder.name} runs over 20"
        report(what, long.seconds / short.seconds, at_most=2, note=seconds(long, short))


if __name__ == "__main__":
    with scratch() as root, multiprocessing.Pool(2) as pool:
        pool.starmap(histories, [(root / "changing", True), (root / "equal", False)])
        for name in ("changing", "equal"):
            compare(root / name)
    finish()
