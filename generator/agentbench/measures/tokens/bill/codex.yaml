title: Codex
version: "0.177.3"
forwards: structured
definitions: {upfront: server}
mcp: {limit: {characters: 48000}}
shell: {limit: {characters: 40000}}
