# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
version: 2.17.1
mcp: ["{{ project }}/.tools/code-index/bin/code-index-mcp", --project-path, "{{ corpus }}"]
setup: [{call: build_deep_index}]
errors: ['"status":\s*"error"', "^Error"]
steps:
  read_one_function:
    - &body {call: get_symbol_body, with: {file_path: "{{ file }}", symbol_name: "{{ [parent, symbol] | select | join('.') }}"}}
  find_callers:
    - {call: search_code_advanced, with: {pattern: "{{ symbol }}(", regex: false, max_results: 200}}
  pre_edit_blast_radius:
    - {call: search_code_advanced, with: {pattern: "{{ symbol }}", max_results: 200}}
  locate_and_inspect:
    - {call: search_code_advanced, with: {pattern: "def {{ symbol }}"}}
    - *body
