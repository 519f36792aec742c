"""Prepares a plan, measures it and stores the run."""
