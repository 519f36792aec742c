history:
  heading: Updates
  runs: All results
  current: current
  superseded: superseded
  first: The first measurement.
  folded:
    one: Measured once more with no change found, on {date}.
    other: Measured {count} more times with no change found, last on {date}.
  releases: 'Releases: {names}.'
  older: 'Older updates are not shown. This command explains any two runs:'
  note: The author's note, {date}
  csv: Every run, with the folders of its raw files, as CSV
  date: Date
  release: Release or commit
  result: Result
  state: State
  chart: '{what} over the last {count} runs, ending at: {rows}. Breaks in the series: {breaks}.'
  chart_key: 'One mark for each run. A dashed line is a break: the figures on its two sides measure different things. A hollow mark is an incomplete run.'
  more: '{count} more'
  unchanged: The results did not change.
  undetected: No detectable change.
  incomplete: One of the two runs is incomplete.
  break: 'The series breaks here: the figures before and after do not measure the same thing.'
  same: 'Unchanged: {names}.'
  part:
    corpus: the corpus
    cases: the cases
    tool: the pinned tools
    tokenizer: the tokenizer
  shift: '{arm} against {baseline} went from {before} to {after}.'
  shift_still: '{arm} against {baseline}: no detectable change ({before} then, {after} now).'
  no_figure: no figure
  from_baseline: 'From the baseline, a factor of {factor}: {name} went from {before} to {after} {what}.'
  from_arm: 'From the tool, a factor of {factor}: {name} went from {before} to {after} {what}.'
  side_same: Nothing came from {name}, which stayed at {after} {what}.
  from_cases: From cases that count in only one of the two runs, a factor of {factor}.
  typical: These amounts are geometric means over the {count} cases that count in both runs.
  move:
    one: '{what}, {arm}: from {before} to {after}, on average over {count} case.'
    other: '{what}, {arm}: from {before} to {after}, on average over {count} cases.'
  move_range: '{what}, {arm} on {case}: from {before} to {after} (medians; the ranges do not overlap).'
  move_mixed: '{what}, {arm}: single cases moved, but the mean stayed at {after}.'
  more_moves: 'Other figures that moved: {count}.'
  lost: '{arm} no longer passes {names}.'
  gained: '{arm} now passes {names}.'
  cause:
    measure: The way of measuring changed, from {before} to {after}.
    tokenizer: The tokenizer changed, from {before} to {after}.
    settings: 'The plan''s settings changed: {names}.'
    machine: The machine changed, from {before} to {after}.
    corpus: The corpus changed.
    cases_added: 'Cases added: {names}.'
    cases_removed: 'Cases removed: {names}.'
    cases_edited: 'Cases whose input or expectation changed: {names}.'
    arm_added: '{arm} was added.'
    arm_removed: '{arm} was removed.'
    steps: The steps of {arm} changed.
    tool: The tool of {arm} changed.
    version: The tool of {arm} changed, from {before} to {after}.
    conditions: '{arm} ran under other conditions: {names}.'
    baseline: The strongest baseline for {arm} is now {after}; it was {before}.
    unrecorded: '{arm} answered differently, though nothing recorded about it changed: its tool is not fully pinned, or its answers vary.'
  demonstration: demonstration
badge:
  link: The headline as a badge (SVG)
  versus: '{figure} vs {baseline}'
  passed: '{share} passed'
  compared: '{share} compared'
claim:
  sentence: '{text}.'
  figure: The figure is {text}.
  measured: Measured on {date}.
  caveat: 'Caveat: {text}'
