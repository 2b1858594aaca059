"""Packs a download in the way that its system opens with a double-click."""

import shutil
import tarfile
from pathlib import Path


def pack(folder: Path, name: Path, *, as_zip: bool) -> Path:
    """`name` has no ending yet. A tar file keeps the links, and what may be run."""
    name.parent.mkdir(exist_ok=True)
    if as_zip:
        return Path(shutil.make_archive(str(name), "zip", folder.parent, folder.name))
    archive = name.with_name(f"{name.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
