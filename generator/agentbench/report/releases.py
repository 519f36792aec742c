"""What a run is called in a history: its tag or its tool's version, and whether it was committed."""

from agentbench.model import Run
from agentbench.report.charts import clip
from agentbench.report.markup import plain

_LONGEST = 32


def version(run: Run, arm: str) -> str:
    facts = run.arm_facts.get(arm)
    return clip(plain(facts.tool_version), _LONGEST) if facts else ""


def release(run: Run, subject: str | None = None) -> str:
    """Returns the run's tag, or else the version of the subject or of the only tool; else nothing."""
    tools = [arm for arm in run.header.arms if arm not in run.header.baselines and subject in (None, arm)]
    return run.header.provenance.tag or (version(run, tools[0]) if len(tools) == 1 else "")


def uncommitted(*runs: Run) -> bool:
    return any(part.header.provenance.dirty for run in runs for part in run.parts)
