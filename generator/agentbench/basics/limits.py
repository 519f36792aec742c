"""Caps on input, set above real use, so that a runaway file or tool is refused instead of filling memory."""

MB = 1024 * 1024

SPEC_BYTES = 32 * MB  # one spec or case file
SPEC_DEPTH = 64
SPEC_VALUES = 2_000_000  # in one file, with aliases expanded
EXPANDED_CHARS = 1 * MB  # one string, with its placeholders filled
ANSWER_MB = 16  # one protocol line, HTTP answer or event, or one command's output
ANSWER_BYTES = ANSWER_MB * MB
REGEX_SECONDS = 5  # of computing, for one search; each MB of text adds a second
CORPUS_FILE_BYTES = 8 * MB  # a larger file is left out of the corpus, and counted
DOWNLOAD_BYTES = 1024 * MB
UNPACKED_BYTES = 4096 * MB
ARCHIVE_MEMBERS = 500_000
