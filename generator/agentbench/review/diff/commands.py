"""What a plan would now run, or hand to what it runs, that it did not before."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from agentbench.spec import placeholders
from agentbench.spec import schema as schemas
from agentbench.spec.edits import canonical, dotted
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Trail

# These decide what a command can do or reach as much as its arguments do.
_SURROUNDINGS = ("url", "headers", "env", "pass_env", "home", "home_files")


@dataclass(frozen=True)
class Command:
    path: str
    command: Any  # a list of arguments, or the value of a key such as `env`
    before: Any = None
    cases: int = 0  # for an unchanged command: how many cases now fill it with new values

    @property
    def message(self) -> str:
        """The command and what it was before, in full: the end of a long one may be what matters."""
        if self.cases:
            cases = f"{self.cases} case{'s' * (self.cases > 1)}"
            return f"{self.path}: {self._written(self.command)} (gets new values from {cases})"
        was = "new" if self.before is None else f"was: {self._written(self.before)}"
        return f"{self.path}: {self._written(self.command)} ({was})"

    @staticmethod
    def _written(value: Any) -> str:
        return shlex.join(value) if isinstance(value, list) else canonical(value)


def _commands(plan: Plan, arms: dict[str, str]) -> Iterator[tuple[Trail, Any]]:
    for trail, value, schema in schemas.walk(plan.spec, plan.schema, skip=("x-prose", "x-any")):
        in_arm = len(trail) > 2 and trail[0] == "arms"
        around = in_arm and len(trail) == 3 and trail[2] in _SURROUNDINGS and value != schema.get("default")
        if around or (schema.get("x-command") and isinstance(value, list)):
            if in_arm:
                yield ("arms", arms.get(str(trail[1]), trail[1]), *trail[2:]), value
            elif trail[0] == "cases":
                yield ("cases", plan.spec["cases"][int(trail[1])]["id"], *trail[2:]), value
            else:
                yield trail, value


def _place(trail: Trail) -> Trail:
    """The trail without its list positions, so that a step that only moved is not new."""
    return tuple(step for step in trail if not isinstance(step, int))


def new_commands(before: Plan | None, after: Plan, arms: dict[str, str]) -> list[Command]:
    """Lists the commands that are new, changed or given new values. `arms` maps old names to new ones."""
    old = dict(_commands(before, arms)) if before else {}
    known = {(_place(trail), canonical(value)) for trail, value in old.items()}
    found = []
    for trail, value in _commands(after, {}):
        if not before or (_place(trail), canonical(value)) not in known:
            found.append(Command(dotted(trail), value, old.get(trail)))
        elif isinstance(value, list) and (cases := _refilled(before, after, trail, value)):
            found.append(Command(dotted(trail), value, value, cases))
    return found


def _refilled(before: Plan, after: Plan, trail: Trail, command: list[str]) -> int:
    """Counts the cases that give a command new values. A field can be an argument, or even the program."""
    names = sorted({name for word in command for name in placeholders.names(word)})

    def fillings(plan: Plan) -> list[str]:
        cases = [case.fields for case in plan.cases]
        if trail[0] == "cases":
            cases = [case for case in cases if case["id"] == trail[1]]
        elif trail[2:3] == ("steps",):
            cases = [case for case in cases if case.get("task") == trail[3]]
        used = ({name: case[name] for name in names if name in case} for case in cases)
        return [canonical(values) for values in used if values]

    known = set(fillings(before))
    return sum(values not in known for values in fillings(after))
