site:
  title: Benchmarks
  theme: Switch between light and dark
  overview: Overview
  intro: A saving is set against the strongest baseline, and counts only cases that both sides passed.
  empty: There are no plans yet.
  untranslated: Not translated; shown as the author wrote it.
  untranslated_title: The title is not translated.
  capped: Showing {count} of {total} rows. The raw files hold them all.
  more_limitations: All limitations ({count})
measure:
  tokens: Token efficiency
heading:
  results: Results
  arms: Arms and pass rates
  cases: Every case
  losses: Where the baseline wins
  failures: Cases that did not pass
  limitations: Limitations
  method: Method
  reproduce: Reproduce it
  raw: Raw files
mark:
  sealed: Sealed
  incomplete: Incomplete
  earlier_spec: Measured under an earlier spec
  damaged: Damaged files left out
  not_run: Not measured yet
notice:
  not_run: 'This plan has no stored run. To measure it:'
  earlier_spec: The spec has changed since this run. The figures are those of the spec as it was then.
  damaged: 'Left out because it is damaged or was edited: {name}'
verdict:
  fewer: '{arm} used {ratio} fewer {what} than {baseline}.'
  more: '{arm} used more {what} than {baseline}: {ratio} as many.'
  quotient: '{what}: {baseline} comes to {ratio} the figure of {arm}.'
  unclear: No clear difference in {what} between {arm} and {baseline}.
  difference: '{what}: {value} for {arm}, against {other} for {baseline}.'
  ranges: '{what}: {arm} is better than {baseline} in {better} of {total} cases and worse in {worse}; the rest show no clear difference.'
  none: 'There is no figure for {arm} against {baseline}: no case gives a valid comparison.'
  alone: '{arm} passed {passed} of {total} cases. There is nothing to compare it with.'
  few_passed: 'Only {count} of {total} cases could be compared. In those: {sentence}'
  support: 'Cases compared: {pairs}. Passed: {arm} {arm_rate}, {baseline} {baseline_rate}.'
  unchecked: 'Cases compared: {pairs}. The answers are unchecked.'
  strongest: Of {count} baselines, {baseline} is the strongest.
  interval: 95% interval {span}
  no_interval: Too few cases for an interval
tone:
  better: better
  worse: worse
  no_clear_difference: no clear difference
  too_few: too few to tell
  none: no figure
amount:
  tokens: tokens
metric:
  tokens: Tokens
  calls: Calls
  request_tokens: Request tokens
  duration_ms: Time
  file_recall: File recall
  file_precision: File precision
task:
  read_one_function: Read one function
  find_callers: Find callers
  pre_edit_blast_radius: Impact before an edit
  locate_and_inspect: Locate and inspect
status:
  ok: passed
  wrong: wrong answer
  unsupported: unsupported
  error: error
  timeout: timed out
  not_started: not started
  low_recall: low recall
  failed: failed
  unknown: outcome unknown
  unchecked: unchecked
  not_measured: not measured
  mixed_sources: mixed sources
source:
  counted: counted
  estimated: estimated
  provider: reported by the provider
  typed: typed in
unit:
  percent: '{value}%'
  points: '{value} pp'
  span: '{low} to {high}'
  labelled: '{value} ({label})'
  s: '{value} s'
  ms: '{value} ms'
  us: '{value} µs'
  bytes: '{value} B'
  kib: '{value} KiB'
  mib: '{value} MiB'
  gib: '{value} GiB'
  usd: ${value}
column:
  case: Case
  arm: Arm
  baseline: Baseline
  task: Task
  metric: Metric
  passed: Passed
  ratio: Ratio
  interval: 95% interval
  median: Median
  mean: Mean
  geomean: Geometric mean
  of_totals: Ratio of totals
  reduction: Reduction
  range: Range
  reason: Reason
  status: Outcome
  compared: Compared
  lost: Lost
  difference: Difference
  verdict: Verdict
  total: Total
  item: Item
  value: Value
  against: '{arm} vs {baseline}'
  comparison: Comparison
results:
  ratio: 'A ratio is the baseline''s figure divided by the arm''s, case by case: above 1×, the arm needs less.'
  needs: needs {count} cases
  arms: Each figure is the arm's mean over the cases that have a value for it, so the rows may cover different cases.
  cases: '{what} for each case. Open a case to see what each arm was asked and what it answered.'
  no_limitations: None was found in the data, and the author names none.
chart:
  ratios: 'Ratios with their 95% intervals, on a logarithmic axis: {rows}'
  all: All cases
  baseline_wins: ← baseline needs less
  arm_wins: tool needs less →
  key: Small dots are cases. The large mark is their geometric mean, and the bar its 95% interval.
method:
  gate: Arms are compared case by case. A saving counts only where both sides pass, and the headline is against the strongest baseline. Nothing is retried or dropped.
  ratio: The headline is the geometric mean of the ratios, with a 95% Student's t interval on their logarithms. An interval needs 6 cases.
  corpus: Corpus
  files:
    one: '{count} file, {size}'
    other: '{count} files, {size}'
  corpus_digest: Corpus digest
  cases: Cases
  repeats: Repeats
  min_recall: Recall needed to pass
  tokenizer: Tokenizer
  version: Version of {arm}
  commit: Commit
  platform: Platform
  cpus:
    one: '{count} CPU'
    other: '{count} CPUs'
  run: Run
  seal: Seal
