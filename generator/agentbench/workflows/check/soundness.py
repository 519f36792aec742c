"""Whether a run can stand for its plan: up to date, complete and counted."""

from collections import Counter
from collections.abc import Iterator

from agentbench.corpus.corpus import open_corpus
from agentbench.digests import file_sha256
from agentbench.measures.registry import measure_named
from agentbench.model import Run
from agentbench.spec.plan import Plan
from agentbench.workflows.check.findings import Finding, Level, counted, some


def on_request(plan: Plan) -> bool:
    """Whether it is measured only when it is named."""
    return bool(plan.get("manual") or measure_named(plan.measure).costly)


def staleness(plan: Plan, run: Run) -> Iterator[Finding]:
    """Builds and downloads nothing."""
    header, remedy = run.header, f"run agentbench build {plan.name}"
    inputs = sorted(file_sha256(plan.path(name)) for name in {name for _, name in plan.inputs()})
    causes = {
        "its spec": header.spec_digest != plan.spec_digest,
        "an input file": inputs != sorted((header.provenance.get("inputs") or {}).values()),
        "the way agentbench measures": header.measure_version != measure_named(plan.measure).version,
    }
    if cause := next((cause for cause, changed in causes.items() if changed), None):
        yield Finding("fail", "stale", f"stale: {cause} changed since this run; {remedy}")
        return
    # A run that costs money or a person's time is not made again for every commit.
    level: Level = "note" if on_request(plan) else "fail"
    measured = (header.provenance.get("corpus") or {}).get("digest")
    if plan.corpus and plan.corpus.path and open_corpus(plan.corpus, plan.root).digest != measured:
        yield Finding(level, "stale", f"stale: the corpus changed since this run; {remedy}")
    for name, pins in (header.provenance.get("pins") or {}).items():
        patterns = plan.arms[name].spec.get("files", ())
        if "build" in plan.arms[name].spec and not all(map(plan.matches, patterns)):
            yield Finding("note", "not_built", f"{name} is not built here, so whether it changed is unknown")
            continue
        now = {file_sha256(plan.path(file)): file for pattern in patterns for file in plan.matches(pattern)}
        if now.keys() != set(pins.values()):
            files = {f for sha, f in now.items() if sha not in pins.values()}
            files |= {f for f, sha in pins.items() if sha not in now}
            message = f"stale: the files of {name} changed since this run; {remedy}"
            yield Finding(level, "stale", message, some(sorted(files)))


def soundness(run: Run) -> Iterator[Finding]:
    header = run.header
    if run.missing:
        planned = len(header.cases) * len(header.arms) * header.repeats
        cases = ", ".join(some(dict.fromkeys(slot.case for slot in run.missing)))
        message = f"incomplete: {len(run.missing):,} of {planned:,} observations are missing"
        yield Finding("fail", "incomplete", message, [*_missing_shards(run), f"cases: {cases}"])
    if estimated := _estimated(run):
        message = f"estimated tokens: {', '.join(estimated)} not counted by a tokenizer"
        yield Finding(
            "fail", "estimated_tokens", message, ["name a tokenizer in the plan to see why it cannot be had"]
        )
    for arm in header.arms:
        tried = [
            o for o in run.observations if o.arm == arm and o.status not in ("unsupported", "not_started")
        ]
        faults = Counter(o.reason for o in tried if o.status in ("error", "timeout"))
        if faults:
            # Some errors are a result, and are published as one. Nothing but errors is no measurement.
            level: Level = "fail" if faults.total() == len(tried) else "note"
            message = f"{arm}: {faults.total():,} of {counted(len(tried), 'observation')} ended in an error"
            yield Finding(level, "errors", message, [reason for reason, _ in faults.most_common(3)])


def _missing_shards(run: Run) -> list[str]:
    shards = {part.header.shard for part in run.parts if part.header.shard}
    counts = {int(shard.partition("/")[2]) for shard in shards}
    absent = [f"{i}/{n}" for n in sorted(counts) for i in range(1, n + 1) if f"{i}/{n}" not in shards]
    return [f"missing shards: {', '.join(some(absent))}"] if absent else []


def _estimated(run: Run) -> list[str]:
    """A metric that is an estimate by definition, and says so in its name, is none of these."""
    tokens = {
        m.name for m in run.header.metrics if m.unit == "tokens" and not m.name.startswith("estimated_")
    }
    return sorted({name for o in run.observations for name in tokens if o.sources.get(name) == "estimated"})
