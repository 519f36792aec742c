"""The standard tasks, typed. Each is one record of tasks.yaml."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from agentbench.basics.records import from_json
from agentbench.model import ArmSpec, Spec
from agentbench.spec.shipped import shipped_arms, standard_tasks


@dataclass(frozen=True)
class Task:
    """A kind of job that cases can be drafted for. The loader makes arms of its record's `baselines`."""

    name: str
    verb: str  # starts the id of a drafted case
    given: Sequence[str]  # the fields of a case that steps may use
    asks_for: Literal["definition", "calls", "uses"]  # decides which functions are drawn, and the check
    tools: Sequence[str]  # the kinds of a server's tools that a drafted arm tries, the nearest first

    @property
    def check(self) -> Literal["definition", "callers"]:
        """The key of `expect` that checks an answer."""
        return "definition" if self.asks_for == "definition" else "callers"

    @property
    def only_calls(self) -> bool:
        return self.asks_for == "calls"

    @property
    def hides_place(self) -> bool:
        """Whether an arm must find the file. The name must then mean one function, and the answer name it."""
        return "file" not in self.given


TASKS = {
    name: from_json(Task, record | {"name": name})
    for name, record in standard_tasks(Path(__file__).parent).items()
}


def given(spec: Spec, task: str) -> Sequence[str] | None:
    """Returns the fields of its cases that a task gives to an arm; None for all but `id` and `expect`."""
    return spec.get("tasks", {}).get(task, {}).get("given", TASKS[task].given if task in TASKS else None)


def shipped_skilled() -> ArmSpec:
    arm: ArmSpec = shipped_arms(Path(__file__).parent)["skilled"].data
    return arm
