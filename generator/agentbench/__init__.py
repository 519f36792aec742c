"""Benchmarks of coding-agent tools that a sceptic accepts."""

__version__ = "2.0.0"
