"""A suite of 10 tools, rendered in four languages: with 10 corpora of 40 cases, and with one."""

import shutil
from pathlib import Path

from harness import LANGUAGES, Cost, finish, functions, ours, plan_of, report, scratch, seconds, write_yaml


def project(root: Path, corpora: int) -> None:
    members = {f"c{number}": functions(root, f"c{number}", 40) for number in range(corpora)}
    write_yaml(root / "specs/suite.yaml", plan_of(*(f"tool{n}" for n in range(10))) | {"corpora": members})
    write_yaml(root / "specs/site.yaml", {"languages": LANGUAGES})
    ours(root, "run", "--jobs", 2)


def rendered(root: Path, corpora: int) -> Cost:
    project(root, corpora)
    shutil.rmtree(root / "cache")
    return ours(root, "build", "--no-run")


if __name__ == "__main__":
    with scratch() as folder:
        one, ten = rendered(folder / "one", 1), rendered(folder / "ten", 10)
    report("build --no-run, 10 corpora / 1", ten.seconds / one.seconds, at_most=12, note=seconds(ten, one))
    report("peak MB with 10 corpora", ten.peak_bytes / 1e6, at_most=500)
    finish()
