"""Child processes, their scratch folders, and MCP connections."""
