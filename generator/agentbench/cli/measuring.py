"""`try`, `run`, `build` and `serve`."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from agentbench.cli.options import global_options, state

if TYPE_CHECKING:
    from agentbench.model import Run
    from agentbench.runner.execute import Progress
    from agentbench.spec.plan import Plan


def _measure_each(plans: Iterable["Plan"], measure: Callable[["Plan", "Progress"], "Run | None"]) -> int:
    """Measures and prints each plan, and returns the exit status. One that cannot start stops no other."""
    from agentbench.cli import terminal
    from agentbench.errors import UserError
    from agentbench.project.load import in_its_history

    status = 0
    for plan in plans:
        state["measuring"] = True
        try:
            with terminal.progress() as progress:
                run = measure(plan, progress)
            summary = run and in_its_history(plan.root, run)
        except UserError as error:
            click.echo(terminal.describe(error), err=True)
            status = 2
            continue
        if summary:
            from agentbench.cli.tables import print_run

            print_run(summary)
            status = max(status, bool(summary.run.faults))
    return int(status)


@click.command("try")
@click.argument("plan")
@click.option("--case", metavar="ID", help="The case to do; by default the first.")
@click.option(
    "--arm", metavar="NAME", help="The arm that does it; by default the only one that is no baseline."
)
@global_options
def try_case(plan: str, case: str | None, arm: str | None) -> None:
    """Show one case: steps, answers, checks and stderr. Stores nothing."""
    from agentbench.cli.terminal import harmless, say
    from agentbench.project.load import load_first
    from agentbench.runner.preview import try_case

    def show(heading: str, text: str) -> None:
        click.secho(harmless(f"--- {heading}"), bold=True)
        click.echo(harmless(text.removesuffix("\n") or "(empty)"))

    found = try_case(load_first(Path.cwd(), plan, arm, case, say), case, arm, say, show)
    values, sources = found.metrics, found.sources
    metrics = [f"{name}: {value:.10g} {sources.get(name, '')}".strip() for name, value in values.items()]
    show("result", "\n".join(filter(None, [f"status: {found.status}", found.reason, *metrics, *found.flags])))
    sys.exit(int(found.status != "ok"))


@click.command()
@click.argument("plans", nargs=-1, metavar="[PLAN]...")
@click.option("--dry-run", is_flag=True, help="Say what would be done, and do none of it.")
@click.option("--resume", is_flag=True, help="Measure only what the newest matching run lacks.")
@click.option("--shard", metavar="I/N", help="Measure the I-th of N shares of the cases. Needs --run-id.")
@click.option("--run-id", metavar="ID", help="The run that this part belongs to.")
@global_options
def run(plans: tuple[str, ...], dry_run: bool, resume: bool, shard: str | None, run_id: str | None) -> None:
    """Measure plans and store the results."""
    from agentbench.cli.terminal import harmless, say
    from agentbench.project.build import plans_to_measure
    from agentbench.project.load import load_project
    from agentbench.runner.execute import Progress
    from agentbench.runner.preview import outline
    from agentbench.runner.run import Shard, run_plan

    share = None
    if shard is not None:
        index, _, count = shard.partition("/")
        if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
            message = f"'{shard}' is not I/N with I from 1 to N, such as 1/4"
            raise click.BadParameter(message, param_hint="--shard")
        if not run_id:
            raise click.UsageError("--shard needs --run-id, the same on every machine")
        share = Shard(int(index), int(count))
    chosen = plans_to_measure(load_project(Path.cwd(), plans), plans, Progress(say))
    if dry_run:
        for plan in chosen:
            click.echo(harmless(outline(plan, share)))
        return
    sys.exit(_measure_each(chosen, lambda plan, progress: run_plan(plan, progress, resume, share, run_id)))


@click.command()
@click.argument("plans", nargs=-1, metavar="[PLAN]...")
@click.option("--no-run", is_flag=True, help="Render what is stored, and measure nothing.")
@click.option("--force", is_flag=True, help="Measure even where nothing changed.")
@global_options
def build(plans: tuple[str, ...], no_run: bool, force: bool) -> None:
    """Validate, measure what changed, and build the site."""
    from agentbench.cli.terminal import say
    from agentbench.project.build import measure_if_changed, plans_to_measure, render
    from agentbench.project.load import load_project
    from agentbench.project.readme import write_claims
    from agentbench.runner.execute import Progress
    from agentbench.spec.loader import plan_files

    if no_run and force:
        raise click.UsageError("--no-run and --force contradict each other")
    plan_files(Path.cwd(), plans)
    project = load_project(Path.cwd(), prose=True)
    stored = {name: project.stored(name) for name in project.plans}
    chosen = [] if no_run else plans_to_measure(project, plans, Progress(say))
    status = _measure_each(
        chosen, lambda plan, progress: measure_if_changed(plan, stored[plan.name], force, progress)
    )
    site = render(project, stored, Progress(say))
    for name in write_claims(project, stored):
        say(f"{name}: claims updated")
    say(f"site: {site.relative_to(project.root) / 'index.html'} (preview it with `agentbench serve`)")
    sys.exit(status)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="On 127.0.0.1.")
@global_options
def serve(port: int) -> None:
    """Preview the stored results, and reload when a spec changes."""
    from agentbench.cli.terminal import say
    from agentbench.project.build import render
    from agentbench.project.load import load_project
    from agentbench.report.serve import serve
    from agentbench.runner.execute import Progress

    root = Path.cwd()

    def rebuild() -> Path:
        project = load_project(root, prose=True)
        return render(project, {name: project.stored(name) for name in project.plans}, Progress(say))

    load_project(root, prose=True)
    serve(rebuild, [root / name for name in ("specs", "results", "templates", "mkdocs.yml")], port)
