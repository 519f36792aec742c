"""mini-swe-agent's trajectories: one object, or in early versions a bare list of messages."""

import re

from ..calls import Result
from ..events import Call, Usage
from ..log import Log
from ..rows import Row, Rows

_FENCED = re.compile(r"```(?:mswea_bash_command|bash)[ \t]*\n(.*?)\n```", re.DOTALL)
_OWN_ENDINGS = ("Submitted", "LimitsExceeded", "TimeExceeded", "RepeatedFormatError", "ContextWindowExceeded")


def claims(row: Row) -> bool:
    message = row["messages"] or row
    return (
        (row["trajectory_format"].text or "").startswith("mini-swe-agent")
        or "mini_version" in row["info"]
        or (message["role"].text == "user" and message["content"].prose.startswith("<returncode>"))
    )


def read(rows: Rows, log: Log) -> None:
    log.agent = "mini-swe-agent"
    waiting: list[Call] = []  # replies come in the order of the commands
    for row in rows:
        if info := row["info"]:
            _info(info, log)
            continue
        message = row["messages"] or row
        extra = message["extra"]
        log.clock(extra["timestamp"])
        # The usage of a malformed response is on the user message that complains of it.
        if message["role"].text == "assistant" or extra["response"] or extra["actions"]:
            response = log.response()
            response.usage = _usage(extra["response"]["usage"] or message["usage"])
            waiting = [log.call(None, "bash", action, response) for action in _actions(message)]
        elif waiting and (code := extra["returncode"].number) is not None:
            log.finish(waiting.pop(0), Result.exited(code, extra["raw_output"].prose))
        elif waiting:
            result = Result.of(message["content"], failed=True)
            log.finish(waiting.pop(0), result._replace(output=result.output.replace("<output>", "\n")))
        elif message["role"].text not in ("system", "user", "tool", "exit"):
            log.unknown(message)


def _info(info: Row, log: Log) -> None:
    config = info["config"]
    log.version, log.permission_mode = info["mini_version"].label, config["agent"]["mode"].label
    log.model(config["model"]["model_name"])
    log.usd = info["model_stats"]["instance_cost"].usd
    log.started_in(config["environment"]["cwd"])
    # Any other status is the name of an exception.
    if (status := info["exit_status"].text) and not status.startswith(_OWN_ENDINGS):
        of_provider = re.search("API|RateLimit|Authentication|Server|Service|BadRequest", status)
        log.fault = "provider_error" if of_provider else "harness_error"


def _actions(message: Row) -> list[Row]:
    if "actions" in message["extra"]:
        return list(message["extra"]["actions"])
    fenced = _FENCED.findall(message["content"].prose)
    return [Row({"command": fenced[0]})] if len(fenced) == 1 else []  # any other number is refused


def _usage(usage: Row) -> Usage:
    if "input_tokens" in usage:  # the Responses API
        cached = usage["input_tokens_details"]["cached_tokens"].count
        return Usage(usage["input_tokens"].count, cached, None, usage["output_tokens"].count)
    return Usage(
        usage["prompt_tokens"].count,
        usage["prompt_tokens_details"]["cached_tokens"].count,
        usage["cache_creation_input_tokens"].count,
        usage["completion_tokens"].count,
    )
