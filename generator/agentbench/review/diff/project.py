"""Compares a project's working tree with a revision, plan by plan."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from agentbench.analysis.changes import RoundChange
from agentbench.harness import weakening
from agentbench.measures.registry import MEASURES, measured_run
from agentbench.review.diff.commands import Command, new_commands
from agentbench.review.diff.plans import arm_names, plan_changes
from agentbench.review.diff.runs import run_changes
from agentbench.review.revision import ProjectState, Revision, WorkingTree, open_revision
from agentbench.spec import schema as schemas
from agentbench.spec.edits import KINDS, SpecChange, edits
from agentbench.spec.loader import Draft, draft_plan, draft_site, plans_among, spec_files
from agentbench.spec.plan import Plan
from agentbench.spec.problems import SpecError
from agentbench.store.reader import Stored

_INPUT_CODES = ("input_changed", "requests_removed", "baseline_input_changed")


@dataclass
class PlanDiff:
    name: str
    status: str  # added, removed, renamed, changed or unchanged
    was: str | None = None  # its name at the revision
    changes: list[SpecChange] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    results: RoundChange | None = None  # from the revision's current run to today's
    new_run: str | None = None
    stale: bool = False  # whether these changes leave today's current run behind
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, object]:
        return vars(self) | {
            "changes": [asdict(change) for change in self.changes],
            "commands": [asdict(command) for command in self.commands],
            "results": self.results and self.results.to_json(),
        }


@dataclass
class Diff:
    revision: str
    commit: str | None
    plans: list[PlanDiff]  # those with something to say
    site: list[SpecChange]

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(change.kind for plan in self.plans for change in plan.changes)
        found.update(change.kind for change in self.site)
        return {kind: found[kind] for kind in KINDS}

    @property
    def weakens(self) -> bool:
        return bool(self.counts["weakens"])

    def to_json(self) -> dict[str, object]:
        return {
            "revision": self.revision,
            "commit": self.commit,
            "weakens": self.weakens,
            "counts": self.counts,
            "plans": [plan.to_json() for plan in self.plans],
            "site": [asdict(change) for change in self.site],
        }


def diff_project(root: Path, revision: str) -> Diff:
    """Compares the working tree with a revision. Today's specs must be valid; the revision's need not be."""
    old = open_revision(root, revision)
    new = WorkingTree(old.root, old.top)
    before = drafts(old)
    if not before and not (new.root / "specs").is_dir():
        spec_files(new.root)  # raises: this is no project
    loaded = drafts(new)
    if problems := [problem for draft in loaded.values() for problem in draft.problems]:
        raise SpecError(problems)
    after = {name: draft.plan for name, draft in loaded.items() if draft.plan}
    former = former_names(before, after)
    plans = [_plan_diff(old, new, plan, former.get(name), before) for name, plan in after.items()]
    plans += [_removed(old, new, name, before[name]) for name in before if name not in former.values()]
    for folder in old.children(old.root / "results"):  # runs outlive their spec
        if folder.name not in before and (touched := list(run_changes(old, new, folder.name, folder.name))):
            if not (entry := next((plan for plan in plans if plan.name == folder.name), None)):
                plans.append(entry := PlanDiff(folder.name, "changed"))
            entry.changes += touched
    for plan in plans:
        plan.changes.sort(key=lambda change: KINDS.index(change.kind))
    said = [plan for plan in plans if plan.changes or plan.commands or plan.new_run or plan.notes]
    return Diff(revision, old.commit, said, _site_changes(old, new))


def drafts(snapshot: ProjectState) -> dict[str, Draft]:
    files = plans_among(snapshot.spec_files(), snapshot.read)
    return {name: draft_plan(snapshot.root, file, MEASURES, snapshot.read) for name, file in files.items()}


def former_names(before: dict[str, Draft], after: dict[str, Plan]) -> dict[str, str]:
    """Each plan's name at the revision. A new plan that holds most of a removed one counts as renamed."""
    found = {name: name for name in after if name in before}
    gone = {name: draft.plan for name, draft in before.items() if name not in after and draft.plan}
    came = [name for name in after if name not in before]
    scores = [(_likeness(plan, after[name]), name, was) for name in came for was, plan in gone.items()]
    for score, name, was in sorted(scores, key=lambda item: -item[0]):
        if score >= 0.5 and name not in found and was not in found.values():
            found[name] = was
    return found


