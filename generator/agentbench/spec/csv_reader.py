"""Reads cases or figures from CSV, allowing any usual separator, a title above the header, and empty rows."""

import csv
import io
import re
from typing import Any

from agentbench.basics import limits
from agentbench.basics.records import Json
from agentbench.spec.problems import Place, Problem, fail
from agentbench.spec.scalars import Plain

_Records = list[tuple[int, list[str]]]  # each with the line on which it starts


class CsvCell(Plain):
    """A cell's text, which may also turn out to be a list."""


def read_csv(text: str, name: str, problems: list[Problem], key_column: str) -> tuple[list[Json], list[int]]:
    """Returns the rows below the header, and their lines. A column `expect.files` is `files` in `expect`."""
    rows = _from_header(text, name, key_column)
    header_line, header = rows[0][0], [_column(cell) for cell in rows[0][1]]
    for index, column in enumerate(header):
        place, others = Place(name, header_line, index + 1), header[:index] + header[index + 1 :]
        if column.count(".") >= limits.SPEC_DEPTH:
            raise fail(place, f"nested more than {limits.SPEC_DEPTH} levels deep")
        if column and any(other == column or other.startswith(f"{column}.") for other in others):
            raise fail(place, f"duplicate column '{column}'")
    cases, lines = [], []
    for line, cells in rows[1:]:
        case: Json = {}
        for index, cell in enumerate(cells):
            if not cell.strip():
                continue
            if index >= len(header) or not header[index]:
                message = f"'{cell[:40]}' is in a column with no name; "
                message += "name it, or quote a cell that holds the separator"
                problems.append(Problem(Place(name, line, index + 1), message))
                break
            *outer, key = header[index].split(".")
            target: Any = case
            for part in outer:
                target = target.setdefault(part, {})
            target[key] = CsvCell(cell.strip().replace("\r\n", "\n"))
        cases.append(case)
        lines.append(line)
    return cases, lines


def _column(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().lower())


def _from_header(text: str, name: str, key_column: str) -> _Records:
    """Returns the rows from the header on: the first with that column among several, by any separator."""
    csv.field_size_limit(limits.SPEC_BYTES)
    for separator in ",;\t|":
        rows: _Records = []
        file = io.StringIO(text, newline="")
        reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                started = rows or (len(cells) > 1 and key_column in map(_column, cells))
                if started and any(cell.strip() for cell in cells):
                    rows.append((line, cells))
                elif not rows and line > 20:
                    break
                line = reader.line_num + 1
        except csv.Error as error:
            if rows:
                raise fail(Place(name, line), f"invalid CSV: {error}; check this row's quotes") from None
        if rows:
            return rows
    message = f"no header row: one of the first rows must name the columns, with '{key_column}' among them"
    raise fail(Place(name), message)
