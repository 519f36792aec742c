"""Benchmarks of coding-agent tools that a sceptic accepts."""

__version__ = "1.0.0"
