about: {kind: mcp, url: "https://github.com/tirth8205/code-review-graph", text: "A graph of calls and references, made for reviews."}
install: {pypi: [code-review-graph==2.3.9]}
env: {FASTMCP_CHECK_FOR_UPDATES: "off", DO_NOT_TRACK: "1"}
setup: [{run: [code-review-graph, build, --repo, "{{ corpus }}"], timeout: 600}]
mcp: [code-review-graph, serve, --repo, "{{ corpus }}"]
errors: ['\A\{"status":"(?!ok)']
vars:
  name: "{{ [parent, symbol] | select | join('.') }}"
  target: "{{ file }}::{{ [none if unknown else parent, symbol] | select | join('.') }}"
  nearest: "(results[?ends_with(qualified_name, '::{{ [parent, symbol] | select | join('.') }}')] || results[?ends_with(name, '{{ symbol }}')])[0]"
steps:
  # No tool returns one function's source, so its lines are looked up and then read.
  read_one_function:
    - call: semantic_search_nodes_tool
      with: &best {query: "{{ vars.name }}", kind: Function, limit: 1}
      capture: {node: {json: "results[?ends_with(qualified_name, '/{{ file }}::{{ vars.name }}')] | [0]", optional: true}}
    - when: "{{ not node }}"
      call: query_graph_tool
      with: {pattern: file_summary, target: "{{ file }}", max_results: 1000}
      capture: {node: {json: "results[?ends_with(name, '{{ symbol }}') && line_end >= `{{ line }}`] | [0]", optional: true}}
    - {read: "{{ file }}", from: "{{ node.line_start }}", to: "{{ node.line_end }}"}
  locate_and_inspect:
    - call: semantic_search_nodes_tool
      with: *best
      capture:
        node: {json: "results[?ends_with(qualified_name, '::{{ vars.name }}')] | [0]", optional: true}
        found: {json: "results[0].file_path", optional: true}
    - when: "{{ not node }}"
      call: semantic_search_nodes_tool
      with: {query: "{{ symbol }}"}
      capture:
        node: {json: "{{ vars.nearest }}", optional: true}
        found: {json: "{{ vars.nearest }}.file_path", optional: true}
    - {read: "{{ found }}", from: "{{ node.line_start }}", to: "{{ node.line_end }}"}
  find_callers:
    - &callers
      call: query_graph_tool
      with: {pattern: callers_of, target: "{{ file }}::{{ vars.name }}", detail_level: minimal}
      may_fail: true
      capture: {unknown: {regex: '"status":"not_found"', optional: true}, omitted: &omitted {json: results_omitted, optional: true}}
    - &without_parent # some methods are indexed without their class
      when: "{{ unknown }}"
      call: query_graph_tool
      with: {pattern: callers_of, target: "{{ vars.target }}", detail_level: minimal}
      capture: {omitted: *omitted}
    # The minimal answer stops at five results. If it leaves some out, the whole one is asked for.
    - &all_callers {when: "{{ omitted }}", call: query_graph_tool, with: {pattern: callers_of, target: "{{ vars.target }}", max_results: 1000}}
  pre_edit_blast_radius:
    - *callers
    - *without_parent
    - *all_callers
    - {call: query_graph_tool, with: {pattern: references_to, target: "{{ vars.target }}", detail_level: minimal}, capture: {omitted: *omitted}}
    - {when: "{{ omitted }}", call: query_graph_tool, with: {pattern: references_to, target: "{{ vars.target }}", max_results: 1000}}
by_measure:
  retrieval:
    search: {call: semantic_search_nodes_tool, with: {query: "{{ query }}"}, places: "results[].[file_path, line_start]"}
