"""A suite's page, or one of its tools', in one language."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from agentbench.model import Limitation, Text
from agentbench.report import verdict
from agentbench.report.board import Board
from agentbench.report.page import Edition, Page, PlanPage
from agentbench.report.suite_verdict import suite_limitation, suite_verdicts
from agentbench.report.suite_view import SuiteView


class SuitePage(Page):
    def __init__(self, edition: Edition, view: SuiteView, tool: str | None = None) -> None:
        super().__init__(edition, view.name, view.spec, tool)
        self.view = view
        self.members = {corpus: PlanPage(edition, member) for corpus, member in view.members.items()}
        self.runs = [member.run for member in view.members.values() if member.runs]

    @property
    def marks(self) -> list[str]:
        return self.view.marks

    @property
    def several_tools(self) -> bool:
        return self.view.several_tools

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def started(self) -> str:
        return max(run.header.started for run in self.runs)

    @property
    def limitations(self) -> Sequence[Limitation]:
        return self.view.limitations

    def limitation(self, limitation: Limitation) -> str:
        return suite_limitation(limitation, self.m, self.arm)

    def all_verdicts(self) -> list[verdict.Headline]:
        pooled = self.view.pooled
        return self.edition.headlines(pooled, partial(suite_verdicts, pooled, self.m, self.arm))

    @property
    def titles_translated(self) -> bool:
        return all(member.titles_translated for member in self.members.values())

    def prose(self, text: Text, rounds: int | None = None) -> Markup:
        """Renders an author's text, citing the last of the suite's first so many rounds."""
        return self.edition.prose(text, self.name, rounds)

    def member_address(self, corpus: str, tool: str | None = None) -> str:
        """Returns the address of a tool's detail on one corpus: its own page there, or else the member's."""
        member = self.members[corpus]
        return member.address(tool if member.several_tools and tool in member.summary.arms else None)
