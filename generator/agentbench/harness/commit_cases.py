"""Drafts retrieval cases from git: a commit's message is the task, the files it changed are expected."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count as counting
from pathlib import Path

from agentbench.basics import git
from agentbench.errors import UserError
from agentbench.model import CaseSpec

_PAGE = 500  # commits read at a time, so that a long history is not read whole
_LOG_FORMAT = ("-z", "--format=%x00%H %B", "--encoding=UTF-8", "--no-show-signature")
_LOG_FILES = ("--no-follow", "--no-relative", "--name-only", "--find-renames", "--full-diff")
_LOG_COMMITS = ("--full-history", "--min-parents=1", "--max-parents=1", f"-n{_PAGE}")
_CREDIT = re.compile(
    r"\s*(([\w-]+-(by|to|with)|cc|authors?|reviewers?|change-id)\s*:"
    r"|[\w-]+:.*<\S+@\S+>\s*$|thanks\b|\(cherry picked from)",
    re.IGNORECASE,
)


def from_history(root: Path, files: Sequence[str], count: int, most_files: int = 10) -> list[CaseSpec]:
    """Drafts up to `count` cases, newest first; fewer if the history runs out.

    Merges, root commits, commits that change more than `most_files` files and repeated messages are skipped.
    """
    if count < 1:
        raise UserError("ask for at least one case")
    prefix = os.fsdecode(_git(root, "rev-parse", "--show-prefix")).removesuffix("\n")
    present = {prefix + file: file for file in files}
    cases: dict[str, CaseSpec] = {}
    for commit, message, changed in _commits(root):
        task = _without_credits(message)
        expected = sorted(present[path] for path in changed if path in present)
        if task and expected and len(changed) <= most_files:
            cases.setdefault(task, {"id": f"commit-{commit[:10]}", "task": task, "expected_files": expected})
        if len(cases) == count:
            break
    if not cases:
        raise UserError(
            f"{root}: no commit makes a case. One needs a single parent, a message, and at most {most_files} "
            "changed files, one of them still in the corpus; a shallow clone may lack the history"
        )
    return list(cases.values())


def _commits(root: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Yields the commits that touch `root`, each with all that it changed, from the repository's top."""
    for skip in counting(0, _PAGE):
        log = _git(root, "log", *_LOG_FORMAT, *_LOG_FILES, *_LOG_COMMITS, f"--skip={skip}", "--", ".")
        if not log:
            return
        for record in log.strip(b"\0").split(b"\0\0"):
            header, _, paths = record.partition(b"\0\n")
            commit, _, message = header.decode("utf-8", "replace").partition(" ")
            yield commit, message, [os.fsdecode(path) for path in paths.split(b"\0") if path]


def _without_credits(message: str) -> str:
    subject, _, body = message.strip().partition("\n")
    kept = [line for line in body.splitlines() if not _CREDIT.match(line)]
    return "\n".join([subject, *kept]).strip()


def _git(root: Path, *arguments: str) -> bytes:
    try:
        return git.run(root, *arguments)
    except git.GitError as error:
        raise UserError(f"{root}: cannot read its history: {error}") from error
