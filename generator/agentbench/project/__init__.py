"""A project: loading, starting and building it."""
