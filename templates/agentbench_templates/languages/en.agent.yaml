measure:
  agent: Agent trials
amount:
  exploration_tokens: exploration tokens
metric:
  exploration_tokens: Exploration tokens
  input_tokens: Input tokens
  cached_tokens: Cached tokens
  cache_write_tokens: Tokens written to the cache
  output_tokens: Output tokens
  files_read: Files read
  files_read_before_edit: Files read before the first edit
  files_edited: Files edited
  irrelevant_reads: Irrelevant reads
  irrelevant_read_ratio: Share of irrelevant reads
  recall: Recall
  success: Success
  index_ms: First indexing
  incremental_index_ms: Incremental indexing
condition:
  model: the model
  agent: the agent
  agent_version: the agent's version
  code_version: the code's version
  permissions: the permission mode
  timing: the way time was taken
  expected_files: the list of expected files
agent:
  demonstration: A demonstration with a scripted model. It proves no saving.
  solved_support: 'Tasks solved: {arm} {arm_rate}, {baseline} {baseline_rate}.'
  low_quality: 'Pairs of {arm} and {baseline} excluded for low quality: {count} of {total} ({reasons}).'
  success: Did the tasks get done?
  success_text: A task is solved if more than half of its judged trials succeeded. A time-out is a failure; an error of the harness or the provider is not.
  solved: Tasks solved
  successes: Successful trials
  unknown: Outcome unknown
  errors: Errors
  paired: Case by case, {arm} succeeded more often than {baseline} in {wins} and less often in {losses} of {total} (exact sign test, p = {p}).
  cost: What a success costs
  cost_text: Over all attempts, failed ones included.
  prices: 'Prices for {arm}, per million tokens: input {input}, cached {cached}, output {output}.'
  all_tokens: All tokens
  tokens_per_success: Tokens per success
  total_cost: Cost
  cached_cost: Of that, cached tokens
  cost_per_success: Cost per success
  payback: When the index has paid for itself
  saved: Time saved per task, net
  tasks: Tasks to pay it back
  never: never
  both: Both kinds of evidence
  both_text: A retrieval plan has the same cases. Evidence holds where the saving is clear over at least half of the cases, and recall (for retrieval) or success (for trials) is no lower than the baseline's.
  both_hold: 'Both kinds of evidence hold for {arm}: retrieval and agent trials.'
  not_both: 'The two kinds of evidence do not both hold for {arm}. Retrieval: {retrieval}. Agent trials: {trials}.'
  holds:
    holds: holds
    fails: worse than the baseline
    open: not shown
  missed: Missed files
  trials: Every trial
  repeat: Repeat
  not_passed: Trials that did not pass
  reproduce: 'Run the agent on each task yourself, and record the trial:'
  notes: Notes on trials
  tests: Tests passed
  reviewer: Reviewer accepted
  wrong_relations: Wrong relations in the tool's graph
  answer:
    passed: 'yes'
    failed: 'no'
  replaced: Trials that were corrected
  chart: '{what} for each case, {arm} beside {baseline}: {rows}'
  chart_key: '{what} for each case. A line joins the medians of a pair that counts; hollow marks are trials that did not pass.'
  method: Each trial is one agent working on one task. Exploration tokens are the input, cache included, and output of the model's responses before the one that asks for the first successful edit. Recall is the share of the expected files that were read or edited; irrelevant reads are the other files that were read. A trial passes with success and enough recall, and an arm passes a case with more than half of its trials.
  accept: Command that decides success
  command: Command of {arm}
  conditions: Agent and model of {arm}
  origins: Trials of {arm}
  origin:
    launched: '{count} launched'
    recorded: '{count} recorded'
    harbor: '{count} imported from Harbor'
  labels: Expected files
limitation:
  demonstration: 'The model is scripted: this is a demonstration, and its figures prove no saving.'
  labels_unconfirmed: The expected files were not confirmed independently.
  order_not_alternated: '{arm} and {baseline} did not take turns: the same one went first in {count} of {total} pairs.'
  tool_not_used: In {count} of {total} trials, {arm} never called the tool that it is meant to use.
  baseline_used_tool: In {count} of {total} trials, the baseline {arm} called the tool under test.
  transcript_gaps: In {count} of {total} trials of {arm}, the transcript does not show every file or call.
  no_transcript: '{count} of {total} trials of {arm} left no readable transcript, so what they read is unknown.'
  transcript_reused: 'Trials that repeat another trial''s transcript: {count}. They are no independent evidence.'
  unseen_edits: In {count} of {total} trials, {arm} changed files that its transcript does not show, so its first edit is in doubt.
  reindex_failed: In {count} of {total} trials, {arm} failed to update its index.
  code_unverified: The corpus folder had changed when {count} of {total} trials of {arm} were recorded, so the code that they started from is not established.
  expected_typed: For {count} of {total} trials of {arm}, the expected files were typed in afterwards, not taken from the case.
  success_disputed: '{count} of {total} trials of {arm} were recorded as successes although the tests failed or a reviewer rejected them.'
  carried_over: '{count} of {total} trials of {arm} were carried over from an earlier run.'
