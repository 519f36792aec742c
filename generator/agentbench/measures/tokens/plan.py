"""A tokens plan, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from agentbench.spec.arms import Arm, Expect, ToolStep
from agentbench.spec.plan import Case, Plan


@dataclass(frozen=True)
class Step(ToolStep):
    """A tool's step, or one that reads the corpus. Exactly one key says which."""

    cat: str = ""
    read: str = ""
    from_: int | str = 1
    to: int | str = ""
    read_definition: str = ""
    grep: str = ""
    grep_then_cat: str = ""
    globs: Sequence[str] = ()
    in_: str = ""
    word: bool = False
    regex: bool = False
    definition: bool = False
    context: int | None = None


@dataclass(frozen=True)
class TokensArm(Arm):
    steps: dict[str, Sequence[Step]] = field(default_factory=dict)  # by task


@dataclass(frozen=True)
class TokensCase(Case):
    task: str
    expect: Expect = field(default_factory=Expect)


@dataclass(frozen=True, kw_only=True)
class TokensPlan(Plan):
    arms: Mapping[str, TokensArm]
    cases: Sequence[TokensCase]
