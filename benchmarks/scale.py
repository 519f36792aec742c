"""Ten times the cases, or the corpus files."""

import shutil
from pathlib import Path

from harness import AGENTBENCH, Cost, cost, finish, report, scratch, write_yaml

FUNCTIONS = 20  # in each file


def module(number: int) -> str:
    bodies = (f"def work_{number}_{n}(value):\n    return value + {n}\n\n\n" for n in range(FUNCTIONS))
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


def first_build(root: Path) -> Cost:
    for name in ("results", "site", "cache"):
        shutil.rmtree(root / name, ignore_errors=True)
    return cost([AGENTBENCH, "build"], root, {"AGENTBENCH_CACHE_DIR": str(root / "cache")})


def tenfold(what: str, *sizes: tuple[int, int]) -> None:
    with scratch() as root:
        projects = [project(root / str(index), *size) for index, size in enumerate(sizes)]
        few, many = map(first_build, projects)
    note = f"{few.seconds:.1f} s and {many.seconds:.1f} s"
    report(f"build, {what}", many.seconds / few.seconds, at_most=12, note=note)
    report("peak MB of the larger build", many.peak_bytes / 1e6, at_most=1000)


if __name__ == "__main__":
    tenfold("10,000 / 1,000 cases", (500, 1_000), (500, 10_000))
    tenfold("50,000 / 5,000 files", (5_000, 40), (50_000, 40))
    finish()
