# As benchmarks/sessions.py sees it. The tokens that the client adds come from its --calibrate.
title: Gemini CLI
version: "0.72.0" # without ripgrep
forwards: text
structure_alone: false
resources: titled
definitions: {upfront: all, per_tool: 58, per_server: 44}
mcp: {limit: {characters: 40000}, per_answer: 10, per_request: 3}
shell: {limit: {characters: 40000}, per_answer: 26.7, per_request: 7}
read: {limit: {lines: 2000, bytes: 65536}, per_answer: 81, per_line: 0.1, per_request: 9}
search:
  {limit: {lines: 100}, around: [50, 15, 15], per_line_around: 9.6, per_answer: 89.6, per_line: -8.5, per_request: 3}
