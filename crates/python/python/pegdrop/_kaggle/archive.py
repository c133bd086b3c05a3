"""Unpacks a `submission.tar.gz`, which may come from anybody."""

from __future__ import annotations

import os
import shutil
import tarfile
import zlib
from pathlib import PureWindowsPath

from .faults import FaultError, one_short_line

MAIN_FILE = "main.py"
MAX_BYTES = 1 << 30
MAX_MEMBERS = 10_000
GZIP_SIGNATURE = b"\x1f\x8b"


def is_archive(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(len(GZIP_SIGNATURE)) == GZIP_SIGNATURE


def unpack(path: str, folder: str) -> str:
    """Unpacks the archive at `path` into the empty `folder`, and returns the path of its agent.

    Raises FaultError if it is damaged, too large or unsafe, or has no agent.
    """
    try:
        with tarfile.open(path, "r:gz") as archive:
            total_bytes = 0
            for count, member in enumerate(archive, start=1):
                total_bytes += member.size
                if count > MAX_MEMBERS or total_bytes > MAX_BYTES:
                    raise FaultError(f"its archive has more than {MAX_MEMBERS} files or 1 GiB")
                _unpack_member(archive, member, folder)
    except (tarfile.TarError, EOFError, OSError, zlib.error) as error:
        raise FaultError(one_short_line(f"its archive cannot be unpacked: {error}")) from None

    main_path = os.path.join(folder, MAIN_FILE)
    if not os.path.isfile(main_path):
        raise FaultError(f"its archive has no {MAIN_FILE} at its top")
    return main_path


def _unpack_member(archive: tarfile.TarFile, member: tarfile.TarInfo, folder: str) -> None:
    """Makes only plain files and folders, so no link can lead a later member out of `folder`."""
    # This kind of path knows the separators and the roots of every system.
    name = PureWindowsPath(member.name)
    if name.anchor or ".." in name.parts or not (member.isfile() or member.isdir()):
        shown = one_short_line(repr(member.name))
        raise FaultError(f"its archive has {shown}, which is no plain file inside it")

    target = os.path.join(folder, *name.parts)
    os.makedirs(target if member.isdir() else os.path.dirname(target), exist_ok=True)
    contents = archive.extractfile(member)
    if contents is not None:
        with open(target, "wb") as file:
            shutil.copyfileobj(contents, file)
        # An agent may bring a program of its own.
        os.chmod(target, 0o755 if member.mode & 0o100 else 0o644)
