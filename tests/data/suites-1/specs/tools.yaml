measure: tokens
tokenizer: cl100k_base
corpora:
  shop: {corpus: {path: ../shop, language: python}, cases: cases/shop.yaml}
  post: {corpus: {path: ../post, language: python}, cases: cases/post.yaml}
subject: navigator
session: {turns: 40}
baselines: [skilled]
arms:
  skilled: {use: skilled}
  navigator: {use: arms/navigator.yaml}
  grep: {use: arms/grep.yaml, matrix: {lines: ["3"]}}
