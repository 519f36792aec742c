# The standard tasks. tasks.py explains the keys. No baseline uses anything from `expect`.
read_one_function:
  verb: read
  given: [symbol, parent, file, line]
  asks_for: definition
  tools: [source]
  baselines:
    naive: [{cat: "{{ file }}"}]
    skilled: [{read_definition: "{{ symbol }}"}]

find_callers:
  verb: callers
  given: [symbol, parent, file, line]
  asks_for: calls
  tools: [callers, search]
  baselines:
    naive: [{grep: "{{ symbol }}"}]
    skilled: [{grep: "{{ symbol }}(", skip_generated: true, max_columns: 500}]

pre_edit_blast_radius:
  verb: edit
  given: [symbol, parent, file, line]
  asks_for: uses
  tools: [impact, callers, search]
  baselines:
    naive: [{grep_then_cat: "{{ symbol }}"}]
    skilled: [{grep: "{{ symbol }}", word: true, skip_generated: true, max_columns: 500}]

locate_and_inspect:
  verb: locate
  given: [symbol, parent]
  asks_for: definition
  tools: [locate, source]
  baselines:
    naive: [{grep: "{{ symbol }}"}, {cat: "{{ file }}"}]
    skilled:
      - {grep: "{{ symbol }}", definition: true, after: 20, skip_generated: true, max_columns: 500}
      - {read_definition: "{{ symbol }}"}
