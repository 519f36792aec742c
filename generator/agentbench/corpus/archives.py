"""Unpacks the plain files of a tar or zip archive, and nothing outside its folder."""

import lzma
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from agentbench.basics import limits
from agentbench.errors import UserError

_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error, lzma.LZMAError, RuntimeError)


class ArchiveMember(NamedTuple):
    name: str
    size: int
    mode: int
    content: IO[bytes] | None  # None for links and devices


def _members(archive: Path) -> Iterator[ArchiveMember]:
    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            for entry in tar:
                if not entry.isdir():
                    content = tar.extractfile(entry) if entry.isreg() else None
                    yield ArchiveMember(entry.name, entry.size, entry.mode, content)
    else:
        with zipfile.ZipFile(archive) as zipped:
            for info in zipped.infolist():
                mode = info.external_attr >> 16
                if not info.is_dir():
                    content = None if stat.S_ISLNK(mode) else zipped.open(info)
                    yield ArchiveMember(info.filename, info.file_size, mode, content)


def unpack(archive: Path, into: Path, what: str) -> None:
    """Unpacks an archive. Each link leads nowhere, so that it counts as skipped and is not followed."""
    total, links = 0, []
    try:
        for count, member in enumerate(_members(archive), 1):
            path = PurePosixPath(member.name.replace("\\", "/"))
            if path.is_absolute() or ".." in path.parts:
                raise UserError(f"{what} holds '{member.name}', which lies outside its folder")
            total += member.size
            if total > limits.UNPACKED_BYTES or count > limits.ARCHIVE_MEMBERS:
                most = f"{limits.UNPACKED_BYTES // limits.MB} MB or {limits.ARCHIVE_MEMBERS:,} files"
                raise UserError(f"{what} unpacks to more than {most}")
            target = into / path
            target.parent.mkdir(parents=True, exist_ok=True)
            if member.content is None:
                links.append(target)
                continue
            with member.content, target.open("wb") as file:
                shutil.copyfileobj(member.content, file)
            target.chmod(0o755 if member.mode & 0o100 else 0o644)
    except (*_DAMAGE, FileExistsError, IsADirectoryError, NotADirectoryError) as error:
        raise UserError(f"{what} is not a readable tar or zip archive: {error}") from error
    for link in links:
        if not link.exists() and not link.is_symlink():
            link.symlink_to(link.name)
