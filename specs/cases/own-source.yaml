# Drafted by `agentbench cases --count 12 --seed 0`.
- id: read-data
  task: read_one_function
  symbol: data
  parent: Scrubber
  file: generator/agentbench/tools/scrub.py
  line: 54
  expect:
    contains: [def data(, return value]
- id: callers-geomean-interval
  task: find_callers
  symbol: geomean_interval
  file: generator/agentbench/analysis/statistics.py
  line: 52
  expect:
    files: [generator/agentbench/analysis/comparison.py, generator/agentbench/analysis/moves.py]
- id: edit-of-method
  task: pre_edit_blast_radius
  symbol: of_method
  file: generator/agentbench/analysis/causes.py
  line: 58
  expect:
    files: [generator/agentbench/analysis/causes.py, generator/agentbench/analysis/changes.py]
- id: locate-settings
  task: locate_and_inspect
  symbol: _settings
  file: generator/agentbench/analysis/causes.py
  line: 133
  expect:
    files: [generator/agentbench/analysis/causes.py]
    contains: [def _settings(, 'kept: Json = schemas.substance(own, _schema(header.measure))', return kept]
- id: read-samples-needed
  task: read_one_function
  symbol: samples_needed
  file: generator/agentbench/analysis/statistics.py
  line: 57
  expect:
    contains: [def samples_needed(, return math.ceil(math.log(0.05) / math.log(percent / 100))]
- id: callers-inputs
  task: find_callers
  symbol: _inputs
  file: generator/agentbench/analysis/causes.py
  line: 139
  expect:
    files: [generator/agentbench/analysis/causes.py]
- id: edit-strongest
  task: pre_edit_blast_radius
  symbol: strongest
  file: generator/agentbench/analysis/comparison.py
  line: 225
  expect:
    files: [generator/agentbench/analysis/budget_verdicts.py, generator/agentbench/analysis/comparison.py, generator/agentbench/analysis/summary.py]
- id: locate-bill
  task: locate_and_inspect
  symbol: bill
  file: generator/agentbench/analysis/bill.py
  line: 22
  expect:
    files: [generator/agentbench/analysis/bill.py]
    contains: [def bill(, 'return Bill(baseline, fixed, saved, max(0, math.ceil(fixed /']
- id: read-hold
  task: read_one_function
  symbol: _hold
  parent: Connection
  file: generator/agentbench/tools/connection.py
  line: 56
  expect:
    contains: [def _hold(, await anyio.sleep_forever()]
- id: callers-arm
  task: find_callers
  symbol: _arm
  file: generator/agentbench/analysis/causes.py
  line: 119
  expect:
    files: [generator/agentbench/analysis/causes.py]
- id: edit-read-part
  task: pre_edit_blast_radius
  symbol: read_part
  file: generator/agentbench/store/reader.py
  line: 74
  expect:
    files: [generator/agentbench/store/reader.py]
- id: locate-forms
  task: locate_and_inspect
  symbol: _forms
  file: generator/agentbench/tools/scrub.py
  line: 70
  expect:
    files: [generator/agentbench/tools/scrub.py]
    contains: [def _forms(, 'return {text, escaped, escaped.replace("/", "']
