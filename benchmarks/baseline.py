"""`skilled` against real agents at finding a definition: the same names, in the same code base.

Usage: baseline.py [CLONE], where CLONE is a clone of github.com/entireio/cli. Without one it is skipped.
That team's Claude Code sessions lie on a branch of it. They are people's own, so only counts are printed.

A real lookup is a search for `func … Name` that finds it, and the reads of a file that it named in the turns
straight after it. A name counts if the pinned code defines it once, so that `skilled` can be asked for it.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from agentbench.basics import git
from agentbench.corpus.corpus import open_corpus
from agentbench.harness.tokenizer import load_tokenizer
from agentbench.measures.tokens.drafting.survey import Survey
from agentbench.pricing.calls import round_trips
from agentbench.spec.plan import CorpusSpec
from agentbench.store.reader import read_plan
from harness import finish, ours, report, scratch, write_yaml

SESSIONS = "394f81fab87f71aa8938d91ff7a067c524ff344b"
CODE = "f446dcfc09fda981a5c373a5f47c54363761fa6e"  # main, on the day before
# func Name, func.*Name, func \(s \*Store\) Name, with or without an opening bracket.
DEFINITION = re.compile(r"\^?func(?: |\\s[+*]|\.[*+]| ?\\?\(.*\) ?)+(\w+)(?:\\?\(|\\b)?")
SHELL_SEARCH = re.compile(r"""(?:grep|rg) [^"'|;&]*["']([^"']+)["'][^;&]*""")
# What the client adds to a file's text. The cost model adds that to `skilled` too, but `tokens` does not.
ADDED = re.compile(r"^ *\d+→|<system-reminder>.*?</system-reminder>", re.MULTILINE | re.DOTALL)


@dataclass
class Call:
    turn: str
    tool: str
    arguments: dict[str, object]
    answer: str = ""

    @property
    def sought(self) -> str | None:
        """The one function whose definition the call searches for."""
        command = SHELL_SEARCH.fullmatch(str(self.arguments.get("command")))
        pattern = self.arguments.get("pattern") if self.tool == "Grep" else command and command[1]
        match = DEFINITION.fullmatch(str(pattern))
        return match[1] if match else None

    def follows(self, search: "Call") -> bool:
        """Tells whether it reads a file that the search named, or was confined to."""
        name = Path(str(self.arguments.get("file_path"))).name
        return self.tool == "Read" and name in f"{search.answer} {search.arguments}"


def calls_of(transcript: bytes) -> dict[str, Call]:
    """Returns a session's tool calls by id, in order."""
    calls: dict[str, Call] = {}
    for line in (line for line in transcript.splitlines() if b'"tool_use' in line):
        try:
            message = json.loads(line).get("message") or {}
        except ValueError:
            continue
        for block in message["content"] if isinstance(message.get("content"), list) else ():
            if block["type"] == "tool_use":
                calls[block["id"]] = Call(message.get("id", block["id"]), block["name"], block["input"])
            elif block["type"] == "tool_result" and block["tool_use_id"] in calls:
                answer = block.get("content")
                calls[block["tool_use_id"]].answer = answer if isinstance(answer, str) else ""
    return calls


def lookups(calls: dict[str, Call]) -> Iterator[tuple[str, list[Call]]]:
    """Yields the id of each search that found a definition, and the calls of its lookup."""
    turns: dict[str, list[Call]] = {}
    for call in calls.values():
        turns.setdefault(call.turn, []).append(call)
    order = list(turns)
    for key, search in calls.items():
        if (
            search.sought
            and search.answer.strip()
            and not search.answer.startswith(("No ", "<tool_use_error"))
        ):
            lookup = [search]
            for turn in order[order.index(search.turn) + 1 :]:
                if not (reads := [call for call in turns[turn] if call.follows(search)]):
                    break
                lookup += reads
            yield key, lookup


def real_lookups(clone: Path) -> list[list[Call]]:
    """Returns each lookup once. A session is stored again at each checkpoint, so its longest copy counts."""
    longest: dict[str, list[Call]] = {}
    # git gives no size for a file that a partial clone lacks.
    listing = git.run(clone, "ls-tree", "-r", "--long", SESSIONS).decode()
    files = re.findall(r"(\w+) +(\w+)\t(?:\w+/){3}full\.jsonl$", listing, re.MULTILINE)
    present = [blob for blob, size in files if size.isdecimal()]
    print(f"the clone has {len(present)} of {len(files)} transcripts")
    for blob in present:
        for key, lookup in lookups(calls_of(git.run(clone, "cat-file", "blob", blob))):
            longest[key] = max(longest.get(key, []), lookup, key=len)
    return list(longest.values())


def main(root: Path, clone: Path) -> None:
    survey = Survey(open_corpus(CorpusSpec(git=str(clone), rev=CODE), root))
    every = real_lookups(clone)
    real, cases = [], []
    for number, lookup in enumerate(every):
        match survey.named(lookup[0].sought or ""):
            case [subject] if subject.is_function:
                real.append(lookup)
                case = {"id": f"c{number}", "task": "locate_and_inspect", "symbol": subject.name}
                cases.append(case | {"file": subject.file, "expect": {"definition": True}})
    plan = {"measure": "tokens", "corpus": {"git": str(clone), "rev": CODE}, "tokenizer": "cl100k_base"}
    write_yaml(root / "specs/p.yaml", plan | {"cases": cases, "arms": {"skilled": {"use": "skilled"}}})
    ours(root, "run")
    run = read_plan(root / "results/p").pick()
    scripted, steps = run.observations, run.header.spec["arms"]["skilled"]["steps"]["locate_and_inspect"]
    count = load_tokenizer("cl100k_base").count
    print(
        f"{len(real)} of {len(every)} real lookups; skilled passes {sum(o.status == 'ok' for o in scripted)}"
    )
    figures = {
        "round trips": (
            mean(len(round_trips(observation, steps)) for observation in scripted),
            mean(len({call.turn for call in lookup}) for lookup in real),
        ),
        "answer tokens": (
            mean(observation.metrics["tokens"] for observation in scripted),
            mean(sum(count(ADDED.sub("", call.answer)) for call in lookup) for lookup in real),
        ),
    }
    for name, (skilled, agents) in figures.items():
        note = f"{skilled:.2f} against {agents:.2f}"
        report(
            f"skilled's {name}, off the real agents' by", abs(skilled / agents - 1), at_most=0.25, note=note
        )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        print("skipped: name a clone of github.com/entireio/cli")
    else:
        with scratch() as folder:
            main(folder, Path(sys.argv[1]).resolve())
        finish()
