"""`record --harbor`: a Harbor job's trials, with their rewards, as one part."""

from collections import Counter
from dataclasses import replace

from agentbench.basics.reasons import Reason
from agentbench.corpus.sources import Say
from agentbench.errors import UserError, suggest
from agentbench.harness.measure import Prepared, require_slot
from agentbench.measures.agent.plan import AgentCase, AgentPlan, TrialDetails
from agentbench.measures.agent.record import RecordOptions
from agentbench.measures.agent.record_run import open_recording
from agentbench.measures.agent.trial import Trial, stamp
from agentbench.transcripts.harbor import HarborTrial, read_job

_TIMED_OUT = "AgentTimeoutError"
# Endings that Harbor's `error_policy.py` lays at the agent's door, so that the reward stands.
_OUT_OF_BOUNDS = {
    *("ContextWindowExceededError", "ContextLengthExceededError", "OutputTokenExceededError"),
    *("OutputLengthExceededError", "AgentSafetyRefusalError", "ContentPolicyViolationError"),
}
_AGENTS_OWN = {*_OUT_OF_BOUNDS, "NonZeroAgentExitCodeError"}


def record_job(prepared: Prepared[AgentPlan], request: RecordOptions, say: Say) -> None:
    """Imports a job, whole or not at all. Trials that the run has are skipped, so it can be read again."""
    plan = prepared.plan
    arms = [arm for name, arm in plan.arms.items() if request.arm in ("", name)]
    reads = {tool: argument for arm in arms for tool, argument in arm.reads.items()}
    listed = list(read_job(request.harbor, request.root, reads))
    finished = [trial for trial in listed if trial.exception != "Unfinished"]
    finished.sort(key=lambda trial: trial.started_at.timestamp() if trial.started_at else 0)
    placed = [(t, _case(plan, t), _arm(prepared, t, request), _reward(t, request.reward)) for t in finished]
    if request.arm and len(agents := {(t.agent, t.model) for t in finished}) > 1:
        say(f"warning: the job has {len(agents)} agents or models, and all go into the arm '{request.arm}'")
    stored: Counter[str] = Counter()
    with open_recording(prepared, request.new_run, say) as run:
        held = {(found.arm, TrialDetails.of(found).trial) for found in [*run.held.values(), *run.replaced]}
        if new := [row for row in placed if (row[2], _identity(row[0])) not in held]:
            with run.part() as (job, writer):
                for source, case, arm, reward in new:
                    trial = Trial(job, run.next_slot(case.id, arm), case, "harbor", prepared.scrubber)
                    _take(trial, source, reward)
                    trial.take_typed(request.typed)
                    run.add(writer, found := trial.observation(), _identity(source))
                    stored[found.status] += 1
    counts = {
        "ended in an error": stored["error"],
        "were already there": len(placed) - len(new),
        "have not finished, and were left": len(listed) - len(finished),
    }
    notes = "".join(f"; {count} {what}" for what, count in counts.items() if count)
    say(f"{plan.name}: imported {len(new)} trials{f' into run {prepared.header.run}' * bool(new)}{notes}")


def _identity(trial: HarborTrial) -> str:
    """The trial's name with its start time, since another job may use the same name."""
    return f"{trial.trial_name} {stamp(trial.started_at) or ''}".strip()


def _case(plan: AgentPlan, trial: HarborTrial) -> AgentCase:
    """The case with the id of the trial's task. A task from a registry is named `organisation/task`."""
    cases = {case.id: case for case in plan.cases}
    if case := cases.get(trial.task_name) or cases.get(trial.task_name.rpartition("/")[2]):
        return case
    raise UserError(
        f"trial {trial.trial_name} is of the task '{trial.task_name}', and plan '{plan.name}' has no case "
        f"with that id{suggest(trial.task_name, cases)}"
    )


def _arm(prepared: Prepared[AgentPlan], trial: HarborTrial, request: RecordOptions) -> str:
    plan = prepared.plan
    if not request.arm and trial.agent not in plan.arms:
        raise UserError(
            f"no arm is named after the agent of trial {trial.trial_name} ({trial.agent}); add --arm"
        )
    require_slot(plan, prepared.header.cases, plan.cases[0].id, arm := request.arm or str(trial.agent))
    return arm


def _reward(trial: HarborTrial, key: str | None) -> float | None:
    if not trial.rewards:
        return None
    key = key or (next(iter(trial.rewards)) if len(trial.rewards) == 1 else "reward")
    if key not in trial.rewards:
        keys = ", ".join(trial.rewards)
        raise UserError(f"trial {trial.trial_name} has no reward '{key}'; name one with --reward: {keys}")
    return trial.rewards[key]


def _take(trial: Trial, source: HarborTrial, reward: float | None) -> None:
    why = Reason.plain(f"Harbor: {source.exception}")
    least = trial.job.plan.min_score
    success = None if reward is None else int(reward >= (1 if least is None else least))
    if source.exception == _TIMED_OUT:
        trial.fail("timeout", why)
        success = success or 0
    elif source.exception in _AGENTS_OWN:
        success = success or 0
        trial.found.because(None if success else why)
    elif source.exception:
        trial.fail("error", why)
    if transcript := source.transcript:
        # A fault that the agent got over did not cost the task, and a limit shows in a transcript as a fault.
        blameless = success or source.exception in _OUT_OF_BOUNDS
        trial.take_transcript(replace(transcript, fault=None) if blameless else transcript, None)
    else:
        trial.billed(source.tokens, None)
        trial.flag("transcript_gaps")
    # Harbor's dollars are of the tokens that it states, which may leave out subagents.
    if "cost_usd" not in trial.found.metrics and not (
        transcript and transcript.tokens.size > source.tokens.size > 0
    ):
        trial.measured("provider", cost_usd=source.usd)
    if source.transcript_error:
        trial.job.say(f"warning: {source.transcript_error}")
    score = reward if least is not None or reward not in (0, 1) else None  # else it only repeats the success
    trial.measured("counted", duration_ms=source.duration_ms, success=success, score=score)
    trial.began(source.started_at)
    trial.under(
        model=trial.found.conditions.get("model") or source.model,
        agent=source.agent,
        agent_version=source.version and f"{source.agent} {source.version}",
        code_version=source.task_checksum,
        timing="process" if source.duration_ms is not None else None,
    )
    trial.note(TrialDetails(trial=_identity(source), rewards=dict(source.rewards) or None))
