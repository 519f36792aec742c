"""What a row of `record --table` means for a trial, beyond its figures."""

from agentbench.basics.records import as_json
from agentbench.errors import UserError
from agentbench.measures.agent.plan import AgentPlan, TrialDetails
from agentbench.measures.agent.prices import inconsistency
from agentbench.measures.agent.trial import success_of
from agentbench.model import Observation


def complete_trial(plan: AgentPlan, trial: Observation) -> None:
    """Adds the success that follows from a score or a status, and notes a tool that went unused."""
    figures = trial.metrics
    if problem := inconsistency(figures):
        raise UserError(problem)
    if name := next((name for name in ("success", "tool_used") if figures.get(name, 0) % 1), None):
        raise UserError(f"`{name}` must be 0 or 1, as a row is one trial")
    if trial.status == "error":  # a fault says nothing about the task
        figures.pop("success", None)
    elif trial.status != "ok":
        figures["success"] = 0
    elif "score" in figures and (success := success_of(figures["score"], plan)) is not None:
        trial.flags += ["success_disputed"] * (figures.setdefault("success", success) > success)
    if trial.arm in plan.baselines:
        trial.flags += ["baseline_used_tool"] * bool(
            figures.get("tool_used") and not plan.arms[trial.arm].uses
        )
    elif figures.get("tool_used") == 0 and not plan.arms[trial.arm].passive:
        trial.flags.append("tool_not_used")
    trial.details = as_json(TrialDetails(origin="table"))
