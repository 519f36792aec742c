"""What an arm's steps may know of a case: the fields that its task gives, and what they have captured."""

from collections.abc import Collection, Iterator

from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.measures.tokens.plan import Step, TokensCase, TokensPlan
from agentbench.measures.tokens.tasks import given
from agentbench.model import Spec
from agentbench.spec.problems import Problem


def given_values(spec: Spec, case: TokensCase) -> Json:
    """Returns the values that a case's steps start with. `expect` is there for the harness alone."""
    listed = given(spec, case.task)
    names = {*(case.fields.keys() - {"id"} if listed is None else listed), "task", "expect"}
    return {name: value for name, value in case.values.items() if name in names or name not in case.fields}


def not_given(step: Step, fields: Collection[str], known: Collection[str], first: bool) -> list[str]:
    """Lists those of a case's fields that a step uses and may not.

    To open one of the files that an earlier answer named is no knowledge, and `naive` does it.
    """
    opens = {"file"} if (step.cat or step.read or step.in_) and not first else set()
    return sorted(step.names.intersection(fields) - ({*known, *opens} - {"expect"}))


def problems(plan: TokensPlan) -> Iterator[Problem]:
    """Yields each field that a step uses although some case of its task does not give it."""
    alike = {(case.task, *case.fields): case for case in plan.cases}.values()
    for arm in plan.arms.values():
        used: dict[tuple[str, int, str], None] = {}
        for case in alike:
            known = set(given_values(plan.spec, case))
            for index, step in enumerate(arm.steps.get(case.task, ())):
                names = not_given(step, case.fields, known, first=not index)
                used |= dict.fromkeys((case.task, index, name) for name in names)
                known.update(step.capture)
        for task, index, name in used:
            never = "no step may use `expect`, as an agent would not know the answer"
            why = never if name == "expect" else Reason.of("not_given", field=name, task=task)
            yield plan.problem(("arms", arm.name, "steps", task, index), f"arm '{arm.name}': {why}")
