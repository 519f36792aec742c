# Drafted by `agentbench cases --count 12 --seed 0`. The first case holds the record of the draw.
- id: read-unchanged
  task: read_one_function
  symbol: unchanged
  parent: Change
  file: generator/agentbench/analysis/changes.py
  line: 152
  expect: {definition: true}
  draw:
    seed: 0
    count: 12
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 229
    left_out: {special_method: 13, nested: 7}
    tasks:
      read_one_function: {eligible: 209, drawn: 3}
      find_callers:
        eligible: 141
        drawn: 3
        left_out: {never_called: 68}
        passed_over: {no_certain_caller: 2}
      pre_edit_blast_radius:
        eligible: 177
        drawn: 3
        left_out: {never_used: 32}
        passed_over: {no_certain_caller: 3}
      locate_and_inspect:
        eligible: 204
        drawn: 3
        left_out: {ambiguous_name: 5}
- id: callers-command
  task: find_callers
  symbol: command
  parent: Workspace
  file: generator/agentbench/tools/workspace.py
  line: 59
  expect:
    callers: ['generator/agentbench/tools/server.py:42']
  draw: {seed: 0, count: 12, number: 2}
- id: edit-headlines
  task: pre_edit_blast_radius
  symbol: headlines
  parent: Summary
  file: generator/agentbench/analysis/summary.py
  line: 46
  expect:
    callers:
    - generator/agentbench/analysis/changes.py:93
    - generator/agentbench/analysis/changes.py:126
    - generator/agentbench/analysis/changes.py:127
    - generator/agentbench/analysis/summary.py:58
    - generator/agentbench/analysis/summary.py:91
    - generator/agentbench/analysis/summary.py:96
  draw: {seed: 0, count: 12, number: 3}
- id: locate-samples-needed
  task: locate_and_inspect
  symbol: samples_needed
  file: generator/agentbench/analysis/statistics.py
  line: 57
  expect:
    definition: true
    files: [generator/agentbench/analysis/statistics.py]
  draw: {seed: 0, count: 12, number: 4}
- id: read-documents
  task: read_one_function
  symbol: documents
  parent: Seal
  file: generator/agentbench/store/seals.py
  line: 37
  expect: {definition: true}
  draw: {seed: 0, count: 12, number: 5}
- id: callers-trials-json
  task: find_callers
  symbol: trials_json
  file: generator/agentbench/analysis/trials.py
  line: 158
  expect:
    callers: ['generator/agentbench/analysis/summary.py:96']
  draw: {seed: 0, count: 12, number: 6}
- id: edit-excluded
  task: pre_edit_blast_radius
  symbol: excluded
  parent: Comparison
  file: generator/agentbench/analysis/comparison.py
  line: 85
  expect:
    callers:
    - generator/agentbench/analysis/comparison.py:90
    - generator/agentbench/analysis/comparison.py:159
    not_callers:
    - generator/agentbench/analysis/comparison.py:30
    - generator/agentbench/analysis/comparison.py:82
    - generator/agentbench/analysis/comparison.py:188
    - generator/agentbench/analysis/limitations.py:48
  draw: {seed: 0, count: 12, number: 7}
- id: locate-release
  task: locate_and_inspect
  symbol: _release
  parent: Family
  file: generator/agentbench/tools/process.py
  line: 200
  expect:
    definition: true
    files: [generator/agentbench/tools/process.py]
  draw: {seed: 0, count: 12, number: 8}
- id: read-encode
  task: read_one_function
  symbol: _encode
  file: generator/agentbench/store/writer.py
  line: 87
  namesake: 2 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 12, number: 9}
- id: callers-direction
  task: find_callers
  symbol: _direction
  file: generator/agentbench/analysis/moves.py
  line: 71
  expect:
    callers:
    - generator/agentbench/analysis/moves.py:77
    - generator/agentbench/analysis/moves.py:96
    - generator/agentbench/analysis/moves.py:131
  draw: {seed: 0, count: 12, number: 10}
- id: edit-turned
  task: pre_edit_blast_radius
  symbol: _turned
  parent: Change
  file: generator/agentbench/analysis/changes.py
  line: 97
  expect:
    callers:
    - generator/agentbench/analysis/changes.py:112
    - generator/agentbench/analysis/changes.py:116
  draw: {seed: 0, count: 12, number: 11}
- id: locate-values
  task: locate_and_inspect
  symbol: values
  file: generator/agentbench/analysis/retrieval.py
  line: 46
  namesake: 2 of 2
  expect:
    definition: true
    files: [generator/agentbench/analysis/retrieval.py]
  draw: {seed: 0, count: 12, number: 12}
