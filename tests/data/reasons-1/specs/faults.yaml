measure: tokens
title: Faults
corpus: {path: ../code}
tasks:
  ask: {expect: {contains: [alpha, beta, gamma, delta]}}
  other: {}
cases:
  - {id: one, task: ask}
baselines: [cat]
arms:
  cat:
    steps: {ask: [{cat: words.txt}]}
  wrong:
    steps: {ask: [{run: [echo, nothing]}]}
  refusing:
    errors: ["^Failed"]
    steps: {ask: [{run: [sh, -c, "printf 'Failed: private %s' words"]}]}
  unready:
    setup: [{run: [sh, -c, "printf 'private %s' words >&2; exit 3"]}]
    steps: {ask: [{run: [cat, words.txt]}]}
  idle:
    steps: {other: [{run: [cat, words.txt]}]}
