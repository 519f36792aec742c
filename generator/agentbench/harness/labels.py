"""Says how far the cases' expected files can be trusted, by who chose them."""

from agentbench.model import Limitation
from agentbench.spec.plan import Labels, Plan

_BY_SOURCE = {"tool": "labels_from_tool", "model": "labels_by_model", "history": "labels_from_history"}


def label_limitations(plan: Plan) -> list[Limitation]:
    """Returns the limitation, if any, that follows from the plan's `labels`."""
    labels = plan.labels or Labels()
    if isinstance(labels, str):
        labels = Labels(source=labels) if labels in _BY_SOURCE else Labels(by=labels.strip())
    if labels.source == "tool" or labels.by in [arm for arm in plan.arms if arm not in plan.baselines]:
        return [Limitation("labels_from_tool")]
    if not labels.source and not labels.by:
        return [Limitation("labels_unknown")]
    if labels.source in _BY_SOURCE and not labels.confirmed:
        return [Limitation(_BY_SOURCE[labels.source])]
    return []
