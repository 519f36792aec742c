# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
version: 2.1.0
mcp: ["{{ project }}/.tools/serena/bin/serena", start-mcp-server, --project, "{{ corpus }}", --agent-interface, tools, --enable-web-dashboard, "false"]
env: {SERENA_USAGE_REPORTING: "false", PYRIGHT_PYTHON_IGNORE_WARNINGS: "1"}
home_files:
  .serena/serena_config.yml: |
    projects: []
    ls_specific_settings: {python: {ls_path: "{{ project }}/.tools/serena/bin/pyright-langserver"}}
ready: {call: find_symbol, with: {name_path_pattern: main}} # the first call waits for the language server
errors: ["^Error", "^The answer is too long"]
line_base: 0
steps:
  # "Parent/name" for a method, and "/name" for a function at the top of its file.
  read_one_function:
    - {call: find_symbol, with: {name_path_pattern: &name "{{ parent or '' }}/{{ symbol }}", relative_path: "{{ file }}", include_body: true}}
  find_callers: &references [{call: find_referencing_symbols, with: {name_path: *name, relative_path: "{{ file }}"}}]
  pre_edit_blast_radius: *references
  locate_and_inspect: [{call: find_symbol, with: {name_path_pattern: *name, include_body: true}}]
