"""Two small real tools to measure. agentbench runs them only as child processes."""
