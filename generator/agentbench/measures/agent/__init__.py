"""The agent measure."""
