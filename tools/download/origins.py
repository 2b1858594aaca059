"""Who installed a library that came from no wheel, and where they keep its licence."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple


class Origin(NamedTuple):
    name: str
    licences: tuple[Path, ...]


def python() -> Origin:
    """On Windows, its licence also covers the libraries that its installer brings."""
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    found = (file for folder in folders for file in folder.glob("LICENSE*.txt"))
    return Origin(f"python-{platform.python_version()}", tuple(found))


def origin_of(library: Path) -> Origin:
    """One that is not known has no licences."""
    if origin := _from_conda(library) or _from_dpkg(library):
        return origin
    is_pythons = library.resolve().is_relative_to(Path(sys.base_prefix).resolve())
    return python() if is_pythons else Origin(str(library), ())


def _from_conda(library: Path) -> Origin | None:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        about = json.loads(record.read_bytes())
        if library in (prefix / file for file in about["files"]):
            texts = Path(about["extracted_package_dir"], "info", "licenses").rglob("*")
            return Origin(f"{about['name']}-{about['version']}", tuple(filter(Path.is_file, texts)))
    return None


def _from_dpkg(library: Path) -> Origin | None:
    if not (dpkg := shutil.which("dpkg-query")):
        return None
    # /lib is a link to /usr/lib, and a package may list its files under either.
    pattern = "*" + str(library.resolve()).removeprefix("/usr")
    owner = subprocess.run([dpkg, "--search", pattern], capture_output=True, text=True).stdout
    name = owner.partition(":")[0]
    return Origin(name, tuple(Path("/usr/share/doc", name).glob("copyright"))) if name else None
