"""A retrieval plan, and what its observations keep beside their metrics, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypedDict, cast

from agentbench.model import Details, Run, Spec
from agentbench.spec.arms import Arm, Capture, ToolStep
from agentbench.spec.plan import Case, Plan


@dataclass(frozen=True)
class SearchStep(ToolStep):
    paths: str = ""
    places: str | Capture = ""  # a text is JMESPath


@dataclass(frozen=True)
class Incremental:
    append: str
    edit: str = ""
    steps: Sequence[ToolStep] = ()
    ready: ToolStep | None = None


@dataclass(frozen=True)
class RetrievalArm(Arm):
    use: str = ""
    trec: str = ""
    tag: str | None = None
    search: SearchStep | None = None
    incremental: Incremental | None = None


@dataclass(frozen=True)
class RetrievalCase(Case):
    task: str
    query: str = ""
    expected_files: Sequence[str] = ()
    expected_functions: Sequence[str] = ()

    @property
    def words(self) -> str:
        """What an arm searches for."""
        return self.query or self.task

    @property
    def functions(self) -> list[str]:
        return list(dict.fromkeys(self.expected_functions))

    @property
    def files(self) -> list[str]:
        return files_of(self.expected_files, self.expected_functions)


def files_of(files: Sequence[str], functions: Sequence[str]) -> list[str]:
    """Returns the files that a case expects: those that it lists, and those of its functions."""
    return list(dict.fromkeys([*files, *(label.partition("::")[0] for label in functions)]))


@dataclass(frozen=True, kw_only=True)
class RetrievalPlan(Plan):
    arms: Mapping[str, RetrievalArm]
    cases: Sequence[RetrievalCase]
    limit: int
    chars_per_token: float

    @property
    def by_function(self) -> bool:
        return any(case.expected_functions for case in self.cases)


class RetrievalSpec(Spec):
    limit: int


def limit_of(run: Run) -> int:
    return cast(RetrievalSpec, run.header.spec)["limit"]


def by_function(run: Run) -> bool:
    return any(metric.name == "function_recall" for metric in run.header.metrics)


@dataclass(frozen=True)
class View:
    """How the expected functions fare in an answer, as some clients deliver it."""

    clients: list[str]
    tokens: int  # that they deliver
    shown: list[str]
    named: list[str]
    missed: list[str]
    reading: int  # the tokens of the named

    def share(self, *functions: list[str]) -> float:
        return sum(map(len, functions)) / len(self.shown + self.named + self.missed)


def function_metrics(views: Sequence[View]) -> dict[str, float]:
    """Returns the shares that were found and shown, as means over the clients."""
    each = [view for view in views for _ in view.clients]
    return {
        "function_recall": fmean(view.share(view.shown, view.named) for view in each),
        "functions_shown": fmean(view.share(view.shown) for view in each),
    }


@dataclass(frozen=True)
class FoundFiles(Details):
    """The files that an arm found. All fields are None for a full scan, and for a search that failed."""

    files: list[str] | None = None
    hits: list[list[int]] | None = None  # each hit's rank, and the estimated tokens read up to its end
    missed_files: list[str] | None = None
    views: list[View] | None = None  # where the case expects functions


class Control(TypedDict):
    """A control's means over the cases."""

    function_recall: float
    cost: float  # in the default session


def fates(views: Sequence[View]) -> str:
    """Lists each expected function as shown, named or missed; by client, where the clients differ."""
    lists: dict[str, list[str]] = {}
    for view in views:
        kinds = {"shown ": view.shown, "named ": view.named, "missed": view.missed}
        text = "\n".join(f"{kind}  {label}" for kind, labels in kinds.items() for label in labels)
        lists.setdefault(text, []).extend(view.clients)
    return "\n".join(f"{', '.join(names)}:\n" * (len(lists) > 1) + text for text, names in lists.items())
