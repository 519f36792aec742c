"""`diff`, `check` and `verify`."""

import sys
from pathlib import Path

import click

from agentbench.cli.options import FOLDER, F, global_options, server_options
from agentbench.cli.terminal import harmless, say, shown_progress


def _format_options(function: F) -> F:
    choice = click.Choice(["text", "markdown", "json"])
    hint = "markdown suits a job summary."
    form = click.option("--format", "form", type=choice, default="text", show_default=True, help=hint)
    return form(click.option("--json", "as_json", is_flag=True, help="The same as --format json.")(function))


@click.command()
@click.argument("rev")
@_format_options
@click.option("--fail-on", type=click.Choice(["weakens"]), help="Exit with 1 if there is such a change.")
@global_options
def diff(rev: str, form: str, as_json: bool, fail_on: str | None) -> None:
    """Say what the changes since a git revision mean. Runs and downloads nothing."""
    from agentbench.cli.review_output import print_diff
    from agentbench.review.diff.project import diff_project

    found = diff_project(Path.cwd(), rev)
    print_diff(found, "json" if as_json else form)
    sys.exit(int(bool(fail_on) and found.weakens))


@click.command()
@click.argument("plans", nargs=-1, metavar="[PLAN]...")
@click.option("--against", metavar="REV", help="Compare with the runs stored at this git revision.")
@click.option(
    "--measure",
    is_flag=True,
    help="Build and measure REV's tool and today's, on today's corpus and cases. Stores nothing.",
)
@click.option(
    "--require",
    type=click.Choice(["supported", "self_defined"]),
    help="Fail unless the subject's claim, or every tool's, has this grade or a better one.",
)
@click.option(
    "--fresh",
    is_flag=True,
    help="Also measure newly drawn cases, and fail if cost or misses are clearly worse. Stores nothing.",
)
@click.option("--seed", type=int, help="With --fresh: the seed of the draw. By default a random one.")
@server_options
@_format_options
@global_options
def check(
    plans: tuple[str, ...],
    against: str | None,
    measure: bool,
    require: str | None,
    fresh: bool,
    seed: int | None,
    lsp: tuple[str, ...],
    lsp_timeout: int,
    form: str,
    as_json: bool,
) -> None:
    """The release gate: budgets, stale or incomplete runs, estimates and claims."""
    from random import SystemRandom

    from agentbench.cli.review_output import print_check
    from agentbench.corpus.servers import ServerOptions
    from agentbench.review.check.fresh import FreshDraw
    from agentbench.review.check.project import check_project

    if measure and against is None:
        raise click.UsageError("--measure needs --against REV, the revision whose tool to compare with")
    if fresh and measure:
        raise click.UsageError("--fresh tests the stored claim, and --measure sets that aside; give one")
    if not fresh and (seed is not None or lsp):
        raise click.UsageError("--seed and --lsp go with --fresh")
    # Random, so that no tool can hold the answers of the default draw too.
    draw = FreshDraw(
        SystemRandom().randrange(10**9) if seed is None else seed, ServerOptions(lsp, lsp_timeout)
    )
    with shown_progress() as progress:
        found = check_project(Path.cwd(), plans, against, measure, progress, require, draw if fresh else None)
    print_check(found, "json" if as_json else form)
    sys.exit(int(not found.passed))


@click.command()
@click.argument("where", default=".", type=FOLDER, metavar="[DIR]")
@global_options
def verify(where: str) -> None:
    """Check a project or a downloaded site against its raw results, offline."""
    from agentbench.review.verify import verify

    found = verify(Path(where).resolve())
    for note in found.notes:
        say(f"note: {note}")
    for failure in found.failures:
        click.echo(harmless(failure))
    tally = ", ".join(f"{what}: {count}" for what, count in found.checked.items())
    click.echo(f"{'FAILED' if found.failures else 'verified'} ({tally})")
    sys.exit(int(bool(found.failures)))
