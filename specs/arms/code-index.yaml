# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
version: 2.17.1
mcp: ["{{ project }}/.tools/code-index/bin/code-index-mcp", --project-path, "{{ corpus }}"]
setup: [{call: build_deep_index}]
errors: ['"status":\s*"error"', "^Error"]
steps:
  read_one_function:
    - {call: get_symbol_body, with: {file_path: "{{ file }}", symbol_name: &symbol "{{ [parent, symbol] | select | join('.') }}"}}
  find_callers:
    - {call: search_code_advanced, with: {pattern: "{{ symbol }}(", regex: false, max_results: 1000}}
  pre_edit_blast_radius:
    - {call: search_code_advanced, with: {pattern: '\b{{ symbol }}\b', regex: true, max_results: 1000}}
  locate_and_inspect: # the task does not give the file, so it searches for the Python class or function first
    - call: search_code_advanced
      with: {pattern: "{{ 'class ' ~ parent if parent else '^(async )?def ' ~ symbol }}\\b", regex: true}
      capture: {found: {json: "results[0].file"}}
    - {call: get_symbol_body, with: {file_path: "{{ found }}", symbol_name: *symbol}}
