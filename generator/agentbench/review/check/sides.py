"""Measures a revision's tools and today's on today's corpus and cases, so that only the tools differ."""

import copy
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from agentbench.basics import git
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.measures.registry import measure_named
from agentbench.model import Run
from agentbench.review.revision import Revision
from agentbench.runner.execute import Progress, Work, execute
from agentbench.runner.marks import ask_versions
from agentbench.runner.prepare import plan_corpus, prepare
from agentbench.spec.plan import Plan


@contextmanager
def checked_out(revision: Revision, say: Say) -> Iterator[Path | None]:
    """Checks a revision out for a while, and yields its project folder; None before the first commit."""
    if not revision.commit:
        yield None
        return
    with tempfile.TemporaryDirectory(prefix="agentbench-") as name:
        tree = Path(name).resolve() / (revision.top.name or "tree")
        add = ("worktree", "add", "--quiet", "--detach", str(tree), revision.commit)
        try:
            git.run(revision.top, "-c", f"core.hooksPath={os.devnull}", *add)
            if any((path / ".git").exists() for path in _submodules(revision.top)):
                try:
                    git.run(tree, "submodule", "update", "--init", "--recursive")
                except git.GitError as error:
                    say(f"warning: {revision.name} lacks its submodules: {error}")
            root = tree / revision.root.relative_to(revision.top)
            root.mkdir(parents=True, exist_ok=True)  # the tool may be older than its benchmark
            yield root
        finally:
            with suppress(git.GitError):
                git.run(revision.top, "worktree", "remove", "--force", "--force", str(tree))


def _submodules(top: Path) -> list[Path]:
    listed = git.ask(top, "config", "--file", ".gitmodules", "--get-regexp", r"\.path$") or ""
    return [top / line.partition(".path ")[2] for line in listed.splitlines()]


def measure_both(
    plan: Plan, former: Plan | None, root: Path | None, progress: Progress
) -> tuple[Run | str, Run]:
    """The earlier side's run, or why there is none, and today's.

    The earlier side goes first: where a build installs into a shared place, today's tool is what stays there.
    """
    corpus = plan_corpus(plan, progress.say)
    before: Run | str = "there is no earlier commit"
    if root:
        try:
            before = measure_unstored(_earlier(plan, former, root), corpus, progress)
        except UserError as error:
            before = f"the earlier tool could not be measured: {error}"
    return before, measure_unstored(plan, corpus, progress)


def _earlier(plan: Plan, former: Plan | None, root: Path) -> Plan:
    """Moves today's plan to the other checkout. An arm is started as it was then, if the plan had it."""
    spec = copy.deepcopy(plan.spec)
    for trail, name in plan.inputs():
        holder: Any = reduce(getitem, trail[:-1], spec)  # type: ignore[arg-type]
        holder[trail[-1]] = str(plan.path(name))
    for key, place in spec.get("corpus", {}).items():
        if key in ("path", "git", "archive") and (path := plan.path(str(place))).exists():
            spec["corpus"][key] = str(path)
    if former and former.measure == plan.measure:
        spec["arms"] |= {name: arm.spec for name, arm in former.arms.items() if name in plan.arms}
    return replace(measure_named(plan.measure).format.read(plan.name, root, spec), locate=plan.locate)


def measure_unstored(plan: Plan, corpus: Corpus | None, progress: Progress) -> Run:
    prepared = ask_versions(prepare(plan, progress.say, corpus=corpus), progress.say)
    with tempfile.TemporaryDirectory(prefix="agentbench-") as name:
        return execute(Work(prepared, prepared.slots), progress, Path(name) / "part")


def outside_checkout(plan: Plan) -> list[str]:
    """The tools under test that neither build in the checkout nor name it: both sides start one program."""
    return [
        name
        for name, arm in plan.arms.items()
        if arm.is_tool and name not in plan.baselines
        if not arm.build and "project" not in arm.placeholders
    ]
