"""Seeded sampling of cases for the standard tasks."""

import re
from collections.abc import Sequence
from hashlib import sha256
from itertools import count as counting
from pathlib import Path
from statistics import median_low
from typing import Any

from agentbench.errors import UserError, suggest
from agentbench.measures.tokens.drafting.expect import TASKS, expectation
from agentbench.measures.tokens.drafting.subjects import subjects, suits
from agentbench.measures.tokens.drafting.survey import Subject, Survey


class TooFewSymbols(UserError):
    def __init__(self, most: int, message: str) -> None:
        super().__init__(message)
        self.most = most


def sample(
    root: Path, files: Sequence[str], count: int, seed: int = 0, tasks: Sequence[str] = TASKS
) -> list[dict[str, Any]]:
    """`count` cases, spread evenly over the tasks, small and large files, and few and many callers."""
    tasks = list(dict.fromkeys(tasks or TASKS))
    _check(count, tasks)
    survey = Survey(root, files)
    if not survey.defined:
        raise UserError("the corpus has no Python, Rust, TypeScript, JavaScript, Go or Java file to sample")
    everyone = list(subjects(survey))
    pools = {task: [subject for subject in everyone if suits(survey, task, subject)] for task in tasks}
    _check_supply(count, pools)

    groups = {task: _groups(survey, pool, f"{seed} {task}") for task, pool in pools.items() if pool}
    used: set[Subject] = set()
    cases: dict[str, dict[str, Any]] = {}
    for number in range(count):
        turn, place = divmod(number, len(tasks))
        task = tasks[place]
        subject = _draw(groups[task], turn + place, used)
        used.add(subject)
        case = _case(survey, task, subject)
        case_id = _free_id(task, subject.definition.name, cases)
        cases[case_id] = {"id": case_id, **case}
    return list(cases.values())


def starter(root: Path, files: Sequence[str]) -> list[dict[str, Any]]:
    """Samples the cases of a new project, or as many as its corpus allows."""
    try:
        return sample(root, files, 24)
    except TooFewSymbols as few:
        if not few.most:
            raise
        return sample(root, files, few.most)


def _check(count: int, tasks: list[str]) -> None:
    if count < 1:
        raise UserError("ask for at least one case")
    for task in tasks:
        if task not in TASKS:
            raise UserError(f"cannot sample cases for the task '{task}'{suggest(task, TASKS)}")


def _check_supply(count: int, pools: dict[str, list[Subject]]) -> None:
    most = min(len(pool) * len(pools) + place for place, pool in enumerate(pools.values()))
    if count > most:
        supply = ", ".join(f"{len(pool)} for {task}" for task, pool in pools.items())
        raise TooFewSymbols(
            most,
            f"the corpus has too few symbols for {count} cases spread over the tasks: {supply}, so at most "
            f"{most} cases. A function counts if it is outside the tests and its name has 4 characters or "
            "more and one definition; it needs a body to be read, and a caller for the tasks about callers",
        )


def _groups(survey: Survey, pool: list[Subject], salt: str) -> list[list[Subject]]:
    """The pool split at its median file size and median number of callers, each group shuffled."""
    size = median_low(len(survey.lines[subject.file]) for subject in pool)
    callers = median_low(survey.callers(subject.definition.name) for subject in pool)
    groups: list[list[Subject]] = [[], [], [], []]
    # Ordered by hash, unlike by `random`, a sample is the same in every Python and survives small edits.
    for subject in sorted(pool, key=lambda s: sha256(f"{salt} {s.definition.name}".encode()).digest()):
        large = len(survey.lines[subject.file]) > size
        popular = survey.callers(subject.definition.name) > callers
        groups[2 * large + popular].append(subject)
    return groups


def _draw(groups: list[list[Subject]], turn: int, used: set[Subject]) -> Subject:
    """Takes from the group whose turn it is, or the next. A symbol serves two tasks only when it must."""
    first = turn % len(groups)
    waiting = [(group, subject) for group in groups[first:] + groups[:first] for subject in group]
    group, subject = next((pair for pair in waiting if pair[1] not in used), waiting[0])
    group.remove(subject)
    return subject


def _case(survey: Survey, task: str, subject: Subject) -> dict[str, Any]:
    definition = subject.definition
    return {
        "task": task,
        "symbol": definition.name,
        **({"parent": definition.parent} if definition.parent else {}),
        "file": subject.file,
        "line": definition.line,
        "expect": expectation(survey, task, subject),
    }


def _free_id(task: str, name: str, taken: dict[str, Any]) -> str:
    verb = dict(zip(TASKS, ("read", "callers", "edit", "locate"), strict=True))[task]
    stem = "-".join([verb, *re.findall(r"[a-z0-9]+", name.lower())])[:60].rstrip("-")
    ids = (stem if number == 1 else f"{stem}-{number}" for number in counting(1))
    return next(case_id for case_id in ids if case_id not in taken)
