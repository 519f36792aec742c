# Drafted by `agentbench cases --count 6 --seed 0`. The first case holds the record of the draw.
- id: read-total-due
  task: read_one_function
  symbol: total_due
  file: shop/cart.py
  line: 4
  expect: {definition: true}
  draw:
    seed: 0
    count: 6
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 2
    left_out: {}
    tasks:
      read_one_function: {eligible: 2, drawn: 2}
      find_callers:
        eligible: 1
        drawn: 1
        left_out: {never_called: 1}
      pre_edit_blast_radius:
        eligible: 1
        drawn: 1
        left_out: {never_used: 1}
      locate_and_inspect: {eligible: 2, drawn: 2}
- id: callers-gross-price
  task: find_callers
  symbol: gross_price
  file: shop/prices.py
  line: 4
  expect:
    callers: ['shop/cart.py:5']
  draw: {seed: 0, count: 6, number: 2}
- id: edit-gross-price
  task: pre_edit_blast_radius
  symbol: gross_price
  file: shop/prices.py
  line: 4
  expect:
    callers: ['shop/cart.py:5']
  draw: {seed: 0, count: 6, number: 3}
- id: locate-total-due
  task: locate_and_inspect
  symbol: total_due
  file: shop/cart.py
  line: 4
  expect:
    definition: true
    files: [shop/cart.py]
  draw: {seed: 0, count: 6, number: 4}
- id: read-gross-price
  task: read_one_function
  symbol: gross_price
  file: shop/prices.py
  line: 4
  expect: {definition: true}
  draw: {seed: 0, count: 6, number: 5}
- id: locate-gross-price
  task: locate_and_inspect
  symbol: gross_price
  file: shop/prices.py
  line: 4
  expect:
    definition: true
    files: [shop/prices.py]
  draw: {seed: 0, count: 6, number: 6}
