"""Where and from what a run was made."""

import os
import platform
from pathlib import Path

from agentbench import __version__
from agentbench.basics import git
from agentbench.basics.files import OUTPUT_FOLDERS, is_output
from agentbench.model import Json
from agentbench.spec.claim_blocks import may_hold_claims, without_claims


def machine() -> Json:
    return {
        "system": platform.system(),
        "release": platform.release(),
        "machine": platform.machine(),
        "cpus": os.cpu_count(),
    }


def provenance(project: Path) -> Json:
    """Outside a git repository the commit, the tag and the dirty flag are unknown."""
    found: Json = {"agentbench": __version__, "python": platform.python_version(), "platform": machine()}
    if not (top := git.top(project)):
        return found | {"commit": None, "tag": None, "dirty": None}
    tag = git.ask(top, "describe", "--tags", "--exact-match")
    return found | {"commit": git.head(top), "tag": tag, "dirty": is_dirty(top, project)}


def is_dirty(top: Path, project: Path) -> bool:
    """What agentbench itself writes does not count: results, the site, seals and claim blocks."""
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
