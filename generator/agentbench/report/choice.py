"""The best usable choice in a ranking, and its sentence. The baseline is a choice too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from agentbench.analysis import sessions
from agentbench.analysis.claim import Claim
from agentbench.analysis.pooled import PooledStanding
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Standing
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name, labelled_total

_FINDS_TOO_LITTLE = ("lenient_recall", "ranked_baseline")


@dataclass(frozen=True)
class Choice:
    baseline: str
    leader: Standing | None  # the usable tool with the best total among those that clearly beat the baseline
    tied: list[str]  # the usable tools that it is not clearly ahead of
    set_aside: dict[str, list[str]]  # the tools with a better total, by why they are not usable
    cheaper: Sequence[str] = ()  # the usable tools that beat the leader's session with every client

    @property
    def winner(self) -> str | None:
        return self.leader.arm if self.leader and not self.tied else None


def fails_too_many(found: Standing) -> bool:
    """Tells whether a tool fails more cases than a supported claim may."""
    return any(reason.code == "fails_more" for reason in found.result_reasons())


def held_back_by(claim: Claim) -> list[str]:
    """Lists a claim's reasons by code. Failures come first: they explain a good total with a bad grade."""
    fails = claim.grade != "void" and claim.standing and fails_too_many(claim.standing)
    return ["fails_more"] * bool(fails) + [reason.code for reason in claim.reasons]


def _is_dearer(source: ClaimSource, found: Standing, task: str | None) -> bool:
    """Tells whether a modelled session of these lookups costs more with every client."""
    if not task:
        return any(reason.code == "session_dearer" for reason in source.claims[found.arm].reasons)
    measured = found.measured if isinstance(found, PooledStanding) else {"": found}
    parts = [(source.members[corpus], own) for corpus, own in measured.items()]
    costs = [list(run.measure.session_costs(run, own)) for run, own in parts if own.charges]
    return sessions.dearer_with_all(sessions.averaged(found.arm, found.baseline, costs))


def _is_cheaper(source: ClaimSource, found: Standing, leader: Standing) -> bool:
    """Tells whether a tool's modelled session costs less than the leader's with every client."""
    pairs = list(zip(source.sessions(found.arm), source.sessions(leader.arm), strict=False))
    return bool(pairs) and all(ours.parts.total < 0.99 * theirs.parts.total for ours, theirs in pairs)


def choose(source: ClaimSource, task: str | None = None) -> Choice | None:
    """Chooses among the ranked arms, and so never a tool whose claim is void."""
    ranking = source.ranking(task)
    if not (ranking.baseline and ranking.rows):
        return None

    @cache
    def flaw(found: Standing) -> str:
        if fails_too_many(found):
            return "fails"
        if any(reason.code in _FINDS_TOO_LITTLE for reason in source.claims[found.arm].reasons):
            return "misses"
        return "dearer" if _is_dearer(source, found, task) else ""

    tools = [ranking.standings[row.arm] for row in ranking.rows if row.usable and not row.is_baseline]
    set_aside: dict[str, list[str]] = {}
    for found in (found for found in tools if found.total.above_one):
        if not flaw(found):
            close = (x for x in tools if x is not found and not ranking.versus(found.arm, x.arm).above_one)
            tied = [x.arm for x in close if not flaw(x)]
            cheaper = [] if task else [x.arm for x in tools if not flaw(x) and _is_cheaper(source, x, found)]
            return Choice(ranking.baseline, found, tied, set_aside, cheaper)
        set_aside.setdefault(flaw(found), []).append(found.arm)
    return Choice(ranking.baseline, None, [], set_aside)


def sentences(source: ClaimSource, choice: Choice | None, m: Messages, name: Name = str) -> list[str]:
    """Words a choice, and then what qualifies it."""
    if not choice:
        return [m("choice.none")]
    baseline, found = name(choice.baseline), choice.leader
    aside = [m(f"choice.{why}", names=[*map(name, arms)]) for why, arms in choice.set_aside.items()]
    if not found:
        return [m("choice.baseline", baseline=baseline), *aside]
    what = f"amount.{found.metric.name}"
    values = {"ratio": labelled_total(source, m, found.ratio, found.arm), "baseline": baseline}
    saving = m("choice.fewer", what=m(what), **values) if m.has(what) else m("choice.quotient", **values)
    key = "choice.tie" if choice.tied else "choice.best"
    best = m(key, arm=name(found.arm), saving=saving, names=[*map(name, choice.tied)])
    cheaper = [m("choice.cheaper", names=[*map(name, choice.cheaper)])] if choice.cheaper else []
    return [best, *_reach(found, m, name(found.arm)), *cheaper, *aside]


def _reach(found: Standing, m: Messages, arm: str) -> Iterator[str]:
    """Says where the chosen tool is of no use."""
    tasks = {charge.case.task: charge.offered for charge in found.every}
    if not all(tasks.values()):
        yield m("choice.some_tasks", arm=arm, count=sum(tasks.values()), total=len(tasks))
    if isinstance(found, PooledStanding) and (
        absent := [c for c in found.members if c not in found.measured]
    ):
        yield m("choice.absent", arm=arm, names=absent)
