"""The commits of a corpus that can make a case, whose task is then the commit's message."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count as counting
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from agentbench.basics import git
from agentbench.basics.download import require_network
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.model import CaseSpec

_MOST_FILES = 10
_PAGE = 500  # commits read at a time, so that a long history is not read whole
_LOG_FORMAT = ("-z", "--format=%x00%H %an <%ae>%n%B", "--encoding=UTF-8", "--no-show-signature")
_LOG_FILES = ("--no-follow", "--no-relative", "--name-only", "--find-renames", "--full-diff")
_LOG_COMMITS = ("--full-history", "--min-parents=1", "--max-parents=1", f"-n{_PAGE}")
_BOT = re.compile(r"\bbot\b|dependabot|renovate|pre-commit-ci|github-actions", re.IGNORECASE)
_REFERENCE = re.compile(r"\s*\(#\d+\)")  # to a pull request
_CREDIT = re.compile(
    r"\s*(([\w-]+-(by|to|with)|cc|authors?|reviewers?|change-id)\s*:"
    r"|[\w-]+:.*<\S+@\S+>\s*$|thanks\b|\(cherry picked from)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Commit:
    sha: str
    task: str
    files: list[str]  # that it changed, and that the corpus has

    @property
    def id(self) -> str:
        return f"commit-{self.sha[:10]}"

    @property
    def subject(self) -> str:
        return _REFERENCE.sub("", self.task.partition("\n")[0]).strip()


class History:
    def __init__(self, corpus: Corpus, repository: Path) -> None:
        self.corpus, self._repository = corpus, repository
        self.left_out: Counter[str] = Counter()  # commits, by reason
        self._prefix = os.fsdecode(self._git("rev-parse", "--show-prefix")).removesuffix("\n")

    def commits(self) -> Iterator[Commit]:
        """Yields the focused commits, newest first. Merges and root commits are not among them."""
        present, subjects = {self._prefix + file: file for file in self.corpus.files}, set()
        for sha, author, message, changed in self._log():
            commit = Commit(
                sha, _without_credits(message), sorted(present[p] for p in changed if p in present)
            )
            reasons = {
                "by_bots": _BOT.search(author),
                "no_subject": not commit.subject,
                "too_many_files": len(changed) > _MOST_FILES,
                "files_gone": not commit.files,
                "repeated_subject": (subject := commit.subject.lower()) in subjects,
            }
            if why := next((why for why, holds in reasons.items() if holds), None):
                self.left_out[why] += 1
            else:
                subjects.add(subject)
                yield commit

    def file_cases(self, count: int | None) -> list[CaseSpec]:
        """Makes cases that expect the changed files, of the newest commits."""
        commits = islice(self.commits(), count)
        if not (cases := [CaseSpec(id=c.id, task=c.task, expected_files=c.files) for c in commits]):
            raise UserError(
                f"{self.corpus.source}: no commit makes a case. One needs a single parent, a message, "
                f"and at most {_MOST_FILES} changed files, one of them still in the corpus; "
                "a shallow clone may lack the history"
            )
        return cases

    def versions(self, commit: Commit, file: str) -> Iterator[bytes]:
        """Yields a file as it was before a commit and after it; empty where it was not there."""
        for revision in (f"{commit.sha}^", commit.sha):
            try:
                yield git.run(self._repository, "cat-file", "blob", f"{revision}:{self._prefix}{file}")
            except git.GitError:
                yield b""

    def _log(self) -> Iterator[tuple[str, str, str, list[str]]]:
        """Yields the commits that touch the corpus, each with all its paths from the repository's top."""
        options = (*_LOG_FORMAT, *_LOG_FILES, *_LOG_COMMITS, self.corpus.commit or "HEAD")
        for skip in counting(0, _PAGE):
            if not (log := self._git("log", *options, f"--skip={skip}", "--", ".")):
                return
            for record in log.strip(b"\0").split(b"\0\0"):
                header, _, paths = record.partition(b"\0\n")
                first, _, message = header.decode("utf-8", "replace").partition("\n")
                sha, _, author = first.partition(" ")
                yield sha, author, message, [os.fsdecode(path) for path in paths.split(b"\0") if path]

    def _git(self, *arguments: str) -> bytes:
        try:
            return git.run(self._repository, *arguments)
        except git.GitError as error:
            raise UserError(f"{self.corpus.source}: cannot read its history: {error}") from error


@contextmanager
def history_of(corpus: Corpus, say: Say) -> Iterator[History]:
    """Opens a corpus's history. That of a remote repository is fetched for the while."""
    if not (origin := corpus.repository):
        raise UserError("an archive has no history; name a checkout with --corpus DIR --from-git")
    if isinstance(origin, Path):
        yield History(corpus, origin)
        return
    require_network(corpus.source)
    say(f"fetching the history of {corpus.source}")
    with TemporaryDirectory(prefix="agentbench-") as name:
        git.run(Path(name), "init", "--quiet", "--bare")
        git.run(Path(name), "fetch", "--quiet", "--", origin, str(corpus.commit))
        yield History(corpus, Path(name))


def _without_credits(message: str) -> str:
    subject, _, body = message.strip().partition("\n")
    kept = [line for line in body.splitlines() if not _CREDIT.match(line)]
    return "\n".join([subject, *kept]).strip()
