"""Writes CSV in which text stays text: a spreadsheet must not run a cell as a formula."""

import csv
import io
from collections.abc import Iterable

from agentbench.model import Run


def _cell(value: object) -> object:
    text = value if isinstance(value, str) else ""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{value}" if risky else value


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def observations_csv(run: Run) -> str:
    """Returns CSV with a row for each observation. A metric that was not observed is an empty cell."""
    metrics = [metric.name for metric in run.header.metrics]
    tasks = {case.id: case.task for case in run.header.cases}
    rows: list[list[object]] = [["case", "task", "arm", "repeat", "status", "reason", *metrics, "sources"]]
    for found in run.observations:
        sources = " ".join(f"{metric}:{source}" for metric, source in found.sources.items())
        outcome = [found.case, tasks[found.case], found.arm, found.repeat, found.status, found.reason]
        rows.append([*outcome, *map(found.metrics.get, metrics), sources])
    return csv_text(rows)
