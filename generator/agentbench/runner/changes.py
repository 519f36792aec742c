"""Decides whether stored observations still stand for a plan, for `build`, `check`, carrying and resuming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from agentbench import __version__
from agentbench.basics.digests import file_sha256
from agentbench.basics.scrub import Scrubber
from agentbench.corpus.corpus import open_corpus
from agentbench.harness.measure import Prepared
from agentbench.measures.registry import measure_named
from agentbench.model import ArmMarks, Header, Part, Run
from agentbench.runner.marks import UNSET, comparable, mark_like, variable_marks
from agentbench.runner.named_files import NamedFile, NamedFiles
from agentbench.runner.pins import pins_of, unmatched, unpinned
from agentbench.spec import schema as schemas
from agentbench.spec.arms import Arm, ToolStep
from agentbench.spec.plan import Plan

# What has changed: the measure's version; how the plan measures; the plan, though in nothing that an
# observation rests on; the corpus; a tool's `files`; something else of a tool.
Certain = Literal["measure", "method", "layout", "corpus", "files", "tool"]
# Why it is unknown. `incomparable` could have been known where and when the run was made.
Doubt = Literal["unpinned", "corpus_unpinned", "not_built", "version_unknown", "incomparable"]


@dataclass(frozen=True)
class Change:
    """Something that has changed since a run, or may have."""

    code: Certain | Doubt
    text: str
    arm: str | None = None  # None where it concerns them all
    details: tuple[str, ...] = ()

    @property
    def certain(self) -> bool:
        return self.code in get_args(Certain)

    def __str__(self) -> str:
        return f"{self.arm}: {self.text}" if self.arm else self.text


def changes(plan: Plan, parts: Sequence[Part], prepared: Prepared[Any] | None = None) -> list[Change]:
    """Lists what has or may have changed since these parts of one run. An arm is unchanged only without any.

    Without `prepared` it builds, starts and downloads nothing, and so knows less.
    """
    old = parts[-1].header
    if old.reported:
        same = old.spec_digest in plan.same_figures
        return [Change("incomparable" if same else "method", "its newest run was reported, not measured")]
    listed = list(_of_plan(plan, old, prepared))
    if not prepared and any(change.code == "method" for change in listed):
        return listed
    files, written = NamedFiles(plan), {name for part in parts for name in part.header.written}
    for name, arm in plan.arms.items():
        # An arm that had not begun is measured as it is now.
        marks = [p.header.marks.get(name) for p in parts if any(o.arm == name for o in p.observations)]
        of_arm = _of_arm(plan, arm, old, prepared, files, [each for each in marks if each], written)
        listed += (replace(change, arm=name) for change in of_arm)
    return sorted(dict.fromkeys(listed), key=lambda change: not change.certain)


def changed_arms(prepared: Prepared[Any], run: Run) -> set[str]:
    """Returns the arms whose trials no longer stand, whatever else of the plan has changed."""
    certain = [change for change in changes(prepared.plan, run.parts, prepared) if change.certain]
    if any(change.code == "measure" for change in certain):
        return set(prepared.plan.arms)
    unseen = prepared.unbuilt.keys() & run.header.provenance.pins.keys()
    return unseen | {change.arm for change in certain if change.arm}


def _of_plan(plan: Plan, old: Header, prepared: Prepared[Any] | None) -> Iterator[Change]:
    if old.measure != plan.measure:
        yield Change("method", "the measure changed")
    elif old.measure_version != (version := measure_named(plan.measure).version):
        versions = f"`{plan.measure}` was at version {old.measure_version}, and is at {version}"
        yield Change("measure", f"another version of agentbench counted in another way ({versions})")
    elif releases := {old.provenance.agentbench} - {__version__}:
        yield Change("incomparable", f"another version of agentbench, {releases.pop()}, measured the run")
    yield from _of_inputs(plan, old.provenance.inputs)
    if prepared:
        yield from _of_header(old, prepared.header, plan)
    elif old.spec_digest not in plan.same_figures:
        yield Change("method", "its spec changed")
    else:
        yield from _of_local_corpus(plan, old)


def _of_inputs(plan: Plan, earlier: dict[str, str]) -> Iterator[Change]:
    checksums = {name: file_sha256(plan.path(name)) for _, name in plan.inputs()}
    stored_as = dict(zip(checksums, Scrubber(plan.root).data(checksums), strict=True))
    for trail, name in plan.inputs():
        if checksums[name] != earlier.get(stored_as[name], earlier.get(name)):
            yield Change("method", f"{name} changed", str(trail[1]) if trail[0] == "arms" else None)


def _of_header(old: Header, new: Header, plan: Plan) -> Iterator[Change]:
    if old.provenance.corpus_digest != new.provenance.corpus_digest:
        yield Change("corpus", "the corpus changed")
    origins = (header.provenance.tokenizer for header in (old, new))
    if len({origin and replace(origin, tiktoken=None) for origin in origins}) > 1:
        yield Change("method", "the tokenizer changed")
    if old.spec_digest != new.spec_digest:
        # Any other key counts, so that one which a measure adds is safe. A task's `expect` is in its cases.
        before, after = (schemas.substance(header.spec, plan.schema) for header in (old, new))
        for key in sorted({*before, *after} - {"arms", "absent", "baselines", "tasks", "cases"}):
            if before.get(key) != after.get(key):
                yield Change("method", f"`{key}` changed")
        yield Change("layout", "its spec changed")
    if old.cases != new.cases:  # by their keys: the stored spec lacks their secrets and quoted code
        yield Change("method", "`cases` changed")
    if old.metrics != new.metrics:
        yield Change("method", "the metrics changed")


def _of_local_corpus(plan: Plan, old: Header) -> Iterator[Change]:
    spec, commit = plan.corpus, old.provenance.corpus and old.provenance.corpus.commit
    if not (spec and (spec.path or spec.git)):
        return
    if spec.rev and len(spec.rev) >= 7 and str(commit).startswith(spec.rev):
        return
    if spec.git and not plan.path(spec.git.removeprefix("file://")).is_dir():
        text = f"the corpus is at {spec.rev} of another repository"
        yield Change("corpus_unpinned", text, details=(f"it was measured at {commit}",))
    elif open_corpus(spec, plan.root).digest != old.provenance.corpus_digest:
        yield Change("corpus", "the corpus changed")


def _of_arm(
    plan: Plan,
    arm: Arm,
    old: Header,
    prepared: Prepared[Any] | None,
    files: NamedFiles,
    earlier: list[ArmMarks],
    written: set[str],
) -> Iterator[Change]:
    if old.arms.get(arm.name) != arm.digest:
        yield Change("method", "its spec changed" if arm.name in old.arms else "it is new")
        return
    if arm.name in unpinned(plan):
        yield Change("unpinned", "it has no `files` to pin it")
    may_be_absent = bool(arm.build or plan.manual or measure_named(plan.measure).traits.costly)
    absent = Change("not_built", f"it is not {'built' if arm.build else 'installed'}")
    if arm.name in prepared.unbuilt if prepared else may_be_absent and unmatched(plan, arm):
        yield absent
        return
    pins = prepared.pins.get(arm.name, {}) if prepared else pins_of(plan, arm)
    stored = (prepared.scrubber if prepared else Scrubber(plan.root)).data(pins)
    if differing := old.provenance.pins.get(arm.name, {}).items() ^ stored.items():
        yield Change("files", "its `files` changed", details=tuple(sorted(dict(differing))))
    named = files.of(arm, pins, written)
    for marks in earlier:
        for name in sorted((marks.files.keys() | named.keys()) - written - stored.keys()):
            if name not in named and may_be_absent and not prepared:
                yield absent
            else:
                yield from _of_named_file(name, marks.files.get(name), named.get(name))
        if arm.is_launched:
            yield from _of_variables(marks.variables, variable_marks(arm))
            if isinstance(arm.version, ToolStep):
                yield from _of_version(marks.version, prepared.header.marks[arm.name] if prepared else None)


def _of_named_file(name: str, earlier: str | None, named: NamedFile | None) -> Iterator[Change]:
    if earlier and named:
        yield from _of_mark(name, earlier, mark_like(earlier, named))
    else:
        yield Change("tool", f"{name} {'is gone' if earlier else 'is new'}")


def _of_variables(then: dict[str, str], now: dict[str, str]) -> Iterator[Change]:
    for name, present in now.items():
        if UNSET not in (earlier := then.get(name, UNSET), present):
            yield from _of_mark(f"the value of {name}", earlier, present)
        elif earlier != present and earlier == UNSET:
            yield Change("tool", f"{name} was not set, and now is")
        elif earlier != present:  # as in a job that only checks, and is given no secrets
            yield Change("incomparable", f"{name} is not set here")


def _of_version(earlier: str | None, now: ArmMarks | None) -> Iterator[Change]:
    if not now:
        yield Change("version_unknown", "its `version` command was not run")
    elif earlier and now.version:
        yield from _of_mark("what its `version` command prints", earlier, now.version)
    else:
        code: Doubt = "incomparable" if earlier else "version_unknown"
        yield Change(code, "its `version` command gave no version")


def _of_mark(what: str, earlier: str, present: str) -> Iterator[Change]:
    if not comparable(earlier, present):
        yield Change("incomparable", f"{what} can be compared only on the machine that measured it")
    elif earlier != present:
        yield Change("tool", f"{what} changed")
