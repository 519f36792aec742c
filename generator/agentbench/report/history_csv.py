"""history.csv: every run of a plan, with the folders of its raw files."""

import json
from collections.abc import Iterator, Sequence

from agentbench.analysis.changes import is_repeat
from agentbench.analysis.history import History
from agentbench.analysis.summary import Summary
from agentbench.basics.cache import Cache
from agentbench.basics.digests import digest
from agentbench.basics.files import utf8
from agentbench.report import releases, series
from agentbench.store.copies import identity
from agentbench.store.deferred import Deferred
from agentbench.store.spreadsheet import csv_text

_Figures = list[list[object]]  # one for each arm, with the columns from `complete` to `cases`


def history_csv(history: History) -> bytes:
    names = "run started tag commit complete arm baseline metric unit figure passed cases parts version dirty"
    rows: list[list[object]] = [[*names.split()]]
    for run, figures in reversed(list(zip(history.runs, _figures(history.summaries), strict=True))):
        origin = run.header.provenance
        known = [run.id, run.header.started, origin.tag, origin.commit]
        parts = " ".join(part.folder.name for part in run.parts)
        for row in figures:
            release = [run.arm_facts[str(row[1])].tool_version, releases.uncommitted(run)]
            rows.append([*known, *row, parts, *release])
    return utf8(csv_text(rows))


def _figures(summaries: Sequence[Summary]) -> list[_Figures]:
    """Returns each run's figures, oldest first.

    They are remembered for the runs whose observations wait on disk, which under `verify` none do.
    """
    cache, entry = Cache("histories"), str(summaries[0].run.parts[0].folder.parent.absolute())
    known: dict[str, _Figures] = json.loads(cache.get(entry, "") or "{}")
    found: dict[str, _Figures] = {}
    key, rows = "", _Figures()
    for summary in summaries:
        run, previous = summary.run, summary.previous
        key = digest([key, [identity(part) for part in run.parts]])  # earlier runs may count too
        if key in known and all(isinstance(part.observations, Deferred) for part in run.parts):
            rows = known[key]
        elif summary.metric.noisy or not (previous and is_repeat(previous.run, run)):
            rows = list(_rows(summary))
        found[key] = rows
    if len(found) > 1 and found != known:
        cache.put(entry, "", json.dumps(found).encode())
    return list(found.values())


def _rows(summary: Summary) -> Iterator[list[object]]:
    for arm, value in series.figures(summary).items():
        rate, rounded = summary.pass_rates[arm], value and float(f"{value:.6g}")
        figure = [summary.claimed.name, series.unit_of(summary), rounded]
        yield [summary.run.complete, arm, series.baseline_of(summary, arm), *figure, rate.passed, rate.cases]
