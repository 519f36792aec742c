# As benchmarks/sessions.py sees it. The tokens that the client adds come from its --calibrate.
title: OpenCode
version: "1.19.5"
forwards: text
definitions: {upfront: all}
mcp: {limit: {lines: 2000, bytes: 51200}}
shell: {limit: {lines: 2000, bytes: 51200}}
read: {limit: {lines: 2000, bytes: 51200}, per_line: 1.3}
search: {limit: {lines: 100}}
