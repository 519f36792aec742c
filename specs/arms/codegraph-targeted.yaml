# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
# The same server through its narrower tools, which it answers but does not list by default.
version: 1.6.1
env: {CODEGRAPH_TELEMETRY: "0", DO_NOT_TRACK: "1", CODEGRAPH_NO_UPDATE_CHECK: "1", CODEGRAPH_NO_DOWNLOAD: "1", CODEGRAPH_NO_DAEMON: "1"}
setup: [{run: [&program "{{ project }}/.tools/codegraph/node_modules/.bin/codegraph", init, "{{ corpus }}"]}]
mcp: [*program, serve, --mcp, --path, "{{ corpus }}"]
steps:
  read_one_function:
    - {call: codegraph_node, with: {symbol: &symbol "{{ [parent, symbol] | select | join('.') }}", file: "{{ file }}", line: "{{ line }}", includeCode: true}}
  find_callers: [{call: codegraph_callers, with: {symbol: *symbol, file: "{{ file }}", limit: 1000}}]
  pre_edit_blast_radius: [{call: codegraph_impact, with: {symbol: *symbol, file: "{{ file }}", depth: 1}}]
  locate_and_inspect: [{call: codegraph_node, with: {symbol: *symbol, includeCode: true}}]
