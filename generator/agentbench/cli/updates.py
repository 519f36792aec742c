"""`compare --against`: the update that a page would show, for any two runs."""

import json
from pathlib import Path

import click

from agentbench.analysis.changes import RunChange
from agentbench.cli.terminal import harmless
from agentbench.measures.registry import summarise
from agentbench.model import Run
from agentbench.report.explanation import explain, sentences
from agentbench.report.messages import Messages


def _named(run: Run) -> str:
    known = filter(None, (run.header.started[:10], run.header.provenance.tag))
    return f"{run.id} ({', '.join(known)})"


def print_update(earlier: Run, later: Run, as_json: bool) -> None:
    change, messages = RunChange(summarise(earlier), summarise(later)), Messages(root=Path.cwd())
    if as_json:
        data = change.to_json() | {"text": sentences(change, messages)}
        click.echo(json.dumps(data, ensure_ascii=False, indent=2))
        return
    click.echo(harmless(f"{later.header.plan}: run {_named(later)} against {_named(earlier)}\n"))
    for group in explain(change, messages):
        click.echo(harmless("- " + "\n  ".join(group)))
