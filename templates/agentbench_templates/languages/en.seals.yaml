seal:
  heading: Seal
  text: This run is a replay. Its plan, inputs and tools were written down beforehand, and it would have been refused had any of them changed.
  checksum: The seal's SHA-256
  sealed: Sealed, by the author's clock
  source: Source commit
  dirty: with uncommitted changes
  holder: Commit that holds the seal
  none: none
  plan: The plan and the order of its rows
  corpus: The corpus, as exact requests or file digests
  preparation: What was selected and excluded
  recipe: The build recipe and platform
  results: Raw results
  summary: Summary
  replays: Every stored replay of this plan is a run of its own.
  not_current: The figures on this page come from a later run that was not sealed.
limitation:
  seal_uncommitted: No commit held the seal when it was replayed, so only the author's word says that it came first.
  seal_unpinned: '{arm} pins no files, so the seal covers the programs that it names, but not the code that they load.'
