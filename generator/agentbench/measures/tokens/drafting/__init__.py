"""Drafts cases and arms, and keeps cases true as the code moves."""
