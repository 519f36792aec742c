"""A project: its validated specs and its stored runs."""

from dataclasses import dataclass
from pathlib import Path

from agentbench.model import SiteSpec
from agentbench.spec.plan import Plan
from agentbench.store.layout import plan_folder
from agentbench.store.reader import Stored, read_plan


@dataclass(frozen=True)
class Project:
    root: Path
    site: SiteSpec
    plans: dict[str, Plan]

    def stored(self, plan: str) -> Stored:
        return read_plan(plan_folder(self.root, plan))
