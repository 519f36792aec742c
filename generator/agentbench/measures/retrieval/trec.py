"""Reads and writes TREC's formats: runs (`query Q0 document rank score tag`) and qrels."""

import math
import re
import unicodedata
from array import array
from collections.abc import Collection, Iterator
from urllib.parse import quote

from agentbench.basics import limits
from agentbench.basics.files import read_text
from agentbench.errors import UserError, suggest
from agentbench.measures.retrieval.plan import FoundFiles, RetrievalArm, files_of, limit_of
from agentbench.model import Run
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Place, fail, placed

_LARGEST = 256 * limits.MB
_COLUMNS = "query Q0 path rank score tag"
_NUMBER = re.compile(r"[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?)", re.IGNORECASE | re.ASCII)


def escape(text: str) -> str:
    """Writes white space as in a URL, since it would end a column."""
    return re.sub(r"\s|%(?=[0-9A-Fa-f]{2})", lambda match: quote(match[0]), text)


def read_run(plan: Plan, arm: RetrievalArm) -> dict[str, list[str]]:
    """Reads each query's paths, best first, as the file spells them. A case's query goes by its id."""
    name, wanted = arm.trec, arm.tag
    ids = {_composed(spell(case.id)): case.id for spell in (str, escape) for case in plan.cases}
    scored: dict[str, list[tuple[float, str]]] = {}
    tags: dict[str, str] = {}
    seen = set()
    with placed():
        text = read_text(plan.path(name), name, _LARGEST)
    for line, query, document, score, tag in _rows(text, name, ids):
        seen.add(tag)
        if wanted in (None, tag):
            if tags.setdefault(query, tag) != tag:
                raise fail(
                    Place(name, line),
                    f"query '{query}' is in two runs, '{tags[query]}' and '{tag}'; "
                    f"give arm '{arm.name}' a `tag` to choose one",
                )
            scored.setdefault(ids.get(query, query), []).append((score, document))
    if wanted and wanted not in seen:
        raise fail(Place(name), f"no line has the tag '{wanted}'{suggest(wanted, seen)}")
    # trec_eval ignores the rank column, and of equal scores puts the later name first.
    return {query: [row[1] for row in sorted(rows, reverse=True)] for query, rows in scored.items()}


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _rows(text: str, name: str, ids: Collection[str]) -> Iterator[tuple[int, str, str, float, str]]:
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        cells = [_unquoted(cell.strip()) for cell in line.strip().split("\t")]
        if len(cells) != 6 or not all(cells):  # between tabs, a name may hold spaces
            cells = line.split()
        if not cells or (cells[0].startswith("#") and _composed(cells[0]) not in ids):
            continue
        if len(cells) != 6:
            hint = "; write a space within a column as %20" if len(cells) > 6 else ""
            hint = "; four make a qrels file, not a run" if len(cells) == 4 else hint
            raise fail(Place(name, number), f"a run has 6 columns ({_COLUMNS}), not {len(cells)}{hint}")
        query, _, document, _, score, tag = cells
        if not _NUMBER.fullmatch(score):
            message = f"the score '{score[:40]}' is not a number such as 12.5 ({_COLUMNS})"
            raise fail(Place(name, number), message)
        yield number, _composed(query), document, _single(float(score)), tag


def _unquoted(cell: str) -> str:
    """Strips the quotes that a spreadsheet may put around a cell of a tab-separated file."""
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _single(score: float) -> float:
    """Rounds a score to single precision, as trec_eval does, so that finer differences are ties."""
    return array("f", [score])[0] if abs(score) < 3.4e38 else math.copysign(math.inf, score)


def export_lines(run: Run, arm: str | None, qrels: bool) -> list[str]:
    """Writes the expected files as TREC lines, or each ranking arm's first repeat, tagged with its name."""
    header = run.header
    if arm and arm not in header.arms:
        raise UserError(f"plan '{header.plan}' has no arm '{arm}'{suggest(arm, header.arms)}")
    if qrels:
        return [
            f"{escape(case['id'])} 0 {escape(name)} 1\n"
            for case in header.spec["cases"]
            for name in files_of(case.get("expected_files", ()), case.get("expected_functions", ()))
        ]
    ranking = [name for name in header.arms if header.spec["arms"][name].get("use") != "full-scan"]
    if not (arms := [name for name in ranking if arm in (None, name)]):
        raise UserError("a full scan ranks nothing, so it has no TREC run")
    limit = limit_of(run)
    firsts = [o for name in arms for o in run.observations if o.arm == name and o.repeat == 1]
    return [
        f"{escape(found.case)} Q0 {escape(name)} {rank} {limit + 1 - rank} {found.arm}\n"
        for found in firsts
        for rank, name in enumerate(FoundFiles.of(found).files or (), 1)
    ]
