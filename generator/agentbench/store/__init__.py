"""Append-only runs."""
