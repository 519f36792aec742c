"""Tells generated files from a person's. Each shows by itself that it is ours, so no merge can hide one."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from agentbench.basics.digests import sha256

IGNORE = ".gitignore"
_COMMENTS = {
    **dict.fromkeys(("md", "svg"), "<!-- %s -->"),
    **dict.fromkeys(("css", "js"), "/* %s */"),
    **dict.fromkeys(("py", "yml", "gitignore"), "# %s"),
    "html": "{# %s #}",
}
_CHECKSUM = "[0-9a-f]{64}"
# Raw data has no room for a comment, and is known by its name. These hold a checksum or a part's name;
_UNMISTAKABLE = re.compile(
    rf"pages/raw/(site\.json|[^/]+/evidence/{_CHECKSUM}\.txt"
    r"|[^/]+/\d{8}T\d{6}Z-[0-9a-f]{6}/(run\.json|observations\.jsonl))"
)
# these are ours only in the folder of a plan.
_OF_A_PLAN = re.compile(
    r"pages/raw/(?P<plan>[^/]+)/"
    r"(summary\.json|(observations|history)\.csv|specs/\d+-[^/]+\.txt|[^/]+/(run\.json|observations\.jsonl))"
)
_EVIDENCE_PAGE = re.compile(r"pages/evidence/.+/\d+\.md")


def _code(name: str) -> str:
    """Returns what a mark says of its file's path, so that a copy under another name is a person's."""
    return f"agentbench:{sha256(os.fsencode(name))[:8]}"


def marked(name: str, data: bytes) -> bytes:
    """Returns a generated file with its mark as the last line. `name` is its path below site/."""
    if not (comment := _COMMENTS.get(name.rpartition(".")[2])):
        return data
    mark = comment % f"Generated; the next build undoes any edit. {_code(name)}"
    return data + f"\n{mark}\n".encode()


def _has_mark(path: Path, name: str) -> bool:
    # A page of answers must not pass for a person's, even if git moved it or an older release wrote it.
    marks = [_code(name).encode(), *[b'class="ab-'] * bool(_EVIDENCE_PAGE.fullmatch(name))]
    with suppress(OSError):
        if name.rpartition(".")[2] in _COMMENTS and path.is_file():
            data = path.read_bytes()
            return any(mark in data for mark in marks)
    return False


def _names(site: Path, folder: str) -> Iterator[str]:
    for below, _, files in os.walk(site / folder, followlinks=True):
        prefix = Path(below).relative_to(site).as_posix()
        yield from (f"{prefix}/{name}" for name in files)


def source_files(site: Path) -> list[str]:
    """Lists the files below site/ that MkDocs or git reads, whoever wrote them."""
    top = [path.name for path in site.glob("*") if path.is_file()]
    return [*top, *_names(site, "pages"), *_names(site, "theme")]


def generated_sources(site: Path, plans: Collection[str] = ()) -> set[str]:
    """Returns those of the source files that agentbench wrote. `plans` are today's plans and suites."""
    return _generated(site, {name: name for name in source_files(site)}, plans)


def generated_html(site: Path, plans: Collection[str], known: Collection[str]) -> set[str]:
    """Returns the files in site/html, other than the `known`, that were built from generated sources."""
    names = (name.removeprefix("html/") for name in _names(site, "html"))
    sources = {name: "pages/" + re.sub(r"\.html$", ".md", name) for name in names if name not in known}
    return _generated(site / "html", sources, plans)


def _generated(folder: Path, sources: dict[str, str], plans: Collection[str]) -> set[str]:
    """Returns the generated ones among a folder's files, each given with the name of its source."""
    ours = {
        name
        for name, source in sources.items()
        if _UNMISTAKABLE.fullmatch(source) or _has_mark(folder / name, source)
    }
    pages = (re.fullmatch(r"pages/[^/]+/-?([^/]+)\.md", sources[name]) for name in ours)
    plans = {*plans, *(page[1] for page in pages if page)}  # a plan that is gone has left its page
    raw = ((name, _OF_A_PLAN.fullmatch(source)) for name, source in sources.items())
    return ours | {name for name, match in raw if match and match["plan"] in plans}


def ignore_file(names: Iterable[str]) -> bytes:
    """Returns site/.gitignore. It names each file, as a person's pages stand among them."""
    literal = (re.sub(r"[\\*?\[]", r"\\\g<0>", name) for name in names)
    # One line for all the answers of a plan, since git tries every line on every file.
    lines = sorted({re.sub(rf"(?<=/evidence/){_CHECKSUM}(?=\.txt$)", "?" * 64, name) for name in literal})
    return marked(
        IGNORE, "".join(f"/{line}\n" for line in (IGNORE, ".html-draft/", "html/", *lines)).encode()
    )
