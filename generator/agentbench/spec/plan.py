"""A validated plan, typed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from agentbench.basics.digests import digest
from agentbench.basics.files import from_home, on_disk
from agentbench.basics.records import Json, from_json
from agentbench.model import BudgetSpec, Spec, Text
from agentbench.spec import schema as schemas
from agentbench.spec.arms import Arm
from agentbench.spec.problems import Place, Problem, Trail

OPTIONAL_FIELDS = ("parent", "line")  # a placeholder may name them where a case leaves them out


@dataclass(frozen=True)
class CorpusSpec:
    path: str | None = None
    git: str | None = None
    rev: str | None = None
    archive: str | None = None
    pypi: str | None = None
    sha256: str | None = None
    include: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    language: str | None = None


@dataclass(frozen=True)
class Case:
    id: str
    index: int
    fields: Mapping[str, object]  # all but its prose; an author may add any

    @cached_property
    def key(self) -> str:
        """The digest of what the case measures, which leaves out its id and its wording."""
        return digest({name: value for name, value in self.fields.items() if name != "id"})

    @property
    def values(self) -> Json:
        """The values that the case gives to placeholders."""
        return {**dict.fromkeys(OPTIONAL_FIELDS), **self.fields}


@dataclass(frozen=True)
class Labels:
    """Who chose the cases' expected files."""

    by: Text = ""
    source: str = ""
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The keys that common.json defines. A measure adds its own in a subclass."""

    name: str
    root: Path
    spec: Spec  # the resolved data: parts read in, defaults filled, paths relative to `root`
    schema: Json
    files: Sequence[str] = ()  # the spec files that it was read from
    locate: Callable[[Trail, bool], Place] | None = None
    suite: str | None = None  # that it is a member of
    corpora: Sequence[str] = ()  # all of that suite's
    round: str = ""  # shared by the members that one command measures
    absent: Sequence[str] = ()  # the arms that do not run on its corpus's language
    absent_budgets: Sequence[BudgetSpec] = ()  # theirs, which `spec` leaves out
    measure: str
    arms: Mapping[str, Arm]
    cases: Sequence[Case] = ()
    baselines: list[str] = field(default_factory=list)
    subject: str | None = None
    repeats: int = 1
    corpus: CorpusSpec | None = None
    tokenizer: str | None = None
    evidence: str = "digest"
    content: str = "text"
    min_recall: float = 0
    labels: str | Labels | None = None
    manual: bool = False

    @cached_property
    def spec_digest(self) -> str:
        """The digest of all that can change a measurement. A task's `expect` is already in its cases."""
        return digest(self._substance)

    @cached_property
    def same_figures(self) -> set[str]:
        """The spec digests of this plan under any `evidence`, which changes what is stored but no figure."""
        rest = {key: value for key, value in self._substance.items() if key != "evidence"}
        return {digest(rest), *(digest(rest | {"evidence": kind}) for kind in ("full", "digest"))}

    @cached_property
    def _substance(self) -> Json:
        kept: Json = schemas.substance(self.spec, self.schema)
        kept.pop("tasks", None)
        return {key: sorted(value) if key == "baselines" else value for key, value in kept.items()}

    @property
    def member(self) -> str:
        """The name of its corpus in its suite; empty outside one."""
        return self.name[len(self.suite) + 1 :] if self.suite else ""

    def is_rival(self, arm: str) -> bool:
        return self.subject not in (None, arm) and arm not in self.baselines

    def inputs(self) -> Iterator[tuple[Trail, str]]:
        """Yields the files, other than specs and the corpus, that the measurement reads."""
        rest = {key: value for key, value in self.spec.items() if key != "cases"}
        for trail, value, schema in schemas.walk(rest, self.schema):
            if schema.get("x-input") and isinstance(value, str):
                yield trail, value

    def path(self, resolved: str) -> Path:
        return on_disk(self.root / from_home(resolved))

    def problem(self, trail: Trail, message: str, key: bool = False) -> Problem:
        return Problem(self.locate(trail, key) if self.locate else Place(self.name), message)


def whole_suites(plans: Iterable[Plan]) -> dict[str, list[Plan]]:
    """Groups plans by their suite, leaving out the suites of which a member is not among them."""
    found: dict[str, list[Plan]] = {}
    for plan in plans:
        if plan.suite:
            found.setdefault(plan.suite, []).append(plan)
    return {name: members for name, members in found.items() if len(members) == len(members[0].corpora)}


@dataclass(frozen=True)
class PlanFormat:
    """What loading needs of a measure: the folder with its schema.json and arms/, and its type of plan."""

    folder: Path
    plan_type: type[Plan]

    @cached_property
    def schema(self) -> Json:
        """The plan's JSON Schema; empty for a measure that only another release knows."""
        schema = dict(schemas.load(path)) if (path := self.folder / "schema.json").is_file() else {}
        if schema.pop("if", None):  # it serves editors, which see a suite before it is split into members
            schema["required"] = schema["required"] + schema.pop("else")["required"]
        return schema

    def read(self, name: str, root: Path, spec: Spec) -> Plan:
        """Types a resolved spec that its schema accepts."""
        arm_schema = schemas.child(schemas.child(self.schema, "arms"), "")
        case_schema = schemas.child(schemas.child(self.schema, "cases"), 0)
        arms = {
            key: arm | {"name": key, "spec": arm, "schema": arm_schema} for key, arm in spec["arms"].items()
        }
        cases = [
            case | {"index": index, "fields": schemas.substance(case, case_schema)}
            for index, case in enumerate(spec.get("cases", ()))
        ]
        own = {"name": name, "root": root, "spec": spec, "schema": self.schema}
        return from_json(self.plan_type, spec | own | {"arms": arms, "cases": cases})
