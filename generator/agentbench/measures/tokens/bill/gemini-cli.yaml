title: Gemini CLI
version: "0.72.0"
forwards: text
structure_alone: false
definitions: {upfront: all, per_tool: 50}
mcp: {limit: {characters: 40000}}
shell: {limit: {characters: 40000}}
read: {limit: {lines: 2000}}
search: {limit: {lines: 100}}
