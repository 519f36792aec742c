"""`record --table`: stores figures that were measured elsewhere as a run of their own, of any measure."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from agentbench.basics.digests import digest, file_sha256
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.measures.registry import measure_named
from agentbench.model import Header, Observation, Reported, now
from agentbench.runner.prepare import header_of, scrubber_of
from agentbench.runner.table_rows import Complete, read_rows
from agentbench.spec.plan import Plan
from agentbench.store.layout import plan_folder
from agentbench.store.lock import locked
from agentbench.store.reader import read_plan
from agentbench.store.writer import new_part


def record_table(
    plans: Sequence[Plan],
    path: Path,
    day: datetime.date | None,
    source: str,
    complete: Mapping[str, Complete],
    say: Say,
) -> None:
    """Stores a table, whole or not at all. `plans` are one plan, or the members of a suite.

    `complete` has, by plan, what its measure adds to each row.
    """
    if day and day > datetime.date.today():
        raise UserError(f"--date {day} is in the future; give the day on which the figures were measured")
    members = {plan.member if len(plans) > 1 else "": plan for plan in plans}
    scrubber, measure = scrubber_of(plans[0]), measure_named(plans[0].measure)
    headers = {c: header_of(plan, measure.outline(plan), scrubber_of(plan)) for c, plan in members.items()}
    rows = read_rows(path, headers, complete, say)
    if not any(rows.values()):
        raise UserError(f"{path}: every row has the status not_started")
    folders = {
        corpus: plan_folder(members[corpus].root, members[corpus].name) for corpus in rows if rows[corpus]
    }
    stored = [run for folder in folders.values() for run in read_plan(folder).runs]
    started = _start(day, len(stored))
    reported = Reported(scrubber.text(source), file_sha256(path))
    for corpus in folders:
        headers[corpus] = _reporting(headers[corpus], rows[corpus], reported, day)
        if same := next(
            (run for run in stored if run.header.fingerprint == headers[corpus].fingerprint), None
        ):
            say(f"{headers[corpus].plan}: run {same.id} already holds this table")
            return
    for corpus, folder in folders.items():
        header, plan = headers[corpus], members[corpus]
        with locked(folder), new_part(folder, header, started=started) as writer:
            for observation in rows[corpus]:
                observation.sources = dict.fromkeys(observation.metrics, "reported")
                observation.conditions = scrubber.data(observation.conditions)
                writer.add(observation.because(scrubber.data(observation.why)))
        say(f"{plan.name}: stored {len(rows[corpus]):,} rows, as reported, in run {header.run}")
        if absent := [arm for arm in plan.arms if arm not in header.arms]:
            say(f"  the run leaves out these arms, which have no row: {', '.join(absent)}")
        if any(run.header.plan == plan.name and run.header.started > started for run in stored):
            say("  it joins the history; a later run stays the current one")


def _start(day: datetime.date | None, runs: int) -> str:
    """Returns a run's time: early in its day, so before what was measured then, but after other tables."""
    return min(now(), f"{day}T00:00:00.{runs:06}Z") if day else now()


def _reporting(
    header: Header, rows: list[Observation], reported: Reported, day: datetime.date | None
) -> Header:
    """Returns the header of a run that holds these rows, and the cases and arms that they are of."""
    counts = Counter((row.case, row.arm) for row in rows)
    cases, arms = ({slot[side] for slot in counts} for side in (0, 1))
    return replace(
        header,
        fingerprint=digest(
            [header.spec_digest, header.measure_version, reported.sha256, reported.source, str(day)]
        ),
        cases=[case for case in header.cases if case.id in cases],
        arms={arm: value for arm, value in header.arms.items() if arm in arms},
        baselines=[arm for arm in header.baselines if arm in arms],
        repeats=min(counts.values()),
        reported=reported,
    )
