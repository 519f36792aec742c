"""Drafts cases and arms, and keeps cases true as the code moves."""

from agentbench.harness.drafter import Drafter
from agentbench.measures.tokens.drafting import arm, convert, draw, redraw, refresh

DRAFTER = Drafter(draw.draw, redraw.redraw, refresh.refresh, convert.convert, arm.draft_arm)