reproduce:
  run: 'In the project that holds the specs:'
raw:
  csv: Every observation, as CSV
  summary: The comparisons, as JSON
  part: 'As stored:'
  specs: 'The spec as it is today:'
evidence:
  title: Evidence
  back: Back to the results
  whole: Whole answer
  cut: Only the start is shown.
  digest: 'Only its checksum is stored:'
  repeat: Repeat
  more: Further steps and repeats are in the raw files.
tokens:
  by_task: By task
  spread: How the ratios spread
  head_to_head: Head to head
  common:
    one: Over the {count} case that every arm passed.
    other: Over the {count} cases that every arm passed.
  bill: The whole bill
  bill_text: A server's tool schemas and instructions cost tokens in every session, before the first call. Savings here include the requests.
  schema: Schema tokens
  instructions: Instruction tokens
  tools: Tools
  setup: Set-up and indexing
  memory: Peak memory
  saved: Tokens saved per task
  break_even: Tasks to break even
  never: never
  calls: Calls per task
  requests: Request tokens per task
  fields: 'Where the tokens go: {arm}'
  anatomy: Its JSON answers come to {tokens} tokens. The values alone are {payload} of that; the rest is keys and syntax. Compact JSON would save {saved} tokens ({share}).
  anatomy_compact: Its JSON answers come to {tokens} tokens. The values alone are {payload} of that; the rest is keys and syntax. Compact JSON would save nothing.
  redundant: '{field} is redundant in {count} of {count} entries ({why}); dropping it saves {tokens} tokens ({share}).'
  waste:
    empty: always empty
    constant: always the same
    equal: always equal to {sibling}
    prefix: always the start of {sibling}
  redundant_label: redundant
  chart: 'Tokens by field: {rows}'
  method: Each arm does each case with the steps below. Its cost is the number of tokens in all that comes back, and its answer is checked against what the case expects.
  steps: Steps
  content: Counted part of an MCP answer
limitation:
  incomplete: 'The run is incomplete: {count} of {total} observations are missing.'
  corrected:
    one: '{count} observation was replaced by a later one; both stay in the raw files.'
    other: '{count} observations were replaced by later ones; all stay in the raw files.'
  typed_values: Some values were typed in, not measured.
  most_excluded: Most cases ({count} of {total}) are left out of {arm} against {baseline}, so any figure describes a minority.
  exclusions:
    one: '{count} of {total} cases is left out of {arm} against {baseline}.'
    other: '{count} of {total} cases are left out of {arm} against {baseline}.'
  few_cases:
    one: '{arm} against {baseline} rests on {count} case; with fewer than {needed}, take it as a hint.'
    other: '{arm} against {baseline} rests on {count} cases; with fewer than {needed}, take it as a hint.'
  zero_values:
    one: '{count} case of {arm} against {baseline} has a zero, which counts in the totals but gives no ratio.'
    other: '{count} cases of {arm} against {baseline} have a zero, which counts in the totals but gives no ratio.'
  mixed_sources: '{arm} and {baseline} got their values in different ways; cases left out for that: {count}.'
  conditions_differ: '{arm} and {baseline} did not run under the same conditions: {condition} differs.'
  unchecked: 'The answers are unchecked: no case says what a right one holds, so a short wrong answer would look like a saving.'
  some_unchecked: 'Unchecked cases count in no figure: {count} of {total}.'
  duplicate_cases:
    one: '{count} case repeats another, which makes the interval look tighter than it is.'
    other: '{count} cases repeat others, which makes the interval look tighter than it is.'
  tool_restarted:
    one: '{arm} had to be restarted once.'
    other: '{arm} had to be restarted {count} times.'
  repeats_differ:
    one: '{arm} answered differently between repeats in {count} case.'
    other: '{arm} answered differently between repeats in {count} cases.'
  estimated_tokens: Token counts are estimated from the number of characters, not counted by a tokenizer.
  own_repository: The corpus is the project's own repository, which the tool's authors know well.
  one_language: The corpus is in one language, {language}; others may give other results.
  skipped_files:
    one: '{count} file was left out of the corpus, such as a link or a very large file.'
    other: '{count} files were left out of the corpus, such as links and very large files.'
  uncommitted_changes: The project had uncommitted changes, so its commit alone may not reproduce this run.
  unlisted_tool: In {count} of {total} observations, {arm} called a tool that its server does not list; no agent could make that call.
  non_text_content: In {count} of {total} observations, {arm} sent content other than text, which is not counted.
  weak_baseline: Every baseline reads whole files. A careful agent would not, so the saving is likely overstated.
  no_baseline: The plan has no baseline, so it shows no saving.
  uses_expected: '{arm} is given part of the expected answer, which a real agent would not have.'
  own_tool: '{arm} is agentbench''s own example tool, written by the authors of the benchmark.'
  inherited_home: '{arm} ran with the user''s home folder, whose settings and caches may affect it.'
