"""Drafts cases and arms, and keeps cases true as the code moves."""

from agentbench.harness.drafter import Drafter
from agentbench.measures.tokens.drafting import arm, convert, draw, refresh

DRAFTER = Drafter(draw.draw, refresh.refresh, convert.convert, arm.draft_arm)
