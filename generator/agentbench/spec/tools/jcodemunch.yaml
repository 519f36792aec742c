title: {en: jcodemunch-mcp, vi: jcodemunch-mcp, zh: jcodemunch-mcp, ko: jcodemunch-mcp}
about: {kind: mcp, url: "https://github.com/jgravelle/jcodemunch-mcp", text: "An index of symbols with their source, and a text search."}
install: {pypi: [jcodemunch-mcp==1.108.399]}
mcp: [jcodemunch-mcp]
env: {JCODEMUNCH_SHARE_SAVINGS: "0", JCODEMUNCH_USE_AI_SUMMARIES: "false", JCODEMUNCH_NO_VERSION_HINT: "1", DO_NOT_TRACK: "1"}
# Without the first setting it would take all the cases for one turn, and add a warning to each later answer.
# The second is its default only while there is no such file.
home_files:
  .code-index/config.jsonc: '{"turn_budget_tokens": 0, "tool_surface": "counter"}'
setup:
  - call: order
    with: {action: index_folder, args: {path: "{{ corpus }}"}, allow_state_change: true}
    capture: {repo: {json: repo}}
    timeout: 600
errors: ['\A\{"error"']
vars:
  name: "{{ [parent, symbol] | select | join('.') }}"
steps:
  read_one_function:
    - call: order
      with: {action: get_symbol_source, args: {repo: "{{ repo }}", symbol_id: "{{ file }}::{{ vars.name }}#{{ 'method' if parent else 'function' }}"}}
      may_fail: true
      capture: {offered: {json: "near_miss_ids[-1]", optional: true}}
    - {when: "{{ offered }}", call: order, with: {action: get_symbol_source, args: {repo: "{{ repo }}", symbol_id: "{{ offered }}"}}}
  # Its text search names each hit's function, and finds more callers than its call graph does.
  find_callers:
    - {call: order, with: {action: search_text, args: {repo: "{{ repo }}", query: '(?-i:\b{{ symbol | regex_escape }}[(<])', is_regex: true, max_results: 1000}}}
  pre_edit_blast_radius:
    - {call: order, with: {action: search_text, args: {repo: "{{ repo }}", query: '(?-i:\b{{ symbol | regex_escape }}\b)', is_regex: true, max_results: 1000}}}
  locate_and_inspect: # as JSON, because the compact format leaves the source out
    - call: order
      with: {action: search_symbols, args: {repo: "{{ repo }}", query: "{{ vars.name }}", detail_level: full, max_results: 1, format: json}}
      # A Go method has no parent in its id if its type is declared in another file.
      capture: {best: {json: &id "results[?contains(id, '::{{ vars.name }}#') || contains(id, '::{{ symbol }}#method')] | [0].id", optional: true}}
    - when: "{{ not best }}"
      call: order
      with: {action: search_symbols, args: {repo: "{{ repo }}", query: "{{ symbol }}", detail_level: compact, max_results: 50, format: json}}
      capture: {found: {json: *id, optional: true}}
    - {when: "{{ found }}", call: order, with: {action: get_symbol_source, args: {repo: "{{ repo }}", symbol_id: "{{ found }}"}}}
by_measure:
  retrieval:
    # As JSON, because the compact format abbreviates the paths.
    search: {call: order, with: {action: search_symbols, args: {repo: "{{ repo }}", query: "{{ query }}", format: json}}}
