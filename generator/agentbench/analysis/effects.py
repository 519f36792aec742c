"""What each limitation does to a claim: it voids it, blocks it from being supported, or only informs."""

from typing import Literal

from agentbench.model import Limitation

Effect = Literal["voids", "blocks", "informs"]

_CODES: dict[Effect, str] = {
    "voids": "demonstration uses_expected unlisted_tool tool_not_used baseline_used_tool damaged_figures",
    "blocks": """
        incomplete damaged_history tool_changed corrected cases_dropped extra_trials transcript_reused
        corpus_dropped members_missing member_worse
        no_baseline weak_baseline baseline_failed full_scan_only ranked_baseline conditions_differ
        unchecked some_unchecked weak_checks nobody_passes lenient_recall
        labels_from_tool expected_typed success_disputed
        extra_knowledge use_unseen all_fallback
        estimated_tokens typed_values mixed_sources unknown_values doubtful_tokens
        structure_differs uncounted_structure non_text_content
        fails_more costs_more session_dearer
        few_cases few_rows no_clear_saving no_typical_saving several_tools
    """,
    "informs": """
        exclusions most_excluded zero_values duplicate_cases tool_restarted repeats_differ scored_zero
        own_repository own_tool one_language skipped_files uncommitted_changes inherited_home
        labels_unknown labels_by_model labels_from_history labels_unconfirmed
        small_corpus limit_too_low task_names_file recorded_run missing_query unknown_queries unknown_paths
        no_candidates update_failed order_not_alternated transcript_gaps no_transcript unseen_edits
        reindex_failed code_unverified carried_over cost_only repeated_requests few_samples sampled_memory
        left_processes timed_stderr no_echo busy_machine seal_uncommitted seal_unpinned
        structure_size seal_platform side_by_side
    """,
}
# In the order in which a claim lists its reasons.
EFFECTS = {code: effect for effect, codes in _CODES.items() for code in codes.split()}
# These count against a tool also where they are about its baseline.
_OF_EITHER_SIDE = ("baseline_used_tool", "tool_changed", "extra_trials", "expected_typed", "all_fallback")


def effect_of(limitation: Limitation) -> Effect:
    """Returns a limitation's effect. One that only a later release knows blocks, as it may be grave."""
    if limitation.code == "tool_not_used":  # an agent may well do without its tool now and then
        share = limitation.number("count") / limitation.number("total")
        return "voids" if share == 1 else "blocks" if share > 0.5 else "informs"
    return EFFECTS.get(limitation.code, "blocks")


def concerns(limitation: Limitation, arm: str, baseline: str | None) -> bool:
    """Tells whether a limitation bears on the claim for `arm` against `baseline`."""
    about = (None, arm, baseline) if limitation.code in _OF_EITHER_SIDE else (None, arm)
    return limitation.name("arm") in about and limitation.name("baseline") in (None, baseline)
