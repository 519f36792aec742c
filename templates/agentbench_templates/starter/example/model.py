"""The types that every layer shares. Their fields are the stored format: add to them, never rename one."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, TypeVar

FORMAT = 1

Json = dict[str, Any]
Text = str | dict[str, str]  # for readers: one string, or one a language
Status = Literal["ok", "wrong", "unsupported", "error", "timeout", "not_started"]
Source = Literal["counted", "estimated", "provider", "typed"]
FAULTS: tuple[Status, ...] = ("error", "timeout", "not_started")

T = TypeVar("T")


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


@cache
def _names(kind: Any) -> frozenset[str]:
    return frozenset(f.name for f in fields(kind))


def from_json(kind: type[T], data: Mapping[str, Any]) -> T:
    """Skips unknown fields, which a later release may add without changing the format."""
    known = _names(kind)  # type: ignore[arg-type]
    return kind(**(data if known.issuperset(data) else {k: v for k, v in data.items() if k in known}))


@dataclass(frozen=True)
class Metric:
    """A measure's declaration of one metric: all that analysis needs to know about it."""

    name: str
    unit: Literal["tokens", "count", "share", "ms", "us", "bytes", "usd"]
    better: Literal["lower", "higher"] = "lower"
    compare: Literal["ratio", "difference", "range", "none"] = "ratio"
    noisy: bool = False
    gated: bool = True  # false for the metrics that the gate itself reads
    zero_on_fault: bool = False  # figures take an error or a time-out of a tool under test as 0


@dataclass(frozen=True)
class Gate:
    """What a repeat needs, beyond the status `ok`, for a saving to count."""

    min_recall: float = 0
    success: bool = False
    majority: bool = False  # a case passes with more than half of its repeats, not only with all


@dataclass(frozen=True)
class Limitation:
    """A coded caveat. `values` fill its message; `arm` or `baseline` there ties it to their figures."""

    code: str
    values: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Evidence:
    """One step of an observation: what was asked, and the digest and size of what came back."""

    step: str
    request: str
    sha256: str
    tokens: int | None = None
    stored: bool = False  # whether the part holds the answer, as evidence/<sha256>.txt


class Slot(NamedTuple):
    """The place of one observation in a run."""

    case: str
    arm: str
    repeat: int


@dataclass
class Observation:
    """One case, done by one arm, once. A metric that was not observed is absent, never 0."""

    case: str
    arm: str
    repeat: int
    status: Status
    reason: str = ""
    metrics: dict[str, float] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    evidence: list[Evidence] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)  # limitation codes; analysis counts them by arm
    conditions: dict[str, str] = field(
        default_factory=dict
    )  # what a fair pair has in common, such as a model
    details: Json = field(default_factory=dict)  # the measure's own

    @property
    def slot(self) -> Slot:
        return Slot(self.case, self.arm, self.repeat)

    def to_json(self) -> Json:
        data = {**vars(self), "evidence": [vars(step) for step in self.evidence]}
        return {key: value for key, value in data.items() if value or key in ("repeat", "metrics", "sources")}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return from_json(
            cls, {**data, "evidence": [from_json(Evidence, e) for e in data.get("evidence", ())]}
        )


@dataclass(frozen=True)
class CaseInfo:
    """What analysis knows of a case."""

    id: str
    key: str
    task: str | None = None  # the named kind of job, where the measure has such
    checked: bool = True


