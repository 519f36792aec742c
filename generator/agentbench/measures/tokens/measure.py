"""Runs each arm's steps on each case, counts the answers and checks them."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.corpus.mentions import Mentions
from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.harness.measure import Job, Measure
from agentbench.harness.tool import Tool, captures, check_tools
from agentbench.measures.tokens.anatomy import examine
from agentbench.measures.tokens.reading import Reader
from agentbench.model import CaseInfo, Evidence, Header, Json, Metric, Observation, Slot
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import PlaceholderError, expand
from agentbench.spec.plan import Arm, Case, Plan
from agentbench.spec.problems import Problem


class TokensMeasure(Measure):
    def metrics(self, plan: Plan) -> list[Metric]:
        return [
            Metric("tokens", "tokens"),
            Metric("calls", "count"),
            Metric("request_tokens", "tokens"),
            # Built-in steps run in memory, so their time says nothing about grep's.
            Metric("duration_ms", "ms", compare="none", noisy=True),
            Metric("file_recall", "share", "higher", "none", gated=False),
            Metric("file_precision", "share", "higher", "none", gated=False),
        ]

    def cases(self, plan: Plan) -> list[CaseInfo]:
        return [
            CaseInfo(c.id, c.key, c.fields["task"], any(c.fields.get("expect", {}).values()))
            for c in plan.cases
        ]

    def check(self, plan: Plan) -> Iterable[Problem]:
        return check_tools(plan)

    def rederive(self, header: Header, observation: Observation, read: Callable[[str], bytes]) -> Json:
        steps = observation.evidence
        return {"tokens": sum(step.tokens or 0 for step in steps), "calls": len(steps)}

    def measure(self, job: Job) -> Iterator[Observation]:
        baselines = [job.plan.arms[name] for name in job.plan.baselines]
        if baselines and all(map(_reads_whole_files, baselines)):
            job.limit("weak_baseline")
        cases, observer = {case.id: case for case in job.plan.cases}, _Observer(job)
        for name, slots in job.slots_by_arm().items():
            with Tool(job, job.plan.arms[name]) as tool:
                for slot in slots:
                    yield observer.observe(slot, cases[slot.case], tool)


def _reads_whole_files(arm: Arm) -> bool:
    return any(
        "cat" in step or "grep_then_cat" in step for steps in arm.spec["steps"].values() for step in steps
    )


class _Observer:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.reader = Reader(job.corpus)
        self._whole_files: dict[str, Evidence] = {}

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self.job.corpus.files)

    def observe(self, slot: Slot, case: Case, tool: Tool) -> Observation:
        task = case.fields["task"]
        if not (steps := tool.arm.spec["steps"].get(task)):
            return Observation(*slot, "unsupported", f"the arm has no steps for the task '{task}'")
        answers: list[Answer] = []
        values, duration = case.values, 0.0
        try:
            for step in steps:
                duration += self._perform(step, values, tool, answers)
        except (ToolError, PlaceholderError) as error:
            status = error.status if isinstance(error, ToolError) else "error"
            return Observation(*slot, status, str(error), evidence=self._evidence(answers))
        observation = Observation(*slot, "ok", evidence=self._evidence(answers))
        self._count(observation, answers, duration)
        self._check(observation, answers, case.fields.get("expect", {}))
        return observation

    def _perform(self, step: Json, values: Json, tool: Tool, answers: list[Answer]) -> float:
        if "call" in step or "run" in step:
            answers.append(tool.perform(step, values))
            return answers[-1].duration_ms
        captured = tool.start().values if "setup" in tool.arm.spec else {}
        began = time.perf_counter()
        read = self.reader.perform(expand(step, captured | {"corpus": "."} | values), values)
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

    def _count(self, observation: Observation, answers: list[Answer], duration: float) -> None:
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
        if found := list(filter(None, notes)):
            observation.details["json"] = found

    def _check(self, observation: Observation, answers: list[Answer], wanted: Json) -> None:
        named = expect.named_files(answers, self.mentions) if wanted.get("files") else []
        if files := set(wanted.get("files", ())):
            hits = len(files.intersection(named))
            observation.metrics["file_recall"] = hits / len(files)
            if named:
                observation.metrics["file_precision"] = hits / len(named)
            if hits < len(files):
                observation.details["missed_files"] = sorted(files.difference(named))
        results = list(expect.checks(wanted, answers, named))
        self.job.show(
            "checks",
            "\n".join(f"{'pass' if c.passed else 'FAIL'}  {c.label}" for c in results)
            or "none: the case has no `expect`",
        )
        if reason := expect.reason(results):
            observation.status, observation.reason = "wrong", reason
