"""The limitations that follow from a run's data."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from agentbench.analysis.analyst import Analyst
from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import Outcome, outcomes
from agentbench.analysis.standing import MOST_FAILED, Standing
from agentbench.model import Limitation, Metric, Run


def limitations(
    run: Run,
    measure: Analyst,
    headlines: Sequence[Comparison],
    standings: Sequence[Standing],
    later: Iterable[Limitation],
) -> list[Limitation]:
    """Lists a run's limitations: first of its figures, then of how they were obtained."""
    found = [
        *_of_run(run),
        *(item for pair in zip(headlines, standings, strict=True) for item in _of_comparison(run, *pair)),
        *measure.limitations(run, headlines),
        *_of_cases(run),
        *_of_arms(run),
        *(limitation for part in run.parts for limitation in part.header.limitations),
        *_of_provenance(run),
        *(_of_baselines(run) if standings else ()),
        *later,
    ]
    return [limitation for index, limitation in enumerate(found) if limitation not in found[:index]]


def _of_run(run: Run) -> Iterator[Limitation]:
    if run.missing:
        yield Limitation("incomplete", {"count": len(run.missing), "total": run.header.planned})
    if run.replaced:
        yield Limitation("corrected", {"count": len(run.replaced)})
    headline = run.header.metrics[0].name
    if any(observation.sources.get(headline) == "typed" for observation in run.observations):
        yield Limitation("typed_values")


def _of_comparison(run: Run, comparison: Comparison, standing: Standing) -> Iterator[Limitation]:
    eligible, pairs = len(comparison.eligible), len(comparison.pairs)
    if eligible < pairs:
        code = "most_excluded" if 2 * eligible < pairs else "exclusions"
        yield standing.limitation(code, count=pairs - eligible, total=pairs)
    yield from standing.sample_limitations()
    if comparison.ratio and comparison.ratio.zeros:
        yield standing.limitation("zero_values", count=comparison.ratio.zeros)
    if mixed := comparison.excluded.get("mixed_sources"):
        yield standing.limitation("mixed_sources", count=mixed)
    for condition in _differing_conditions(run, comparison.baseline, comparison.arm):
        yield standing.limitation("conditions_differ", condition=condition)


def _of_baselines(run: Run) -> Iterator[Limitation]:
    """Yields the baselines that crashed on many cases: those drop out, or a weaker baseline steps in."""
    for baseline in run.header.baselines:
        count = sum(case.failure in ("error", "timeout") for case in outcomes(run)[baseline].values())
        if count > MOST_FAILED * len(run.header.cases):
            yield Limitation("baseline_failed", {"other": baseline, "count": count})


def _differing_conditions(run: Run, baseline: str, arm: str) -> list[str]:
    """The conditions that differ between two arms within a case, where both sides are known."""
    differing = set()
    for case, ours in outcomes(run)[arm].items():
        both = (ours.repeats, outcomes(run)[baseline][case].repeats)
        for name in {name for observation in ours.repeats for name in observation.conditions}:
            sides = [{o.conditions[name] for o in repeats if name in o.conditions} for repeats in both]
            if sides[1] and sides[0] != sides[1]:
                differing.add(name)
    return sorted(differing)


def _of_cases(run: Run) -> Iterator[Limitation]:
    cases = run.header.cases
    unchecked = sum(not case.checked for case in cases)
    if unchecked == len(cases):
        yield Limitation("unchecked")
    elif unchecked:
        yield Limitation("some_unchecked", {"count": unchecked, "total": len(cases)})
    if copies := len(cases) - len({case.key for case in cases}):
        yield Limitation("duplicate_cases", {"count": copies})


def _of_arms(run: Run) -> Iterator[Limitation]:
    metric = run.header.metrics[0]
    for arm, cases in outcomes(run).items():
        flags = Counter(flag for outcome in cases.values() for o in outcome.repeats for flag in o.flags)
        total = sum(len(outcome.repeats) for outcome in cases.values())
        for flag, count in sorted(flags.items()):
            yield Limitation(flag, {"arm": arm, "count": count, "total": total})
        faults = sum(outcome.faults for outcome in cases.values())
        if faults and any(declared.zero_on_fault for declared in run.header.metrics):
            yield Limitation("scored_zero", {"arm": arm, "count": faults, "total": total})
        if len({part.header.facts_of(arm).tool_version for part in run.parts} - {""}) > 1:
            yield Limitation("tool_changed", {"arm": arm})
        if restarts := run.arm_facts[arm].restarts:
            yield Limitation("tool_restarted", {"arm": arm, "count": restarts})
        if not metric.noisy and (varying := sum(_varies(case, metric) for case in cases.values())):
            yield Limitation("repeats_differ", {"arm": arm, "count": varying})


def _varies(case: Outcome, metric: Metric) -> bool:
    """Whether the repeats differ in their status, their value or their answers."""
    seen = {(o.status, o.metrics.get(metric.name), *(e.sha256 for e in o.evidence)) for o in case.repeats}
    return len(seen) > 1


def _of_provenance(run: Run) -> Iterator[Limitation]:
    corpus, tokenizer = run.header.provenance.corpus, run.header.provenance.tokenizer
    if tokenizer and tokenizer.source == "estimated":
        yield Limitation("estimated_tokens")
    if corpus and corpus.own:
        yield Limitation("own_repository")
    if corpus and corpus.language:
        yield Limitation("one_language", {"language": corpus.language})
    if corpus and (unread := sum(count for why, count in corpus.skipped.items() if why != "binary")):
        yield Limitation("skipped_files", {"count": unread})
    if any(part.header.provenance.dirty for part in run.parts):
        yield Limitation("uncommitted_changes")
