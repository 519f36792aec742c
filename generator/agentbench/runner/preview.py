"""Looks at a plan without storing anything: `try` and `run --dry-run`."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace

from agentbench.analysis.measured import Assumptions
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import require_slot
from agentbench.measures.registry import measure_named, measured_run
from agentbench.model import Observation, Slot
from agentbench.runner.observe import observe
from agentbench.runner.pins import unpinned
from agentbench.runner.prepare import prepare
from agentbench.runner.run import Shard, require_exact
from agentbench.spec.plan import Plan
from agentbench.store.layout import plan_folder
from agentbench.store.reader import read_plan


def try_case(
    plan: Plan, case: str | None, arm: str | None, say: Say, show: Callable[[str, str], None]
) -> Observation:
    measure, tools = measure_named(plan.measure), [name for name in plan.arms if name not in plan.baselines]
    if not arm and len(tools) != 1:
        raise UserError(f"name an arm with --arm: {', '.join(plan.arms)}")
    cases = measure.outline(plan).cases
    case, arm = case or cases[0].id, arm or tools[0]
    require_slot(plan, cases, case, arm)
    prepared, slot = prepare(plan, say, build=[arm]), Slot(case, arm, 1)
    if not plan.arms[arm].is_launched:
        raise UserError(f"arm '{arm}' has nothing to launch; its trials come from `agentbench record`")
    (found,) = observe(prepared, replace(prepared.job([slot], say), show=show))
    return found


def outline(plan: Plan, shard: Shard | None, arms: Sequence[str] = ()) -> str:
    if arms:
        require_exact(plan)
    measure = measure_named(plan.measure)
    cases = [case.id for case in measure.outline(plan).cases]
    count = len(shard.cases(cases) if shard else cases)
    launched = [name for name, arm in plan.arms.items() if arm.is_launched]
    total = count * len(launched) * plan.repeats
    work = f"{count} cases x {len(launched)} arms x {plan.repeats} repeats = {total} observations"
    lines = [f"{plan.name} ({plan.measure}): {work}"]
    if corpus := plan.corpus:
        source = corpus.path or corpus.pypi or corpus.archive or f"{corpus.git}@{corpus.rev}"
        lines.append(f"  corpus: {source}")
    for name, arm in plan.arms.items():
        carried = bool(arms) and name not in (*arms, *unpinned(plan))
        notes = " (baseline)" * (name in plan.baselines) + " (carried over, if it is unchanged)" * carried
        lines.append(f"  {name}{notes}")
        lines += [f"    {trail[0]}: {shlex.join(command)}" for trail, command in arm.commands]
        lines += [f"    url: {arm.url}"] if arm.url else []
    if advice := measure.outline(plan).advice:
        stored, today = read_plan(plan_folder(plan.root, plan.name)), Assumptions.of({}, plan.spec)
        newest = measured_run(stored.current, stored.runs, today) if stored.current else None
        lines += [f"  {line}" for line in advice(newest if newest and newest.measure is measure else None)]
    return "\n".join(lines)
