"""Words what a survey of a user's sessions found. Only counts and agents' names go into it."""

from dataclasses import asdict
from statistics import median

from agentbench.pricing.clients import clients
from agentbench.pricing.session import Session

from .survey import SessionSurvey

_PARTS = {
    "answers": "their answers, which every later turn reads again",
    "round_trips": "the rest of the context, read again to receive an answer",
    "requests": "the output that asks for them",
    "subagents": "subagents that only read and searched",
    "unlisted": "tokens that are in a transcript's totals but in none of its turns",
}
_KINDS = {
    "whole_files": "reading whole files",
    "ranges": "reading ranges of lines",
    "searches": "searching, and listing files",
    "tests": "running tests",
    "rest": "the rest: edits, other commands, prompts and replies",
}
_REMARKS = {
    "lookups": "searches for names",
    "bill": "of a mean session, in uncached input tokens",
    "token_factor": "billed tokens for each one that a plan counts",
    "prices": "assumed, as multiples of the price of input",
}
# What each estimate counts, and what it does to the share.
_GENEROUS = {
    "unknown_tools": "calls to an unknown tool, such as an MCP server's, counted as reads",
    "mixed": "turns that also did something else, counted as reads",
    "shrunk": "times that the context shrank, with the reads taken to stay",
}
_DOUBTFUL = {
    "no_counts": "turns without token counts",
    "no_output_count": "turns without a final count of their output",
    "missing_subagents": "sessions that lack a subagent's transcript",
    "forked": "sessions that began with another's history, which is left out",
    "damaged_lines": "sessions with damaged lines",
    "torn_last_line": "sessions whose last line is cut off",
    "unknown_usage": "sessions with token counts in a record of an unknown kind",
}


def survey_json(survey: SessionSurvey) -> dict[str, object]:
    bill = survey.bill
    return {
        "session": session_block(survey),
        "share": bill.share,
        "parts": {name: cost / bill.total for name, cost in bill.parts.items()},
        "split": {kind: cost / bill.total for kind, cost in bill.split.items()},
        "cost": bill.total,
        "sessions": dict(survey.agents.most_common()),
        "skipped": survey.skipped,
        "estimates": dict(+bill.estimates),
    }


def survey_text(survey: SessionSurvey) -> str:
    bill, shares = survey.bill, survey.shares
    agents = ", ".join(f"{agent} {count:,}" for agent, count in survey.agents.most_common())
    skipped = f" Skipped {_counted(survey.skipped, 'file')}." if survey.skipped else ""
    sessions = _counted(len(shares), "session")
    lines = [
        f"Read {sessions} ({agents}) with {_counted(bill.requests, 'turn')}.{skipped}",
        "",
        "The bill goes on:",
        *(f"{_percent(cost / bill.total):>6}  {_KINDS[kind]}" for kind, cost in bill.split.items()),
        "",
        f"Reads and searches make up at most {_percent(bill.share)} of the bill.",
        *(f"{_percent(cost / bill.total):>6}  {_PARTS[name]}" for name, cost in bill.parts.items() if cost),
    ]
    if len(shares) > 1:
        low, middle, high = (_percent(pick(shares)) for pick in (min, median, max))
        lines.append(f"In single sessions it is {low} to {high}, with a median of {middle}.")
    lines.append(
        "No tool for them could save more, if the agent otherwise works the same. A real one saves less."
    )
    for heading, texts in (("These raise the share:", _GENEROUS), ("These make it less sure:", _DOUBTFUL)):
        if made := [
            f"  {text}: {count:,}" for name, text in texts.items() if (count := bill.estimates[name])
        ]:
            lines += ["", heading, *made]
    prices = ", ".join(f"{name}: {price:g}" for name, price in vars(survey.prices).items())
    remarks = _REMARKS | (
        {} if bill.token_factor else {"token_factor": "the default: it could not be measured"}
    )
    lines += ["", "To model sessions like yours, paste this into a tokens plan or site.yaml:", "", "session:"]
    for key, value in (session_block(survey) | {"prices": f"{{{prices}}}"}).items():
        lines.append(f"  {key}: {value}" + (f"  # {remarks[key]}" if key in remarks else ""))
    if survey.unbilled:
        kinds = " or ".join(name.replace("_", " ") + "s" for name in survey.unbilled)
        lines.append(f"  # These sessions were billed for no {kinds}, so such input has the plain price.")
    return "\n".join(lines)


def session_block(survey: SessionSurvey) -> dict[str, object]:
    bill, sessions = survey.bill, len(survey.shares)
    agent, *others = survey.agents
    return {
        "turns": round(bill.requests / sessions),
        "context": round(bill.input_tokens / bill.requests),
        "lookups": round(bill.lookups / sessions, 1) if bill.lookups % sessions else bill.lookups // sessions,
        "bill": round(bill.total / sessions) or 1,
        "token_factor": round(bill.token_factor or Session.token_factor, 2),
        **({"client": agent} if not others and agent in clients(Session()) else {}),
        "prices": asdict(survey.prices),
    }


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _percent(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.01 else f"{share:.0%}"
