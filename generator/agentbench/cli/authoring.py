"""`init`, `validate`, `cases` and `schemas`."""

import click

from agentbench.cli.options import global_options

_FOLDER = click.Path(exists=True, file_okay=False)


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False))
@click.option(
    "--mcp",
    metavar='"COMMAND"',
    help="Start this MCP server and draft an arm from its tools. Write {{ corpus }} for the code's folder.",
)
@click.option(
    "--corpus", metavar="DIR", type=_FOLDER, help="Draft the cases from this code, not from an example."
)
@click.option("--github", is_flag=True, help="Also write GitHub workflows and a pre-commit hook.")
@global_options
def init(folder: str, mcp: str | None, corpus: str | None, github: bool) -> None:
    """Write a starter project that builds as it is."""
    import shlex
    from pathlib import Path

    from agentbench.cli.terminal import say
    from agentbench.project.init import init_project

    code = Path(corpus).resolve() if corpus else None
    for command in init_project(Path(folder).resolve(), mcp, code, github, say):
        say(f"next: agentbench {'' if folder == '.' else f'-C {shlex.quote(folder)} '}{command}")


@click.command()
@click.argument("plans", nargs=-1, metavar="[PLAN]...")
@global_options
def validate(plans: tuple[str, ...]) -> None:
    """Report every spec error. Runs and downloads nothing."""
    from pathlib import Path

    from agentbench.cli.terminal import say
    from agentbench.project.load import check_local_corpora, load_project

    project = load_project(Path.cwd(), plans, prose=True)
    check_local_corpora(project)
    say(f"valid: {', '.join(project.plans)}" if project.plans else "specs/ holds no plan")


@click.command()
@click.argument("plan", required=False)
@click.option(
    "--corpus", metavar="DIR", type=_FOLDER, help="Draft from this folder, not from a plan's corpus."
)
@click.option("--count", type=click.IntRange(1), default=40, show_default=True, help="How many cases.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same cases.")
@click.option(
    "--task", "tasks", multiple=True, metavar="NAME", help="Only this standard task; may be repeated."
)
@click.option(
    "--from-git",
    is_flag=True,
    help="Draft retrieval cases from commits. The default for retrieval and agent plans.",
)
@click.option(
    "--refresh", is_flag=True, help="Update the plan's cases in their files, after the code has moved."
)
@click.option(
    "--convert",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False),
    help="Turn a file of `tasks` with `naive` and `ci` into a plan. Needs --mcp.",
)
@click.option("--mcp", metavar='"COMMAND"', help="With --convert: the server that answers the `ci` calls.")
@click.option(
    "--out", metavar="FILE", type=click.Path(dir_okay=False), help="Write a new file, not standard output."
)
@click.option("--force", is_flag=True, help="Let --out replace a file.")
@global_options
def cases(
    plan: str | None,
    corpus: str | None,
    count: int,
    seed: int,
    tasks: tuple[str, ...],
    from_git: bool,
    refresh: bool,
    convert: str | None,
    mcp: str | None,
    out: str | None,
    force: bool,
) -> None:
    """Draft cases from a corpus or its git history."""
    import sys
    from pathlib import Path

    from agentbench.basics.files import write_file
    from agentbench.cli.terminal import say
    from agentbench.project import cases as drafts

    root, target = Path.cwd(), Path(out) if out else None
    if refresh + from_git + bool(convert) > 1 or (plan and corpus):
        raise click.UsageError(
            "give one of --refresh, --from-git and --convert at most, and PLAN or --corpus"
        )
    if bool(convert) != bool(mcp):
        raise click.UsageError('--convert and --mcp "COMMAND" go together')
    if target and target.exists() and not force:
        raise click.UsageError(f"{out} exists; add --force to replace it")
    if refresh:
        if out or corpus:
            raise click.UsageError("--refresh updates a plan's own files, and takes no --out or --corpus")
        sys.exit(0 if drafts.refresh_plan(root, plan, say) else 1)
    if convert and mcp:
        text = drafts.converted(root, Path(convert), mcp, Path(corpus or "."), target)
    else:
        text = drafts.drafted(root, plan, corpus, count, seed, tasks, from_git, target, say)
    if target:
        write_file(target, text)
        say(f"wrote {out}")
    else:
        sys.stdout.write(text)


@click.command()
@global_options
def schemas() -> None:
    """Copy the JSON Schemas to specs/schemas, for editors."""
    from pathlib import Path

    from agentbench.basics.files import write_file
    from agentbench.cli.terminal import say
    from agentbench.project.init import schema_files
    from agentbench.spec.loader import spec_files

    spec_files(Path.cwd())
    for name, text in schema_files().items():
        write_file(Path(name), text)
        say(f"wrote {name}")
