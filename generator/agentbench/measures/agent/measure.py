"""Trials of a real agent, with and without the tool under test."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from agentbench.corpus.corpus import Corpus
from agentbench.errors import UserError, suggest
from agentbench.harness.expected_files import note_labels
from agentbench.harness.measure import Job, Measure
from agentbench.harness.tool import check_tools
from agentbench.measures.agent.files import file_metrics
from agentbench.measures.agent.launch import launch
from agentbench.measures.agent.versions import starting_point
from agentbench.model import Gate, Header, Json, Metric, Observation, Slot
from agentbench.spec import placeholders
from agentbench.spec.plan import OPTIONAL_FIELDS, Arm, Case, Plan
from agentbench.spec.problems import Problem

_NEED_RUN = ("setup", "incremental", "env", "pass_env", "home_files")


class AgentMeasure(Measure):
    costly = True

    def metrics(self, plan: Plan) -> list[Metric]:
        return [
            Metric("exploration_tokens", "tokens", noisy=True),
            Metric("duration_ms", "ms", noisy=True),
            Metric("irrelevant_reads", "count", compare="difference", noisy=True),
            Metric("files_read_before_edit", "count", compare="difference", noisy=True),
            Metric("success", "share", "higher", "difference", noisy=True, gated=False),
            Metric("recall", "share", "higher", "difference", noisy=True, gated=False),
            Metric("input_tokens", "tokens", noisy=True),
            Metric("output_tokens", "tokens", noisy=True),
            Metric("cached_tokens", "tokens", compare="none", noisy=True),
            Metric("cache_write_tokens", "tokens", compare="none", noisy=True),
            Metric("files_read", "count", compare="difference", noisy=True),
            Metric("files_edited", "count", compare="none", noisy=True),
            Metric("irrelevant_read_ratio", "share", compare="difference", noisy=True),
            Metric("index_ms", "ms", compare="none", noisy=True),
            Metric("incremental_index_ms", "ms", compare="none", noisy=True),
        ]

    def gate(self, plan: Plan) -> Gate:
        return Gate(plan.get("min_recall"), success=True, majority=True)

    def launches(self, arm: Arm) -> bool:
        return "run" in arm.spec

    def order(self, header: Header) -> list[Slot]:
        """The arms take turns, in an order that is reversed from case to case and from round to round."""
        arms = [name for name in header.arms if "run" in header.spec["arms"][name]]
        return [
            Slot(case.id, arm, repeat)
            for repeat in range(1, header.repeats + 1)
            for index, case in enumerate(header.cases)
            for arm in (arms if (index + repeat) % 2 else arms[::-1])
        ]

    def check(self, plan: Plan) -> Iterable[Problem]:
        for name, arm in plan.arms.items():
            if "run" not in arm.spec:
                for key in filter(arm.spec.get, _NEED_RUN):
                    yield plan.problem(("arms", name, key), f"`{key}` needs `run`", key=True)
            elif not plan.corpus:
                yield plan.problem(("arms", name, "run"), "`run` needs the plan's `corpus`", key=True)
        yield from check_tools(plan)
        yield from dict.fromkeys(problem for case in plan.cases for problem in _check_case(plan, case))

    def rederive(self, header: Header, observation: Observation, read: Callable[[str], bytes]) -> Json:
        details = observation.details
        case = next(case for case in header.spec["cases"] if case["id"] == observation.case)
        expected = details.get("expected_files") or case.get("expected_files", ())
        return file_metrics(expected, details.get("files_read"), details.get("files_edited"))

    def measure(self, job: Job) -> Iterator[Observation]:
        scratch = Path(tempfile.gettempdir()).resolve()
        if scratch.is_relative_to(job.plan.root.resolve()) or scratch.is_relative_to(job.corpus.root):
            raise UserError(
                f"trials would run in {scratch}, and inherit the agent instructions above it; "
                "set TMPDIR to a folder outside the project and the corpus"
            )
        note_plan(job)
        wanted = {slot.case for slot in job.slots}
        cases = {case.id: case for case in job.plan.cases if case.id in wanted}
        starts = _starts(job, cases.values())  # all of them first: a mistake must not cost a trial
        for slot in job.slots:
            job.say(f"{slot.arm}: {slot.case}, repeat {slot.repeat}")
            case = cases[slot.case]
            yield launch(job, slot, case, *starts[case.fields.get("rev")])


def note_plan(job: Job) -> None:
    """The limitations that the plan alone shows."""
    if job.plan.get("demonstration"):
        job.limit("demonstration")
    labels, before = job.plan.get("labels"), len(job.header.limitations)
    note_labels(job)
    if len(job.header.limitations) == before and not (isinstance(labels, dict) and labels.get("confirmed")):
        job.limit("labels_unconfirmed")


def _starts(job: Job, cases: Iterable[Case]) -> dict[str | None, tuple[Corpus, str]]:
    starts: dict[str | None, tuple[Corpus, str]] = {}
    for case in cases:
        if (rev := case.fields.get("rev")) not in starts:
            try:
                starts[rev] = starting_point(job.plan, job.corpus, rev, job.say)
            except UserError as error:
                raise UserError(f"case '{case.id}': {error}") from error
        for name in case.fields.get("expected_files", ()):
            if why := starts[rev][0].lacks(name):  # no error, since the task may be to create it
                job.say(f"warning: case '{case.id}' expects a file that the agent has to create: {why}")
        if not (case.fields.get("accept") or job.plan.get("accept")):
            job.say(f"warning: case '{case.id}' has no `accept` command, so its success will be unknown")
    return starts


def _check_case(plan: Plan, case: Case) -> Iterator[Problem]:
    here = ("cases", case.index)
    if "rev" in case.fields and plan.corpus and not (plan.corpus.git or plan.corpus.path):
        yield plan.problem((*here, "rev"), "`rev` needs a corpus with `git` or `path`")
    for index, name in enumerate(case.fields.get("expected_files", ())):
        if name.startswith(("/", "../")):
            yield plan.problem((*here, "expected_files", index), f"'{name}' lies outside the corpus")
    own = "accept" in case.fields
    known = {*placeholders.BUILT_IN, *OPTIONAL_FIELDS, *case.fields}
    for index, word in enumerate(case.fields["accept"] if own else plan.get("accept") or ()):
        trail = (*here * own, "accept", index)
        try:
            unknown = sorted(placeholders.names(word, required=True) - known)
        except placeholders.PlaceholderError as error:
            yield plan.problem(trail, str(error))
            continue
        for name in unknown:
            if not own and any(name in other.fields for other in plan.cases):
                yield plan.problem(here, f"case '{case.id}' lacks '{name}', which `accept` uses")
            else:
                yield plan.problem(trail, f"unknown placeholder '{name}'{suggest(name, known)}")
