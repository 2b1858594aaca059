"""Who installed a library that came from no wheel, and where they keep its licence."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

SQLITES_TERMS = "blessing"


class Origin(NamedTuple):
    name: str
    licences: tuple[tuple[str, bytes], ...]


def _origin(name: str, files: Iterable[Path]) -> Origin:
    return Origin(name, tuple((file.name, file.read_bytes()) for file in files if file.is_file()))


def python() -> Origin:
    """On Windows, its licence also covers the libraries that its installer brings."""
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    found = (file for folder in folders for file in folder.glob("LICENSE*.txt"))
    return _origin(f"python-{platform.python_version()}", found)


def origin_of(library: Path) -> Origin:
    """One that is not known has no licences."""
    if origin := _from_conda(library) or _from_dpkg(library):
        return origin
    is_pythons = library.resolve().is_relative_to(Path(sys.base_prefix).resolve())
    return python() if is_pythons else Origin(library.name, ())


def _from_conda(library: Path) -> Origin | None:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        about = json.loads(record.read_bytes())
        if library in (prefix / file for file in about["files"]):
            name = f"{about['name']}-{about['version']}"
            if about["license"] == SQLITES_TERMS:
                return Origin(name, (("NOTICE.txt", b"SQLite is in the public domain.\n"),))
            return _origin(name, Path(about["extracted_package_dir"], "info/licenses").rglob("*"))
    return None


def _from_dpkg(library: Path) -> Origin | None:
    if not (dpkg := shutil.which("dpkg-query")):
        return None
    # /lib is a link to /usr/lib, and a package may list its files under either.
    pattern = "*" + str(library.resolve()).removeprefix("/usr")
    owner = subprocess.run([dpkg, "--search", pattern], capture_output=True, text=True).stdout
    name = owner.partition(":")[0]
    return _origin(name, [Path("/usr/share/doc", name, "copyright")]) if name else None
