"""The git commands that agentbench needs."""

import os
import subprocess
from pathlib import Path

from agentbench.errors import UserError

# Set while git runs a hook; they would point every command at the hook's repository.
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")


class GitError(UserError):
    pass


def run(folder: Path, *arguments: str, stdin: bytes = b"", timeout: float = 600) -> bytes:
    env = {name: value for name, value in os.environ.items() if name not in _REDIRECTS}
    env |= {"GIT_TERMINAL_PROMPT": "0", "GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "LC_ALL": "C"}
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=env, timeout=timeout)
    except FileNotFoundError:
        raise GitError("git is not installed") from None
    except subprocess.TimeoutExpired:
        raise GitError(f"git {arguments[0]} did not end within {timeout:g} s") from None
    if done.returncode:
        raise GitError(f"git {arguments[0]}: {done.stderr.decode('utf-8', 'replace').strip()}")
    return done.stdout


def ask(folder: Path, *arguments: str) -> str | None:
    """Returns what git prints, or None where there is no answer: no git, repository, commit or tag."""
    try:
        return os.fsdecode(run(folder, *arguments)).strip() or None
    except GitError:
        return None


def top(folder: Path) -> Path | None:
    found = ask(folder, "rev-parse", "--show-toplevel")
    return Path(found) if found else None


def head(folder: Path) -> str | None:
    return ask(folder, "rev-parse", "--verify", "HEAD")


def changed(repository: Path) -> list[str]:
    """Lists the paths that differ from HEAD or are untracked, relative to the repository's top."""
    listing = run(repository, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")
    return [os.fsdecode(entry[3:]) for entry in listing.split(b"\0") if entry]
