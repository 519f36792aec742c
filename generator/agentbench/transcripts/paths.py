"""Joins and compares paths as an agent wrote them, perhaps on another machine. None is looked up here."""

import posixpath
import re
import sys
from urllib.parse import unquote

_DRIVE = re.compile(r"/?([A-Za-z]):[\\/]")
_WORKTREE = re.compile(r"/\.(?:claude|gemini)/worktrees/[^/]+")


def join(folder: str | None, path: str) -> str | None:
    """`path` as seen from `folder`, in POSIX form; None if either is unknown or it cannot be a path."""
    if path.startswith("file://"):
        path = unquote(path.removeprefix("file://"))
    if not path or len(path) > 1024 or not path.isprintable():
        return None
    if drive := _DRIVE.match(path):
        path = f"/{drive[1].upper()}:/{path[drive.end() :]}"
    if path.startswith("~"):
        path = "/" + path
    if not path.startswith("/"):
        if folder is None:
            return None
        path = f"{folder}/{path}"
    if _DRIVE.match(path):
        path = path.replace("\\", "/")
    return sys.intern(posixpath.normpath(re.sub("^/+", "/", path)))


def on_windows(path: str | None) -> bool:
    return bool(_DRIVE.match(path or ""))


def in_checkout(path: str) -> str:
    """Returns the path in the main checkout for one in a worktree that an agent made inside it."""
    return (_WORKTREE.sub("", "/" + path)[1:] or ".") if "/worktrees/" in path else path


def within(root: str, path: str) -> str | None:
    """`path` relative to `root`, or None if it lies outside."""
    if root == ".":
        return None if path.partition("/")[0] in ("", "..") else path
    prefix = root.rstrip("/") + "/"
    return (path[len(prefix) :] or ".") if (path + "/").startswith(prefix) else None
