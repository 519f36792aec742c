"""What a suite's pages show, worked out once for all languages."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from agentbench.analysis.pooled import Pooled, pooled_history
from agentbench.analysis.summary import Summary
from agentbench.model import Limitation, Spec
from agentbench.report.board import Board
from agentbench.report.inputs import PlanInputs
from agentbench.report.view import OF_THE_TYPICAL_CASE, Member, PlanView

_OF_A_MEMBER = ("few_cases", *OF_THE_TYPICAL_CASE)
_ADDED_UP = ("count", "total", "text", "structured")


def suites_of(plans: Sequence[PlanInputs]) -> dict[str, dict[str, PlanInputs]]:
    """Finds the suites among a site's plans, each with its members by corpus."""
    by_name, found = {plan["name"]: plan for plan in plans}, {}
    for name, plan in by_name.items():
        corpora = plan["spec"].get("corpora", ())
        for suite in (name.removesuffix(f".{c}") for c in corpora[:1] if name.endswith(f".{c}")):
            if all(f"{suite}.{corpus}" in by_name for corpus in corpora):
                found[suite] = {corpus: by_name[f"{suite}.{corpus}"] for corpus in corpora}
    return found


def _shared_spec(specs: Sequence[Spec]) -> Spec:
    """A member's spec lacks the tools that do not run there, and adds its own lists to the suite's."""
    arms = {arm: found for spec in specs for arm, found in spec["arms"].items()}
    texts = [x for x in specs[0].get("limitations", ()) if all(x in s.get("limitations", ()) for s in specs)]
    notes = [x for x in specs[0].get("updates", ()) if all(x in s.get("updates", ()) for s in specs)]
    return specs[0] | {"arms": arms, "limitations": texts, "updates": notes}


class SuiteView:
    def __init__(
        self, name: str, plans: Mapping[str, PlanInputs], summaries: Mapping[str, list[Summary]]
    ) -> None:
        """`plans` are by corpus, and `summaries` by plan."""
        self.name, self.spec = name, _shared_spec([plan["spec"] for plan in plans.values()])
        self.members = {
            corpus: PlanView(plan, summaries[plan["name"]], Member(name, corpus, self.spec))
            for corpus, plan in plans.items()
        }
        self.rounds = pooled_history(name, {corpus: view.summaries for corpus, view in self.members.items()})
        self.runs = [view.run for view in self.members.values() if view.runs]
        self.damaged = [name for view in self.members.values() for name in view.damaged]
        self.newest_damaged = any(view.newest_damaged for view in self.members.values())

    @property
    def pooled(self) -> Pooled:
        return self.rounds[-1]

    @property
    def several_tools(self) -> bool:
        return bool(self.rounds) and len(self.pooled.arms) > 1

    @cached_property
    def board(self) -> Board:
        return Board(self.pooled)

    @cached_property
    def marks(self) -> list[str]:
        found = dict.fromkeys(mark for view in self.members.values() for mark in view.marks)
        if not self.rounds:
            return list(found)
        sealed = all("sealed" in view.marks for view in self.members.values())
        lacking = {"not_run": "incomplete", "newest_damaged": "incomplete"}
        return list(dict.fromkeys(lacking.get(mark, mark) for mark in found if sealed or mark != "sealed"))

    @cached_property
    def limitations(self) -> list[Limitation]:
        return limitations_of(self.pooled)


def limitations_of(suite: Pooled) -> list[Limitation]:
    """Returns the members' limitations, each kind once with its counts added up, and the suite's own."""
    own = (x for claim in suite.claims.values() for x in claim.reasons)
    whole = [x for x in own if x.code in ("few_cases", "members_missing", "corpus_dropped")]
    return [*_merged(suite.members), *(x for index, x in enumerate(whole) if x not in whole[:index])]


def _merged(members: Mapping[str, Summary]) -> Iterator[Limitation]:
    groups: dict[str, list[tuple[str, Limitation]]] = {}
    for corpus, summary in members.items():
        for item in (item for item in summary.limitations if item.code not in _OF_A_MEMBER):
            same = sorted((k, v) for k, v in item.values.items() if k not in _added_up(item))
            groups.setdefault(repr((item.code, same)), []).append((corpus, item))
    for found in groups.values():
        first, corpora = found[0][1], list(dict.fromkeys(corpus for corpus, _ in found))
        arm = first.name("arm")
        everywhere = len(corpora) == sum(arm in (None, *own.run.header.arms) for own in members.values())
        sums = {key: sum(item.number(key) for _, item in found) for key in _added_up(first)}
        if everywhere or first.code != "one_language":
            where = {} if everywhere else {"corpora": corpora}
            yield Limitation(first.code, {**first.values, **sums, **where})


def _added_up(item: Limitation) -> list[str]:
    counts = "count" in item.values or "structured" in item.values
    return [key for key in _ADDED_UP if counts and key in item.values]
