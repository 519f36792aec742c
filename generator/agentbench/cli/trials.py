"""The commands that read what an agent wrote: `session`, `record` and `hook`."""

import json
import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import click

from agentbench.cli.options import F, global_options
from agentbench.cli.terminal import harmless, say

_OF_A_JOB = ("arm", "harbor", "reward", "root", "new_run", "index_ms", "incremental_index_ms")
_OF_A_TABLE = ("table", "date", "source")
_CONDITIONS = ("model", "agent_version", "code_version", "permissions")


def _amount(name: str, text: str) -> Callable[[F], F]:
    return click.option(name, type=click.IntRange(0), metavar="N", help=text)


def _number(name: str, key: str, metavar: str, text: str, least: float = -1e15) -> Callable[[F], F]:
    def checked(_context: click.Context, _option: click.Parameter, number: float | None) -> float | None:
        if number is not None and not least <= number <= 1e15:  # nor is NaN
            raise click.BadParameter(f"{number:g} is out of range")
        return number

    return click.option(name, key, type=float, metavar=metavar, callback=checked, help=text)


def _price(name: str, text: str, most: float) -> Callable[[F], F]:
    def checked(_context: click.Context, _option: click.Parameter, price: float | None) -> float | None:
        if price is not None and not 0 < price <= most:
            raise click.BadParameter(f"give a multiple of the price of input, above 0 and at most {most}")
        return price

    return click.option(name, type=float, metavar="X", callback=checked, help=text)


@click.command()
@click.argument("paths", metavar="TRANSCRIPT...", nargs=-1, required=True, type=click.Path(exists=True))
@_price("--cache-read-price", "As a multiple of the price of input. By default 0.1.", 1)
@_price("--cache-write-price", "The same for a write to the cache. By default 1.25; for an hour, 2.", 100)
@_price("--output-price", "The same for output. By default 5.", 100)
@click.option("--json", "in_json", is_flag=True, help="Print the figures as JSON.")
@global_options
def session(paths: tuple[str, ...], in_json: bool, **prices: float | None) -> None:
    """Find what reads and searches cost in your own sessions. Stores nothing.

    A TRANSCRIPT is an agent's session file, or a folder of them such as ~/.claude/projects. Prints the most
    that a tool for reading or searching code could save, and a `session:` block for a plan, but no prompt or
    code.
    """
    from agentbench.harness.tokenizer import exact_counter
    from agentbench.transcripts.account import survey_json, survey_text
    from agentbench.transcripts.survey import survey_of

    given = {name.removesuffix("_price"): price for name, price in prices.items() if price is not None}
    found = survey_of([Path(path) for path in paths], given, say, exact_counter())
    click.echo(json.dumps(survey_json(found), indent=2) if in_json else harmless(survey_text(found)))


