# Drafted by `agentbench cases --count 6 --seed 0`. The first case holds the record of the draw.
- id: read-label
  task: read_one_function
  symbol: label
  file: rates.py
  line: 18
  expect: {definition: true}
  draw:
    seed: 0
    count: 6
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 4
    left_out: {}
    tasks:
      read_one_function: {eligible: 4, drawn: 2}
      find_callers:
        eligible: 2
        drawn: 2
        left_out: {never_called: 2}
      pre_edit_blast_radius:
        eligible: 2
        drawn: 1
        left_out: {never_used: 2}
      locate_and_inspect: {eligible: 4, drawn: 1}
- id: callers-price
  task: find_callers
  symbol: price
  parent: Parcel
  file: rates.py
  line: 8
  namesake: 2 of 2
  expect:
    callers: ['rates.py:19']
    not_callers: ['rates.py:14']
  draw: {seed: 0, count: 6, number: 2}
- id: edit-price
  task: pre_edit_blast_radius
  symbol: price
  parent: Parcel
  file: rates.py
  line: 8
  namesake: 2 of 2
  expect:
    callers: ['rates.py:19']
    not_callers: ['rates.py:14']
  draw: {seed: 0, count: 6, number: 3}
- id: locate-label
  task: locate_and_inspect
  symbol: label
  file: rates.py
  line: 18
  expect:
    definition: true
    files: [rates.py]
  draw: {seed: 0, count: 6, number: 4}
- id: read-price
  task: read_one_function
  symbol: price
  parent: Letter
  file: rates.py
  line: 2
  namesake: 1 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 6, number: 5}
- id: callers-price-2
  task: find_callers
  symbol: price
  parent: Letter
  file: rates.py
  line: 2
  namesake: 1 of 2
  expect:
    callers: ['rates.py:14']
    not_callers: ['rates.py:19']
  draw: {seed: 0, count: 6, number: 6}
