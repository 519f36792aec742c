"""Ten times the stored runs may cost at most twice the time of `build --no-run`.

The plan has 48 cases and three arms, and the site four languages. Each run is measured, with the corpus and
a tenth of the tool's answers changed since the run before, so no run folds away. A second history is of
one release, measured again and again, so that every run has to be compared and folded.
"""

import json
import shutil
from functools import partial
from pathlib import Path

from agentbench.project.load import load_one
from agentbench.runner.run import Progress, run_plan
from harness import AGENTBENCH, Cost, cost, fastest, finish, report, scratch, write_yaml

CASES = 48


def write_specs(root: Path) -> None:
    cases = [
        {"id": f"f{n}", "task": "read_one_function", "symbol": f"f{n}", "file": f"m{n}.py"}
        | {"expect": {"contains": [f"def f{n}("]}}
        for n in range(CASES)
    ]
    tool = {"steps": {"read_one_function": [{"run": ["cat", "{{ project }}/answers/{{ symbol }}.json"]}]}}
    arms = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}, "tool": tool}
    plan = {"measure": "tokens", "corpus": {"path": "../code"}, "cases": cases, "arms": arms}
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
    run_plan(load_one(root, "plan"), Progress())


def build(root: Path, fresh: bool) -> Cost:
    if fresh:
        shutil.rmtree(root / "site", ignore_errors=True)
    return cost([AGENTBENCH, "build", "--no-run"], root)


def compare(folder: Path, changing: bool) -> None:
    few, many = folder / "few", folder / "many"
    write_specs(many)
    for number in range(200):
        release(many, number if changing else 0)
        if number == 19:
            shutil.copytree(many, few)
    for fresh, what in ((True, "first build"), (False, "rebuild")):
        short, long = fastest(3, partial(build, few, fresh), partial(build, many, fresh))
        note = f"CPU time {long.cpu_seconds / short.cpu_seconds:.2f}"
        report(
            f"{what}, 200 {'changing' if changing else 'equal'} runs over 20",
            long.seconds / short.seconds,
            at_most=2,
            note=note,
        )


for changing in (True, False):
    with scratch() as folder:
        compare(folder, changing)
finish()
