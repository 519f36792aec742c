"""Latency, memory and CPU of a helper that answers one JSON line at a time."""
