"""A tool under test, from its set-up to its end, for the measures that `call` or `run` one."""

import json
import re
import shlex
import time
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from agentbench.basics import limits
from agentbench.corpus.mentions import Mentions
from agentbench.harness import expect
from agentbench.harness.answers import Answer, compact
from agentbench.harness.job import Job, Session, ms_since
from agentbench.model import ArmFacts, Json
from agentbench.process import memory
from agentbench.process.children import Tail, ToolError, ToolTimeout, storable
from agentbench.process.workspace import Workspace, workspace
from agentbench.spec.arms import Arm, ToolStep
from agentbench.spec.placeholders import PlaceholderError, expand
from agentbench.spec.plan import Plan

if TYPE_CHECKING:
    from agentbench.process.connection import Connection


class ToolSession(Session):
    """Starts a tool when first used, and again after a crash or a hang, so one case cannot fail the next."""

    def __init__(self, job: Job[Plan], arm: Arm) -> None:
        self.job, self.arm = job, arm
        self._stack = ExitStack()
        self._space: Workspace | None = None
        self._connection: Connection | None = None
        self._stderr: Tail | None = None
        self._failure: ToolError | None = None
        self._starts = 0

    def _note(self, facts: ArmFacts) -> None:
        self.facts = ArmFacts.merged([self.facts, facts])

    def start(self) -> Workspace:
        """Starts the tool if need be, and returns its workspace. A start that failed is not tried again."""
        if self._connection and self._connection.broken:
            self.close()
        if self._failure:
            raise self._failure
        if not self._space:
            try:
                self._start()
            except (ToolError, PlaceholderError) as error:
                self._failure = self.job.storable(error, self.scrub, "set-up failed: ")
                self.close()
                raise self._failure from error
        assert self._space
        return self._space

    def scrub(self, text: str) -> str:
        return self._space.scrubber.text(text) if self._space else text

    def _start(self) -> None:
        job, arm = self.job, self.arm
        job.say(f"{arm.name}: setting up")
        if arm.mcp or arm.url:
            from agentbench.process.server import launch  # before the clock starts: it takes a second
        space = self._space = self._stack.enter_context(workspace(job.plan.root, arm))
        job.corpus.copy_to(space.corpus)
        began = time.perf_counter()
        leading = list(takewhile(lambda step: step.run, arm.setup))
        for step in leading:
            self._perform(step, space.values)
        if arm.mcp or arm.url:
            self._connection = self._stack.enter_context(launch(space, partial(setattr, self, "_stderr")))
        for step in arm.setup[len(leading) :]:
            self._perform(step, space.values)
        if arm.ready:
            self.await_ready(arm.ready)
        self._note(ArmFacts(restarts=1) if self._starts else self._listing(ms_since(began)))
        self._starts += 1
        self._note_memory()

    def await_ready(self, step: ToolStep) -> None:
        """Asks a `ready` step until it passes. A refusal is taken as "not yet"."""
        assert self._space
        deadline, pause, why = time.monotonic() + step.timeout, 0.01, "no answer"
        mentions = Mentions(self.job.corpus.files)
        while (left := deadline - time.monotonic()) > 0:
            try:
                answer = self._perform(replace(step, timeout=left), self._space.values, show=False)
            except ToolTimeout:
                break
            except ToolError as error:
                if self._connection and self._connection.broken:
                    raise
                why = str(storable(error, self.scrub, self.job.keeps_answers))
            else:
                if not self._starts and self.job.keeps_answers:
                    self._note(ArmFacts(ready=answer.text[:2000]))
                wanted = expand(step.expect, self._space.values)
                checks = expect.checks(wanted, [answer], mentions.find(answer.decoded))
                if not (why := expect.reason(list(checks))):
                    return
            time.sleep(min(pause, left))
            pause = min(pause * 1.3, 0.25)
        raise ToolTimeout(f"not ready within {step.timeout:g} s: {why}")

    def _listing(self, setup_ms: float) -> ArmFacts:
        if not (connection := self._connection):
            return ArmFacts(setup_ms=setup_ms)
        return replace(
            connection.facts,
            setup_ms=setup_ms,
            tools=[tool["name"] for tool in connection.tools],
            schema_tokens=self.job.tokenizer.count(self.scrub("".join(map(compact, connection.tools)))),
            instruction_tokens=self.job.tokenizer.count(self.scrub(connection.instructions)),
        )

    def _note_memory(self) -> None:
        if self._space and (peak := memory.peak_rss(self._space.family.members())):
            self._note(ArmFacts(peak_rss_bytes=peak, memory_method=memory.METHOD))

    def close(self) -> None:
        with self._stack:
            self._note_memory()
            if self._stderr:
                self.job.show("the server's stderr", self._stderr.text())
        self._space = self._connection = self._stderr = None

    def perform(self, step: ToolStep, values: Json) -> Answer:
        """Performs a `call` or `run` step. `values` holds the case's fields, and takes the captures."""
        merged = self.start().values | values
        try:
            answer = self._perform(step, merged)
        except ToolError as error:
            raise self.job.storable(error, self.scrub) from error
        values.update({name: merged[name] for name in step.capture})
        if _judged_uncounted(answer, step, values.get("expect")):
            return replace(answer, flags=(*answer.flags, "uncounted_structure"))
        return answer

    def _perform(self, step: ToolStep, values: Json, show: bool = True) -> Answer:
        timeout = step.timeout or self.arm.timeout
        if step.call:
            raw, failed = self._call(step, values, timeout)
        else:
            raw, failed = self._run(step, values, timeout), False
        data = None if raw.structured is None else json.loads(self.scrub(compact(raw.structured)))
        answer = replace(
            raw,
            other_form=self.scrub(raw.other_form),
            request=self.scrub(raw.request),
            text=self.scrub(raw.text),
            structured=data,
        )
        if show:
            self.job.show(answer.request, answer.text)
        texts = (answer.text, answer.decoded) if self.arm.errors and not failed else ()
        if failed or any(re.search(pattern, text) for pattern in self.arm.errors for text in texts):
            raise ToolError(f"{step.call or 'the command'} reported a failure", answer.text)
        values.update(captures(step, raw))  # from the raw answer: an id may hold the real folder's name
        return answer

    def _call(self, step: ToolStep, values: Json, timeout: float) -> tuple[Answer, bool]:
        assert self._connection
        name, arguments = str(expand(step.call, values)), expand(step.with_, values)
        began = time.perf_counter()
        reply = self._connection.call(name, arguments, timeout)
        duration = (time.perf_counter() - began) * 1000
        text, other = (
            reply.text,
            "" if reply.structured is None or reply.failed else compact(reply.structured),
        )
        if other and (self.job.plan.content == "structured" or not text):
            text, other = other, text
        if len(text) > limits.ANSWER_BYTES:
            raise ToolError(f"{name} answered with more than {limits.ANSWER_BYTES // limits.MB} MB")
        listed = any(tool["name"] == name for tool in self._connection.tools)
        flags = ("unlisted_tool",) * (not listed) + ("non_text_content",) * reply.other_content
        request = f"{name} {compact(arguments)}"
        answer = Answer("call", request, text, reply.structured, duration, flags=flags, other_form=other)
        return answer, reply.failed

    def _run(self, step: ToolStep, values: Json, timeout: float) -> Answer:
        assert self._space
        command = self._space.command(step.run, values)
        began = time.perf_counter()
        done = self._space.run(command, timeout)
        duration = (time.perf_counter() - began) * 1000
        if done.stderr:
            self.job.show(f"stderr of {command[0]}", done.stderr)
        request = shlex.join(self.scrub(word) for word in command)
        return Answer("run", request, done.check().stdout.decode("utf-8", "replace"), None, duration)


def _judged_uncounted(answer: Answer, step: ToolStep, wanted: object) -> bool:
    """Whether an expression reads `structuredContent` that is longer than the counted text."""
    if answer.json is not None or answer.structured is None:
        return False
    read = (isinstance(wanted, dict) and "json" in wanted) or any(how.json for how in step.capture.values())
    return read and len(compact(answer.structured)) > len(compact({"result": answer.text}))


def captures(step: ToolStep, answer: Answer) -> Json:
    found = {}
    for name, how in step.capture.items():
        if how.json:
            value = expect.search(how.json, answer.data)
        else:
            match = re.search(how.regex, answer.text, re.MULTILINE)
            value = match and match[1 if match.re.groups else 0]
        if value is None:
            raise ToolError(f"the answer has nothing to capture as '{name}'")
        found[name] = value
    return found
