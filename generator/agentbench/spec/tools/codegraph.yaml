about: {kind: mcp, url: "https://github.com/colbymchenry/codegraph", text: A graph of symbols and their callers.}
install: {npm: ["@colbymchenry/codegraph@1.6.1"]}
env:
  CODEGRAPH_MCP_TOOLS: explore,node # by default it lists `explore` alone
  CODEGRAPH_TELEMETRY: "0"
  DO_NOT_TRACK: "1"
  CODEGRAPH_NO_UPDATE_CHECK: "1"
  CODEGRAPH_NO_DOWNLOAD: "1"
  CODEGRAPH_NO_DAEMON: "1"
  NO_COLOR: "1"
setup: [{run: [codegraph, init, "{{ corpus }}"], timeout: 600}]
mcp: [codegraph, serve, --mcp, --path, "{{ corpus }}"]
steps:
  read_one_function:
    - call: codegraph_node
      with: {symbol: &symbol "{{ [parent, symbol] | select | join('.') }}", file: "{{ file }}", line: "{{ line }}", includeCode: true}
      capture: &cut {cut: {regex: '^\.\.\. \(output truncated\)', optional: true}}
    - &rest {when: "{{ cut }}", read_definition: "{{ symbol }}"}
  # Below 500 files the server never lists `callers` and `impact`. Its README offers these commands in their place.
  find_callers: [{run: [codegraph, callers, *symbol, --file, "{{ file }}", --limit, "1000"]}]
  pre_edit_blast_radius: [{run: [codegraph, impact, *symbol, --file, "{{ file }}", --depth, "1"]}]
  locate_and_inspect: [{call: codegraph_node, with: {symbol: *symbol, includeCode: true}, capture: *cut}, *rest]
by_measure:
  retrieval:
    env: {CODEGRAPH_MCP_TOOLS: explore}
    search:
      call: codegraph_explore
      with: {query: "{{ query }}"}
      places: {regex: '\(([^\s()]+):(\d+)\)|^- (\S+): |[^\s,(]:(\d+)(?:,|$)'} # a list of lines follows its file
