"""Measures several plans with a number of jobs. A job is one arm of one plan, in a process of its own."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module

from agentbench.basics.digests import sha256
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.model import ArmFacts, Limitation, Observation, Run
from agentbench.process.workers import Send, Worker, await_messages, end_all
from agentbench.runner.execute import Progress, Recorder, Work, perform, recording
from agentbench.runner.observe import observe
from agentbench.runner.prepare import Built
from agentbench.runner.timing import why_timed
from agentbench.spec.plan import Plan

Decide = Callable[[Plan, Say, Built], Work | Run | None]  # prepares a plan, and says what it needs
PlanResult = tuple[Plan, Run | UserError | None]


def measure_plans(
    plans: Sequence[Plan], decide: Decide, jobs: int, progress: Progress
) -> Generator[PlanResult, None, None]:
    """Yields each plan's run, or the error that it ended in, in the plans' order.

    Close the generator: that ends the jobs when the caller stops early.
    """
    for group in _groups(plans) if jobs > 1 else ([plan] for plan in plans):
        timed = why_timed(group[0]) if jobs > 1 else ""
        if jobs > 1 and not timed:
            yield from _Schedule(decide, jobs, progress).outcomes(group)
            continue
        if timed:
            progress.say(f"{group[0].name}: measured alone and with one job, as {timed}")
        found: Run | UserError | None
        try:
            found = perform(decide(group[0], progress.say, set()), progress)
        except UserError as error:
            found = error
        yield group[0], found


def _groups(plans: Sequence[Plan]) -> Iterator[list[Plan]]:
    """Groups the plans that may overlap: none is timed, and no later one's build replaces a running tool."""
    group: list[Plan] = []
    for plan in plans:
        if group and (why_timed(plan) or why_timed(group[0]) or not _builds(plan) <= _builds(group[0])):
            yield group
            group = []
        group.append(plan)
    if group:
        yield group


def _builds(plan: Plan) -> set[tuple[str, ...]]:
    return {tuple(step.run) for arm in plan.arms.values() for step in arm.build}


@dataclass(frozen=True)
class _Notes:
    """What a job has written into its own copy of the header."""

    facts: dict[str, object]
    arm_facts: dict[str, ArmFacts]
    limitations: list[Limitation]


def _measure_arm(recorder: Recorder, arm: str, send: Send) -> None:
    """Measures an arm in a worker. Only the process that started it writes the part and the terminal."""
    prepared, header = recorder.work.prepared, recorder.writer.header

    def keep(data: bytes) -> str:
        send(data)
        return sha256(data)

    def noted() -> None:
        own = {name: facts for name, facts in header.arm_facts.items() if name == arm}
        send(_Notes(header.facts, own, header.limitations))

    job = replace(prepared.job([slot for slot in recorder.left if slot.arm == arm], send), keep=keep)
    with closing(observe(prepared, job, noted)) as observations:
        for found in observations:
            send(found)
    noted()


@dataclass(eq=False)
class _Entry:
    """A plan in the schedule. It has ended once none of its arms waits or works."""

    plan: Plan
    outcome: Run | UserError | None = None
    part: ExitStack = field(default_factory=ExitStack)
    waiting: deque[tuple[Recorder, str]] = field(default_factory=deque)
    working: dict[Worker, Recorder] = field(default_factory=dict)

    def abandon(self) -> None:
        """Leaves the part unfinished, for `--resume`."""
        self.waiting.clear()
        self.working.clear()
        with suppress(InterruptedError), self.part:
            raise InterruptedError

    @contextmanager
    def failing_alone(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.outcome = error
            end_all(self.working)
            self.abandon()


class _Schedule:
    """Keeps the jobs busy. A plan is prepared only when a job is free, so few corpora are in memory."""

    def __init__(self, decide: Decide, jobs: int, progress: Progress) -> None:
        self._decide, self._jobs, self._progress = decide, jobs, progress
        self._built: Built = set()
        self._entries: deque[_Entry] = deque()

    @property
    def _working(self) -> dict[Worker, _Entry]:
        return {worker: entry for entry in self._entries for worker in entry.working}

    def outcomes(self, plans: Sequence[Plan]) -> Iterator[PlanResult]:
        pending, entries = deque(plans), self._entries
        try:
            while pending or entries:
                free = len(self._working) < self._jobs
                if free and (entry := next((entry for entry in entries if entry.waiting), None)):
                    self._start(entry)
                elif entries and not (entries[0].waiting or entries[0].working):
                    entry = entries.popleft()
                    yield entry.plan, entry.outcome
                elif free and pending:
                    entries.append(entry := _Entry(pending.popleft()))
                    with entry.failing_alone():
                        self._prepare(entry)
                else:
                    self._listen()
        finally:
            end_all(self._working)
            for entry in entries:
                entry.abandon()

    def _prepare(self, entry: _Entry) -> None:
        work, arms = self._decide(entry.plan, self._progress.say, self._built), entry.plan.arms
        if not isinstance(work, Work):
            entry.outcome = work
            return
        recorder = entry.part.enter_context(recording(work, self._progress))
        names = list(dict.fromkeys(slot.arm for slot in recorder.left))
        if any(arms[name].mcp or arms[name].url for name in names):
            import_module("agentbench.process.server")  # once for all workers: it takes a second
        # Tools first: the built-in arms are quick, and fill the gaps at the end.
        entry.waiting += [(recorder, name) for name in sorted(names, key=lambda name: not arms[name].is_tool)]
        if not names:
            recorder.measure()
            self._finish(entry, recorder)

    def _start(self, entry: _Entry) -> None:
        recorder, arm = entry.waiting.popleft()
        worker = Worker(f"measured {arm} in '{entry.plan.name}'", partial(_measure_arm, recorder, arm))
        entry.working[worker] = recorder
        if len(self._working) > 1:
            for other in (other for known in self._entries for other in known.working.values()):
                other.writer.header.limit([Limitation("side_by_side")])
        worker.start()

    def _listen(self) -> None:
        working = self._working
        for worker in await_messages(working):
            if worker in (entry := working[worker]).working:  # unless its plan has just failed
                with entry.failing_alone():
                    self._take(entry, worker)

    def _take(self, entry: _Entry, worker: Worker) -> None:
        recorder = entry.working[worker]
        match worker.receive():
            case Observation() as found:
                recorder.add(found)
            case bytes(evidence):
                recorder.writer.keep(evidence)
            case str(message):
                self._progress.say(f"{entry.plan.name}: {message}")
            case _Notes(facts, arm_facts, limitations):
                header = recorder.writer.header
                header.facts |= facts
                header.arm_facts |= arm_facts
                header.limit(limitations)
                recorder.checkpoint()
            case None:
                end_all([worker])
                del entry.working[worker]
                if not (entry.waiting or entry.working):
                    self._finish(entry, recorder)

    def _finish(self, entry: _Entry, recorder: Recorder) -> None:
        entry.part.close()
        entry.outcome = recorder.stored()
