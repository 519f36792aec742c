"""`call`: lists the tools of an arm's server, or calls one."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from agentbench.cli.options import global_options
from agentbench.cli.terminal import harmless, say

if TYPE_CHECKING:
    from agentbench.runner.console import Console


def _arguments(_context: click.Context, _argument: click.Parameter, text: str | None) -> dict[str, Any]:
    from agentbench.spec.documents import read_json
    from agentbench.spec.problems import Place, SpecError

    example = """write one object in single quotes, such as '{"symbol": "main"}'"""
    if text is None:
        return {}
    try:
        value = read_json(text, Place("JSON")) if text.strip() else None
    except SpecError as error:
        (problem,) = error.problems
        place = f"at line {problem.place.line}, column {problem.place.column}"
        raise click.BadParameter(f"{problem.message}, {place}; {example}", param_hint="JSON") from None
    if not isinstance(value, dict):
        raise click.BadParameter(example, param_hint="JSON")
    return dict(json.loads(text))  # with its numbers as numbers, which a spec's reader keeps as written


@click.command()
@click.argument("plan")
@click.argument("tool", required=False)
@click.argument("arguments", metavar="[JSON]", required=False, callback=_arguments)
@click.option("--arm", metavar="NAME", help="The arm whose server is started; by default the only such one.")
@global_options
def call(plan: str, tool: str | None, arguments: dict[str, Any], arm: str | None) -> None:
    """List the tools of an arm's MCP server, or call one. Stores nothing.

    The server is set up as for a run, in a copy of the corpus. JSON holds the tool's arguments, which may use
    {{ corpus }} and what the set-up captured. The exit status is 1 if the tool reports a failure.
    """
    from agentbench.project.load import load_first
    from agentbench.runner.console import console

    shown: list[str] = []  # whole answers and the server's stderr, which explain a failure

    def show(heading: str, text: str) -> None:
        shown.extend([f"--- {heading}\n{text.rstrip()}"] * bool(text))

    failed = True
    try:
        with console(load_first(Path.cwd(), plan, arm, None, say), arm, say, show) as server:
            shown.clear()
            failed = False  # the set-up has not, and a mistake in the request needs no log
            for name, value in server.captured.items():
                say(server.scrub(f"the set-up captured {{{{ {name} }}}}: {value}"))
            if tool is None:
                _list(server)
            else:
                failed = not _call(server, tool, arguments)
    finally:
        for text in shown * failed:
            say(text)
    sys.exit(int(failed))


def _list(server: "Console") -> None:

    parts = [(tool.signature, tool.details) for tool in server.tools.values()]
    for heading, text in [
        *parts,
        *[("The server's instructions", server.instructions)] * bool(server.instructions),
    ]:
        click.secho(harmless(server.scrub(heading)), bold=True)
        click.echo(harmless(server.scrub(text)).rstrip() + "\n" * bool(text))
    count, facts = len(parts), server.facts
    instructions = f" and {facts.instruction_tokens} of instructions" if facts.instruction_tokens else ""
    say(f"{count} tool{'s' * (count != 1)}, {facts.schema_tokens} tokens of definitions{instructions}")


def _call(server: "Console", name: str, arguments: dict[str, Any]) -> bool:
    """Prints the answer alone on standard output, so that it can be piped."""
    from agentbench.process.children import ToolError

    tools = server.tools
    try:
        answer = server.call(name, arguments)
    except ToolError as error:
        say(f"error: {error}")
        if tool := tools.get(name):
            say(server.scrub(f"usage: {tool.signature}"))
        return False
    click.echo(harmless(server.scrub(answer.text)).removesuffix("\n"))
    count = server.job.tokenizer.count
    other = "text" if server.job.plan.content == "structured" else "structured content"
    notes = [f"{count(answer.said)} tokens", *answer.flags]
    if answer.other_form:
        notes.insert(1, f"{count(answer.other_form)} as {other}")
    if known := tools.get(name):  # many servers pass over a misspelt argument in silence
        names = {parameter.name for parameter in known.parameters}
        for stray in (key for key in arguments if names and key not in names):
            say(server.scrub(f"warning: '{stray}' is no parameter of {known.signature}"))
    say(", ".join(notes))
    return True
