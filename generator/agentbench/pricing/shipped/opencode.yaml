# As benchmarks/sessions.py sees it. The tokens that the client adds come from its --calibrate.
title: OpenCode
version: "1.19.5"
forwards: text
resources: embedded
definitions: {upfront: all, per_tool: 5, per_server: 282}
mcp: {limit: {lines: 2000, bytes: 51200}, per_request: 1}
shell: {limit: {lines: 2000, bytes: 51200}, per_answer: 5.7, per_request: 5}
read: {limit: {lines: 2000, bytes: 51200}, per_answer: 13.4, per_line: 3.5, per_request: 18.6}
search: {limit: {lines: 100}, per_answer: 25.3, per_line: 0.1, per_request: 0.8}
