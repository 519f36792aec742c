"""Drafts cases from a corpus or its history, and keeps them true as the code moves."""
