"""What is wrong with an agent plan, and what only weakens its figures."""

from collections.abc import Iterator

from agentbench.errors import suggest
from agentbench.harness.labels import label_limitations
from agentbench.measures.agent.plan import AgentCase, AgentPlan
from agentbench.model import Limitation
from agentbench.spec import placeholders
from agentbench.spec.plan import OPTIONAL_FIELDS, Labels
from agentbench.spec.problems import Problem

_NEED_RUN = ("setup", "incremental", "env", "pass_env", "home_files")


def plan_limitations(plan: AgentPlan) -> list[Limitation]:
    confirmed = isinstance(plan.labels, Labels) and plan.labels.confirmed
    labels = label_limitations(plan) or [Limitation("labels_unconfirmed")] * (not confirmed)
    return [Limitation("demonstration")] * plan.demonstration + labels


def plan_problems(plan: AgentPlan) -> Iterator[Problem]:
    for name, arm in plan.arms.items():
        if not arm.run:
            for key in filter(arm.spec.get, _NEED_RUN):
                yield plan.problem(("arms", name, key), f"`{key}` needs `run`", key=True)
        elif not plan.corpus:
            yield plan.problem(("arms", name, "run"), "`run` needs the plan's `corpus`", key=True)
    yield from dict.fromkeys(problem for case in plan.cases for problem in _check_case(plan, case))


def _check_case(plan: AgentPlan, case: AgentCase) -> Iterator[Problem]:
    here = ("cases", case.index)
    if case.rev and plan.corpus and not (plan.corpus.git or plan.corpus.path):
        yield plan.problem((*here, "rev"), "`rev` needs a corpus with `git` or `path`")
    for index, name in enumerate(case.expected_files):
        if name.startswith(("/", "../")):
            yield plan.problem((*here, "expected_files", index), f"'{name}' lies outside the corpus")
    own = bool(case.accept)
    known = {*placeholders.BUILT_IN, *OPTIONAL_FIELDS, *case.fields}
    for index, word in enumerate(case.accept or plan.accept):
        trail = (*here * own, "accept", index)
        try:
            unknown = sorted(placeholders.names(word, required=True) - known)
        except placeholders.PlaceholderError as error:
            yield plan.problem(trail, str(error))
            continue
        for name in unknown:
            if not own and any(name in other.fields for other in plan.cases):
                yield plan.problem(here, f"case '{case.id}' lacks '{name}', which `accept` uses")
            else:
                yield plan.problem(trail, f"unknown placeholder '{name}'{suggest(name, known)}")
