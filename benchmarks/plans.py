"""`build` on 80 plans of 20 cases and three arms, in four languages, against a plain `mkdocs build`."""

import sys
from pathlib import Path

from agentbench.report.publish import STARTER_CONFIG
from harness import (
    LANGUAGES,
    finish,
    functions,
    ours,
    plain_mkdocs,
    plan_of,
    report,
    scratch,
    seconds,
    write_yaml,
)


def project(root: Path, count: int = 80) -> dict[str, object]:
    """Writes the plans, and returns what they share."""
    plan = plan_of("tool") | functions(root, "f", 20)
    for number in range(count):
        write_yaml(root / f"specs/p{number}.yaml", plan | {"title": f"Plan {number}"})
    write_yaml(root / "specs/site.yaml", {"languages": LANGUAGES})
    (root / "mkdocs.yml").write_text(STARTER_CONFIG, encoding="utf-8")
    return plan


def main(root: Path) -> None:
    plan = project(root)
    ours(root, "build", "--jobs", 2)
    parts = set(root.glob("results/*/*"))
    plain, again = plain_mkdocs(root), ours(root, "build")
    if set(root.glob("results/*/*")) != parts:
        sys.exit("`build` measured again although nothing changed")
    what = "unchanged build / mkdocs build, 80 plans"
    report(what, again.seconds / plain.seconds, at_most=0.25, note=seconds(again, plain))

    write_yaml(root / "specs/p7.yaml", plan | {"title": "Another title"})
    edited = ours(root, "build", "--no-run")
    if b"Another title" not in (root / "site/html/ko/p8.html").read_bytes():
        sys.exit("the new title is not in the menu of another page")
    what = "build --no-run after one title changed / mkdocs build"
    report(what, edited.seconds / plain.seconds, at_most=1.15, note=seconds(edited, plain))


if __name__ == "__main__":
    with scratch() as folder:
        main(folder)
    finish()
