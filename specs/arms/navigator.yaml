# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
files:
  - ../../generator/agentbench/examples/navigator/*.py
  - ../../generator/agentbench/examples/words.py
mcp: ["{{ python }}", -P, -m, agentbench.examples.navigator, "{{ corpus }}"]
ready: {call: index_status, expect: {json: ready}}
steps:
  read_one_function:
    - {call: source, with: {symbol: &symbol "{{ [parent, symbol] | select | join('.') }}", file: "{{ file }}"}}
  find_callers:
    - {call: callers, with: {symbol: *symbol, file: "{{ file }}"}}
  pre_edit_blast_radius:
    - {call: edit_context, with: {symbol: *symbol, file: "{{ file }}"}}
  locate_and_inspect: # the task does not give the file
    - {call: locate, with: {query: *symbol}}
