measure: resident
requests: cases/pings.jsonl
expect: {exchange: "response == request"}
repeats: 2
warmup: 2
timed: 10
arms:
  cat: {command: [cat]}
