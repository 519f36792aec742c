"""What a tokens claim rests on: checks that tell right from wrong, and a standard plan."""

from collections.abc import Iterator

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.selection import whole_draw
from agentbench.measures.tokens import weak_checks
from agentbench.measures.tokens.plan import MIN_RECALL, SymbolCase, cases_of
from agentbench.measures.tokens.tasks import TASKS, given, shipped_skilled
from agentbench.model import Limitation
from agentbench.pricing.loads import has_sizes
from agentbench.spec import schema as schemas


def limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    run = measured.run
    if not run.header.reported:  # no check of the plan has judged a table's rows
        yield from weak_checks.limitations(run)
    if measured.claimed and not has_sizes(run):
        yield Limitation("measure_again", {"kind": "table"} if run.header.reported else {})
    for arm, pairs in measured.claimed.items():
        theirs, offered = outcomes(run)[pairs.baseline], [pair for pair in pairs.every if pair.offered]
        count = sum(theirs[pair.case.id].failure == "wrong" and not pair.arm.passed for pair in offered)
        if 10 * count > len(offered):
            yield pairs.limitation("nobody_passes", count=count, total=len(offered))
        for choice in _choices(measured, arm):
            yield Limitation("self_defined", {"kind": choice, **({"arm": arm} if choice == "bar" else {})})


def standard_baseline(measured: MeasuredRun) -> str | None:
    """Returns the baseline that is today's `skilled`, unedited, if the run has one."""
    schema = schemas.child(schemas.child(measured.measure.format.schema, "arms"), "")
    arms, shipped = measured.run.header.spec.get("arms", {}), schemas.substance(shipped_skilled(), schema)
    return next(
        (name for name in measured.baselines if schemas.substance(arms.get(name, {}), schema) == shipped),
        None,
    )


def _choices(measured: MeasuredRun, arm: str) -> Iterator[str]:
    """Yields what the author chose although the standard fixes it."""
    spec = measured.run.header.spec
    cases, skilled = cases_of(spec), measured.table.standard
    drawn = {task for case in cases for task in case.get("draw", {}).get("tasks", ())}
    if not (whole_draw(spec) and drawn == TASKS.keys()):
        yield "cases"
    elif not all(map(_is_checked_as_drafted, cases)):
        yield "checks"
    if not skilled:
        yield "skilled"
    elif not measured.claimed[arm].cases >= measured.pairs(skilled, arm).cases:
        yield "bar"
    if any({*(given(spec, name) or ["id"])} - {*task.given} for name, task in TASKS.items()):
        yield "given"
    if spec.get("min_recall", MIN_RECALL) != MIN_RECALL:
        yield "min_recall"
    if not measured.session.is_default:
        yield "session"


def _is_checked_as_drafted(case: SymbolCase) -> bool:
    if not (task := TASKS.get(case["task"])):
        return False
    checks, wanted = {key for key, value in case.get("expect", {}).items() if value}, {task.check}
    return checks - {"not_callers"} == (wanted | {"files"} if task.hides_place else wanted)
