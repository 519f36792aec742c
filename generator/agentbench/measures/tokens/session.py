"""Runs an arm's steps on a case, counts the answers and checks them."""

import time
from functools import cached_property

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.basics.records import as_json
from agentbench.corpus.mentions import Mentions
from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.harness.job import Job
from agentbench.harness.tool import ToolSession, captures
from agentbench.measures.tokens.anatomy import examine
from agentbench.measures.tokens.details import JsonShape, TokensDetails
from agentbench.measures.tokens.plan import Step, TokensArm, TokensCase, TokensPlan
from agentbench.measures.tokens.reading import Reader
from agentbench.model import Evidence, Json, Observation, Slot
from agentbench.process.children import ToolError
from agentbench.spec.arms import Expect
from agentbench.spec.placeholders import PlaceholderError


class TokensSession(ToolSession):
    arm: TokensArm

    def __init__(self, job: Job[TokensPlan], arm: TokensArm, reader: Reader) -> None:
        super().__init__(job, arm)
        self.reader = reader
        self._whole_files: dict[str, Evidence] = {}

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self.job.corpus.files)

    def observe(self, slot: Slot, case: TokensCase) -> Observation:
        if not (steps := self.arm.steps.get(case.task)):
            return Observation(*slot, "unsupported", f"the arm has no steps for the task '{case.task}'")
        answers: list[Answer] = []
        values, duration = case.values, 0.0
        try:
            for step in steps:
                duration += self._take(step, values, answers)
        except (ToolError, PlaceholderError) as error:
            status = error.status if isinstance(error, ToolError) else "error"
            return Observation(*slot, status, str(error), evidence=self._evidence(answers))
        observation = Observation(*slot, "ok", evidence=self._evidence(answers))
        shapes = self._count(observation, answers, duration)
        observation.details = as_json(TokensDetails(shapes, self._check(observation, answers, case.expect)))
        return observation

    def _take(self, step: Step, values: Json, answers: list[Answer]) -> float:
        if step.call or step.run:
            answers.append(self.perform(step, values))
            return answers[-1].duration_ms
        captured = self.start().values if self.arm.setup else {}
        began = time.perf_counter()
        read = self.reader.perform(step, captured | {"corpus": "."} | values)
        duration = (time.perf_counter() - began) * 1000
        for answer in read:
            self.job.show(answer.request, answer.text if answer.counted else "\n".join(answer.files or ()))
        answers += read
        values.update(captures(step, read[-1]))
        return duration

    def _evidence(self, answers: list[Answer]) -> list[Evidence]:
        """A whole file is hashed and counted once, however many cases read it."""
        new = [a for a in answers if a.step != "cat" or a.request not in self._whole_files]
        counts = dict(zip(map(id, new), self.job.tokenizer.count_each([a.text for a in new]), strict=True))
        evidence = []
        for answer in answers:
            if id(answer) not in counts:
                found = self._whole_files[answer.request]
            elif answer.files is None:
                found = self.job.evidence(answer.step, answer.request, answer.text, counts[id(answer)])
            else:  # the corpus is pinned, so the request and the digest are enough to get it again
                found = Evidence(answer.step, answer.request, sha256(utf8(answer.text)), counts[id(answer)])
            if answer.step == "cat":
                self._whole_files[answer.request] = found
            evidence.append(found)
        return evidence

    def _count(
        self, observation: Observation, answers: list[Answer], duration: float
    ) -> tuple[JsonShape, ...]:
        """Adds the metrics, and returns the shapes of the JSON answers."""
        tokenizer = self.job.tokenizer
        counts = [step.tokens or 0 for step in observation.evidence]
        observation.metrics = {
            "tokens": sum(counts),
            "calls": len(answers),
            "request_tokens": sum(tokenizer.count_each([answer.request for answer in answers])),
            "duration_ms": round(duration, 2),
        }
        observation.sources = {"tokens": tokenizer.source, "request_tokens": tokenizer.source}
        observation.flags = sorted({flag for answer in answers for flag in answer.flags})
        notes = (
            examine(a.text, a.json, count, tokenizer.count_anew)
            for a, count in zip(answers, counts, strict=True)
        )
        return tuple(filter(None, notes))

    def _check(self, observation: Observation, answers: list[Answer], wanted: Expect) -> tuple[str, ...]:
        """Adds the verdict, and returns the files that were missed."""
        named = expect.named_files(answers, self.mentions) if wanted.files else []
        if files := set(wanted.files):
            hits = len(files.intersection(named))
            observation.metrics["file_recall"] = hits / len(files)
            if named:
                observation.metrics["file_precision"] = hits / len(named)
        results = list(expect.checks(wanted, answers, named))
        self.job.show(
            "checks",
            "\n".join(f"{'pass' if c.passed else 'FAIL'}  {c.label}" for c in results)
            or "none: the case has no `expect`",
        )
        if reason := expect.reason(results):
            observation.status, observation.reason = "wrong", reason
        return tuple(sorted(files.difference(named)))
