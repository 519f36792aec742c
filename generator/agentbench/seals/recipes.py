"""What a seal records of the tools: their programs and pinned files, and what git holds of files."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import cast

from agentbench.basics import git
from agentbench.basics.digests import file_sha256
from agentbench.runner.named_files import is_program, shared_commands
from agentbench.runner.pins import pins_of
from agentbench.spec.arms import Arm
from agentbench.spec.placeholders import PlaceholderError, expand, expand_command
from agentbench.spec.plan import Plan
from agentbench.store.seals import Recipe


def recipe(plan: Plan, arm: Arm) -> Recipe:
    """Describes how the arm is built and started. A program that cannot be found has no checksum."""
    written = {key: arm.spec.get(key) for key in ("build", "env", "pass_env", "home") if key in arm.spec}
    programs = {name: file_sha256(at) if at else None for name, at in dict(_programs(plan, arm)).items()}
    return cast(Recipe, written) | Recipe(executables=programs, files=pins_of(plan, arm))


def _programs(plan: Plan, arm: Arm) -> Iterator[tuple[str, Path | None]]:
    """Yields each program as the spec writes it, also in arguments. A build's tools do not count.

    What lies in the corpus is covered by the corpus's digests, and what a case names cannot be known here.
    """
    values = {"project": str(plan.root), "python": sys.executable}
    commands = [command for trail, command in arm.commands if trail[0] != "build"]
    commands += shared_commands(plan)
    try:
        search = str(expand(arm.env["PATH"], values))
    except (KeyError, PlaceholderError):
        search = os.environ.get("PATH", os.defpath)
    for command in dict.fromkeys(map(tuple, commands)):
        for index, word in enumerate(command):
            try:
                filled = expand_command([word], values)[0]
            except (PlaceholderError, IndexError):
                continue
            if index == 0 and (filled.startswith("/") or "/" not in filled):
                found = shutil.which(filled, path=search)
                yield word, Path(found) if found else None
            elif filled.startswith("/") and is_program(Path(filled)):
                yield word, Path(filled)


def against_commit(folder: Path, commit: str | None, paths: Iterable[Path]) -> dict[Path, str]:
    """Says whether each file is `committed` as it is now, `changed` since the commit, or `untracked`."""
    states = dict.fromkeys(paths, "untracked")
    if not commit or not (top := git.top(folder)):
        return states
    blobs = {}
    for entry in git.run(top, "ls-tree", "-r", "-z", commit).split(b"\0"):
        about, _, name = entry.partition(b"\t")
        blobs[top / os.fsdecode(name)] = about.rpartition(b" ")[2]
    known = blobs.keys() | {top / os.fsdecode(name) for name in git.run(top, "ls-files", "-z").split(b"\0")}
    tracked = [path for path in states if path.resolve() in known and not path.is_dir()]
    # git hashes them itself, so that its line-end rules apply as they did to the blobs.
    listing = b"".join(os.fsencode(path.resolve()) + b"\n" for path in tracked)
    hashes = git.run(top, "hash-object", "--stdin-paths", stdin=listing).split()
    for path, blob in zip(tracked, hashes, strict=True):
        states[path] = "committed" if blobs.get(path.resolve()) == blob else "changed"
    return states


def holding_commit(paths: list[Path]) -> str | None:
    """Returns the commit that gave these files of one folder their present bytes, if there is one."""
    folder = paths[0].parent
    if set(against_commit(folder, git.head(folder), paths).values()) != {"committed"}:
        return None
    return git.ask(folder, "log", "-1", "--no-show-signature", "--format=%H", "--", *(p.name for p in paths))
