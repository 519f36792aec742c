"""The tokens measure: what each arm's answers cost an agent."""
