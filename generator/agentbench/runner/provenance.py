"""Where and from what a run was made."""

import os
import platform
from dataclasses import replace
from pathlib import Path

from agentbench import __version__
from agentbench.basics import git
from agentbench.basics.files import OUTPUT_FOLDERS, is_output
from agentbench.model import Platform, Provenance
from agentbench.spec.claim_blocks import may_hold_claims, without_claims


def provenance(project: Path) -> Provenance:
    """Describes this machine and the project's repository."""
    machine = Platform(platform.system(), platform.release(), platform.machine(), os.cpu_count())
    found = Provenance(__version__, platform.python_version(), machine)
    if not (top := git.top(project)):
        return found
    tag = git.ask(top, "describe", "--tags", "--exact-match")
    return replace(found, commit=git.head(top), tag=tag, dirty=is_dirty(top, project))


def is_dirty(top: Path, project: Path) -> bool:
    """Tells whether there are uncommitted changes outside results, the site, seals and claim blocks."""
    own = tuple(f"{(project.resolve() / name).relative_to(top).as_posix()}/" for name in OUTPUT_FOLDERS)
    changed = (name for name in git.changed(top) if not name.startswith(own))
    return any(not _in_output(top, name) and not _only_claims_changed(top, name) for name in changed)


def _in_output(top: Path, name: str) -> bool:
    folders = (top / parent for parent in Path(name).parents[:-1])
    return any(is_output({path.name for path in folder.glob("*")}) for folder in folders)


def _only_claims_changed(top: Path, name: str) -> bool:
    if not may_hold_claims(name):
        return False
    try:
        sides = ((top / name).read_bytes(), git.run(top, "cat-file", "blob", f"HEAD:{name}"))
    except (OSError, git.GitError):
        return False
    return len({without_claims(side).replace(b"\r\n", b"\n") for side in sides}) == 1
