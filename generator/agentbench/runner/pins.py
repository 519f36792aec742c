"""The files that pin a tool, and their checksums."""

import os
from pathlib import Path

from agentbench.basics.digests import file_sha256, sha256
from agentbench.basics.files import OUTPUT_FOLDERS, is_output
from agentbench.spec.arms import Arm
from agentbench.spec.claim_blocks import may_hold_claims, without_claims
from agentbench.spec.plan import Plan


def pins_of(plan: Plan, arm: Arm) -> dict[str, str]:
    """Returns checksums of an arm's `files`, less git's and agentbench's, which change with every run."""
    names = [name for pattern in arm.files for name in plan.matches(pattern)]
    folders = {folder for name in names for folder in Path(name).parents}
    ignored = {folder for folder in folders if _is_ignored(plan.root, folder)}
    return {
        name: _checksum(plan.path(name))
        for name in names
        if Path(name).name != ".git" and ignored.isdisjoint(Path(name).parents)
    }


def unpinned(plan: Plan) -> list[str]:
    """Lists the tools with no `files`, of which an equal fingerprint proves nothing."""
    return [name for name, arm in plan.arms.items() if arm.is_tool and not arm.files]


def unmatched(plan: Plan, arm: Arm) -> list[str]:
    return [pattern for pattern in arm.files if not plan.matches(pattern)]


def _is_ignored(root: Path, folder: Path) -> bool:
    path = (root / folder).resolve()
    own = path.parent == root.resolve() and path.name in OUTPUT_FOLDERS
    return own or path.name == ".git" or (os.access(path, os.R_OK) and is_output(os.listdir(path)))  # noqa: PTH208


def _checksum(path: Path) -> str:
    if may_hold_claims(path.name):
        return sha256(without_claims(path.read_bytes()))
    return file_sha256(path)
