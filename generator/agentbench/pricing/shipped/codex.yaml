# As benchmarks/sessions.py sees it. The tokens that the client adds come from its --calibrate.
title: Codex
version: "0.177.3" # with gpt-5.5, which calls tools directly and not from a script
forwards: structured
resources: whole
definitions: {upfront: server, per_tool: 5.6, per_server: 362, search_request: 11, search_finds: 8}
mcp: {limit: {bytes: 48000}, per_answer: 12, per_request: 4}
shell: {limit: {bytes: 40000}, per_answer: 35.1, per_request: 6}
