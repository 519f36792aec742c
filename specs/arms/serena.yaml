# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
version: 2.1.0
files: [../../.tools/serena/2.1.0, ../../.tools/go/0.20.0, ../../.tools/typescript-language-server/5.1.3]
# The `ide` context is for agents that have their own shell and file tools. It lists fewer tools than the default.
mcp: [&program "{{ project }}/.tools/serena/bin/serena", start-mcp-server, --project, "{{ corpus }}", --context, ide, --agent-interface, tools, --enable-web-dashboard, "false"]
env: {SERENA_USAGE_REPORTING: "false", PYRIGHT_PYTHON_IGNORE_WARNINGS: "1"}
home_files:
  .serena/serena_config.yml: |
    projects: []
    trusted_project_path_patterns: ["{{ corpus }}"]
    ls_specific_settings:
      python: {ls_path: "{{ project }}/.tools/serena/bin/pyright-langserver"}
      typescript: {ls_path: "{{ project }}/.tools/typescript-language-server/node_modules/.bin/typescript-language-server"}
ready: {call: find_symbol, with: {name_path_pattern: main}} # the first call waits for the language server
errors: ["^Error", "^The answer is too long"]
line_base: 0
timeout: 180
vars:
  name: "{{ parent or '' }}/{{ symbol }}" # a leading slash means the top of a file
steps:
  read_one_function:
    - call: find_symbol
      with: {name_path_pattern: "{{ vars.name }}", relative_path: "{{ file }}", include_body: true}
      capture: &found {found: {regex: name_path, optional: true}}
    - {when: "{{ not found }}", call: find_symbol, with: {name_path_pattern: "{{ symbol }}", relative_path: "{{ file }}", include_body: true}}
  find_callers: &references
    - call: find_referencing_symbols
      with: {name_path: "{{ vars.name }}", relative_path: "{{ file }}"}
      may_fail: true
      capture: {refused: {regex: '\AError', optional: true}}
    # The name fits several symbols of the file, or lies in a namespace, so its exact path is looked up.
    - when: "{{ refused }}"
      call: find_symbol
      with: {name_path_pattern: "{{ symbol }}", relative_path: "{{ file }}"}
      capture: {exact: {json: "max_by([?body_location.start_line < `{{ line }}`], &body_location.start_line).name_path"}}
    - {when: "{{ refused }}", call: find_referencing_symbols, with: {name_path: "/{{ exact }}", relative_path: "{{ file }}"}}
  pre_edit_blast_radius: *references
  locate_and_inspect:
    - {call: find_symbol, with: {name_path_pattern: "{{ vars.name }}", include_body: true}, capture: *found}
    - {when: "{{ not found }}", call: find_symbol, with: {name_path_pattern: "{{ symbol }}", include_body: true}}
by_language:
  go:
    env: {PATH: "{{ project }}/.tools/go/bin:/usr/bin:/bin", GOPROXY: "off", GOTOOLCHAIN: local, CGO_ENABLED: "0"}
    home_files: {.config/go/telemetry/mode: "off", Library/Application Support/go/telemetry/mode: "off"}
    # No corpus has its dependencies, and gopls cannot load a module older than Go 1.17 without them.
    setup: [{run: [sed, -i.old, -E, 's/^go 1\.1[0-6]$/go 1.17/', go.mod]}]
    vars: {name: "/{{ symbol }}"} # a method has no parent here
