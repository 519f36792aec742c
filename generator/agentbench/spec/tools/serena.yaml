about: {kind: mcp, url: "https://github.com/oraios/serena", text: Symbols and references from a language server.}
summary:
  en: It runs in its `ide` context. If the project's pyright settings leave files out, such as the tests, they are widened to take them in.
  vi: Chạy trong ngữ cảnh `ide`. Nếu thiết lập pyright của dự án bỏ qua một số tệp, như các kiểm thử, thiết lập được mở rộng để bao gồm chúng.
  zh: 在 `ide` 上下文中运行。如果项目的 pyright 设置排除了某些文件（如测试），会放宽设置以包含它们。
  ko: '`ide` 컨텍스트로 실행합니다. 프로젝트의 pyright 설정이 테스트 같은 파일을 빼면, 그 파일도 포함하도록 설정을 넓힙니다.'
install:
  pypi: [serena-agent==2.1.0]
  from_source: [proxy-tools==0.1.0] # it has no wheel, and serena does not start without it
  npm: [pyright@1.1.403, typescript-language-server@5.1.3, typescript@5.9.3]
languages: [python, go, typescript]
# The `ide` context is for agents that have their own shell and file tools. It lists fewer tools than the default.
mcp: [serena, start-mcp-server, --project, "{{ corpus }}", --context, ide, --agent-interface, tools, --enable-web-dashboard, "false"]
env: {SERENA_USAGE_REPORTING: "false"}
home_files:
  .serena/serena_config.yml: |
    projects: []
    trusted_project_path_patterns: ["{{ corpus }}"]
    ls_specific_settings:
      python: {ls_path: "{{ installed }}/node_modules/.bin/pyright-langserver"}
      typescript: {ls_path: "{{ installed }}/node_modules/.bin/typescript-language-server"}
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
  python:
    # pyright looks for callers only in the files that the project has it check, which often leave out the
    # tests. So the copy's settings take in every file, and keep the rest, such as where imports are found.
    setup:
      - run:
          - sh
          - -c
          - |
            if test -f pyrightconfig.json; then mv pyrightconfig.json pyright-own.json; base='"extends": "pyright-own.json",'
            elif grep -qs '^\[*tool\.pyright' pyproject.toml; then base='"extends": "pyproject.toml",'
            else exit 0; fi
            echo "{$base"' "include": ["."], "exclude": ["**/node_modules", "**/.*"]}' > pyrightconfig.json
  go:
    needs:
      go: micromamba install -c conda-forge go-nocgo gopls
      gopls: go install golang.org/x/tools/gopls@latest
    env: {GOPROXY: "off", GOTOOLCHAIN: local, CGO_ENABLED: "0"}
    home_files: {.config/go/telemetry/mode: "off", Library/Application Support/go/telemetry/mode: "off"}
    # No corpus has its dependencies, and gopls cannot load a module older than Go 1.17 without them.
    setup: [{run: [find, ., -name, go.mod, -exec, sed, -i.old, -E, 's/^go 1\.1[0-6]$/go 1.17/', "{}", +]}]
    vars: {name: "/{{ symbol }}"} # a method has no parent here
