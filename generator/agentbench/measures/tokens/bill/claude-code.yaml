title: Claude Code
version: "2.1.358"
forwards: structured
definitions: {upfront: names, instructions: {characters: 4096}}
mcp: {limit: {characters: 50000}, keeps: {bytes: 2000}}
shell: {limit: {characters: 30000}, keeps: {bytes: 2000}}
read: {limit: {tokens: 25000}, per_line: 1.3}
