measure:
  resident: Cost of a resident helper
metric:
  rtt_p50_us: Round trip, p50
  rtt_p95_us: Round trip, p95
  rtt_p99_us: Round trip, p99
  echo_p50_us: Echo floor, p50
  echo_p95_us: Echo floor, p95
  echo_p99_us: Echo floor, p99
  first_response_ms: First response
  peak_rss_bytes: Peak memory
  cpu_us_per_request: CPU per request
  requests_validated: Requests validated
resident:
  verdict: 'Median round trip of {arm}: {span} ({workload}).'
  span: '{low}–{high}'
  no_verdict: 'There is no figure for {arm}: only {passed} of its {total} rows passed.'
  support: 'Echo floor: {echo}. Peak memory: {memory}. Rows passed: {rows}.'
  against:
    better: Faster than {baseline}.
    worse: Slower than {baseline}.
    no_clear_difference: No clear difference from {baseline}.
  workload: Workload
  workloads:
    same: same request
    distinct: distinct requests
  chart: 'Round trips of each row beside the echo control, on a logarithmic axis. Medians: {rows}'
  chart_echo: echo control
  chart_helper: helper
  chart_key: Each line is one row. The bar holds the middle half of its round trips, the mark is the median, and the thin line runs from the fastest to the highest percentile that the row has enough samples for.
  ranges: Each figure runs from the lowest row to the highest; rows are never pooled. The echo floor is the same bytes through cat, which is what the pipes and the harness cost by themselves.
  passed: Rows passed
  needs: needs {count} requests
  footprint: Start, memory and CPU
  footprint_text: 'The first response is timed from the spawn. agentbench itself, as the controller, peaked at {memory} and used {cpu} of CPU a row; neither is added to the figures above.'
  compared: Against the baseline
  compared_text: A difference counts only where the two ranges do not overlap.
  requests: Requests
  selection: 'Lines selected: {selected}. Excluded: {excluded}. Of those selected, duplicates that are not sent: {duplicate}; distinct: {distinct}.'
  total: '{validated} of {planned} planned requests were answered and validated.'
  each_row: Requests in a row
  distinct: Distinct
  repetitions: Repetitions
  paths: Which path answered
  field: Field
  answers: Answers
  share: Share
  other_values: other values
  rows: Every row
  rows_text: In the order in which they ran. The raw results also hold each phase's counts and the checksums of both streams.
  stderr: Standard error
  exit: Exit status
  samples: Samples
  method: Each row is a fresh process with one request in flight. A round trip runs from before the write until the answer's line is complete; checking the answer is outside that clock. Alternate repeats run in reverse order. A failed row is never retried, and the rows after it do not start.
  phases: Phases of a row
  phase_counts: 1 first response, {warmup} to warm up, {timed} timed
  command: Command of {arm}
  select: Lines selected by
  expect: Every answer is checked by
  methods: Memory and CPU read by
limitation:
  cost_only: This measures time and memory only. None of it shows accuracy or a token saving.
  repeated_requests: 'Requests repeat, which favours a helper with a cache: a row sends {total}, with no more than {count} distinct.'
  all_fallback: On the workload “{workload}”, every request of a row of {arm} took a fallback, so that row says nothing of its main path.
  few_samples: p{percent} needs {needed} timed requests in a row, and this plan has {count}.
  sampled_memory: Memory was sampled, because this platform keeps no peak. A short peak may be missed.
  left_processes: In {count} of {total} rows, {arm} left processes running, which had to be ended.
  timed_stderr: In {count} of {total} rows, {arm} wrote to standard error during the timed requests; reading that adds to its round trips.
  no_echo: In {count} of {total} rows of {arm}, the echo control failed, so they have no floor.
  busy_machine: In {count} of {total} rows of {arm}, even the echo control had a long tail. The machine was probably busy, and p95 and p99 show that more than the helper.
