# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
version: 1.6.1
env: {CODEGRAPH_TELEMETRY: "0", DO_NOT_TRACK: "1", CODEGRAPH_NO_UPDATE_CHECK: "1", CODEGRAPH_NO_DOWNLOAD: "1", CODEGRAPH_NO_DAEMON: "1"}
setup: [{run: [&program "{{ project }}/.tools/codegraph/node_modules/.bin/codegraph", init, "{{ corpus }}"]}]
mcp: [*program, serve, --mcp, --path, "{{ corpus }}"]
# Callers are read from its source listings. The symbols that it lists as left out are neighbours of any kind,
# and it does not call them callers, so they count neither for it nor against it.
callers_in: {regex: '^(?:\*\*`[^`]+`\*\*|\d+\t.*)'}
steps:
  # The only tool that the server lists for a corpus of this size.
  read_one_function: &explore [{call: codegraph_explore, with: {query: "{{ [parent, symbol] | select | join('.') }}"}}]
  find_callers: [{call: codegraph_explore, with: {query: "callers of {{ [parent, symbol] | select | join('.') }}"}}]
  pre_edit_blast_radius: *explore
  locate_and_inspect: *explore
