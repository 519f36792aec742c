"""Whether a run can stand for its plan: up to date, complete and counted."""

from collections import Counter
from collections.abc import Iterator

from agentbench.analysis.source import ClaimSource
from agentbench.basics.digests import file_sha256
from agentbench.basics.scrub import Scrubber
from agentbench.corpus.corpus import open_corpus
from agentbench.measures.registry import measure_named
from agentbench.model import Header, Run
from agentbench.project.load import on_request
from agentbench.report.headlines import claim_headlines
from agentbench.report.messages import Messages
from agentbench.report.verdict import spoken_for
from agentbench.review.check.findings import Finding, Level, counted, some
from agentbench.runner.pins import pins_of, unmatched, unpinned
from agentbench.spec.plan import CorpusSpec, Plan
from agentbench.store.copies import evidence_of
from agentbench.store.reader import Stored, damaged_evidence


def staleness(plan: Plan, run: Run) -> Iterator[Finding]:
    """Yields what has changed since the run, or may have. Builds and downloads nothing."""
    header, remedy = run.header, f"run agentbench build {plan.name}"
    inputs = sorted(file_sha256(plan.path(name)) for name in {name for _, name in plan.inputs()})
    causes = {
        "its spec": header.spec_digest != plan.spec_digest,
        "an input file": inputs != sorted(header.provenance.inputs.values()),
        "the way agentbench measures": header.measure_version != measure_named(plan.measure).version,
    }
    if cause := next((cause for cause, changed in causes.items() if changed), None):
        yield Finding("fail", "stale", f"stale: {cause} changed since this run; {remedy}")
        return
    # A run that costs money or a person's time is not made again for every commit.
    level: Level = "note" if on_request(plan) else "fail"
    if plan.corpus and (plan.corpus.path or plan.corpus.git):
        yield from _corpus_staleness(plan, plan.corpus, header, level)
    for name in unpinned(plan):
        yield Finding("note", "unpinned", f"{name} has no `files`, so whether it changed is unknown")
    for name, pins in header.provenance.pins.items():
        arm = plan.arms[name]
        if (arm.build or on_request(plan)) and unmatched(plan, arm):
            lacking = f"{name} is not {'built' if arm.build else 'installed'} here"
            yield Finding("note", "not_built", f"{lacking}, so whether it changed is unknown")
        elif changed := pins.items() ^ Scrubber(plan.root).data(pins_of(plan, arm)).items():
            message = f"stale: the files of {name} changed since this run; {remedy}"
            yield Finding(level, "stale", message, some(sorted(dict(changed))))


def _corpus_staleness(plan: Plan, spec: CorpusSpec, header: Header, level: Level) -> Iterator[Finding]:
    commit = header.provenance.corpus and header.provenance.corpus.commit
    if spec.rev and len(spec.rev) >= 7 and str(commit).startswith(spec.rev):
        return
    if spec.git and not plan.path(spec.git.removeprefix("file://")).is_dir():
        message = f"the corpus is at {spec.rev} of another repository, so whether it moved is unknown"
        yield Finding("note", "corpus_unpinned", message, [f"it was measured at {commit}"])
    elif open_corpus(spec, plan.root).digest != header.provenance.corpus_digest:
        message = f"stale: the corpus changed since this run; run agentbench build {plan.name}"
        yield Finding(level, "stale", message)


def soundness(plan: Plan, run: Run) -> Iterator[Finding]:
    header = run.header
    if run.missing:
        cases = ", ".join(some(dict.fromkeys(slot.case for slot in run.missing)))
        message = f"incomplete: {len(run.missing):,} of {header.planned:,} observations are missing"
        shards = [f"missing shards: {', '.join(some(run.missing_shards))}"] if run.missing_shards else []
        yield Finding("fail", "incomplete", message, [*shards, f"cases: {cases}"])
    if estimated := _estimated(run):
        message = f"estimated tokens: {', '.join(estimated)} not counted by a tokenizer"
        remedy = "name a tokenizer in the plan to see why it cannot be had"
        yield Finding("fail", "estimated_tokens", message, [remedy])
    attempts = [o for o in run.observations if o.status not in ("unsupported", "not_started")]
    for arm in header.arms:
        tried = [o for o in attempts if o.arm == arm]
        if faults := Counter(o.reason for o in tried if o.status in ("error", "timeout")):
            # Some errors are a result, and are published as one. Nothing but errors is no measurement.
            level: Level = "fail" if faults.total() == len(tried) and not plan.is_rival(arm) else "note"
            message = f"{arm}: {faults.total():,} of {counted(len(tried), 'observation')} ended in an error"
            yield Finding(level, "errors", message, [reason for reason, _ in faults.most_common(3)])


def damage(stored: Stored) -> Iterator[Finding]:
    """Yields each part whose figures are lost, and damaged evidence: of an earlier run, as a note."""
    for error in stored.damaged:
        remedy = f"restore it, or give its figures up by deleting results/{stored.plan}/{error.loss.part}"
        yield Finding("fail", "damaged", str(error), [remedy])
    if stored.altered:
        yield Finding("fail", "damaged", str(stored.altered[0]), some(map(str, stored.altered[1:])))
    parts = (part for run in stored.runs[:-1] for part in run.parts)
    if earlier := [str(x) for part in parts for x in damaged_evidence(part, evidence_of(part)).values()]:
        yield Finding("note", "damaged", earlier[0], some(earlier[1:]))


def grades(claimed: ClaimSource | None, subject: str | None, require: str | None) -> Iterator[Finding]:
    """Yields the grade of the subject's claim, or of each tool's. Only one that is required can fail."""
    said = spoken_for(claim_headlines(claimed, Messages()), subject) if claimed else []
    for found in said:
        grade = found.claim.grade
        level: Level = "pass" if grade == "supported" else "fail" if require else "note"
        message = f"{found.arm} is {grade}: {found.sentence}"
        yield Finding(level, "grade", message, found.objections, found.claim.to_json())
    if require and not said:
        yield Finding("fail", "grade", f"no measured tool has a claim that could be {require}")


def _estimated(run: Run) -> list[str]:
    """The token metrics that were estimated, except those whose name says that they always are."""
    tokens = {m.name for m in run.header.metrics if m.unit == "tokens"}
    tokens = {name for name in tokens if not name.startswith("estimated_")}
    return sorted({name for o in run.observations for name in tokens if o.sources.get(name) == "estimated"})
