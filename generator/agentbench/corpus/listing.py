"""Walks a folder, without following a link. In a repository it keeps to what git lists."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pathspec import GitIgnoreSpec

from agentbench.basics import git
from agentbench.basics.files import is_output
from agentbench.errors import UserError

Rules = list[tuple[str, GitIgnoreSpec]]  # each .gitignore with its folder, outermost first


def matcher(globs: Sequence[str]) -> Callable[[str], bool]:
    """Returns a test for globs as .gitignore has them: `*.py` at any depth, `src/**/*.py` from the top."""
    lines = ["/" + glob[2:] if glob.startswith("./") else glob for glob in globs]
    try:
        return GitIgnoreSpec.from_lines(unicodedata.normalize("NFC", line) for line in lines).match_file
    except ValueError as error:
        raise UserError(f"bad glob: {error}") from None


def _listed_by_git(root: Path) -> set[str] | None:
    """Returns the files that git lists, and their folders, each with a last slash.

    Returns None where git cannot say: outside a repository, or in a folder that the repository ignores.
    """
    if not (top := git.top(root)) or (top != root and git.ask(root, "check-ignore", ".")):
        return None
    # An untracked repository or work tree is listed as a folder alone, so none of its files joins.
    kinds = (("--cached", "--recurse-submodules"), ("--others", "--exclude-standard"))
    listing = os.fsdecode(b"".join(git.run(root, "ls-files", "-z", *kind) for kind in kinds))
    files = {name for name in unicodedata.normalize("NFC", listing).split("\0") if not name.endswith("/")}
    parents = {name.rpartition("/")[0] + "/" for name in files}
    return files | {name[: slash.end()] for name in parents for slash in re.finditer("/", name)}


def _with_own_rules(rules: Rules, folder: str, name: str = ".gitignore") -> Rules:
    file = Path(folder) / name
    if not file.is_file():
        return rules
    lines = []
    for line in file.read_text(encoding="utf-8-sig", errors="replace").splitlines():
        try:
            GitIgnoreSpec.from_lines([line])
        except ValueError:  # git passes over a malformed line too
            continue
        lines.append(line)
    return [*rules, (folder.rstrip("/") + "/", GitIgnoreSpec.from_lines(lines))]


def _ignored(rules: Rules, path: str) -> bool:
    for folder, spec in reversed(rules):
        if (verdict := spec.check_file(path[len(folder) :]).include) is not None:
            return verdict
    return False


def _inherited_rules(root: Path) -> Rules:
    """Returns the rules of the repository's folders above; none if they ignore the corpus itself."""
    above = [root, *root.parents]
    top = next((index for index, folder in enumerate(above) if (folder / ".git").exists()), 0)
    rules = _with_own_rules([], str(above[top]), ".git/info/exclude")
    for index in range(top, 0, -1):
        rules = _with_own_rules(rules, str(above[index]))
        if _ignored(rules, f"{above[index - 1]}/"):
            return []
    return rules


def reach(globs: Sequence[str]) -> Callable[[str], bool]:
    """Returns a test of whether a folder, with its last slash, can hold a match and so must be walked."""
    anchored = [glob.removeprefix("./").lstrip("/") for glob in globs if "/" in glob.rstrip("/")]
    if not globs or len(anchored) < len(globs) or not all(glob.isascii() for glob in globs):
        return lambda _: True
    stems = [re.split(r"[*?\[\\! ]", glob)[0] for glob in anchored]
    return lambda folder: any(folder.startswith(stem) or stem.startswith(folder) for stem in stems)


def walk(
    root: Path, gitignore: bool, enter: Callable[[str, str], bool], skipped: Counter[str]
) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Yields all but folders, each with its relative path. `enter` gets a folder's relative and full path."""
    listed = _listed_by_git(root) if gitignore else None
    by_rules = gitignore and listed is None
    pending = [("", str(root), _inherited_rules(root) if by_rules else [])]
    while pending:
        prefix, folder, rules = pending.pop()
        try:
            entries = list(os.scandir(folder))
            rules = _with_own_rules(rules, folder) if by_rules else rules
        except OSError:
            skipped["unreadable"] += 1
            continue
        names = {entry.name for entry in entries}
        # A virtual environment from before Python 3.13 does not ignore itself.
        if prefix and (is_output(names) or (gitignore and "pyvenv.cfg" in names)):
            continue
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            if entry.name == ".git" or _ignored(rules, entry.path + "/" * is_folder):
                continue
            name = prefix + entry.name + "/" * is_folder
            if listed is not None and unicodedata.normalize("NFC", name) not in listed:
                continue
            if not is_folder:
                yield name, entry
            elif enter(name, entry.path):
                pending.append((name, entry.path, rules))
