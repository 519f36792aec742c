"""Draws cases for the standard tasks: uniformly, by a seed, and with a record of the draw."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count as counting
from itertools import islice

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.resolving import Resolver
from agentbench.corpus.servers import ServerOptions
from agentbench.corpus.sources import Say
from agentbench.corpus.symbols_grammars import BY_SUFFIX
from agentbench.errors import UserError, suggest
from agentbench.harness.drafter import DrawRequest
from agentbench.measures.tokens.checks.controls import Controls
from agentbench.measures.tokens.drafting import fields
from agentbench.measures.tokens.drafting.aliases import Aliases
from agentbench.measures.tokens.drafting.callers import CallerFinder
from agentbench.measures.tokens.drafting.eligible import TaskRules, functions
from agentbench.measures.tokens.drafting.survey import Subject, Survey
from agentbench.measures.tokens.plan import Draw, ExpectSpec, SymbolCase
from agentbench.measures.tokens.tasks import TASKS, Task


@dataclass
class _Pool:
    """The functions that are eligible for one task, in the order of the draw, and what became of the rest."""

    task: Task
    eligible: list[Subject] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    passed_over: Counter[str] = field(default_factory=Counter)  # drawn, and then found to make no sound case
    drawn: int = 0

    def record(self) -> dict[str, object]:
        reasons = {"left_out": _ranked(self.left_out), "passed_over": _ranked(self.passed_over)}
        return {"eligible": len(self.eligible), "drawn": self.drawn} | {k: v for k, v in reasons.items() if v}


def draw(corpus: Corpus, request: DrawRequest, servers: ServerOptions, say: Say) -> list[SymbolCase]:
    """Draws cases, the tasks taking turns. Only the functions that come up are resolved, which is quick."""
    for task in request.tasks:
        if task not in TASKS:
            raise UserError(f"cannot draw cases for the task '{task}'{suggest(task, TASKS)}")
    survey = Survey(corpus)
    if not survey.defined:
        raise UserError(
            f"the corpus has no file to draw from; these can be read: {' '.join(sorted(BY_SUFFIX))}"
        )
    everyone = list(functions(survey))
    left_out = Counter(reason for _, reason in everyone if reason)
    left_out += Counter(in_script_block=survey.count_embedded_functions())
    candidates = [subject for subject, reason in everyone if not reason]
    total = len(candidates) + left_out.total()

    with Resolver(corpus, survey.main_language, servers, say) as resolver:
        aliases = Aliases(survey)
        rules = TaskRules(survey, resolver, aliases)
        writer = _Writer(survey, CallerFinder(survey, resolver, aliases))
        pools = [
            _pool(TASKS[name], candidates, rules, request.seed)
            for name in dict.fromkeys(request.tasks or TASKS)
        ]
        cases = list(islice(_in_turn([writer.cases(pool) for pool in pools]), request.count))
    if not cases or (len(cases) < (request.count or 0) and not request.accept_fewer):
        raise UserError(_shortage(pools, left_out))
    if request.count and (short := [p for p in pools if p.drawn < len(cases) // len(pools)]):
        say(f"the corpus has only {_supply(short)}, so the other tasks have more cases")
    for line in _losses(pools, left_out, total):
        say(line)

    record = Draw(resolvers=dict(resolver.names)) if resolver.names else Draw()
    tasks = {pool.task.name: pool.record() for pool in pools}
    record |= Draw(functions=total, left_out=_ranked(left_out), tasks=tasks)
    return _numbered(cases, request.seed, record)


def _pool(task: Task, candidates: list[Subject], rules: TaskRules, seed: int) -> _Pool:
    pool, seen = _Pool(task), Counter[str]()
    ranks: dict[Subject, bytes] = {}
    for subject in candidates:
        # Ordered by hash, unlike by `random`, a draw is the same in every Python and survives small edits.
        key = f"{seed} {task.name} {subject.file} {subject.definition.parent} {subject.name}"
        seen[key] += 1
        if reason := rules.obstacle(task, subject):
            pool.left_out[reason] += 1
        else:
            ranks[subject] = sha256(f"{key} {seen[key]}".encode()).digest()
    pool.eligible = sorted(ranks, key=ranks.__getitem__)
    return pool


class _Writer:
    def __init__(self, survey: Survey, finder: CallerFinder) -> None:
        self._survey, self._finder = survey, finder
        self._controls = Controls(survey.corpus)

    def cases(self, pool: _Pool) -> Iterator[SymbolCase]:
        for subject in pool.eligible:
            if isinstance(case := self._case(pool.task, subject), str):
                pool.passed_over[case] += 1
            elif self._controls.checker.misfits(case):
                pool.passed_over["cannot_be_checked"] += 1
            elif self._controls.passing(case):
                pool.passed_over["passed_by_a_control"] += 1
            else:
                pool.drawn += 1
                yield case

    def _case(self, task: Task, subject: Subject) -> SymbolCase | str:
        """The case, or the reason why its uses make none."""
        place = fields.place(self._survey, subject)
        case = fields.updated(SymbolCase(task=task.name, symbol=subject.name), place)
        if task.check == "definition":
            files = ExpectSpec(files=[subject.file]) if task.hides_place else ExpectSpec()
            return case | {"expect": ExpectSpec(definition=True) | files}
        found = self._finder.find(subject, task.only_calls)
        if found.is_mostly_unresolved:
            return "mostly_unresolved"
        return fields.with_callers(case, found) if found.callers else "no_certain_caller"


def _in_turn(sources: list[Iterator[SymbolCase]]) -> Iterator[SymbolCase]:
    while sources:
        source, *sources = sources
        if (case := next(source, None)) is not None:
            yield case
            sources.append(source)


def _numbered(cases: list[SymbolCase], seed: int, record: Draw) -> list[SymbolCase]:
    """Gives each case an id and its number in the draw, so that a gap shows; and the first, the record."""
    named: dict[str, SymbolCase] = {}
    for number, case in enumerate(cases, 1):
        stem = "-".join([TASKS[case["task"]].verb, *re.findall(r"[a-z0-9]+", case["symbol"].lower())])
        stem = stem[:60].rstrip("-")
        case_id = next(free for n in counting(1) if (free := f"{stem}-{n}" if n > 1 else stem) not in named)
        mark = Draw(seed=seed, count=len(cases), number=number)
        named[case_id] = {"id": case_id, **case, "draw": mark | record if number == 1 else mark}
    return list(named.values())


def _ranked(reasons: Counter[str]) -> dict[str, int]:
    return dict(reasons.most_common())


def _listed(reasons: Counter[str]) -> str:
    return ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in reasons.most_common())


def _losses(pools: list[_Pool], left_out: Counter[str], total: int) -> Iterator[str]:
    """Says how much of the corpus the cases cannot stand for."""
    if left_out:
        yield f"{left_out.total()} of {total} functions are left out: {_listed(left_out)}"
    for pool in pools:
        if lost := pool.passed_over["mostly_unresolved"]:
            tried = pool.drawn + pool.passed_over.total()
            yield (
                f"{pool.task.name}: {lost} of the {tried} functions that came up ({lost / tried:.0%}) "
                "make no case, because their uses are mostly unresolved"
            )


def _supply(pools: list[_Pool]) -> str:
    return ", ".join(f"{pool.drawn} for {pool.task.name}" for pool in pools)


def _shortage(pools: list[_Pool], left_out: Counter[str]) -> str:
    most = sum(pool.drawn for pool in pools)
    remedy = "; take them with --count all" if most else ""
    lines = [f"the corpus has too few symbols: {_supply(pools)}, so at most {most} cases{remedy}"]
    for task, reasons in [
        ("every task", left_out),
        *((p.task.name, p.left_out + p.passed_over) for p in pools),
    ]:
        if reasons:
            lines.append(f"left out of {task}: {_listed(reasons)}")
    return "\n".join(lines)
