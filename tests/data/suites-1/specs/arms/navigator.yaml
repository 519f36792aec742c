mcp: ["{{ python }}", -m, agentbench.examples.navigator, "{{ corpus }}"]
files: [navigator.yaml]
ready: {call: index_status, expect: {json: ready}}
steps:
  read_one_function:
    - {call: source, with: {symbol: &name "{{ [parent, symbol] | select | join('.') }}", file: "{{ file }}"}}
  find_callers: [{call: callers, with: {symbol: *name, file: "{{ file }}"}}]
  pre_edit_blast_radius: [{call: edit_context, with: {symbol: *name, file: "{{ file }}"}}]
  locate_and_inspect: [{call: locate, with: {query: *name}}]
