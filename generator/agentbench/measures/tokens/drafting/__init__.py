"""Drafts cases and arms, and keeps cases true as the code moves."""

from functools import partial

from agentbench.harness.drafter import Drafter
from agentbench.measures.tokens.drafting import arm, convert, draw, refresh

DRAFTER = Drafter(
    draw.draw, refresh.refresh, partial(refresh.refresh, strengthen=True), convert.convert, arm.draft_arm
)
