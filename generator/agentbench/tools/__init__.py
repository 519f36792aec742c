"""Child processes and MCP connections."""
