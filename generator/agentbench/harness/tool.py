"""A tool under test, from its set-up to its end, for the measures that `call` or `run` one."""

import json
import re
import shlex
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Self

from agentbench.basics import limits
from agentbench.corpus.mentions import Mentions
from agentbench.harness import expect
from agentbench.harness.answers import Answer, compact
from agentbench.harness.measure import Job, ms_since
from agentbench.model import Json
from agentbench.process import memory
from agentbench.process.children import Tail, ToolError, ToolTimeout, storable
from agentbench.process.workspace import Workspace, workspace
from agentbench.spec import schema as schemas
from agentbench.spec.placeholders import PlaceholderError, expand
from agentbench.spec.plan import Arm, Plan
from agentbench.spec.problems import Problem

if TYPE_CHECKING:
    from agentbench.process.connection import Connection


class Tool:
    """Started when first used, and again after a crash or a hang, so that one case cannot fail the next."""

    def __init__(self, job: Job, arm: Arm) -> None:
        self.job, self.arm = job, arm
        self._stack = ExitStack()
        self._space: Workspace | None = None
        self._connection: Connection | None = None
        self._stderr: Tail | None = None
        self._failure: ToolError | None = None
        self._starts = 0
        self._facts = job.header.arm_facts.setdefault(arm.name, {})  # a resumed part starts with some

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def start(self) -> Workspace:
        """The running tool's workspace. A start that failed is not tried again."""
        if self._connection and self._connection.broken:
            self._stop()
        if self._failure:
            raise self._failure
        if not self._space:
            try:
                self._start()
            except (ToolError, PlaceholderError) as error:
                self._failure = self.job.storable(error, self.scrub, "set-up failed: ")
                self._stop()
                raise self._failure from error
        assert self._space
        return self._space

    def scrub(self, text: str) -> str:
        return self._space.scrubber.text(text) if self._space else text

    def _start(self) -> None:
        job, name, spec = self.job, self.arm.name, self.arm.spec
        job.say(f"{name}: setting up")
        if serves := "mcp" in spec or "url" in spec:
            from agentbench.process.server import launch  # before the clock starts: it takes a second
        space = self._space = self._stack.enter_context(workspace(job.plan.root, spec))
        job.corpus.copy_to(space.corpus)
        began = time.perf_counter()
        setup = spec.get("setup", [])
        leading = list(takewhile(lambda step: "run" in step, setup))
        for step in leading:
            self._perform(step, space.values)
        if serves:
            self._connection = self._stack.enter_context(launch(space, partial(setattr, self, "_stderr")))
        for step in setup[len(leading) :]:
            self._perform(step, space.values)
        if "ready" in spec:
            self.await_ready(spec["ready"])
        self._starts += 1
        if self._starts == 1:
            job.note(name, setup_ms=ms_since(began))
            self._note_listing()
        else:
            job.note(name, restarts=self._facts.get("restarts", 0) + 1)
        self._note_memory()

    def await_ready(self, step: Json) -> None:
        """Asks a `ready` step until it passes. A refusal is taken as "not yet"."""
        assert self._space
        deadline, pause, why = time.monotonic() + step["timeout"], 0.01, "no answer"
        mentions = Mentions(self.job.corpus.files)
        while (left := deadline - time.monotonic()) > 0:
            try:
                answer = self._perform(step | {"timeout": left}, self._space.values, show=False)
            except ToolTimeout:
                break
            except ToolError as error:
                if self._connection and self._connection.broken:
                    raise
                why = str(storable(error, self.scrub, self.job.keeps_answers))
            else:
                if not self._starts:
                    self.job.note(self.arm.name, ready=answer.text[:2000] if self.job.keeps_answers else None)
                wanted = expand(step.get("expect", {}), self._space.values)
                if not (
                    why := expect.reason(list(expect.checks(wanted, [answer], mentions.find(answer.decoded))))
                ):
                    return
            time.sleep(min(pause, left))
            pause = min(pause * 1.3, 0.25)
        raise ToolTimeout(f"not ready within {step['timeout']:g} s: {why}")

    def _note_listing(self) -> None:
        if connection := self._connection:
            count = self.job.tokenizer.count
            listing = "".join(compact(tool) for tool in connection.tools)
            self.job.note(
                self.arm.name,
                **connection.facts,
                tools=[tool["name"] for tool in connection.tools],
                schema_tokens=count(self.scrub(listing)),
                instruction_tokens=count(self.scrub(connection.instructions)),
            )

    def _note_memory(self) -> None:
        if self._space and (peak := memory.peak_rss(self._space.family.members())):
            peak = max(peak, self._facts.get("peak_rss_bytes", 0))
            self.job.note(self.arm.name, peak_rss_bytes=peak, memory_method=memory.METHOD)

    def _stop(self) -> None:
        with self._stack:
            self._note_memory()
            if self._stderr:
                self.job.show("the server's stderr", self._stderr.text())
        self._space = self._connection = self._stderr = None

    def perform(self, step: Json, values: Json) -> Answer:
        """A `call` or `run` step. `values` holds the case's fields, and takes the step's captures."""
        merged = self.start().values | values
        try:
            answer = self._perform(step, merged)
        except ToolError as error:
            raise self.job.storable(error, self.scrub) from error
        values.update({name: merged[name] for name in step.get("capture", ())})
        if _judged_uncounted(answer, step, values.get("expect")):
            return replace(answer, flags=(*answer.flags, "uncounted_structure"))
        return answer

    def _perform(self, step: Json, values: Json, show: bool = True) -> Answer:
        timeout: float = step.get("timeout") or self.arm.spec["timeout"]
        raw, failed = (
            self._call(step, values, timeout) if "call" in step else (self._run(step, values, timeout), False)
        )
        answer = Answer(
            raw.step,
            self.scrub(raw.request),
            self.scrub(raw.text),
            self._scrubbed(raw.structured),
            raw.duration_ms,
            flags=raw.flags,
        )
        if show:
            self.job.show(answer.request, answer.text)
        patterns = self.arm.spec.get("errors", ())
        if failed or any(
            re.search(pattern, text) for pattern in patterns for text in (answer.text, answer.decoded)
        ):
            raise ToolError(f"{step.get('call', 'the command')} reported a failure", answer.text)
        values.update(captures(step, raw))  # from the raw answer: an id may hold the real folder's name
        return answer

    def _scrubbed(self, value: object) -> object:
        return None if value is None else json.loads(self.scrub(compact(value)))

    def _call(self, step: Json, values: Json, timeout: float) -> tuple[Answer, bool]:
        assert self._connection
        name, arguments = str(expand(step["call"], values)), expand(step.get("with", {}), values)
        began = time.perf_counter()
        reply = self._connection.call(name, arguments, timeout)
        duration = (time.perf_counter() - began) * 1000
        structured = reply.structured is not None and (
            self.job.plan.get("content") == "structured" or not reply.text
        )
        text = compact(reply.structured) if structured and not reply.failed else reply.text
        if len(text) > limits.ANSWER_BYTES:
            raise ToolError(f"{name} answered with more than {limits.ANSWER_BYTES // limits.MB} MB")
        listed = any(tool["name"] == name for tool in self._connection.tools)
        flags = ("unlisted_tool",) * (not listed) + ("non_text_content",) * reply.other_content
        return Answer(
            "call", f"{name} {compact(arguments)}", text, reply.structured, duration, flags=flags
        ), reply.failed

    def _run(self, step: Json, values: Json, timeout: float) -> Answer:
        assert self._space
        command = self._space.command(step["run"], values)
        began = time.perf_counter()
        done = self._space.run(command, timeout)
        duration = (time.perf_counter() - began) * 1000
        if done.stderr:
            self.job.show(f"stderr of {command[0]}", done.stderr)
        request = shlex.join(self.scrub(word) for word in command)
        return Answer("run", request, done.check().stdout.decode("utf-8", "replace"), None, duration)


