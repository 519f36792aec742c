# As benchmarks/sessions.py sees it. The tokens that the client adds come from its --calibrate.
title: Claude Code
version: "2.1.358"
forwards: structured
resources: described
resources_with_structure: true
definitions:
  upfront: names
  upfront_key: anthropic/alwaysLoad
  instructions: {characters: 4096}
  per_tool: 5
  per_name: 6
  per_server: 53
  search_request: 26
mcp:
  limit: {characters: 50000}
  limit_key: anthropic/maxResultSizeChars
  highest_limit: 500000
  keeps: {characters: 2000}
  per_answer: 23
  per_request: 5
shell: {limit: {bytes: 30000}, keeps: {characters: 2000}, per_answer: 30.5, per_request: 6}
read: {limit: {tokens: 25000}, keeps: {tokens: 21250}, per_answer: 0.8, per_line: 2.2, per_request: 22}
