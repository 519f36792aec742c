"""The session model: what each real client would send to its model for a run's steps, and what that costs."""
