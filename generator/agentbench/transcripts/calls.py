"""What the agents' tools mean: which files a call names, and how its result says that it failed."""

import re
import shlex
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .events import Fault, Touch
from .paths import join, on_windows
from .programs import patched_files
from .rows import Row
from .strangers import FILE_VERB

# Lower case: agents differ in little else.
_SHELLS = {
    *("bash", "bash_command", "execute_bash", "exec_command", "run_shell_command"),
    *("shell", "shell_command", "local_shell", "command_execution", "terminal", "powershell"),
}
_READERS = {"read", "read_file", "read_many_files", "notebookread"}
_EDITORS = {"edit", "multiedit", "write", "notebookedit", "write_file", "replace"}
_VIEWING_EDITORS = {"str_replace_editor", "str_replace_based_edit_tool", "file_editor"}
_PATH_ARGUMENTS = ("file_path", "filePath", "absolute_path", "notebook_path", "path", "paths", "include")
DELEGATES = {"agent", "task", "spawn_agent", "invoke_agent", "delegate_to_agent", "codebase_investigator"}

_EXIT = re.compile(r"^(?:Process exited with code |Exit code:? |<returncode>)(-?\d{1,9})", re.MULTILINE)
_REFUSALS = (
    *("apply_patch verification failed", "<tool_use_error>", "patch rejected", "exec_command failed"),
    *("user rejected MCP tool call", "user cancelled MCP tool call", "unsupported call"),
)
# How clients say that they did not pass a call on.
_NOT_PASSED_ON = re.compile(
    r"(?i)permission|approv|denied|reject|refus|declin|cancel|interrupt|block|not allowed|want to proceed"
    r"|\bhook\b|no such tool|unknown tool|not connected|unavailable"
)
_COMPLAINT = re.compile(
    r"^[\w/.-]+: .{0,1200}(?:No such file or directory|Is a directory|Permission denied)", re.MULTILINE
)
_NO_PATH = re.compile(r"Cannot find path '([^']{1,1200})'")  # PowerShell's
_OWN_LIMIT = re.compile(
    r"(?i)prompt is too long|context.?(window|length|overflow)"
    r"|max_output_tokens|output token maximum|usage policy"
)


def fault_of(*words: Row) -> Fault | None:
    """Blames an error on the provider, unless the agent ran out of context or output, or was refused."""
    return None if _OWN_LIMIT.search(" ".join(word.prose for word in words)) else "provider_error"


class Result(NamedTuple):
    ok: bool
    output: str = ""
    ran: bool = False  # a command that failed may have done part of its work; one that was refused has not

    @property
    def reached_the_tool(self) -> bool:
        """Whether the tool answered, if only with an error of its own."""
        refused = self.output.startswith(_REFUSALS) or _NOT_PASSED_ON.search(self.output[:400])
        return self.ok or self.ran or bool(self.output.strip() and not refused)

    @classmethod
    def exited(cls, code: float | None, output: str) -> "Result":
        return cls(code == 0, output, ran=code is not None)

    @classmethod
    def of(cls, content: Row, failed: bool = False) -> "Result":
        """Reads the status that agents put at the top of a tool's output, or around it as JSON."""
        wrapped = content.decoded()
        for code in (wrapped["metadata"]["exit_code"].number, wrapped["returncode"].number):
            if code is not None:
                return cls.exited(code, wrapped["output"].prose)
        output = content.prose
        header, divided, _ = output[:400].partition("Output:")
        if status := (_EXIT.search(header) if divided else None) or _EXIT.match(output):
            return cls.exited(int(status[1]), output)
        refused = output.startswith(_REFUSALS) or "Output:\napply_patch verification failed" in output[:400]
        return cls(not (failed or refused or wrapped["isError"]), output)


def command_of(tool: str, arguments: Row) -> str | None:
    """The command line, if this is a call to a shell."""
    if tool.lower() not in _SHELLS:
        return None
    command = arguments["command"] or arguments["cmd"] or arguments["keystrokes"]
    return command.text or shlex.join(command.texts)


def in_powershell(tool: str, arguments: Row, folder: str | None) -> bool:
    """Whether a shell call goes to PowerShell, as Codex's and Gemini CLI's do on Windows."""
    if named := re.search(r"(?i)(powershell|pwsh)|bash", f"{tool} {arguments['shell'].text}"):
        return bool(named[1])
    line = (arguments["command"] or arguments["cmd"]).text
    return bool(line) and on_windows(folder) and not re.match(r"\S*bash(\.exe)?\W? |.*<<", line or "")


def tool_touches(
    tool: str, arguments: Row, cwd: str | None, mapped: Sequence[str]
) -> tuple[Touch, ...] | None:
    """The files named in a call to anything but a shell; None if an unknown tool seems to act on some.

    `mapped` are the arguments that, as the plan says, name files that this tool reads.
    """
    name = tool.lower()
    kind: Literal["read", "edit"] = "edit"
    paths = [path for key in _PATH_ARGUMENTS for path in arguments[key].texts]
    if mapped:
        kind, paths = "read", [path for key in mapped for path in arguments[key].texts]
    elif name in ("apply_patch", "patch"):
        patch = arguments["input"] or arguments["command"] or arguments["patchText"] or arguments
        paths += patched_files(patch.text or "")
    elif name in _READERS or (name in _VIEWING_EDITORS and arguments["command"].text == "view"):
        kind = "read"
    elif name not in _EDITORS | _VIEWING_EDITORS:
        return None if paths and FILE_VERB.search(name) and name != "view_image" else ()
    return tuple(Touch(kind, None if "*" in path else join(cwd, path)) for path in paths)


def happened(touches: tuple[Touch, ...], result: Result) -> tuple[Touch, ...]:
    """The touches that took place. A command line has one exit status, so its errors tell its files apart."""
    if not (result.ok or result.ran):
        return ()
    complaints = _COMPLAINT.findall(result.output) if any(touch.written for touch in touches) else []
    parts = (part for line in complaints for part in re.split(r": | (?=\S+(?:: | for ))| for ", line))
    blamed = {part.strip("'`‘’\"") for part in parts}
    for path in _NO_PATH.findall(result.output):
        absent = "/" + path.replace("\\", "/")
        blamed |= {
            t.written for t in touches if t.written and absent.endswith("/" + t.written.removeprefix("./"))
        }
    # A failed `cd` keeps everything that is chained to it from running.
    stopped = not result.ok and any(" cd: " in f" {line}" for line in complaints)
    explained = any(touch.written in blamed for touch in touches)
    done = []
    for touch in touches:
        if touch.written in blamed:
            stopped = not result.ok
        elif result.ok or ((touch.survives or explained) and not (stopped and touch.chained)):
            done.append(touch)
    return tuple(done)