def _likeness(before: Plan, after: Plan) -> float:
    if before.spec_digest == after.spec_digest:
        return 2
    old, new = _contents(before), _contents(after)
    return len(old & new) / max(len(old), 1) if before.measure == after.measure else 0


def _contents(plan: Plan) -> set[str]:
    cases, arms = {case.key for case in plan.cases}, {arm.digest for arm in plan.arms.values()}
    return cases | arms | {name for _, name in plan.inputs()}


def _plan_diff(
    old: Revision, new: WorkingTree, plan: Plan, was: str | None, known: dict[str, Draft]
) -> PlanDiff:
    found = PlanDiff(plan.name, "added" if not was else "changed" if was == plan.name else "renamed", was)
    then, now = old.stored(was) if was else Stored(plan.name), new.stored(plan.name)
    draft = known[was] if was else Draft(None, [])
    before = draft.plan
    if before:
        found.changes += plan_changes(before, plan, old, new, then.runs)
    if draft.problems:
        # What the broken parts held is unknown, so only what today's plan lacks of the rest is certain.
        found.changes = [change for change in found.changes if change.kind == "weakens"]
        message = f"its spec at {old.name} is invalid, so it is compared only in part: {draft.problems[0]}"
        problems = [str(problem) for problem in draft.problems]
        found.changes.append(SpecChange("measurement", "old_spec_invalid", "", message, problems))
    if not was:
        cases = f"cases: {len(plan.cases)}; " * bool(plan.cases)
        message = f"plan added: {plan.measure} ({cases}arms: {', '.join(plan.arms)})"
        found.changes.append(SpecChange("measurement", "plan_added", "", message))
    else:
        found.changes += run_changes(old, new, was, plan.name)
    if was and was != plan.name:
        found.changes.append(SpecChange("wording", "plan_renamed", "", f"renamed from {was}", was, plan.name))
        if new.parts(was):
            found.notes.append(f"its runs are still in results/{was}; move them to results/{plan.name}")
    found.commands = new_commands(before, plan, arm_names(before, plan) if before else {})
    _add_results(found, plan, then, now)
    if found.status == "changed" and not found.changes:
        found.status = "unchanged"
    return found


def _add_results(found: PlanDiff, plan: Plan, then: Stored, now: Stored) -> None:
    found.notes += [f"left out: {error}" for error in now.damaged if str(error) not in map(str, then.damaged)]
    if not (run := now.current):
        return
    earlier = then.current
    if not earlier or [p.checksums for p in earlier.parts] != [p.checksums for p in run.parts]:
        found.new_run = run.id
        found.results = RoundChange.of_runs(measured_run(earlier), measured_run(run)) if earlier else None
    other_inputs = not found.new_run and any(change.code in _INPUT_CODES for change in found.changes)
    moved = any(change.kind != "wording" for change in found.changes)
    found.stale = other_inputs or (moved and run.header.spec_digest != plan.spec_digest)


def _removed(old: Revision, new: WorkingTree, name: str, was: Draft) -> PlanDiff:
    change = SpecChange("weakens", "plan_removed", "", "plan removed")
    if (plan := was.plan) and plan.suite in new.spec_files():
        change = SpecChange(
            "weakens", "corpus_removed", f"corpora.{plan.member}", f"corpus removed: {plan.member}"
        )
    return PlanDiff(name, "removed", name, [change, *run_changes(old, new, name, name)])


def _site_changes(old: Revision, new: WorkingTree) -> list[SpecChange]:
    before = None
    with suppress(SpecError):
        before = draft_site(old.root, old.spec_files().get("site"), old.read)[0]
    after = draft_site(new.root, new.spec_files().get("site"), new.read)[0]
    found = edits(before, after, schemas.load(schemas.SITE), ("site",), prose=True)
    return [edit.change(weakening.of_key(replace(edit, trail=edit.trail[1:] or ("",)))) for edit in found]
