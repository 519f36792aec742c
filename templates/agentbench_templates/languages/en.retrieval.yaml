measure:
  retrieval: Finding the right files
amount:
  estimated_context_tokens: estimated context tokens
metric:
  precision: Precision
  candidates: Candidate files
  candidate_reduction: Fewer files than the corpus
  estimated_context_tokens: Context tokens
  estimated_token_reduction: Fewer tokens than the corpus
  reciprocal_rank: Reciprocal rank
  ndcg_at_10: nDCG@10
  answer_tokens: Tokens in the answer
  query_ms: Query time
retrieval:
  figure: '{ratio} in {pairs} cases, recall {recall}'
  recall_alone: recall {recall}
  verdict: '{arm} has a recall of {recall}, against {other} for {baseline}. {saving}'
  estimate: 'Context tokens are the candidates'' bytes divided by {divisor}, rounded up. That is a repeatable estimate of size, not a provider''s bill: it leaves out caching, protocol overhead and the system prompt. The tokenizer''s count of the same files stands beside it.'
  savings: Savings, where both arms reach {recall} recall
  paired_recall: Recall, paired over all cases
  quality: Quality of the candidates
  quality_text: Means over the cases that each arm answered, passed or not. A full scan has no order, and so no rank metrics.
  answered: Answered
  size: Size of the candidates
  size_text: 'Means over the same cases. These are sizes, not savings: an arm that misses files looks small too.'
  by_tokens: Recall against a token budget
  by_tokens_text: Candidates are read whole and in order, until the next one no longer fits the budget. Higher and further left is better. The whole corpus is {tokens} estimated tokens.
  tokens_axis: Estimated tokens read (logarithmic)
  by_rank: Recall against the number of files read
  rank_axis: The first k candidates
  chart: '{title}. Final recall: {rows}'
  cost: What the index costs
  cost_text: Each indexing time is one measurement, and a tool's first includes its start. The incremental one follows an edit of one file. Built-in arms answer in process, tools across a pipe or a socket.
  first_index: First indexing
  update: After a one-file edit
  median_query: Median query
  cached: measured when the cached index was built
  rebuilds: indexes anew
  missed: Missed files
  labels: Labelled by
  labels_line: 'Expected files, labelled by: {labels}'
  source:
    people: people
    model: a language model
    history: git history
    tool: the tool under test
    unknown: not stated
  confirmed: confirmed independently
  method: Each arm is given a task in words and names candidate files. Its first {limit} distinct paths are scored against the files that the case expects; a full scan is not cut. A path that does not exist counts against precision.
  arm:
    full-scan: Every file of the corpus.
    filename-search: The task's words against file names and folders only.
    bm25: BM25 over path and content, with identifiers split.
limitation:
  labels_unknown: The plan does not say who chose the expected files.
  labels_from_tool: The expected files come from the tool under test, so its recall shows only that it agrees with itself.
  labels_by_model: The expected files are model-labelled, and nobody confirmed them independently.
  labels_from_history: The expected files are those that commits changed; a task may need to read others too.
  full_scan_only: The only baseline reads the whole corpus. No agent would, so the saving is overstated.
  small_corpus: An arm may name {limit} of only {total} files, so even a random pick would find a good share of the expected ones.
  limit_too_low: 'Cases that expect too many files to pass within the limit of {limit}: {count}.'
  task_names_file: In {count} of {total} cases the task spells out an expected file's path, which makes it easy to find.
  recorded_run: '{arm} was read from a TREC file; how that was made, and on which code, is unchecked.'
  missing_query: The TREC file of {arm} has no line for {count} of {total} observations; they score 0.
  unknown_queries: 'Queries in the TREC file of {arm} that are no case of this plan, such as “{query}”, are left out: {count}.'
  unknown_paths: In {count} of {total} observations, {arm} named paths that the corpus lacks. They count against its precision.
  no_candidates: In {count} of {total} observations, no path was found in the answer of {arm}; they score 0.
  update_failed: '{arm} failed to update its index after an edit, so that time is missing.'
