"""Reads the rows of a table of figures as observations. It names every bad row."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import cast

from agentbench.basics.reasons import Reason
from agentbench.corpus.sources import Say
from agentbench.errors import UserError, suggest
from agentbench.model import Header, Metric, Observation, Status
from agentbench.spec.documents import read_document
from agentbench.spec.problems import Place, Problem, SpecError, fail

Row = Mapping[str, object]
Complete = Callable[[Observation], None]  # adds what a measure derives; raises UserError for a bad row

_CONDITIONS = ("model", "agent_version", "code_version", "permissions")
_KEYS = ("corpus", "case", "arm", "repeat", "status", "reason", *_CONDITIONS)
# The rest of what `export` writes. It describes a measurement that the table only reports.
_PASSED_OVER = ("task", "sources", "evidence", "flags", "conditions", "details", "why", "id", "replaces")
_STATUSES = ("ok", "wrong", "unsupported", "error", "timeout", "not_started", "success", "failure", "unknown")
_WORDS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_EMPTY = ("", "-", "na", "n/a", "null", "none")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([,. '\u00a0\u202f])\d{3}(\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?")
_NUMBER = re.compile(r"-?(\d+[.,]?\d*|\.\d+)(e[-+]?\d{1,2})?")
_LARGEST = 1e15


def read_rows(
    path: Path, headers: Mapping[str, Header], complete: Mapping[str, Complete], say: Say
) -> dict[str, list[Observation]]:
    """Returns the observations of each corpus. `headers` has a plan's under the empty name."""
    name, problems = str(path), list[Problem]()
    try:
        document = read_document(path, name, problems, key_column="case")
    except OSError as error:
        raise UserError(f"{name}: cannot be read: {error.strerror}") from None
    if not (isinstance(document.data, list) and document.data):
        raise fail(Place(name), "no rows; give a .csv or .jsonl file with a row for each observation")
    metrics = {metric.name: metric for header in headers.values() for metric in header.metrics}
    columns: dict[str, Place] = {}
    rows: dict[tuple[str, str, str], list[tuple[float | None, Observation]]] = {}
    for index, written in enumerate(document.data):
        place = document.locate((index,), False)
        try:
            row = _flat(written)
            columns |= {column: place for column in row if column not in columns}
            corpus = "" if "" in headers else _one_of(row, "corpus", list(headers))
            observation = _observation(row, headers[corpus])
            if headers[corpus].plan in complete:
                complete[headers[corpus].plan](observation)
            repeat, same = _repeat(row), rows.setdefault((corpus, observation.case, observation.arm), [])
            if repeat is not None and any(repeat == other for other, _ in same):
                raise UserError(f"an earlier row is also repeat {repeat:g} of this case and arm")
            same.append((repeat, observation))
        except UserError as error:
            problems.append(Problem(place, str(error)))
    if problems := [*problems, *_column_problems(columns, metrics, say)]:
        raise SpecError(problems)
    observations: dict[str, list[Observation]] = {}
    for (corpus, _, _), same in rows.items():
        held = (o for _, o in sorted(same, key=lambda pair: pair[0] or 0) if o.status != "not_started")
        observations.setdefault(corpus, []).extend(replace(o, repeat=n) for n, o in enumerate(held, 1))
    return observations


def _flat(written: object) -> Row:
    """Returns a row's cells that are not empty, with those that `export` puts under `metrics`."""
    if not isinstance(written, dict) or not isinstance(nested := written.get("metrics", {}), dict):
        raise UserError('a row must be a map of columns, such as {"case": "a", "arm": "b"}')
    cells = {**written, **nested, "metrics": None}
    return {str(column): cell for column, cell in cells.items() if cell not in (None, "")}


