"""A suite's page, or one of its tools', in one language."""

from markupsafe import Markup

from agentbench.model import Text
from agentbench.report.page import Edition, Page, PlanPage
from agentbench.report.suite_view import SuiteView


class SuitePage(Page):
    view: SuiteView

    def __init__(self, edition: Edition, view: SuiteView, tool: str | None = None) -> None:
        super().__init__(edition, view, tool)
        self.members = {corpus: PlanPage(edition, member) for corpus, member in view.members.items()}

    @property
    def titles_translated(self) -> bool:
        return all(member.titles_translated for member in self.members.values())

    def prose(self, text: Text, rounds: int | None = None) -> Markup:
        """Renders an author's text, citing the last of the suite's first so many rounds."""
        return self.edition.prose(text, self.name, rounds)

    def member_address(self, corpus: str, tool: str | None = None) -> str:
        """Returns the address of a tool's detail on one corpus: its own page there, or else the member's."""
        member = self.members[corpus]
        return member.address(tool if member.view.several_tools and tool in member.summary.arms else None)