@click.command()
@click.argument("plan")
@click.option("--case", metavar="ID", help="The case that the agent worked on.")
@click.option("--arm", metavar="NAME", help="The arm. With --harbor, by default the agent's name.")
@click.option("--transcript", metavar="PATH", help="The agent's transcript, in any known format.")
@click.option("--session", metavar="ID", help="A session that `agentbench hook` followed.")
@click.option("--harbor", metavar="DIR", help="A Harbor job: all of its trials, with their rewards.")
@click.option("--table", metavar="FILE", help="CSV or JSON Lines: figures from elsewhere, of any measure.")
@click.option(
    "--date", type=click.DateTime(["%Y-%m-%d"]), metavar="DAY", help="With --table: when they were measured."
)
@click.option("--source", metavar="TEXT", help="With --table: who measured or published them.")
@click.option("--reward", metavar="KEY", help="With --harbor: the reward that decides success.")
@click.option("--root", metavar="DIR", help="The corpus's path where the agent ran.")
@click.option("--repeat", type=click.IntRange(1, 1000), metavar="N", help="Correct or fill this repeat.")
@click.option("--new-run", is_flag=True, help="Start a new run, not join the newest of this plan.")
@click.option("--carry-over", is_flag=True, help="Alone: copy the trials that a plan's change left valid.")
@click.option("--status", type=click.Choice(["success", "failure", "unknown"]), help="Of the task.")
@click.option("--error", metavar="REASON", help="The harness or the provider failed, not the agent.")
@click.option("--read", multiple=True, metavar="FILE", help="A file that the agent read. Repeatable.")
@click.option("--edited", multiple=True, metavar="FILE", help="A file that it edited. Repeatable.")
@click.option("--expected", multiple=True, metavar="FILE", help="In place of the case's. Repeatable.")
@_number("--cost", "cost_usd", "USD", "What the trial cost, in dollars.", least=0)
@_number("--score", "score", "X", "A judge's. With the plan's `min_score`, it decides success.")
@_amount("--exploration-tokens", "Input and output before the first edit.")
@_amount("--input-tokens", "All input, the cache included.")
@_amount("--cached-tokens", "Input that was read from the cache.")
@_amount("--cache-write-tokens", "Input that was written to the cache.")
@_amount("--cache-write-1h-tokens", "Those of the writes that are kept for an hour.")
@_amount("--output-tokens", "All output.")
@_amount("--duration-ms", "The agent's time.")
@_amount("--files-read-before-edit", "How many files it read before the first edit.")
@_amount("--index-ms", "The tool's first indexing.")
@_amount("--incremental-index-ms", "Its indexing after the edits.")
@click.option("--tests-passed/--tests-failed", default=None, help="What the tests said.")
@click.option("--reviewer-accepted/--reviewer-rejected", default=None, help="What a reviewer said.")
@click.option("--wrong-relation", multiple=True, metavar="TEXT", help="In the tool's graph. Repeatable.")
@click.option("--model", metavar="NAME", help="The model.")
@click.option("--agent-version", metavar="TEXT", help="The agent and its version, such as 'codex 0.177.3'.")
@click.option("--code-version", metavar="COMMIT", help="The code that the trial started from.")
@click.option("--permissions", metavar="TEXT", help="What the agent was allowed to do.")
@global_options
def record(plan: str, **options: Any) -> None:
    """Store an agent's trial, a Harbor job or a table of figures. Runs nothing.

    Figures come from the transcript. A flag wins, and is labelled as typed in. The rest stays unknown.
    """
    from agentbench.basics.records import from_json
    from agentbench.errors import UserError
    from agentbench.measures.agent.plan import AgentPlan
    from agentbench.measures.agent.record import RecordOptions, carry_over, record_trial
    from agentbench.measures.agent.record_harbor import record_job
    from agentbench.project.load import load_one
    from agentbench.runner.changes import changed_arms
    from agentbench.runner.prepare import prepare

    given = {name: value for name, value in options.items() if value not in (None, ())}
    given = {name: value for name, value in given.items() if value or name not in ("new_run", "carry_over")}
    _check_usage(given)
    if "table" in given:
        _record_table(plan, Path(given["table"]), given.get("date"), given.get("source", ""))
        return
    loaded = load_one(Path.cwd(), plan)
    if not isinstance(loaded, AgentPlan):
        raise UserError(
            f"only agent plans take trials, and '{loaded.name}' is a {loaded.measure} plan; see --table"
        )
    prepared = prepare(loaded, say, build=())
    if "carry_over" in given:
        carry_over(prepared, lambda run: changed_arms(prepared, run), say)
        return
    if "root" in given and Path(given["root"]).is_dir():
        given["root"] = str(Path(given["root"]).absolute())
    conditions = {name: given[name] for name in _CONDITIONS if name in given}
    request = from_json(RecordOptions, given | {"typed": given | {"conditions": conditions}})
    (record_job if "harbor" in given else record_trial)(prepared, request, say)


def _record_table(name: str, path: Path, date: datetime | None, source: str) -> None:
    from agentbench.measures.agent.plan import AgentPlan
    from agentbench.measures.agent.record_table import complete_trial
    from agentbench.project.load import load_project
    from agentbench.runner.table import record_table

    plans = list(load_project(Path.cwd(), [name]).plans.values())
    trials = {plan.name: partial(complete_trial, plan) for plan in plans if isinstance(plan, AgentPlan)}
    record_table(plans, path, date.date() if date else None, source, trials, say)


def _check_usage(given: dict[str, Any]) -> None:
    def flag(name: str) -> str:
        return "--" + name.removesuffix("_usd").replace("_", "-")

    if blank := [name for name, value in given.items() if "" in (value if type(value) is tuple else [value])]:
        raise click.UsageError(f"{flag(blank[0])} is empty")
    if huge := [name for name, value in given.items() if isinstance(value, int) and value > 10**15]:
        raise click.UsageError(f"{flag(huge[0])} is too large")
    for group in (("transcript", "session", "harbor"), ("status", "error")):
        if len(both := [flag(name) for name in group if name in given]) > 1:
            raise click.UsageError(f"{both[0]} and {both[1]} exclude each other")
    if "table" in given:
        if extra := [name for name in given if name not in _OF_A_TABLE]:
            raise click.UsageError(f"{flag(extra[0])} does not go with --table, whose rows say all")
    elif extra := [name for name in given if name in _OF_A_TABLE]:
        raise click.UsageError(f"{flag(extra[0])} goes with --table")
    elif "carry_over" in given:
        if len(given) > 1:
            raise click.UsageError("--carry-over takes no other option")
    elif "harbor" in given:
        if extra := [name for name in given if name not in _OF_A_JOB + _CONDITIONS]:
            raise click.UsageError(f"{flag(extra[0])} describes one trial, and --harbor imports many")
    elif "reward" in given:
        raise click.UsageError("--reward goes with --harbor")
    elif lacking := [flag(name) for name in ("case", "arm") if name not in given]:
        raise click.UsageError(f"missing {' and '.join(lacking)}")


@click.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
@global_options
def hook() -> None:
    """Keep an agent's hook event for `record --session`.

    Name this command among the hooks of Claude Code or Codex. It reads one event on standard input, prints
    nothing and always succeeds.
    """
    from agentbench.transcripts.hook import main

    sys.exit(main([]))
