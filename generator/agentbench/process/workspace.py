"""A tool's own folders, environment and processes, which all go when its work ends."""

import os
import socket
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from agentbench.basics.files import write_file
from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.basics.scrub import Scrubber
from agentbench.basics.signals import uninterrupted
from agentbench.process.children import Finished, ProcessGroup, ToolError
from agentbench.spec.arms import Arm
from agentbench.spec.placeholders import expand, expand_command

SEEDS_REAL_HOME = Reason.of("real_home")
_ALWAYS_PASSED = ("PATH", "SSL_CERT_FILE", "SSL_CERT_DIR")


class Workspace:
    def __init__(self, folder: Path, project: Path, arm: Arm, processes: ProcessGroup) -> None:
        self.folder, self.arm, self.processes = folder, arm, processes
        self.corpus, self.tmp, scratch_home = folder / "corpus", folder / "tmp", folder / "home"
        self.home = Path.home() if arm.home == "inherit" else scratch_home
        for made in (self.corpus, self.tmp, scratch_home):
            made.mkdir()
        self.values: Json = {
            "corpus": str(self.corpus),
            "project": str(project),
            "home": str(self.home),
            "python": sys.executable,
            "port": _free_port() if arm.url else None,
        }
        stand_ins = {folder: "/scratch", self.corpus: "/corpus"}
        if arm.install:
            self.values["installed"], stand_ins[arm.install.folder] = str(arm.install.folder), "/installed"
        self.scrubber = Scrubber(project, stand_ins, secrets(arm))
        if arm.home_files and arm.home == "inherit":
            raise ToolError(SEEDS_REAL_HOME)
        for name, text in arm.home_files.items():
            write_file(self.home / name, str(expand(text, self.values)))

    @cached_property
    def with_env(self) -> Json:
        """The values for the keys that may name the variables of `pass_env`."""
        for key, name, optional in self.arm.variables:
            if not optional and name not in os.environ:
                raise ToolError(Reason.of("unset", name=name, field=key))
        passed = {name: os.environ[name] for name in self.arm.pass_env if name in os.environ}
        return self.values | {"env": passed}

    @cached_property
    def env(self) -> dict[str, str]:
        passed = (*_ALWAYS_PASSED, *self.arm.pass_env)
        env = {"HOME": str(self.home), "TMPDIR": str(self.tmp), "LANG": "C.UTF-8"}
        env["PYTHONDONTWRITEBYTECODE"] = "1"  # or a tool run from the project would write into it
        env |= {name: os.environ[name] for name in passed if name in os.environ}
        env |= {name: str(value) for name, value in expand(self.arm.env, self.with_env).items()}
        if install := self.arm.install:
            programs = (str(install.folder / name) for name in ("bin", "node_modules/.bin"))
            env["PATH"] = os.pathsep.join([*programs, env.get("PATH", os.defpath)])
        return env

    def command(self, command: Sequence[str], values: Mapping[str, Any] | None = None) -> list[str]:
        return expand_command(command, {**self.values, **(values or {})})

    def run(self, command: Sequence[str], timeout: float, into: IO[bytes] | None = None) -> Finished:
        """Runs a command, whose placeholders are already filled, in the corpus copy."""
        return self.processes.run(command, self.corpus, self.env, timeout, into)


def secrets(arm: Arm) -> list[str]:
    """Lists the values that an arm takes from the environment. A key written into an arm is refused."""
    names = (*arm.pass_env, *arm.header_variables.values())
    return [os.environ[name] for name in names if name in os.environ]


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def workspace(project: Path, arm: Arm) -> Iterator[Workspace]:
    """Yields a workspace with an empty `corpus`, outside the project so as not to read or change that."""
    processes, scratch = ProcessGroup(), None
    try:
        with uninterrupted():
            scratch = tempfile.TemporaryDirectory(prefix="agentbench-", ignore_cleanup_errors=True)
        yield Workspace(Path(scratch.name).resolve(), project, arm, processes)
    finally:
        with uninterrupted():
            processes.end()
            if scratch:
                scratch.cleanup()
