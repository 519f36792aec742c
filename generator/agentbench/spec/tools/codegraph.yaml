about: {kind: mcp, url: "https://github.com/colbymchenry/codegraph", text: A graph of symbols and their callers.}
install: {npm: ["@colbymchenry/codegraph@1.6.1"]}
env:
  CODEGRAPH_TELEMETRY: "0"
  DO_NOT_TRACK: "1"
  CODEGRAPH_NO_UPDATE_CHECK: "1"
  CODEGRAPH_NO_DOWNLOAD: "1"
  CODEGRAPH_NO_DAEMON: "1"
  NO_COLOR: "1"
setup: [{run: [codegraph, init, "{{ corpus }}"], timeout: 600}]
mcp: [codegraph, serve, --mcp, --path, "{{ corpus }}"]
steps: # it lists one tool, for every question
  read_one_function: &explore [{call: codegraph_explore, with: {query: "{{ [parent, symbol] | select | join('.') }}"}}]
  find_callers: *explore
  pre_edit_blast_radius: *explore
  locate_and_inspect: *explore
by_measure:
  retrieval:
    search:
      call: codegraph_explore
      with: {query: "{{ query }}"}
      places: {regex: '\(([^\s()]+):(\d+)\)|^- (\S+): |[^\s,(]:(\d+)(?:,|$)'} # a list of lines follows its file
