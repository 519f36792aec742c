"""Launches one trial: a fresh copy of the corpus, the agent, then the `accept` command."""

import glob
import re
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from agentbench.basics.digests import file_sha256
from agentbench.basics.reasons import Reason
from agentbench.corpus.corpus import Corpus
from agentbench.errors import UserError
from agentbench.harness.job import Job, RunningArm, ms_since
from agentbench.measures.agent.plan import AgentCase, AgentPlan, TrialDetails
from agentbench.measures.agent.trial import Trial
from agentbench.measures.agent.versions import starting_point
from agentbench.model import Observation, Slot
from agentbench.process.children import ToolError, ToolTimeout, ending, exit_of, last_words, storable
from agentbench.process.workspace import Workspace, workspace
from agentbench.spec.arms import Arm, ToolStep
from agentbench.spec.placeholders import PlaceholderError, expand
from agentbench.transcripts.reading import read_transcript
from agentbench.transcripts.summary import Transcript


class Launcher(RunningArm):
    """Launches the trials of every arm. It checks all cases first, so that a mistake costs no trial."""

    def __init__(self, job: Job[AgentPlan]) -> None:
        scratch = Path(tempfile.gettempdir()).resolve()
        if scratch.is_relative_to(job.plan.root.resolve()) or scratch.is_relative_to(job.corpus.root):
            raise UserError(
                f"trials would run in {scratch}, and inherit the agent instructions above it; "
                "set TMPDIR to a folder outside the project and the corpus"
            )
        self._job = job
        self._starts: dict[str | None, tuple[Corpus, str]] = {}  # the corpus and its version, by `rev`
        wanted = {slot.case for slot in job.slots}
        for case in job.plan.cases:
            if case.id in wanted:
                self._prepare(case)

    def _prepare(self, case: AgentCase) -> None:
        job, rev = self._job, case.rev
        if rev not in self._starts:
            try:
                self._starts[rev] = starting_point(job.plan, job.corpus, rev, job.say)
            except UserError as error:
                raise UserError(f"case '{case.id}': {error}") from error
        for name in case.expected_files:
            if why := self._starts[rev][0].lacks(name):  # no error, since the task may be to create it
                job.say(f"warning: case '{case.id}' expects a file that the agent has to create: {why}")
        if not (case.accept or job.plan.accept):
            job.say(f"warning: case '{case.id}' has no `accept` command, so its success will be unknown")

    def observe(self, slot: Slot, case: AgentCase) -> Observation:
        job, (corpus, code_version) = self._job, self._starts[case.rev]
        job.say(f"{slot.arm}: {slot.case}, repeat {slot.repeat}")
        with workspace(job.plan.root, job.plan.arms[slot.arm]) as space:
            trial = Trial(job, slot, case, "launched", space.scrubber)
            trial.under(code_version=code_version)
            corpus.copy_to(space.corpus)
            try:
                _Launch(trial, case, space).perform([*corpus.files, *trial.expected])
            except (ToolError, PlaceholderError) as error:
                _fail(trial, error)
            return trial.observation()


def _fail(trial: Trial, error: ToolError | PlaceholderError) -> None:
    """Fails the trial. Only the terminal is sure to get a program's words, which may be private."""
    scrub, found = trial.scrubber.text, trial.found
    trial.job.say(f"{found.arm}, {found.case}: {storable(error, scrub, quote=True)}")
    stored = storable(error, scrub, trial.job.keeps_answers)
    trial.fail(stored.status, stored.why)


