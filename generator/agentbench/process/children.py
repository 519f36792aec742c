"""Child processes: started with a time-out and a cap on output, and ended with everything they started."""

import os
import secrets
import select
import selectors
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

import psutil

from agentbench.basics import limits
from agentbench.basics.reasons import Reason
from agentbench.basics.signals import uninterrupted
from agentbench.model import Status
from agentbench.spec.placeholders import PlaceholderError

_MARKER = "AGENTBENCH_GROUP"
_STDERR_KEPT = 64 * 1024
_QUOTED = 300  # characters of a tool's words in a reason
_GRACE = 2.0  # seconds between SIGTERM and SIGKILL


class ToolError(Exception):
    """A tool did not do what was asked. It becomes an observation's status and reason."""

    status: Status = "error"
    request = ""  # the one that failed, where a case's step got as far as making it

    def __init__(self, what: Reason, said: str = "") -> None:
        """Keeps `said`, the tool's own words, whole: they may hold a secret, or code that is private."""
        self.what, self.said = what, said.strip()
        self.why = what.quoting(" ".join(said.split())[:_QUOTED])
        super().__init__(self.why)

    def within(self, code: str, /, **values: object) -> "ToolError":
        """Returns this error as the `cause` of a larger one."""
        kind = ToolTimeout if isinstance(self, ToolTimeout) else ToolError
        return kind(Reason.of(code, cause=self.what, **values), self.said)


class ToolTimeout(ToolError):
    status: Status = "timeout"


class ClientForgotten(ToolError):
    """An HTTP server no longer knows the session, and has not acted on the request."""


def storable(error: ToolError | PlaceholderError, scrub: Callable[[str], str], quote: bool) -> ToolError:
    """Returns the error as results may hold it: scrubbed before it is cut, quoting the tool if allowed."""
    what, said = (error.what, error.said) if isinstance(error, ToolError) else (error.why, "")
    if said and not quote:
        what, said = what.quoting(Reason.of("withheld.unstored")), ""
    return (ToolTimeout if isinstance(error, ToolTimeout) else ToolError)(what.edited(scrub), scrub(said))


@dataclass(frozen=True)
class Finished:
    command: Sequence[str]
    code: int
    stdout: bytes
    stderr: str  # its end

    def check(self, accepted: Sequence[int] = (0,)) -> Self:
        if self.code not in accepted:
            printed = self.stdout[-_STDERR_KEPT:].decode("utf-8", "replace")
            said = last_words(self.stderr) or last_words(printed)
            raise ToolError(exit_of(Path(self.command[0]).name, self.code), said)
        return self


def ending(code: int) -> Reason:
    return Reason.of("status", code=code) if code >= 0 else Reason.of("signal", code=-code)


def exit_of(program: str | Reason, code: int) -> Reason:
    return Reason.of("ended", what=program, ended=ending(code))


def last_words(output: str) -> str:
    return "".join(output.strip().splitlines()[-1:])


