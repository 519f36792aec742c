mcp: ["{{ python }}", -m, agentbench.examples.navigator, "{{ corpus }}"]
ready: {call: index_status, expect: {json: ready}}
steps:
  read_one_function: [{call: source, with: {symbol: "{{ [parent, symbol] | select | join('.') }}"}}]
  find_callers: [{call: callers, with: {symbol: "{{ symbol }}"}}]
