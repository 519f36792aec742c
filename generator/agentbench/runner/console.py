"""An arm's server, set up as for a run and then called by hand. Nothing is stored."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from typing import NoReturn

from agentbench.basics.records import Json
from agentbench.corpus.sources import Say
from agentbench.errors import UserError, suggest
from agentbench.harness.answers import Answer
from agentbench.harness.tool import RunningTool
from agentbench.harness.tool_list import Tool
from agentbench.model import Slot
from agentbench.process.children import ToolError
from agentbench.runner.prepare import prepare
from agentbench.spec.arms import ToolStep
from agentbench.spec.placeholders import expand
from agentbench.spec.plan import Plan


class Console(RunningTool):
    @property
    def tools(self) -> dict[str, Tool]:
        assert self._connection
        return {listed["name"]: Tool.of(listed) for listed in self._connection.tools}

    @property
    def instructions(self) -> str:
        assert self._connection
        return self._connection.instructions

    @property
    def captured(self) -> Json:
        """What the set-up has captured, for a call to use."""
        values = self.start().values
        return {name: values[name] for step in self.arm.setup for name in step.capture}

    def observe(self, slot: Slot, case: object) -> NoReturn:
        raise TypeError("a console is called by hand, and does no cases")

    def call(self, name: str, arguments: Json) -> Answer:
        """Calls a listed tool. The arguments may hold the arm's placeholders and the set-up's captures."""
        assert self._connection
        if not self._connection.lists(name):
            hint = suggest(name, self.tools) or "; leave out the tool to see those that it lists"
            raise UserError(f"the server of arm '{self.arm.name}' lists no tool '{name}'{hint}")
        expand(arguments, self.start().values)  # so that a bad placeholder is not taken for the tool's fault
        return self.perform(ToolStep(call=name, with_=arguments), {})


@contextmanager
def console(plan: Plan, arm: str | None, say: Say, show: Callable[[str, str], None]) -> Iterator[Console]:
    """Yields the running arm, built and set up. `show` gets each answer and the server's stderr."""
    arm = _server_arm(plan, arm)
    # Without cases, so that a stale one is no obstacle; and a tool's words are not withheld from its user.
    prepared = prepare(replace(plan, cases=(), evidence="full"), say, build=[arm])
    if failure := prepared.unbuilt.get(arm):
        raise UserError(f"arm '{arm}': {failure}")
    job = replace(prepared.job([], say), show=show)
    with prepared.tokenizer or nullcontext(), closing(Console(job, plan.arms[arm])) as running:
        try:
            running.start()
        except ToolError as error:
            raise UserError(f"arm '{arm}': {error}") from error
        yield running


def _server_arm(plan: Plan, name: str | None) -> str:
    servers = [known for known, arm in plan.arms.items() if arm.mcp or arm.url]
    if name and name not in plan.arms:
        raise UserError(f"plan '{plan.name}' has no arm '{name}'{suggest(name, plan.arms)}")
    if not servers:
        raise UserError(f"no arm of plan '{plan.name}' has an MCP server (`mcp` or `url`)")
    if name and name not in servers:
        raise UserError(f"arm '{name}' has no MCP server (`mcp` or `url`); choose from {', '.join(servers)}")
    if not name and len(servers) > 1:
        raise UserError(f"name an arm with --arm: {', '.join(servers)}")
    return name or servers[0]
