about: {kind: command, url: "https://github.com/ast-grep/ast-grep", text: Searches code by its syntax.}
install: {pypi: [ast-grep-cli==0.51.3]}
languages: [python, go, typescript]
exit_codes: [0, 1] # 1 is no match
steps:
  # A rule finds the definition. The `github` format is the shortest that gives its first and last line.
  read_one_function:
    - run: [ast-grep, scan, --format=github, --inline-rules, "{{ vars.definition }}", "{{ file }}"]
      capture: {last: {regex: ',line={{ line }},endLine=(\d+)', optional: true}}
    - {read: "{{ file }}", from: "{{ line }}", to: "{{ last }}"}
  locate_and_inspect:
    - run: [ast-grep, scan, --format=github, --inline-rules, "{{ vars.definition }}"]
      capture:
        found: {regex: 'file=([^,]+)', optional: true}
        first: {regex: ',line=(\d+)', optional: true}
        last: {regex: ',endLine=(\d+)', optional: true}
    - {read: "{{ found }}", from: "{{ first }}", to: "{{ last }}"}
  # A pattern matches one form, so one shell command tries them all. Unless it is held to the
  # language, it also matches Markdown, YAML and the like.
  find_callers: [{run: [sh, -c, "{{ vars.calls }}"]}]
  pre_edit_blast_radius: [{run: [sh, -c, "{{ vars.uses }}"]}]
by_language:
  python:
    vars:
      definition: >-
        {id: d, severity: info, language: python, rule: {kind: function_definition, has: {field: name, pattern: '{{ symbol }}'},
        {% if parent %}inside: {kind: class_definition, stopBy: end, has: {field: name, pattern: '{{ parent }}'}}
        {%- else %}not: {inside: {kind: class_definition, stopBy: end}}{% endif %}}}
      calls: ast-grep -l py -p {{ symbol | quote }}'($$$)'; ast-grep -l py -p '$X.'{{ symbol | quote }}'($$$)'
      uses: ast-grep -l py -p {{ symbol | quote }}
  go:
    vars:
      definition: >-
        {id: d, severity: info, language: go, rule: {all: [{has: {field: name, regex: '^{{ symbol }}$'}},
        {% if parent %}{kind: method_declaration, has: {field: receiver, regex: '\b{{ parent }}[\[)]'}}
        {%- else %}{kind: function_declaration}{% endif %}]}}
      # On its own, a call would be parsed as a conversion.
      calls: >-
        ast-grep -l go -p 'func f() { '{{ symbol | quote }}'($$$) }' --selector call_expression;
        ast-grep -l go -p 'func f() { $X.'{{ symbol | quote }}'($$$) }' --selector call_expression
      uses: >-
        ast-grep -l go -p 'var '{{ symbol | quote }}' int' --selector identifier;
        ast-grep -l go -p 'var _ = x.'{{ symbol | quote }} --selector field_identifier
  typescript:
    vars:
      definition: >-
        {id: d, severity: info, language: typescript, rule: {all: [
        {any: [{has: {field: name, regex: &name '(^|\.){{ symbol | regex_escape }}$'}},
        {has: {field: key, regex: *name}}, {has: {field: left, regex: *name}}]},
        {any: [{kind: function_declaration}, {kind: generator_function_declaration}, {kind: method_definition},
        {any: [{kind: variable_declarator}, {kind: public_field_definition}, {kind: pair}, {kind: assignment_expression}],
        has: {any: [{kind: arrow_function}, {kind: function_expression}], stopBy: end}}]}],
        {% if parent %}inside: {stopBy: end, has: {field: name, regex: '^{{ parent | regex_escape }}$'}}
        {%- else %}not: {inside: {kind: class_body, stopBy: end}}{% endif %}}}
      calls: >-
        for p in {{ symbol | quote }}'($$$)' '$X.'{{ symbol | quote }}'($$$)' {{ symbol | quote }}'<$$$>($$$)' '$X.'{{ symbol | quote }}'<$$$>($$$)';
        do ast-grep --globs '*.{[jt]s,[jt]sx,[cm][jt]s}' -p "$p"; done
      uses: >-
        ast-grep --globs '*.{[jt]s,[jt]sx,[cm][jt]s}' -p {{ symbol | quote }};
        ast-grep --globs '*.{[jt]s,[jt]sx,[cm][jt]s}' -p 'x.'{{ symbol | quote }} --selector property_identifier
