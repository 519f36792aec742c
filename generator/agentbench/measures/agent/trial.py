"""One trial as an observation, whether it was launched, recorded or imported."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from agentbench.basics import limits
from agentbench.basics.digests import digest
from agentbench.basics.files import utf8
from agentbench.basics.reasons import Reason
from agentbench.basics.records import as_json
from agentbench.basics.scrub import Scrubber
from agentbench.harness.answers import compact
from agentbench.harness.job import Job
from agentbench.measures.agent.gaps import HIDE_CALLS
from agentbench.measures.agent.plan import AgentCase, AgentPlan, TrialDetails
from agentbench.measures.agent.prices import COUNTS, HOUR_WRITES
from agentbench.model import Evidence, Observation, Slot, Source, Status, now
from agentbench.spec.source import corpus_path
from agentbench.transcripts.events import Usage
from agentbench.transcripts.files import opened
from agentbench.transcripts.summary import Transcript

_FAULTS = {"provider_error": Reason.of("provider"), "harness_error": Reason.of("harness")}
Names = Collection[str] | None  # of files; None where they are unknown


@dataclass(frozen=True)
class Typed:
    """What a person says about a trial. It wins over the transcript, and is labelled."""

    status: str | None = None
    error: str | None = None
    read: Sequence[str] = ()
    edited: Sequence[str] = ()
    expected: Sequence[str] = ()
    cost_usd: float | None = None
    score: float | None = None
    exploration_tokens: int | None = None
    input_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    cache_write_1h_tokens: int | None = None
    output_tokens: int | None = None
    duration_ms: int | None = None
    files_read_before_edit: int | None = None
    index_ms: int | None = None
    incremental_index_ms: int | None = None
    tests_passed: bool | None = None
    reviewer_accepted: bool | None = None
    wrong_relation: Sequence[str] = ()
    conditions: Mapping[str, str] = field(default_factory=dict)

    @property
    def figures(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if type(value) in (int, float)}


class Trial:
    """Gathers what is known of a trial. What is told later replaces what was told before."""

    def __init__(
        self, job: Job[AgentPlan], slot: Slot, case: AgentCase, origin: str, scrubber: Scrubber
    ) -> None:
        self.job, self.scrubber = job, scrubber
        self.found = Observation(*slot, "ok", details=as_json(TrialDetails(origin, now())))
        self.arm = job.plan.arms[slot.arm]
        self.expected = _files(case.expected_files)
        self.read: list[str] | None = None
        self.edited: list[str] | None = None
        self._typed: set[str] = set()  # which of those three a person gave
        self.at_least: dict[str, int | None] = {}

    def measured(self, source: Source, **metrics: float | None) -> None:
        for name, value in metrics.items():
            if value is not None:
                self.found.metrics[name], self.found.sources[name] = value, source

    def under(self, **conditions: str | None) -> None:
        self.found.conditions |= {name: value for name, value in conditions.items() if value}

    def note(self, details: TrialDetails) -> None:
        self.found.details |= as_json(details)

    def flag(self, code: str) -> None:
        self.found.flags = sorted({*self.found.flags, code})

    def fail(self, status: Status, why: Reason) -> None:
        """Marks the trial as failed, unless it already is: the first cause stands."""
        if self.found.status == "ok":
            self.found.fail(status, why)

    def billed(self, tokens: Usage, usd: float | None) -> None:
        self.measured("provider", cost_usd=usd, **dict(zip(COUNTS, tokens, strict=True)))

    def scored(self, source: Source, score: float) -> None:
        """Notes a judge's score, which decides success where the plan has a threshold."""
        self.measured(source, score=score, success=success_of(score, self.job.plan))

    def began(self, moment: datetime | None) -> None:
        self.note(TrialDetails(started=stamp(moment)))

    def keep(self, step: str, request: str, text: str) -> None:
        """Adds private text as evidence. It is stored only where the plan asks for it."""
        self.found.evidence.append(self.job.evidence(step, request, self.scrubber.text(text), None))

    def take_transcript(self, transcript: Transcript, path: Path | None) -> None:
        self.billed(transcript.tokens, transcript.usd)
        self._note_models(transcript)
        self.measured("provider", exploration_tokens=transcript.exploration_tokens)
        self.at_least = dict(zip(COUNTS, transcript.least_tokens, strict=True))
        self.at_least["exploration_tokens"] = transcript.least_exploration_tokens
        self.note(TrialDetails(tokens_difference=transcript.tokens_difference or None))
        self.measured("counted", duration_ms=transcript.duration_ms)
        if (before := transcript.files_read_before_edit) is not None:
            self.measured("counted", files_read_before_edit=len(before))
        if transcript.files_read is not None:
            self.read = _files(transcript.files_read)
        if transcript.files_edited is not None:
            self.edited = _files(transcript.files_edited)
        self.began(transcript.started_at)
        self.under(
            model=", ".join(sorted(transcript.models)),
            agent_version=transcript.version and f"{transcript.agent} {transcript.version}",
            agent=transcript.agent,
            permissions=transcript.permission_mode,
            timing="transcript" if transcript.duration_ms is not None else None,
        )
        self.note(TrialDetails(tool_calls=dict(transcript.tool_calls), gaps=list(transcript.gaps) or None))
        if transcript.fault and self.found.status != "error":  # it also explains a time-out
            self.found.fail("error", _FAULTS[transcript.fault])
        if set(transcript.gaps) - {"no_workdir"}:
            self.flag("transcript_gaps")
        self._check_calls(transcript)
        self._keep_transcript(transcript, path)

    def _note_models(self, transcript: Transcript) -> None:
        by_model = {
            name: {
                metric: count
                for metric, count in (*zip(COUNTS, tokens, strict=True), (HOUR_WRITES, hour_writes))
                if count
            }
            for name, (tokens, hour_writes) in transcript.by_model.items()
        }
        hour_writes = sum(model.hour_writes for model in transcript.by_model.values())
        self.measured("provider", **{HOUR_WRITES: hour_writes or None})
        self.note(TrialDetails(by_model=by_model if len(by_model) > 1 else None))

    def _check_calls(self, transcript: Transcript) -> None:
        plan, own = self.job.plan, self.arm.uses
        complete = not HIDE_CALLS.intersection(transcript.gaps)
        used = bool(transcript.matching(own))
        if own and not self.arm.passive and (used or complete):
            self.measured("counted", tool_used=int(used))
            if not used:
                self.flag("tool_not_used")
        if self.found.arm in plan.baselines:
            tools = [arm for name, arm in plan.arms.items() if name not in plan.baselines]
            called = transcript.matching([glob for tool in tools for glob in tool.uses])
            if called - transcript.matching(own):
                self.flag("baseline_used_tool")

    def _keep_transcript(self, transcript: Transcript, path: Path | None) -> None:
        events = bytearray()
        for event in transcript.events:
            events += utf8(self.scrubber.text(compact(event.as_json()) + "\n"))
        name = f"transcript ({transcript.format})"
        checksums = (transcript.sha256, *transcript.companion_sha256)
        self.found.evidence += [Evidence("transcript", name, found) for found in checksums]
        self.found.evidence.append(Evidence("events", "events", self.job.keep(bytes(events)), None, True))
        self.job.show("events", events[:100_000].decode("utf-8", "replace"))
        if path and self.job.keeps_answers:
            with opened(path) as file:  # as text, since secrets cannot be found in compressed bytes
                text = file.read(limits.ANSWER_BYTES + 1)
            if len(utf8(text)) > limits.ANSWER_BYTES:
                self.job.say(f"warning: a transcript over {limits.ANSWER_MB} MB is not stored")
            else:
                self.keep("text", name, text)

    def take_typed(self, typed: Typed) -> None:
        self.measured("typed", **typed.figures)
        if typed.score is not None:
            self.scored("typed", typed.score)
        if typed.figures.keys() & COUNTS:
            self.found.details.pop("by_model", None)
        if typed.duration_ms is not None:
            self.found.conditions.pop("timing", None)
        passed_the_judge = None if typed.score is None else success_of(typed.score, self.job.plan)
        if typed.status in ("success", "failure"):
            self.measured("typed", success=int(typed.status == "success"))
        if typed.status == "success":  # then a fault in the transcript did not cost the task
            self.found.status, self.found.reason, self.found.why = "ok", "", None
            if False in (typed.tests_passed, typed.reviewer_accepted, passed_the_judge):
                self.flag("success_disputed")
        if typed.error:
            self.found.fail("error", Reason.plain(typed.error))
        self.read, self.edited = _files(typed.read) or self.read, _files(typed.edited) or self.edited
        self._typed = {name for name in ("read", "edited") if getattr(typed, name)}
        if typed.expected and set(_files(typed.expected)) != set(self.expected):
            self.expected = _files(typed.expected)
            self._typed.add("expected")
        self.under(**typed.conditions)
        self.note(TrialDetails(tests_passed=typed.tests_passed, reviewer_accepted=typed.reviewer_accepted))
        self.note(TrialDetails(wrong_relations=list(typed.wrong_relation) or None))

    def observation(self) -> Observation:
        found = self.found
        if found.status == "error":  # a fault says nothing about the task
            found.metrics.pop("success", None)
            found.sources.pop("success", None)
        self._count_files()
        bounds = {name: count for name, count in self.at_least.items() if count and name not in found.metrics}
        self.note(TrialDetails(at_least=bounds or None))
        scrub = self.scrubber.data
        found.details, found.conditions = scrub(found.details), scrub(found.conditions)
        return found.because(scrub(found.why))

    def _count_files(self) -> None:
        expected, read, edited = self.expected, self.read, self.edited
        rests_on = {
            "files_read": {"read"},
            "files_edited": {"edited"},
            "recall": {"expected", "read", "edited"},
        }
        for name, value in file_metrics(expected, read, edited).items():
            typed = self._typed & rests_on.get(name, {"expected", "read"})
            self.measured("typed" if typed else "counted", **{name: value})
        self.note(TrialDetails(files_read=read, files_edited=edited))
        if "recall" in self.found.metrics:
            self.note(TrialDetails(missed_files=_missed(expected, read, edited) or None))
        if expected:
            self.under(expected_files=digest(sorted(expected))[2:14])
            self.note(TrialDetails(expected_files=expected if "expected" in self._typed else None))


def success_of(score: float, plan: AgentPlan) -> int | None:
    return None if plan.min_score is None else int(score >= plan.min_score)


def stamp(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ") if moment else None


def _files(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(corpus_path, names)))


def _missed(expected: Collection[str], read: Names, edited: Names) -> list[str]:
    return sorted(set(expected).difference(read or (), edited or ()))


def file_metrics(expected: Collection[str], read: Names, edited: Names) -> dict[str, float]:
    """The metrics that follow from the files that a trial read and edited, and those expected of it."""
    lists = {"files_read": read, "files_edited": edited}
    metrics: dict[str, float] = {name: len(files) for name, files in lists.items() if files is not None}
    wanted, lacking = set(expected), _missed(expected, read, edited)
    if wanted and (read is not None or not lacking):  # without the reads, only a full recall can be known
        metrics["recall"] = (len(wanted) - len(lacking)) / len(wanted)
    if wanted and read is not None:
        metrics["irrelevant_reads"] = len(set(read) - wanted)
        if read:
            metrics["irrelevant_read_ratio"] = metrics["irrelevant_reads"] / len(read)
    return metrics
