"""What the changes to a project since a git revision mean."""
