"""What was different about two runs of a plan, apart from their results."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from agentbench.analysis.gate import outcomes
from agentbench.model import Header, Json, Run, tool_version
from agentbench.spec import schema as schemas

What = Literal[
    "measure",
    "tokenizer",
    "settings",
    "machine",
    "corpus",
    "cases_added",
    "cases_removed",
    "cases_edited",
    "arm_added",
    "arm_removed",
    "steps",
    "tool",
    "conditions",
    "baseline",
    "unrecorded",
]
# A plan's keys that are told apart below, or that change no figure's meaning.
_NOT_SETTINGS = {"measure", "format", "corpus", "cases", "tasks", "arms", "baselines", "tokenizer"}
_NOT_SETTINGS |= {"repeats", "evidence", "manual", "tally", "fallback", "origin"}
# What these choose, the bytes that are sent, is in the keys of the cases.
_NOT_SETTINGS |= {"workloads", "requests", "select", "send", "distinct_by"}


@dataclass(frozen=True)
class Cause:
    what: What
    arm: str | None = None
    names: tuple[str, ...] = ()  # the cases or keys concerned, or a value before and after
    breaks: bool = False  # the figures before and after it are not one series


def match_cases(earlier: Header, later: Header) -> dict[str, str]:
    """From each later case to the earlier one that measures the same, whatever it was called."""
    keys = {case.id: case.key for case in earlier.cases}
    matched = {case.id: case.id for case in later.cases if keys.get(case.id) == case.key}
    free: dict[str, list[str]] = {}
    for case in earlier.cases:
        if case.id not in matched:
            free.setdefault(case.key, []).append(case.id)
    for case in later.cases:
        if case.id not in matched and free.get(case.key):
            matched[case.id] = free[case.key].pop(0)
    return {case.id: matched[case.id] for case in later.cases if case.id in matched}


def of_method(earlier: Header, later: Header) -> Iterator[Cause]:
    """Changes after which no case can be compared."""
    kinds = [f"{header.measure} {header.measure_version}" for header in (earlier, later)]
    if kinds[0] != kinds[1]:
        yield Cause("measure", names=tuple(kinds), breaks=True)
        return
    old, new = (header.provenance.get("tokenizer") or {} for header in (earlier, later))
    if any(old.get(key) != new.get(key) for key in ("name", "sha256")):
        yield Cause("tokenizer", names=(str(old.get("name")), str(new.get("name"))), breaks=True)
    if keys := _differing(_settings(earlier), _settings(later)):
        yield Cause("settings", names=keys, breaks=True)
    machines = (_machine(earlier), _machine(later))
    if machines[0] != machines[1] and later.metrics[0].unit in ("ms", "us"):
        yield Cause("machine", names=machines, breaks=True)


def of_subject(earlier: Header, later: Header, matched: dict[str, str]) -> Iterator[Cause]:
    corpora = [(header.provenance.get("corpus") or {}).get("digest") for header in (earlier, later)]
    if corpora[0] != corpora[1]:
        yield Cause("corpus")
    kept = set(matched.values())
    gone = dict.fromkeys(case.id for case in earlier.cases if case.id not in kept)
    new = dict.fromkeys(case.id for case in later.cases if case.id not in matched)
    if edited := tuple(case for case in new if case in gone):
        yield Cause("cases_edited", names=edited, breaks=True)
    if removed := tuple(case for case in gone if case not in new):
        yield Cause("cases_removed", names=removed, breaks=True)
    if added := tuple(case for case in new if case not in gone):
        yield Cause("cases_added", names=added)


def of_arms(earlier: Run, later: Run, matched: dict[str, str]) -> Iterator[Cause]:
    old, new = earlier.header, later.header
    yield from (Cause("arm_removed", arm) for arm in old.arms if arm not in new.arms)
    for arm in new.arms:
        if arm not in old.arms:
            yield Cause("arm_added", arm)
            continue
        if changed_tasks(old, new, arm):
            yield Cause("steps", arm, breaks=True)
        if _tool(earlier, arm) != _tool(later, arm):
            before, after = tool_version(earlier.arm_facts[arm]), tool_version(later.arm_facts[arm])
            yield Cause("tool", arm, (before, after) if before and after and before != after else ())
        if names := _conditions(earlier, later, arm, matched):
            yield Cause("conditions", arm, names)


def changed_tasks(earlier: Header, later: Header, arm: str) -> set[str | None]:
    """The tasks, among those that both runs have cases of, which the arm now does by other steps."""
    if earlier.arms[arm] == later.arms[arm]:
        return set()
    tasks = {case.task for case in earlier.cases} & {case.task for case in later.cases}
    return {task for task in tasks if _steps(earlier, arm, task) != _steps(later, arm, task)}


@cache
def _schema(measure: str) -> Json:
    """Empty for a measure that only another release knows."""
    return schemas.load(measure) if measure in schemas.measures() else {}


def _arm(header: Header, arm: str, per_case: bool) -> Json:
    """The arm's keys that say what is done for a case, or the others, which say what does it."""
    schema = schemas.child(schemas.child(_schema(header.measure), "arms"), arm)
    found = header.spec["arms"].get(arm, {})
    keys = [key for key in found if bool(schemas.child(schema, key).get("x-per-case")) == per_case]
    kept: Json = schemas.substance({key: found[key] for key in keys}, schema)
    return kept


def _steps(header: Header, arm: str, task: str | None) -> Json:
    found = _arm(header, arm, per_case=True)
    return found | {"steps": found["steps"].get(task)} if task and "steps" in found else found


def _settings(header: Header) -> Json:
    own = {key: value for key, value in header.spec.items() if key not in _NOT_SETTINGS}
    kept: Json = schemas.substance(own, _schema(header.measure))
    return kept


def _inputs(header: Header, arm: str) -> Json:
    """The digests of the input files that the arm names."""
    named = header.spec["arms"].get(arm, {}).values()
    return {name: found for name, found in (header.provenance.get("inputs") or {}).items() if name in named}


def _machine(header: Header) -> str:
    platform = header.provenance.get("platform") or {}
    return f"{platform.get('system')} {platform.get('machine')} ×{platform.get('cpus')}"


def _tool(run: Run, arm: str) -> tuple[Any, ...]:
    pins = (run.header.provenance.get("pins") or {}).get(arm)
    return (
        _arm(run.header, arm, per_case=False),
        pins,
        _inputs(run.header, arm),
        tool_version(run.arm_facts[arm]),
    )


def _conditions(earlier: Run, later: Run, arm: str, matched: dict[str, str]) -> tuple[str, ...]:
    """Those, such as the model, that both runs know and that differ."""
    if not any(observation.conditions for observation in later.observations):
        return ()
    sides: list[dict[str, set[str]]] = [{}, {}]
    for side, run, cases in zip(sides, (earlier, later), (matched.values(), matched), strict=True):
        found = outcomes(run)[arm]
        for name, value in (item for c in cases for o in found[c].repeats for item in o.conditions.items()):
            side.setdefault(name, set()).add(value)
    return tuple(name for name in _differing(*sides) if name in sides[0] and name in sides[1])


def _differing(old: Json, new: Json) -> tuple[str, ...]:
    return tuple(sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key)))
