"""Draws cases from commits: the message is the task, and the functions that it changed are expected."""

import random
import re
import sys
from collections.abc import Collection, Sequence
from itertools import islice
from pathlib import PurePosixPath
from typing import cast

from agentbench.basics.records import as_map
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.functions import Function, ParsedFile
from agentbench.corpus.generated import is_generated
from agentbench.corpus.servers import ServerOptions
from agentbench.corpus.sources import Say
from agentbench.corpus.symbols_grammars import BY_SUFFIX
from agentbench.corpus.test_code import tests_in
from agentbench.errors import UserError
from agentbench.harness.commit_cases import Commit, History, history_of
from agentbench.harness.drafter import Drafter, DrawRequest, Redrawn
from agentbench.measures.retrieval.drafted_arm import draft_arm
from agentbench.measures.retrieval.functions import Functions, names_any
from agentbench.measures.retrieval.plan import files_of
from agentbench.model import CaseSpec

_MOST_FUNCTIONS = 5
_POOL = 1000  # the newest commits; the code of older ones has often changed its job since
_LAYOUT = re.compile(r"[\s,;()'\"]")  # what a formatter adds, drops or swaps


class DrawnCase(CaseSpec, total=False):
    draw: dict[str, object]


def draw(corpus: Corpus, request: DrawRequest, servers: ServerOptions, say: Say) -> list[DrawnCase]:
    """Draws at random. A history in which no commit changes a function gives cases that expect files."""
    with history_of(corpus, say) as history:
        if not (cases := _drawn(history, request.count, request.seed)):
            say("no commit changes a function that the corpus has, so the cases expect files")
            return cast(list[DrawnCase], history.file_cases(request.count))
    left_out = ", ".join(f"{count} {why.replace('_', ' ')}" for why, count in history.left_out.most_common())
    outright = sum(names_any(case["query"], case["expected_functions"]) for case in cases)
    say(f"commits left out: {left_out or 'none'}")
    say(f"{outright} of {len(cases)} tasks name their function outright")
    return cases


def redraw(
    corpus: Corpus, drawn: Sequence[DrawnCase], seed: int, servers: ServerOptions, say: Say
) -> Redrawn[DrawnCase]:
    """Draws as many cases as the record counts, and the plan's own only if other commits run out."""
    if not all("expected_functions" in case for case in drawn):
        return Redrawn([], set(), left_out="its cases expect files, and a draw gives functions")
    known = {case["id"] for case in drawn}
    count = max(len(drawn), *(as_map(case["draw"])["count"] for case in drawn))
    try:
        with history_of(corpus, say) as history:
            cases = _drawn(history, count, seed, known)
    except UserError as error:
        return Redrawn([], set(), left_out=str(error))
    return Redrawn(cases, known, sum(case["id"] in known for case in cases))


def _drawn(history: History, count: int | None, seed: int, last: Collection[str] = ()) -> list[DrawnCase]:
    """Examines commits in a random order until it has enough. Those with an id in `last` come last."""
    pool = list(islice(history.commits(), max(_POOL, 10 * count) if count else sys.maxsize))
    random.Random(seed).shuffle(pool)
    today, cases = Functions(history.corpus), list[DrawnCase]()
    for commit in sorted(pool, key=lambda commit: commit.id in last):
        changed = [function for path in commit.files for function in _changed(history, commit, path)]
        labels = [each.label for each in changed if each.name in today.file(each.file.path).functions]
        if not labels or len(changed) > _MOST_FUNCTIONS:
            why = "too_many_functions" if labels else "functions_gone" if changed else "no_function_changed"
            history.left_out[why] += 1
            continue
        case = DrawnCase(id=commit.id, task=commit.task, query=commit.subject)
        cases.append(case | {"expected_functions": labels, "expected_files": files_of((), labels)})
        if len(cases) == count:
            break
    for number, case in enumerate(cases, 1):
        record = {"commits": len(pool), "left_out": dict(history.left_out)} if number == 1 else {}
        case["draw"] = {"seed": seed, "count": len(cases), "number": number, **record}
    return cases


def _changed(history: History, commit: Commit, path: str) -> list[Function]:
    """Returns the functions of a file, other than tests, that were there before and whose code differs."""
    corpus = history.corpus
    if PurePosixPath(path).suffix not in BY_SUFFIX or is_generated(path, corpus.text(path)):
        return []
    before, after = (ParsedFile(path, source) for source in history.versions(commit, path))
    is_test = tests_in(path, after.lines)
    return [
        function
        for name, function in after.functions.items()
        if not is_test(function.line)
        and (old := before.functions.get(name))
        and old.text != function.text
        and _substance(old) != _substance(function)
    ]


def _substance(function: Function) -> str:
    return _LAYOUT.sub("", "".join(function.file.code[number - 1] for number in function.numbers))


DRAFTER = Drafter(draw, redraw, refresh=None, convert=None, arm=draft_arm)
