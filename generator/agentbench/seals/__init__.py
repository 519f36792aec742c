"""Seals a plan before its numbers are seen, and replays it."""
