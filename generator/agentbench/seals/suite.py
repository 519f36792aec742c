"""A suite's seal: a folder with one seal a member, and suite.json, which holds their checksums."""

import json
import shutil
from pathlib import Path
from typing import TypedDict, cast

from agentbench.basics.digests import sha256
from agentbench.basics.files import json_bytes, write_file
from agentbench.corpus.sources import Say
from agentbench.errors import FileError, UserError
from agentbench.model import FORMAT, Run, now
from agentbench.runner.execute import Progress
from agentbench.seals.replay import checked_checksum, ready_replay
from agentbench.seals.seal import require_new, seal_plan
from agentbench.store.reader import too_new
from agentbench.store.seals import keep_line_ends

INDEX = "suite.json"


class _Index(TypedDict):
    format: int
    suite: str
    seals: dict[str, str]  # checksums, by corpus


def seal_suite(root: Path, name: str, members: dict[str, str], folder: Path, say: Say) -> str:
    """Seals every member, given by corpus, or none. Returns the SHA-256 that covers them all."""
    require_new(folder)
    try:
        checksums = {corpus: seal_plan(root, plan, folder / corpus, say) for corpus, plan in members.items()}
        keep_line_ends(folder)
        write_file(folder / INDEX, index := json_bytes(_Index(format=FORMAT, suite=name, seals=checksums)))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return sha256(index)


def replay_suite(root: Path, folder: Path, checksum: str, out: Path | None, progress: Progress) -> list[Run]:
    """Replays each member. If any has changed, none is measured."""
    data, checksum = (folder / INDEX).read_bytes(), checked_checksum(checksum)
    if sha256(data) != checksum:
        cause = f"its SHA-256 is not {checksum}: the sealed suite changed, or this is another seal"
        raise FileError(str(folder / INDEX), cause)
    if (index := cast(_Index, json.loads(data)))["format"] > FORMAT:
        raise FileError(str(folder / INDEX), too_new(index["format"]))
    if out:
        require_new(out)
    replays, round_id = [], now()
    for corpus, own in index["seals"].items():
        try:
            replays.append(ready_replay(root, folder / corpus, own, out and out / corpus, progress, round_id))
        except UserError as error:
            raise UserError(f"{index['suite']}.{corpus}: {error}") from error
    return [replay() for replay in replays]
