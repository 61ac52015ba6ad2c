"""The list of a package's files, by which a later build or a reviewer knows that none has changed."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import PureWindowsPath

from swdocs.package.pieces import Content, digest_of

MANIFEST = "manifest.json"
ARCHIVE = "submittal.zip"
FORMAT = 1
SCRATCH_PREFIX = ".submittal."


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Digests:
    """Hashing leaves Python's lock free, so a large file can be hashed while the others are being made."""

    def __init__(self) -> None:
        self._workers = ThreadPoolExecutor(2)
        # Each file is held, so that its id cannot pass to another.
        self._begun: dict[int, tuple[Content, Future[str]]] = {}

    def begin(self, data: Content) -> None:
        if id(data) not in self._begun:
            self._begun[id(data)] = data, self._workers.submit(digest_of, data)

    def of(self, data: Content) -> str:
        return self._begun[id(data)][1].result() if id(data) in self._begun else digest_of(data)


def write_manifest(
    files: Mapping[str, Content], details: Mapping[str, object], digest: Callable[[Content], str] = digest_of
) -> bytes:
    listed = [{"path": path, "sha256": digest(files[path])} for path in sorted(files)]
    text = json.dumps({"format": FORMAT, **details, "files": listed}, indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def read_manifest(data: bytes) -> dict[str, str] | None:
    """Each file's SHA-256 by its path, or None if the manifest is damaged or of another format.

    A path that would lead out of the package's folder is left out.
    """
    try:
        manifest = json.loads(data)
        if manifest["format"] != FORMAT:
            return None
        return {entry["path"]: entry["sha256"] for entry in manifest["files"] if is_inside(entry["path"])}
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def is_inside(path: object) -> bool:
    """Whether it is a plain relative path, with forward slashes, that a package could hold."""
    if not isinstance(path, str) or path.casefold().startswith(SCRATCH_PREFIX) or PureWindowsPath(path).drive:
        return False
    barred = "\\\0:" if os.name == "nt" else "\\\0"
    # Windows drops dots and spaces from the end of a name, so ".. " is the parent folder too.
    return all(part.strip(". ") for part in path.split("/")) and not any(mark in path for mark in barred)
