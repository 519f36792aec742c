measure: retrieval
corpus: {path: ../code}
tokenizer: cl100k_base
labels: {source: model}
cases: cases/tasks.json
limit: 1
baselines: [full-scan, bm25]
arms:
  full-scan: {use: full-scan}
  bm25: {use: bm25}
  listing: {search: {run: [echo, shop/prices.py]}}