def _column_problems(
    columns: Mapping[str, Place], metrics: Mapping[str, Metric], say: Say
) -> Iterator[Problem]:
    """Refuses a column that looks like a mistyped one, whose figures would be lost. Others are left out."""
    known = (*_KEYS, *metrics)
    strange = [column for column in columns if column not in (*known, *_PASSED_OVER)]
    absent = [name for name in known if name not in columns]
    for column in strange:
        within = [name for name in absent if f"_{column}_" in f"_{name}_" or f"_{name}_" in f"_{column}_"]
        if meant := get_close_matches(column, absent, 1, 0.8) or [name for name in within if name in metrics]:
            yield Problem(
                columns[column], f"unknown column '{column}'; rename it to '{meant[0]}', or remove it"
            )
    if columns and not columns.keys() & metrics.keys():
        first = next(iter(columns.values()))
        yield Problem(first, f"no column holds a figure of this plan; it has {', '.join(metrics)}")
    elif strange:
        say(f"warning: these columns are no figures of this plan, and are left out: {', '.join(strange)}")


def _one_of(row: Row, column: str, known: list[str]) -> str:
    if column not in row:
        raise UserError(f"the row has no `{column}`")
    name = str(getattr(row[column], "text", row[column]))
    # `export` keeps a spreadsheet from running a name as a formula.
    if name not in known and (name := name.removeprefix("'")) not in known:
        raise UserError(f"the plan has no {column} '{name[:80]}'{suggest(name, known)}")
    return name


def _repeat(row: Row) -> float | None:
    repeat = _number(row.get("repeat", ""), Metric("repeat", "count"))
    if repeat is not None and repeat % 1:
        raise UserError(f"`repeat` must be a whole number, not {repeat:g}")
    return repeat


def _observation(row: Row, header: Header) -> Observation:
    case = _one_of(row, "case", [case.id for case in header.cases])
    arm, word = _one_of(row, "arm", list(header.arms)), str(row.get("status", "ok")).lower()
    if word not in _STATUSES or (word == "unknown" and not header.gate.success):
        raise UserError(f"unknown status '{word[:40]}'{suggest(word, _STATUSES[:-1])}")
    cells = ((metric, row[metric.name]) for metric in header.metrics if metric.name in row)
    figures = {metric.name: value for metric, cell in cells if (value := _number(cell, metric)) is not None}
    if header.gate.success and word in ("success", "failure"):
        if figures.setdefault("success", int(word == "success")) != (word == "success"):
            raise UserError(f"the status '{word}' contradicts `success`")
        word = "ok"
    status = cast(Status, {"success": "ok", "unknown": "ok", "failure": "wrong"}.get(word, word))
    conditions = {name: str(row[name])[:200] for name in _CONDITIONS if name in row}
    observation = Observation(case, arm, 0, status, metrics=figures, conditions=conditions)
    if status == "ok" and not figures:
        raise UserError("the row has no figure, and no status that explains why")
    if status != "ok" and "reason" in row:
        observation.because(Reason.plain(str(row["reason"])[:1000]))
    return observation


def _number(cell: object, metric: Metric) -> float | None:
    """Reads a figure as a spreadsheet shows it, such as `$1,234.50`, `0,25`, `95%` or `TRUE`."""
    text = str(cell).strip().lower().removeprefix("'")
    if text in _EMPTY:
        return None
    if metric.unit == "share" and text in _WORDS:
        return _WORDS[text]
    scale = 100 if metric.unit == "share" and text.endswith("%") else 1
    text = text.strip({"usd": "$ ", "share": "% "}.get(metric.unit, ""))
    if isinstance(cell, str) and (grouped := _GROUPED.fullmatch(text)):
        mark = grouped[1]
        whole = metric.unit in ("tokens", "bytes")
        if text.count(mark) > 1 or grouped["decimals"] or mark not in ",." or (whole and mark == ","):
            text = text.replace(mark, "")
        elif whole or mark == ",":
            raise UserError(f"`{metric.name}` is {text}, in which '{mark}' may mark thousands or decimals")
    if not _NUMBER.fullmatch(text):
        raise UserError(f"`{metric.name}` must be a number, not '{str(cell)[:40]}'")
    value = float(text.replace(",", ".")) / scale
    least, most = -_LARGEST if metric.name == "score" else 0, 1 if metric.unit == "share" else _LARGEST
    if not least <= value <= most:
        raise UserError(f"`{metric.name}` must be from {least:g} to {most:g}, not {value:g}")
    return int(value) if value.is_integer() else value
