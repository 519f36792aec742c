format: 1
measure: tokens
corpus: {path: ../code, include: ["**/*.py"]}
tokenizer: cl100k_base
repeats: 2
cases:
  - {id: read, task: read_one_function, symbol: gross_price, file: shop/prices.py, expect: {contains: ["(1 + RATE)"]}}
  - {id: callers, task: find_callers, symbol: gross_price, file: shop/prices.py, expect: {files: [shop/cart.py]}}
baselines: [naive, skilled]
arms:
  naive: {use: naive}
  skilled: {use: skilled}
  navigator: arms/navigator.yaml
budgets: [{arm: navigator, metric: pass_rate, at_least: 1}]
updates: [{date: 2026-12-25, text: "The ratio is {{ ratio }}."}]
