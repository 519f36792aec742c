"""What `diff` and `check` print. Both become an outline, which is written as text or as Markdown."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from agentbench.cli.terminal import harmless

if TYPE_CHECKING:
    from agentbench.review.check.findings import Finding, ProjectCheck
    from agentbench.review.diff.project import Diff, PlanDiff
    from agentbench.spec.edits import SpecChange

_MOST_LINES = 40  # of one group in Markdown: GitHub drops a job summary of more than 1 MiB
_MARKUP = re.compile(
    r"""[^\w ,.:;()%+=/'">^×–’-]  # any sign that is not known to be inert
    | (?<![^\W_])_ | _(?![^\W_])  # emphasis, which an underscore within a word is not
    | :\S | www\.                # a link or an emoji
    | ^[-+=>] | ^\d+[.)]         # the start of a block
    """,
    re.VERBOSE | re.IGNORECASE,
)
_KINDS = {"weakens": "Weakens the benchmark", "measurement": "Measurement", "wording": "Wording"}
_LEVELS = {"fail": "FAIL", "note": "note", "pass": "ok"}


@dataclass(frozen=True)
class _Group:
    label: str  # the only text here that no spec can influence
    text: str = ""
    lines: Sequence[str] = ()
    urgent: bool = False


_Sections = list[tuple[str, list[_Group]]]  # each with its heading


def print_diff(diff: "Diff", form: str) -> None:
    if form == "json":
        click.echo(json.dumps(diff.to_json(), indent=2))
        return
    sections = [(_heading(plan), list(_plan_groups(plan))) for plan in diff.plans]
    if diff.site:
        sections.append(("site.yaml", list(_change_groups(diff.site))))
    counts = diff.counts
    weakens = counts["weakens"]
    verdict = f"Weakens the benchmark: {weakens}. " if weakens else "Nothing weakens the benchmark. "
    verdict += f"Measurement: {counts['measurement']}. Wording: {counts['wording']}."
    if commands := sum(len(plan.commands) for plan in diff.plans):
        verdict += f" Commands to read before running this: {commands}."
    commit = diff.commit[:10] if diff.commit else "before the first commit"
    since = commit if diff.commit and diff.commit.startswith(diff.revision) else f"{diff.revision} ({commit})"
    _print(f"Benchmark changes since {since}", sections, verdict if sections else "No change.", form)


def _heading(plan: "PlanDiff") -> str:
    return plan.name if plan.status in ("changed", "unchanged") else f"{plan.name} ({plan.status})"


def _change_groups(changes: list["SpecChange"]) -> Iterator[_Group]:
    for kind, label in _KINDS.items():
        if lines := [change.message for change in changes if change.kind == kind]:
            yield _Group(label, lines=lines, urgent=kind == "weakens")


def _plan_groups(plan: "PlanDiff") -> Iterator[_Group]:
    yield from _change_groups(plan.changes)
    if plan.commands:
        lines = [command.message for command in plan.commands]
        yield _Group("New or changed commands", lines=lines, urgent=True)
    if plan.results:
        from agentbench.report.explanation import sentences
        from agentbench.report.messages import Messages

        runs = f"run {plan.results.before.newest.id} -> {plan.new_run}"
        yield _Group("Results", runs, sentences(plan.results, Messages()))
    elif plan.new_run:
        yield _Group("Results", f"run {plan.new_run} is the first")
    if plan.stale:
        yield _Group("Stale", f"the stored results predate these changes; run agentbench build {plan.name}")
    yield from (_Group("Note", note) for note in plan.notes)


def print_check(check: "ProjectCheck", form: str) -> None:
    if form == "json":
        click.echo(json.dumps(check.to_json(), indent=2))
        return
    sections = [
        (plan.plan + f" (run {plan.run})" * bool(plan.run), _finding_groups(plan.findings))
        for plan in check.plans
    ]
    if check.claims:
        sections.append(("Claims", _finding_groups(check.claims)))
    verdict = "Passed." if check.passed else f"Failed: {check.failures}."
    if skipped := sum(f.code == "not_compared" for plan in check.plans for f in plan.findings):
        verdict += f" Budgets with nothing to compare with: {skipped}."
    if unchecked := sum(f.code == "fresh_unchecked" for plan in check.plans for f in plan.findings):
        verdict += f" Not checked on fresh cases: {unchecked}."
    _print("Benchmark check" + f" against {check.against}" * bool(check.against), sections, verdict, form)


def _finding_groups(findings: list["Finding"]) -> list[_Group]:
    ordered = sorted(findings, key=lambda finding: list(_LEVELS).index(finding.level))
    return [_Group(_LEVELS[f.level], f.message, f.details, f.level == "fail") for f in ordered]


def _print(title: str, sections: _Sections, verdict: str, form: str) -> None:
    write = _markdown if form == "markdown" else _text
    click.echo("\n".join(write(title, sections, verdict)))


def _line(text: str) -> str:
    """Makes text one harmless line, so that a spec's words cannot pass for a verdict."""
    return harmless(text).replace("\n", "\\n").replace("\u2028", " ").replace("\u2029", " ")


def _text(title: str, sections: _Sections, verdict: str) -> Iterator[str]:
    yield _line(title)
    for heading, groups in sections:
        yield "\n" + click.style(_line(heading), bold=True)
        for group in groups:
            label = click.style(group.label, fg="red", bold=True) if group.urgent else group.label
            yield f"  {label}: {_line(group.text)}".rstrip()
            yield from (f"    {_line(line)}" for line in group.lines)
    yield "\n" + verdict


def _markdown(title: str, sections: _Sections, verdict: str) -> Iterator[str]:
    yield f"## {_escaped(title)}\n\n{verdict}"
    for heading, groups in sections:
        yield f"\n### {_escaped(heading)}\n"
        for group in groups:
            label = f"**{group.label}**" if group.urgent else group.label
            yield f"- {label}: {_escaped(group.text)}".rstrip()
            yield from (f"  - {_escaped(line)}" for line in group.lines[:_MOST_LINES])
            if len(group.lines) > _MOST_LINES:
                yield f"  - **and {len(group.lines) - _MOST_LINES:,} more**; `--format text` lists them all"
    yield ""


def _escaped(text: str) -> str:
    """Returns plain text as it is, and any other as code: GitHub finds links and mentions despite escapes."""
    text = _line(text).strip()
    if not _MARKUP.search(text):
        return text
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}"