@dataclass
class Header:
    """A part's run.json, less its checksums."""

    plan: str
    run: str
    measure: str
    measure_version: int
    spec: Json  # the resolved plan
    spec_digest: str
    fingerprint: str
    cases: list[CaseInfo]
    arms: dict[str, str]  # each arm's digest, in the plan's order
    baselines: list[str]
    repeats: int
    metrics: list[Metric]  # the first is the headline's
    gate: Gate
    provenance: Json
    started: str = field(default_factory=now)
    finished: str = ""
    facts: Json = field(default_factory=dict)  # the measure's own, about the whole plan
    arm_facts: dict[str, Json] = field(default_factory=dict)  # the measure's own, such as set-up time
    limitations: list[Limitation] = field(default_factory=list)
    shard: str | None = None
    seal: Json | None = None
    format: int = FORMAT

    @property
    def planned(self) -> int:
        return len(self.cases) * len(self.arms) * self.repeats

    def slots(self) -> Iterator[Slot]:
        """Every observation that a complete run has."""
        for arm in self.arms:
            for repeat in range(1, self.repeats + 1):
                for case in self.cases:
                    yield Slot(case.id, arm, repeat)

    def to_json(self) -> Json:
        return {
            "format": self.format,
            **vars(self),
            "cases": [vars(case) for case in self.cases],
            "metrics": [asdict(metric) for metric in self.metrics],
            "gate": asdict(self.gate),
            "limitations": [asdict(limitation) for limitation in self.limitations],
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        typed = {
            "cases": [from_json(CaseInfo, case) for case in data["cases"]],
            "metrics": [from_json(Metric, metric) for metric in data["metrics"]],
            "gate": from_json(Gate, data["gate"]),
            "limitations": [from_json(Limitation, item) for item in data["limitations"]],
        }
        return from_json(cls, data | typed)


@dataclass
class Part:
    """One writer's finished folder."""

    folder: Path
    header: Header
    observations: list[Observation]
    checksums: dict[str, str]  # by path within the folder


@dataclass(eq=False)
class Run:
    """The parts that share a run id and a fingerprint, oldest first."""

    parts: list[Part]

    @property
    def header(self) -> Header:
        return self.parts[-1].header

    @property
    def id(self) -> str:
        return self.header.run

    @cached_property
    def _merged(self) -> tuple[dict[Slot, Observation], list[Observation]]:
        current: dict[Slot, Observation] = {}
        replaced = []
        for part in self.parts:
            for observation in part.observations:
                earlier = current.get(observation.slot)
                if earlier and earlier.status != "not_started":
                    if observation.status == "not_started":
                        continue
                    replaced.append(earlier)
                current[observation.slot] = observation
        return current, replaced

    @cached_property
    def observations(self) -> list[Observation]:
        """One for each slot, in the plan's order however the work was split."""
        cases = {case.id: index for index, case in enumerate(self.header.cases)}
        arms = {arm: index for index, arm in enumerate(self.header.arms)}
        return sorted(self._merged[0].values(), key=lambda o: (cases[o.case], arms[o.arm], o.repeat))

    @property
    def replaced(self) -> list[Observation]:
        """Observations that a later part corrected. They stay stored, and visible."""
        return self._merged[1]

    @cached_property
    def missing(self) -> list[Slot]:
        current = self._merged[0]
        return [s for s in self.header.slots() if s not in current or current[s].status == "not_started"]

    @property
    def complete(self) -> bool:
        return not self.missing

    @property
    def faults(self) -> list[Observation]:
        return [observation for observation in self.observations if observation.status in FAULTS]

    @cached_property
    def facts(self) -> Json:
        return {key: value for part in self.parts for key, value in part.header.facts.items()}

    @cached_property
    def arm_facts(self) -> dict[str, Json]:
        return {
            arm: _joined([part.header.arm_facts.get(arm, {}) for part in self.parts])
            for arm in self.header.arms
        }


def _joined(parts: list[Json]) -> Json:
    """The newest part's word stands, except where it would hide what another part cost."""
    facts = {key: value for part in parts for key, value in part.items()}
    for key, whole in (("restarts", sum), ("peak_rss_bytes", max)):
        if key in facts:
            facts[key] = whole(part.get(key, 0) for part in parts)
    return facts


def tool_version(arm_facts: Json) -> str:
    """What the arm's `version` or its server said; empty where neither did."""
    return str(arm_facts.get("version") or (arm_facts.get("server") or {}).get("version") or "")
