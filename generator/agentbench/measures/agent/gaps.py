"""What a trial's transcript does not show, and whether that could hide tokens."""

from collections.abc import Iterator

from agentbench.measures.agent.plan import TrialDetails
from agentbench.model import Observation
from agentbench.report.messages import Messages

# A forked session had its parent's findings for nothing, or paid for a history that it did not need.
_HIDE_DOLLARS = {"damaged_lines", "torn_last_line", "forked"}
_HIDE_TOKENS = {*_HIDE_DOLLARS, "unknown_usage", "missing_subagents"}
HIDE_CALLS = frozenset(["hidden_calls", "hidden_commands", "missing_subagents"])
_SHORT_OF_TOKENS = {"lacks_usage", "placeholder_output"}  # unless a higher stated total makes up for them
_HIDE_THE_EDIT = {"hidden_calls", "missing_subagents", "no_root", "unseen_edits"}


def tokens_in_doubt(observation: Observation, in_dollars: bool) -> bool:
    """Whether the trial may have cost something else than its figures say. Stated dollars cover all of it."""
    trial = TrialDetails.of(observation)
    gaps, difference = set(trial.gaps or ()), trial.tokens_difference or 0
    if in_dollars and "cost_usd" in observation.metrics:
        return bool(gaps & _HIDE_DOLLARS)
    return bool(gaps & _HIDE_TOKENS or difference < 0 or (gaps & _SHORT_OF_TOKENS and not difference))


def reasons(observation: Observation, m: Messages) -> list[str]:
    """Says why figures are missing from a trial that has a transcript, or are in doubt."""
    difference = TrialDetails.of(observation).tokens_difference or 0
    keys = (f"agent.gap.{code}" for code in _codes(observation))
    return [m(key, difference=abs(difference)) for key in keys if m.has(key)]


def _codes(observation: Observation) -> Iterator[str]:
    trial = TrialDetails.of(observation)
    gaps = set(trial.gaps or ())
    yield from sorted(gaps)
    if trial.tool_calls is None:  # there was no transcript
        return
    if not ({"input_tokens", "output_tokens"} <= observation.metrics.keys() or trial.at_least):
        yield "no_usage"
    elif "exploration_tokens" not in {*observation.metrics, *(trial.at_least or ())}:
        if trial.files_edited == []:
            yield "no_edit"
        elif not gaps & _HIDE_THE_EDIT and "unseen_edits" not in observation.flags:
            yield "totals_only"
