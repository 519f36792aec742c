"""Turns a run's stored steps into what each real client would send to its model."""
