"""Marks: what a run stores of an arm's named files, variables and version, to tell later if they changed.

A value that may be secret is marked with a random key that never leaves the user's state folder. Its plain
or salted hash would let anyone test guesses.
"""

import hmac
import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from agentbench.basics.digests import digest, sha256
from agentbench.corpus.sources import Say
from agentbench.harness.measure import Prepared
from agentbench.model import ArmMarks, Header
from agentbench.process.children import ToolError
from agentbench.process.workspace import workspace
from agentbench.runner.named_files import NamedFile, NamedFiles
from agentbench.spec.arms import Arm, ToolStep
from agentbench.spec.placeholders import PlaceholderError, expand
from agentbench.spec.plan import Plan
from agentbench.store.lock import locked

UNSET = "unset"
_KEYED = "key-"


def mark(value: object, public: bool) -> str:
    if public:
        return digest(value)
    from platformdirs import user_state_path

    folder = os.environ.get("AGENTBENCH_STATE_DIR") or user_state_path("agentbench")
    key = _key(Path.home() / Path(folder).expanduser())
    return f"{_KEYED}{sha256(key)[:8]}:{hmac.new(key, digest(value).encode(), 'sha256').hexdigest()}"


@cache
def _key(folder: Path) -> bytes:
    """Returns the user's key. Where none can be kept, each command has its own, and matches no other's."""
    key, path = secrets.token_bytes(32), folder / "marks.key"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            if path.exists() and len(kept := path.read_bytes()) == len(key):
                return kept
            path.touch(0o600)
            path.write_bytes(key)
    return key


def comparable(one: str, other: str) -> bool:
    """Tells whether two marks were made with one key, or both with none."""
    return one.partition(":")[0] == other.partition(":")[0]


def mark_like(earlier: str, named: NamedFile) -> str:
    """Marks a file as it was marked before, even if git has come to hold it since."""
    return mark(named.checksums, public=not earlier.startswith(_KEYED))


def variable_marks(arm: Arm) -> dict[str, str]:
    return {
        name: mark([name, os.environ[name]], public=False) if name in os.environ else UNSET
        for name in (*arm.pass_env, *arm.header_variables.values())
    }


def marks_of(plan: Plan, pins: dict[str, dict[str, str]]) -> dict[str, ArmMarks]:
    """Marks each arm. It starts no program, so `ask_versions` adds the versions."""
    files, marks = NamedFiles(plan), {}
    for name, arm in plan.arms.items():
        named = files.of(arm, pins.get(name, {}))
        marked = {path: mark(file.checksums, file.public) for path, file in named.items()}
        marks[name] = ArmMarks(marked, variable_marks(arm))
    return marks


def ask_versions(prepared: Prepared[Any], say: Say) -> Prepared[Any]:
    """Adds each arm's version. Of a `version` command it keeps the first line, and marks all."""
    plan, marks, versions = prepared.plan, prepared.header.marks, {}
    for name, arm in plan.arms.items():
        version = arm.version or (arm.install and arm.install.version)
        if name in prepared.unbuilt or not (arm.is_launched and version):
            continue
        try:
            if not isinstance(version, ToolStep):
                versions[name] = str(expand(version, {}))
                continue
            with workspace(plan.root, arm) as space:
                done = space.run(space.command(version.run), arm.timeout or 60).check()
                printed = space.scrubber.text(done.stdout.decode("utf-8", "replace").strip() or done.stderr)
            marks[name] = replace(marks[name], version=mark(printed, public=not arm.pass_env))
            versions[name] = printed.strip().partition("\n")[0][:200]
        except (ToolError, PlaceholderError) as error:
            say(f"warning: {name}: its version is unknown: {error}")
    return replace(prepared, versions=versions)


def newly_written(prepared: Prepared[Any], header: Header) -> Iterator[str]:
    """Yields the named files that have appeared or changed since they were marked, such as a tool's log.

    A program or a file in git is never one: if it changed meanwhile, the run is stale.
    """
    plan, files = prepared.plan, NamedFiles(prepared.plan)
    for name, marks in header.marks.items():
        pins = prepared.pins.get(name, {})
        for path, file in files.of(plan.arms[name], pins, header.written).items():
            earlier = marks.files.get(path)
            if not earlier or not (file.source or earlier == mark_like(earlier, file)):
                yield path