class Tail:
    """Drains a pipe in the background, so that a flood cannot block its writer, and keeps the end."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.size = 0
        self._pipe, self._kept, self._lock = pipe, b"", threading.Lock()
        os.set_blocking(pipe.fileno(), False)
        self._thread = threading.Thread(target=self._drain, daemon=True)
        with uninterrupted():  # a signal could leave the lock of its start in a wrong state
            self._thread.start()

    def _drain(self) -> None:
        readable = select.poll()
        readable.register(self._pipe, select.POLLIN)
        while self._read():
            readable.poll()
        with self._lock:
            self._pipe.close()

    def _read(self) -> bool:
        """Takes in what the pipe holds now, and tells whether more may come."""
        with self._lock, suppress(BlockingIOError):
            if self._pipe.closed or not (chunk := os.read(self._pipe.fileno(), _STDERR_KEPT)):
                return False
            self.size += len(chunk)
            self._kept = (self._kept + chunk)[-_STDERR_KEPT:]
        return True

    def text(self, wait: float = 0) -> str:
        self._thread.join(wait)
        self._read()  # on a busy machine the thread may not have had its turn
        return self._kept.decode("utf-8", "replace")


class ProcessGroup(AbstractContextManager["ProcessGroup"]):
    """The processes started for one piece of work.

    A daemon leaves its parent and its session, so members are also known by a mark in their environment.
    """

    _lineage = ""  # what the marks of this process's groups start with

    def __init__(self) -> None:
        self._mark = self._lineage + secrets.token_hex(8)
        self._children: list[subprocess.Popen[bytes]] = []
        self._known: set[psutil.Process] = set()

    def __exit__(self, *_: object) -> None:
        self.end()

    def adopt(self) -> None:
        """Makes members of all that this process starts from now on, whatever their own group."""
        ProcessGroup._lineage = self._mark

    def spawn(
        self, command: Sequence[str], cwd: Path, env: Mapping[str, str], stdin: int = subprocess.PIPE
    ) -> subprocess.Popen[bytes]:
        """Starts a command in a session of its own, with unbuffered pipes for its output."""
        if not command:
            raise ToolError(Reason.of("empty_command"))
        try:
            with uninterrupted():
                child = subprocess.Popen(
                    command,
                    cwd=cwd,
                    env={**env, _MARKER: self._mark},
                    stdin=stdin,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    bufsize=0,
                    start_new_session=True,
                )
                self._children.append(child)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise ToolError(Reason.of("no_start", program=command[0]).quoting(str(cause))) from error
        return child

    def run(
        self,
        command: Sequence[str],
        cwd: Path,
        env: Mapping[str, str],
        timeout: float,
        into: IO[bytes] | None = None,
    ) -> Finished:
        """Runs a command to its end. Standard output goes `into` a file, uncapped, where one is given.

        What a finished command leaves running, such as an index daemon, lives until the group ends.
        """
        child = self.spawn(command, cwd, env, subprocess.DEVNULL)
        assert child.stdout
        assert child.stderr
        stderr, output = Tail(child.stderr), bytearray()
        name = Path(command[0]).name
        try:
            for chunk in _output(child, child.stdout, timeout):
                into.write(chunk) if into else output.extend(chunk)
                if len(output) > limits.ANSWER_BYTES:
                    self.stop(child)
                    raise ToolError(Reason.of("printed_much", program=name, count=limits.ANSWER_MB))
        except subprocess.TimeoutExpired:
            self.stop(child)
            raise ToolTimeout(Reason.of("no_end", program=name, seconds=timeout)) from None
        finally:
            child.stdout.close()
        self._release(child)
        return Finished(command, child.returncode, bytes(output), stderr.text(wait=0.2))

    def stop(self, child: subprocess.Popen[bytes]) -> None:
        """Ends one child and what it started, and leaves the rest of the group running."""
        self._stop(_found({child.pid}))
        child.wait()
        self._release(child)

    def _release(self, child: subprocess.Popen[bytes]) -> None:
        """Forgets an ended child. Its id may be reused, so the rest of its session is kept by identity."""
        with suppress(OSError):
            os.killpg(child.pid, 0)
            self._known |= _found({child.pid})
        self._children.remove(child)

    def members(self) -> list[psutil.Process]:
        found = _found({child.pid for child in self._children}, self._mark, self._known)
        self._known = set(filter(_alive, found))
        return list(self._known)

    def end(self) -> int:
        """Ends every member, and says how many were still running."""
        with uninterrupted():
            running = left = self.members()
            for _ in range(5):  # a member may start another while it is being ended
                if not left:
                    break
                self._stop(set(left))
                left = self.members()
            for child in self._children:
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_GRACE)
            self._children.clear()
        return len(running)

    def _stop(self, processes: set[psutil.Process]) -> None:
        for stop in (signal.SIGTERM, signal.SIGKILL):
            for process in processes:
                with suppress(psutil.Error):
                    process.send_signal(stop)
            deadline = time.monotonic() + _GRACE
            while (processes := set(filter(_alive, processes))) and time.monotonic() < deadline:
                time.sleep(0.005)


def _output(child: subprocess.Popen[bytes], pipe: IO[bytes], timeout: float) -> Iterator[bytes]:
    """Yields output until the child has ended: a daemon that it left may hold the pipe open for longer."""
    deadline = time.monotonic() + timeout
    with selectors.DefaultSelector() as selector:
        selector.register(pipe, selectors.EVENT_READ)
        while (left := deadline - time.monotonic()) > 0:
            ended = child.poll() is not None
            if selector.select(0 if ended else min(left, 0.05)):
                if not (chunk := os.read(pipe.fileno(), 1 << 16)):
                    break
                yield chunk
            elif ended:
                break
    child.wait(max(0, deadline - time.monotonic()))


def _found(sessions: set[int], mark: str = "", known: Iterable[psutil.Process] = ()) -> set[psutil.Process]:
    """Finds the processes of these sessions or with this mark, and all that they or `known` ones started."""
    found = set(known)
    for process in psutil.process_iter():
        with suppress(OSError, psutil.Error):
            if os.getsid(process.pid) in sessions or (
                mark and process.environ().get(_MARKER, "").startswith(mark)
            ):
                found.add(process)
    for process in list(found):
        with suppress(psutil.Error):
            found.update(process.children(recursive=True))
    return found


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
