"""A small MCP server that answers questions about a Python code base from its syntax trees."""