def _judged_uncounted(answer: Answer, step: Json, wanted: object) -> bool:
    """Whether an expression reads `structuredContent` that is longer than the counted text."""
    readers = [wanted, *step.get("capture", {}).values()]
    if answer.json is not None or answer.structured is None:
        return False
    read = any(isinstance(reader, dict) and "json" in reader for reader in readers)
    return read and len(compact(answer.structured)) > len(compact({"result": answer.text}))


def captures(step: Json, answer: Answer) -> Json:
    found = {}
    for name, how in step.get("capture", {}).items():
        if "json" in how:
            value = expect.search(how["json"], answer.data)
        else:
            match = re.search(how["regex"], answer.text, re.MULTILINE)
            value = match and match[1 if match.re.groups else 0]
        if value is None:
            raise ToolError(f"the answer has nothing to capture as '{name}'")
        found[name] = value
    return found


def check_tools(plan: Plan) -> Iterator[Problem]:
    for name, arm in plan.arms.items():
        if "mcp" not in arm.spec and "url" not in arm.spec:
            for trail, value, schema in schemas.walk(arm.spec, arm.schema, ("arms", name), skip=("x-any",)):
                if "call" in schema.get("properties", {}) and "call" in value:
                    yield plan.problem(
                        (*trail, "call"), f"arm '{name}' needs `mcp` or `url` for a `call` step"
                    )
                    break
        if "headers" in arm.spec and "url" not in arm.spec:
            yield plan.problem(("arms", name, "headers"), "`headers` needs `url`", key=True)
        seeded = {PurePosixPath(file): file for file in arm.spec.get("home_files", ())}
        for folder in sorted(
            seeded.keys() & {parent for path in seeded for parent in (*path.parents, PurePosixPath())}
        ):
            trail = ("arms", name, "home_files", seeded[folder])
            yield plan.problem(trail, f"'{seeded[folder]}' cannot be both a file and a folder", key=True)
        if seeded and arm.spec.get("home") == "inherit":
            yield plan.problem(
                ("arms", name, "home_files"),
                "`home_files` would write into your real HOME; drop it, or `home: inherit`",
                key=True,
            )
