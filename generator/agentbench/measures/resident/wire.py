"""One child, asked one line at a time over its pipes, and the clock around each round trip."""

import hashlib
import os
import select
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import FileIO
from time import perf_counter_ns
from typing import cast

from agentbench.basics import limits
from agentbench.basics.reasons import Reason
from agentbench.measures.resident.plan import Counts, RowDetails, Traffic
from agentbench.process.children import Tail, ToolError, ToolTimeout, ending, exit_of, last_words
from agentbench.process.workspace import Workspace

_CHUNK = 1 << 16
_TICK = 0.1  # seconds between looks at a child that is being waited for


class _Stream:
    def __init__(self) -> None:
        self._checksum, self._size = hashlib.sha256(), 0

    def add(self, data: bytes | bytearray) -> None:
        self._checksum.update(data)
        self._size += len(data)

    @property
    def traffic(self) -> Traffic:
        return Traffic(self._checksum.hexdigest(), self._size)


class Wire:
    """A child that is asked one line at a time, with a clock around each round trip.

    Reads block, because a poll before each would add a tenth or more to the shortest round trips.
    A timer's signal breaks into a read that will not end, so `ask` belongs in `watched`, in the main thread.
    """

    def __init__(self, space: Workspace, command: list[str], timeout: float) -> None:
        env = space.env
        self.spawned = perf_counter_ns()
        self.child = child = space.processes.spawn(command, space.corpus, env)
        assert child.stderr
        self.stderr = Tail(child.stderr)
        self.answered = 0  # when the last answer was complete
        self._stdin, self._stdout = cast(FileIO, child.stdin), cast(FileIO, child.stdout)
        os.set_blocking(self._stdin.fileno(), False)
        self._readable = select.poll()
        self._readable.register(self._stdout, select.POLLIN)
        self._buffer = memoryview(bytearray(_CHUNK))
        self._input, self._output = _Stream(), _Stream()
        self._timeout = timeout
        self._written = self._waiting_since = 0  # of the request in flight
        self._gone = self._eof = False

    @contextmanager
    def watched(self) -> Iterator[None]:
        before = signal.signal(signal.SIGALRM, self._look)
        timer = signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, *timer)
            signal.signal(signal.SIGALRM, before)
            self._stdout.close()
            self._stdin.close()

    def _look(self, *_: object) -> None:
        if not (since := self._waiting_since):
            return
        if self._gone:  # since the look before, so its last output has been read; a daemon holds the pipe
            raise self._closed("output")
        if perf_counter_ns() - since > self._timeout * 1e9:
            self._waiting_since = 0
            raise ToolTimeout(Reason.of("no_line", seconds=self._timeout))
        self._gone = self.child.poll() is not None

    def ask(self, request: bytes, counts: Counts) -> tuple[bytes, int]:
        """The answer's line, and the nanoseconds from before the write until that line was complete."""
        if self.answered:
            self._require_silence()
        counts.attempted += 1
        write, read, buffer, clock = self._stdin.write, self._stdout.readinto, self._buffer, perf_counter_ns
        size, line, self._written = len(request), bytearray(), 0
        try:
            self._waiting_since = began = clock()
            self._written = written = write(request) or 0
            if written == size:
                got = read(buffer)
                ended = clock()
                line += buffer[:got]
            else:
                self._send_rest(request, line)
                ended = clock()
            if b"\n" not in line:
                while b"\n" not in self._read_more(line):
                    pass
                ended = clock()
        except BrokenPipeError:
            raise self._closed("input") from None
        finally:
            self._waiting_since = 0
            self._input.add(request[: self._written])
            self._output.add(line)
            counts.written += self._written == size
        self.answered = ended
        counts.received += 1
        if (end := line.index(b"\n") + 1) < len(line):
            raise ExtraOutput(bytes(line[end:]))
        return bytes(line), ended - began

    def _send_rest(self, request: bytes, line: bytearray) -> None:
        """Writes the rest of a request, and reads meanwhile: a child may answer before it has read it all."""
        both, whole = select.poll(), memoryview(request)
        both.register(self._stdin, select.POLLOUT)
        both.register(self._stdout, select.POLLIN)
        while self._written < len(request):
            for ready, _ in both.poll():
                if ready == self._stdout.fileno():
                    self._read_more(line)
                else:
                    self._written += self._stdin.write(whole[self._written :]) or 0

    def _read(self) -> bytes:
        chunk = os.read(self._stdout.fileno(), _CHUNK)
        self._eof = not chunk
        return chunk

    def _read_more(self, line: bytearray) -> bytes:
        if not (chunk := self._read()):
            raise self._closed("output")
        line += chunk
        if len(line) > limits.ANSWER_BYTES + 1:
            raise ToolError(Reason.of("long_answer", count=limits.ANSWER_MB))
        return chunk

    def _refuse_output(self, seconds: float) -> None:
        if self._readable.poll(seconds * 1000) and (chunk := self._read()):
            self._output.add(chunk)
            raise ExtraOutput(chunk)

    def _require_silence(self) -> None:
        self._refuse_output(0)
        if self._eof:
            raise self._closed("output")

    def _closed(self, pipe: str) -> ToolError:
        self._waiting_since = 0
        with suppress(subprocess.TimeoutExpired):
            self.child.wait(1)
        code = self.child.returncode
        ended = Reason.of(f"closed_{pipe}") if code is None else ending(code)
        return ToolError(Reason.of("ended_early", ended=ended), last_words(self.stderr.text(wait=0.2)))

    def finish(self) -> None:
        """Ends the input. The child must then print nothing more, and exit with status 0."""
        self._require_silence()
        self._stdin.close()
        deadline = perf_counter_ns() + self._timeout * 1e9
        while not self._eof and self.child.poll() is None and perf_counter_ns() < deadline:
            self._refuse_output(_TICK)
        try:
            code = self.child.wait(max(0, deadline - perf_counter_ns()) / 1e9)
        except subprocess.TimeoutExpired:
            raise ToolTimeout(Reason.of("no_exit", seconds=self._timeout)) from None
        self._refuse_output(0)
        if code:
            raise ToolError(exit_of(Reason.of("helper"), code), last_words(self.stderr.text(wait=0.2)))

    def details(self) -> RowDetails:
        """What passed the pipes, and how the child ended. To be asked once it has."""
        self.stderr.text(wait=1)
        details = RowDetails(input=self._input.traffic, output=self._output.traffic, eof=self._eof)
        return replace(details, stderr_bytes=self.stderr.size, exit_status=self.child.returncode)


class ExtraOutput(ToolError):
    def __init__(self, output: bytes) -> None:
        super().__init__(Reason.of("extra_line"))
        self.output = output
