"""Fills the claim blocks of the files that site.yaml lists, and finds those that are out of date."""

import codecs
import re
import stat
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from agentbench.basics.files import write_atomically
from agentbench.errors import UserError, suggest
from agentbench.model import Json
from agentbench.spec.claim_blocks import Block, fill, find_blocks
from agentbench.spec.loader import plan_files
from agentbench.spec.problems import Place, Problem
from agentbench.store.reader import Stored

if TYPE_CHECKING:
    from agentbench.project.load import Project


@dataclass(frozen=True)
class _File:
    name: str
    path: Path
    mark: bytes  # its byte order mark, if it has one
    text: str
    blocks: list[Block]


def _read(root: Path, name: str) -> _File:
    path = (root / name).resolve()  # so that a link stays a link
    try:
        data = path.read_bytes()
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise UserError(f"{name}:1: it is in `claims`, but cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UserError(f"{name}:1: this is not UTF-8 text; save the file as UTF-8") from None
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    return _File(name, path, mark, text, find_blocks(text, name))


def problems(root: Path, site: Json) -> Iterator[Problem]:
    """For `validate`, so that a bad marker shows before anything is measured."""
    plans = plan_files(root)
    for name in site["claims"]:
        try:
            blocks = _read(root, name).blocks
        except UserError as error:
            line, _, message = str(error).removeprefix(f"{name}:").partition(": ")
            yield Problem(Place(name, int(line)), message)
            continue
        for block in (block for block in blocks if block.plan not in plans):
            message = f"there is no plan '{block.plan}' for this claim{suggest(block.plan, plans)}"
            yield Problem(Place(name, block.line), message)


def _contents(project: "Project", stored: Mapping[str, Stored], file: _File) -> dict[Block, str]:
    """What belongs between the markers, for the plans that `stored` has."""
    from agentbench.report.excerpts import claim
    from agentbench.report.messages import Messages

    languages = project.site["languages"]
    ending = re.split(r"[._-]", Path(file.name).stem, maxsplit=1)[-1]
    m = Messages(ending if ending in languages else languages[0], project.root)
    return {
        block: _laid_out(claim(project.plans[block.plan], stored[block.plan].current, m), file.text, block)
        for block in file.blocks
        if block.plan in stored
    }


def _laid_out(paragraphs: list[str], text: str, block: Block) -> str:
    """On lines of their own where the marker starts one, within its quote or list; otherwise inline."""
    marker = text.rfind("<!--", 0, block.start)
    margin = text[text.rfind("\n", 0, marker) + 1 : marker]
    if margin.strip(" \t>"):
        return " ".join(paragraphs)
    nearest = re.search(r"\r?\n", text[block.start :]) or re.search(r"\r?\n", text)
    end = nearest[0] if nearest else "\n"
    return end + (margin.rstrip() + end).join(margin + line + end for line in paragraphs) + margin


def _files(project: "Project") -> Iterator[_File]:
    return (_read(project.root, name) for name in dict.fromkeys(project.site["claims"]))


def stale_claims(project: "Project", stored: Mapping[str, Stored]) -> list[str]:
    return [
        f"{file.name}:{block.line}: the claim for '{block.plan}' is out of date; "
        "run `agentbench build --no-run`"
        for file in _files(project)
        for block, content in _contents(project, stored, file).items()
        if file.text[block.start : block.end].split() != content.split()  # a formatter may wrap it
    ]


def write_claims(project: "Project", stored: Mapping[str, Stored]) -> list[str]:
    """Returns the names of the files that changed."""
    changed = []
    for file in _files(project):
        text = fill(file.text, file.name, _contents(project, stored, file).__getitem__)
        if text.split() != file.text.split():
            mode = stat.S_IMODE(file.path.stat().st_mode)
            write_atomically(file.path, file.mark + text.encode())
            file.path.chmod(mode)
            changed.append(file.name)
    return changed
