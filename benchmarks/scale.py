"""Ten times the cases, the corpus files or the stored runs."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from agentbench.workflows.project import load_one
from agentbench.workflows.run import Progress, run_plan
from harness import AGENTBENCH, Cost, cost, fastest, finish, report, scratch, write_yaml

FUNCTIONS = 20  # in each file


def module(number: int, padding: int = 0) -> str:
    bodies = (
        f"def work_{number}_{n}(value):\n    return value + {n}{' + 1' * padding}\n\n\n"
        for n in range(FUNCTIONS)
    )
    return "".join(bodies) + f"work_{number}_0(1)\n"


def project(root: Path, files: int, cases: int) -> Path:
    for number in range(files):
        path = root / f"code/p{number // 100}/m{number}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(module(number), encoding="utf-8")
    rows = []
    for index in range(cases):
        number, n = divmod(index, FUNCTIONS)
        file, symbol = f"p{number // 100}/m{number}.py", f"work_{number}_{n}"
        task, expect = (
            ("find_callers", {"files": [file]})
            if index % 4 == 0
            else ("read_one_function", {"contains": [f"def {symbol}("]})
        )
        rows.append({"id": symbol, "task": task, "symbol": symbol, "file": file, "expect": expect})
    write_yaml(root / "specs/cases/all.yaml", rows)
    plan = {
        "measure": "tokens",
        "corpus": {"path": "../code"},
        "cases": "cases/all.yaml",
        "baselines": ["naive"],
    }
    write_yaml(
        root / "specs/plan.yaml", plan | {"arms": {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}}}
    )
    write_yaml(root / "specs/site.yaml", {"languages": ["en", "vi", "zh", "ko"]})
    return root


def build(root: Path, *flags: str, remove: tuple[str, ...]) -> Cost:
    for name in remove:
        shutil.rmtree(root / name, ignore_errors=True)
    return cost([AGENTBENCH, "build", *flags], root, {"AGENTBENCH_CACHE_DIR": str(root / "cache")})


def tenfold(
    what: str, target: float, rounds: int, small: Callable[[], Cost], large: Callable[[], Cost]
) -> Cost:
    few, many = fastest(rounds, small, large)
    report(
        what, many.seconds / few.seconds, at_most=target, note=f"{few.seconds:.1f} s and {many.seconds:.1f} s"
    )
    return many


def with_runs(root: Path, count: int) -> Path:
    """Each run differs from the one before, so that none folds away."""
    project(root, 2, 40)
    for index in range(count):
        (root / "code/p0/m0.py").write_text(module(0, padding=index), encoding="utf-8")
        run_plan(load_one(root, "plan"), Progress())
    return root


def main() -> None:
    sizes = {
        "10,000 / 1,000 cases": ((500, 1_000), (500, 10_000)),
        "50,000 / 5,000 files": ((5_000, 40), (50_000, 40)),
    }
    for what, pair in sizes.items():
        with scratch() as root:
            small, large = (project(root / str(index), *size) for index, size in enumerate(pair))
            fresh = partial(build, remove=("results", "site", "cache"))
            many = tenfold(f"build, {what}", 12, 2, partial(fresh, small), partial(fresh, large))
            report("peak MB of the larger build", many.peak_bytes / 1e6, at_most=1000)
    with scratch() as root:
        small, large = (with_runs(root / str(count), count) for count in (20, 200))
        renders = (partial(build, folder, "--no-run", remove=("site",)) for folder in (small, large))
        tenfold("build --no-run, 200 / 20 runs", 2, 3, *renders)
    finish()


if __name__ == "__main__":
    main()
