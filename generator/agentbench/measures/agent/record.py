"""`record`: takes in trials that ran elsewhere. It starts none of an arm's commands."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from agentbench.analysis.gate import failure
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Prepared, require_slot
from agentbench.measures.agent.gaps import reasons
from agentbench.measures.agent.plan import AgentPlan, TrialDetails
from agentbench.measures.agent.prices import COUNTS, inconsistency
from agentbench.measures.agent.record_run import open_recording, trial_identity
from agentbench.measures.agent.trial import Trial, Typed, success_of
from agentbench.measures.agent.versions import last_commit, uncommitted
from agentbench.model import Gate, Observation, Run, Slot
from agentbench.report.messages import Messages
from agentbench.spec.source import corpus_path
from agentbench.transcripts.events import Usage
from agentbench.transcripts.reading import read_session, read_transcript
from agentbench.transcripts.summary import Transcript

_EXCLUDED = {"failed": "the task failed", "low_recall": "its recall is too low"}


@dataclass(frozen=True)
class RecordOptions:
    typed: Typed
    case: str = ""
    arm: str = ""
    transcript: str | None = None
    session: str | None = None
    harbor: str = ""
    reward: str | None = None
    root: str | None = None
    repeat: int | None = None
    new_run: bool = False


def record_trial(prepared: Prepared[AgentPlan], request: RecordOptions, say: Say) -> Observation:
    plan = prepared.plan
    require_slot(plan, prepared.header.cases, request.case, request.arm)
    corpus = prepared.corpus
    root = request.root or (str(corpus.root) if corpus else None)
    typed, transcript = _with_corpus_paths(request.typed, root), _transcript(plan, request, root)
    _require_consistent(typed, transcript)
    case = next(case for case in plan.cases if case.id == request.case)
    with open_recording(prepared, request.new_run, say) as run, run.part() as (job, writer):
        slot = Slot(case.id, request.arm, request.repeat or run.next_slot(case.id, request.arm).repeat)
        trial = Trial(job, slot, case, "recorded", prepared.scrubber)
        if transcript:
            trial.take_transcript(transcript, Path(request.transcript) if request.transcript else None)
        trial.take_typed(typed)
        if corpus and plan.corpus and plan.corpus.path and "code_version" not in typed.conditions:
            _note_code(trial, corpus, prepared)
        corrects = slot in run.held
        run.add(writer, found := trial.observation())
    if corpus:
        for name in dict.fromkeys([*trial.expected, *typed.read]):
            if (why := corpus.lacks(name)) and name not in (trial.edited or ()):
                say(f"warning: {why}")
    action = "corrected" if corrects else "recorded"
    say(f"{plan.name}: {action} {slot.case}, {slot.arm}, repeat {slot.repeat} in run {prepared.header.run}")
    say(_outcome(found, prepared.header.gate))
    return found


def _transcript(plan: AgentPlan, request: RecordOptions, root: str | None) -> Transcript | None:
    reads = plan.arms[request.arm].reads
    if request.session:
        return read_session(request.session, root, reads)
    return read_transcript(request.transcript, root, reads) if request.transcript else None


def _with_corpus_paths(typed: Typed, root: str | None) -> Typed:
    def inside(name: str) -> str:
        path = Path(corpus_path(name))
        for form in (path, path.resolve()) if path.is_absolute() and root else ():
            if form.is_relative_to(str(root)):
                path = form.relative_to(str(root))
                break
        if path.is_absolute() or path.parts[:1] in ((), ("..",)):
            raise UserError(f"'{name}' is no file within the corpus; give its path from the corpus's top")
        return path.as_posix()

    read, edited = list(map(inside, typed.read)), list(map(inside, typed.edited))
    return replace(typed, read=read, edited=edited, expected=list(map(inside, typed.expected)))


def _require_consistent(typed: Typed, transcript: Transcript | None) -> None:
    told = transcript.tokens if transcript else Usage()
    counts: dict[str, float] = {
        name: count for name, count in zip(COUNTS, told, strict=True) if count is not None
    }
    if typed.figures and (problem := inconsistency(counts | typed.figures)):
        raise UserError(problem)


def _note_code(trial: Trial, corpus: Corpus, prepared: Prepared[AgentPlan]) -> None:
    """Notes the code's version from the corpus folder. A change that the trial did not make is flagged."""
    if commit := last_commit(corpus, prepared.plan.root):
        trial.under(code_version=commit)
        if uncommitted(corpus, prepared.plan.root).difference(trial.edited or ()):
            trial.flag("code_unverified")
    elif corpus.digest == prepared.header.provenance.corpus_digest:
        trial.under(code_version=corpus.digest)
    else:
        trial.flag("code_unverified")


def _outcome(found: Observation, gate: Gate) -> str:
    lines = [f"  {name}: {value:,.10g} ({found.sources[name]})" for name, value in found.metrics.items()]
    trial = TrialDetails.of(found)
    lines += [f"  {name}: at least {count:,}" for name, count in (trial.at_least or {}).items()]
    lines += [f"  missed: {name}" for name in trial.missed_files or ()]
    lines += [f"  note: {reason}" for reason in reasons(found, Messages())]
    if (why := failure(found, gate)) == "unknown":
        hint = "its success is unknown (--status, or --score with the plan's `min_score`)"
        why = hint if "success" not in found.metrics else "its recall is unknown (--read)"
    if why:
        lines.append(
            f"  in the tables, it counts towards no saving: {found.reason or _EXCLUDED.get(why, why)}"
        )
    return "\n".join(lines)


def carry_over(prepared: Prepared[AgentPlan], changed_arms: Callable[[Run], set[str]], say: Say) -> None:
    """Copies every trial of the previous run that a change to the plan does not touch."""
    plan = prepared.plan
    with open_recording(prepared, False, say) as run:
        if not (previous := run.previous):
            raise UserError(f"plan '{plan.name}' has no earlier run to carry trials over from")
        held = {trial_identity(found) for found in run.held.values()}
        standing = _unaffected(previous, prepared, changed_arms(previous))
        trials = [found for found in standing if trial_identity(found) not in held]
        if trials:
            with run.part() as (_, writer):
                for found in trials:
                    run.carry_over(writer, _judged_anew(found, previous, plan))
    total = len(previous.observations)
    say(f"{plan.name}: carried over {len(trials)} of the {total} trials of run {previous.id}")


def _judged_anew(trial: Observation, run: Run, plan: AgentPlan) -> Observation:
    """Returns a trial of an earlier run with the success that its score has under a changed `min_score`."""
    if (
        "score" not in trial.metrics
        or trial.status != "ok"
        or run.header.spec.get("min_score") == plan.min_score
    ):
        return trial
    success = success_of(trial.metrics["score"], plan)
    if success is None:
        return trial
    sources = trial.sources | {"success": trial.sources["score"]}
    return replace(trial, metrics=trial.metrics | {"success": success}, sources=sources)


def _unaffected(run: Run, prepared: Prepared[AgentPlan], changed_arms: set[str]) -> list[Observation]:
    """The run's trials whose case, arm, tool, corpus and `accept` command are what they were."""
    old, new = run.header, prepared.header
    if any(old.spec.get(key) != new.spec.get(key) for key in ("corpus", "accept", "demonstration")):
        return []
    cases = {case.id for case in old.cases if case in new.cases}
    arms = new.arms.keys() - changed_arms
    # A slot that was not started, or whose tool could not be built, holds no trial.
    return [o for o in run.observations if o.case in cases and o.arm in arms and TrialDetails.of(o).recorded]