class _Launch:
    def __init__(self, trial: Trial, case: AgentCase, space: Workspace) -> None:
        self.trial, self.case, self.space = trial, case, space
        self.job, self.arm = trial.job, trial.arm
        self.timeout = self.arm.timeout or self.job.plan.timeout
        self.stdout = space.folder / "stdout"

    def perform(self, watched: list[str]) -> None:
        self.trial.measured("counted", index_ms=self._steps("setup", self.arm.setup))
        before = self._digests(watched)
        self._agent()
        after = self._digests(watched)
        self._note_edits([name for name in before if before[name] != after[name]])
        if self.trial.found.status == "timeout":
            self.trial.measured("counted", success=0)  # or an arm that hangs would keep its success rate
        elif self.trial.found.status == "ok":
            try:
                elapsed = self._steps("incremental", self.arm.incremental)
                self.trial.measured("counted", incremental_index_ms=elapsed)
            except ToolError as error:  # the task is done, and can still be judged
                self.job.say(f"warning: {self.trial.found.arm}: {error}")
                self.trial.flag("update_failed")
            self.space.processes.end()  # nothing that the agent left may go on editing
            self._accept()

    def _steps(self, key: str, steps: Sequence[ToolStep]) -> float | None:
        began = time.perf_counter()
        for step in steps:
            command = self.space.command(step.run, self.space.with_env | self.case.values)
            try:
                self.space.run(command, step.timeout or self.timeout).check()
            except ToolError as error:
                raise ToolError(Reason.of("failed", what=f"`{key}`", cause=error.what), error.said) from error
        return ms_since(began) if steps else None

    def _agent(self) -> None:
        command = self.space.command(self.arm.run, self.space.with_env | self.case.values)
        older = self._transcripts()
        started, began = datetime.now(UTC), time.perf_counter()
        try:
            with self.stdout.open("wb") as output:
                done = self.space.run(command, self.timeout, output)
        except ToolTimeout as error:
            duration = ms_since(began)
            self.trial.fail("timeout", error.why)
        else:
            duration = ms_since(began)
            self.job.show("the agent's stderr", done.stderr)
            if done.code not in self.arm.exit_codes:
                _fail(self.trial, ToolError(exit_of(Reason.of("agent"), done.code), last_words(done.stderr)))
        self._read([path for path, stamp in self._transcripts().items() if older.get(path) != stamp])
        self.trial.measured("counted", duration_ms=duration)
        self.trial.under(timing="process")
        self.trial.began(started)

    def _transcripts(self) -> dict[Path, int]:
        """The matches of `transcript`, with their times: an inherited HOME holds earlier sessions too."""
        if not self.arm.transcript:
            return {}
        values = self.space.values | self.case.values
        literal = {name: glob.escape(v) if isinstance(v, str) else v for name, v in values.items()}
        pattern = str(expand(self.arm.transcript, literal))
        if pattern.startswith("~/"):
            pattern = literal["home"] + pattern[1:]
        names = glob.glob(pattern, root_dir=self.space.corpus, recursive=True, include_hidden=True)  # noqa: PTH207
        paths = (self.space.corpus / name for name in sorted(names))
        return {path: path.stat().st_mtime_ns for path in paths if path.is_file()}

    def _read(self, paths: list[Path]) -> None:
        wanted = self.arm.transcript
        home = Path(self.space.values["home"])
        found: dict[Path, Transcript] = {}
        problem = Reason.of("unwritten", path=wanted)
        for path in paths if wanted else [self.stdout]:
            try:
                found[path] = read_transcript(path, self.space.corpus, self.arm.reads, home)
            except UserError as error:
                problem = Reason.plain(str(error))
        parts = {checksum for transcript in found.values() for checksum in transcript.companion_sha256}
        own = [path for path, transcript in found.items() if transcript.sha256 not in parts]
        if len(own) == 1:
            self.trial.take_transcript(found[own[0]], own[0])
        elif own:
            names = ", ".join(path.name for path in own[:3])
            self.trial.fail("error", Reason.of("many_transcripts", count=len(own)).quoting(names))
        elif wanted:
            self.trial.fail("error", Reason.of("no_transcript", cause=problem))
        else:
            self.trial.flag("transcript_gaps")

    def _digests(self, names: Iterable[str]) -> dict[str, str | None]:
        found: dict[str, str | None] = dict.fromkeys(names)
        for name in found:
            with suppress(OSError):
                if (path := self.space.corpus / name).is_file():
                    found[name] = file_sha256(path)
        return found

    def _note_edits(self, changed: list[str]) -> None:
        """Adds the changed files. It flags any that the transcript lacks, as the first edit is in doubt."""
        seen = self.trial.edited
        if seen is not None and set(changed) - set(seen):
            self.trial.flag("transcript_gaps")
            self.trial.note(
                TrialDetails(gaps=[*(TrialDetails.of(self.trial.found).gaps or ()), "unseen_edits"])
            )
        self.trial.edited = list(dict.fromkeys([*(seen or ()), *changed]))

    def _accept(self) -> None:
        """Runs the `accept` command, in its own environment: the arm's could judge arms differently."""
        plan = self.job.plan
        if not (accept := self.case.accept or plan.accept):
            return
        with workspace(plan.root, Arm()) as judge, tempfile.TemporaryFile(dir=judge.folder) as output:
            command = judge.command(accept, self.case.values | {"corpus": str(self.space.corpus)})
            try:
                done = judge.processes.run(command, self.space.corpus, judge.env, plan.accept_timeout, output)
            except ToolError as error:
                if isinstance(error, ToolTimeout):
                    self.trial.measured("counted", success=0)
                raise type(error)(Reason.plain("`accept`").quoting(error.why)) from error
            output.seek(max(0, output.tell() - 65_536))
            stdout = output.read().decode("utf-8", "replace")
            printed = judge.scrubber.text(stdout + done.stderr)
        heading = f"accept {ending(done.code)}"
        self.job.show(heading, printed)
        self.trial.keep("accept", heading, printed)
        self.trial.measured("counted", success=int(done.code == 0))
        if plan.min_score is not None and done.code == 0:
            if not (score := re.fullmatch(r"-?\d{1,15}(\.\d+)?", stdout.strip().rpartition("\n")[2].strip())):
                raise ToolError(Reason.plain("`accept` must print a score as its last line, for `min_score`"))
            self.trial.scored("counted", float(score[0]))
