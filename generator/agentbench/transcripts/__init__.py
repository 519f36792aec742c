"""Agents' transcripts, hook events and Harbor jobs, reduced to figures and events that may be published."""
