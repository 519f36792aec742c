"""What was different about two runs of a plan, apart from their results."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import Analyst, MeasuredRun
from agentbench.model import ArmSpec, Header, Run
from agentbench.spec import schema as schemas
from agentbench.spec.edits import renames

What = Literal[
    "reported",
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
    "steps_removed",
    "tool",
    "conditions",
    "baseline",
    "unrecorded",
]
# A plan's keys that are told apart below, or that change no figure's meaning.
_NOT_SETTINGS = {"measure", "format", "corpus", "cases", "tasks", "arms", "baselines", "tokenizer"}
_NOT_SETTINGS |= {"repeats", "evidence", "manual"}


@dataclass(frozen=True)
class Cause:
    what: What
    arm: str | None = None
    names: tuple[str, ...] = ()  # the cases or keys concerned, or a value before and after
    breaks: bool = False  # the figures before and after it are not one series


def match_cases(earlier: Header, later: Header) -> dict[str, str]:
    """Maps each later case to the earlier one that measures the same, whatever it was called."""
    now, then = ({(case.id, case.key): case.key for case in side.cases} for side in (later, earlier))
    return {new[0]: old[0] for new, old in renames(now, then).items()}


def of_method(earlier: Header, later: Header, measure: Analyst) -> Iterator[Cause]:
    """Yields the changes of method, after which no case can be compared."""
    if bool(earlier.reported) != bool(later.reported):
        yield Cause("reported", breaks=True)
        return
    kinds = [f"{header.measure} {header.measure_version}" for header in (earlier, later)]
    if kinds[0] != kinds[1]:
        yield Cause("measure", names=tuple(kinds), breaks=True)
        return
    used = (header.provenance.tokenizer for header in (earlier, later))
    old, new = ((tokenizer.name, tokenizer.sha256) if tokenizer else ("None", None) for tokenizer in used)
    if old != new:
        yield Cause("tokenizer", names=(old[0], new[0]), breaks=True)
    if keys := _differing(_settings(earlier, measure), _settings(later, measure)):
        yield Cause("settings", names=keys, breaks=True)
    machines = (_machine(earlier), _machine(later))
    if machines[0] != machines[1] and later.metrics[0].unit in ("ms", "us"):
        yield Cause("machine", names=machines, breaks=True)


def of_subject(earlier: Header, later: Header, matched: dict[str, str]) -> Iterator[Cause]:
    if earlier.provenance.corpus_digest != later.provenance.corpus_digest:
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


def of_arms(before: MeasuredRun, after: MeasuredRun, matched: dict[str, str]) -> Iterator[Cause]:
    earlier, later = before.run, after.run
    old, new = earlier.header, later.header
    yield from (Cause("arm_removed", arm) for arm in old.arms if arm not in new.arms)
    for arm in new.arms:
        if arm not in old.arms:
            yield Cause("arm_added", arm)
            continue
        if changed_tasks(before, after, arm):
            yield Cause("steps", arm, breaks=True)
        if removed := _removed_tasks(before, after, arm):
            yield Cause("steps_removed", arm, tuple(sorted(removed)))
        if _tool(before, arm) != _tool(after, arm) or old.other_build(new, arm):
            was, now = earlier.arm_facts[arm].tool_version, later.arm_facts[arm].tool_version
            yield Cause("tool", arm, (was, now) if was and now and was != now else ())
        if names := _conditions(earlier, later, arm, matched):
            yield Cause("conditions", arm, names)


def changed_tasks(before: MeasuredRun, after: MeasuredRun, arm: str) -> set[str | None]:
    """The tasks, among those that both runs have cases of, which the arm now does by other steps."""
    earlier, later = before.run.header, after.run.header
    if earlier.arms[arm] == later.arms[arm]:
        return set()
    tasks = {case.task for case in earlier.cases} & {case.task for case in later.cases}
    changed = {task for task in tasks if _steps(before, arm, task) != _steps(after, arm, task)}
    return changed - _removed_tasks(before, after, arm)


def _removed_tasks(before: MeasuredRun, after: MeasuredRun, arm: str) -> set[str]:
    """The tasks that the arm no longer offers. Their cases stay comparable, and show as lost."""
    old, new = (set(side.run.header.spec["arms"].get(arm, {}).get("steps", ())) for side in (before, after))
    return (old - new).intersection(after.tasks)


def _arm(measured: MeasuredRun, arm: str, per_case: bool) -> ArmSpec:
    """The arm's keys that say what is done for a case or, without `per_case`, which tool does it."""
    schema = schemas.child(schemas.child(measured.measure.format.schema, "arms"), arm)
    written = measured.run.header.spec["arms"].get(arm, {})
    keys = {k: v for k, v in written.items() if bool(schemas.child(schema, k).get("x-per-case")) == per_case}
    return cast(ArmSpec, schemas.substance(keys, schema))


def _steps(measured: MeasuredRun, arm: str, task: str | None) -> Mapping[str, object]:
    keys = _arm(measured, arm, per_case=True)
    return {**keys, "steps": keys["steps"].get(task)} if task and "steps" in keys else keys


def _settings(header: Header, measure: Analyst) -> Mapping[str, object]:
    ignored = {*_NOT_SETTINGS, *measure.traits.not_settings}
    settings = {key: value for key, value in header.spec.items() if key not in ignored}
    return dict(schemas.substance(settings, measure.format.schema))


def _inputs(header: Header, arm: str) -> Mapping[str, object]:
    """The digests of the input files that the arm names."""
    named = header.spec["arms"].get(arm, {}).values()
    return {name: checksum for name, checksum in header.provenance.inputs.items() if name in named}


def _machine(header: Header) -> str:
    platform = header.provenance.platform
    return f"{platform.system} {platform.machine} ×{platform.cpus}" if platform else ""


def _tool(measured: MeasuredRun, arm: str) -> tuple[Any, ...]:
    header, version = measured.run.header, measured.run.arm_facts[arm].tool_version
    return _arm(measured, arm, per_case=False), header.provenance.pins.get(arm), _inputs(header, arm), version


def _conditions(earlier: Run, later: Run, arm: str, matched: dict[str, str]) -> tuple[str, ...]:
    """The names of the conditions, such as the model, that both runs know and that differ."""
    if not any(observation.conditions for observation in later.observations):
        return ()
    sides: list[dict[str, set[str]]] = [{}, {}]
    for side, run, cases in zip(sides, (earlier, later), (matched.values(), matched), strict=True):
        done = outcomes(run)[arm]
        for name, value in (item for c in cases for o in done[c].repeats for item in o.conditions.items()):
            side.setdefault(name, set()).add(value)
    return tuple(name for name in _differing(*sides) if name in sides[0] and name in sides[1])


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key)))
