"""The licences of what pip installed."""

import re
import tarfile
import tomllib
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path, PurePosixPath

# The last is the list of the crates and libraries that were compiled into a wheel.
LICENCE = re.compile(
    r"(^|/)(licen[cs]e|copying|notice|authors|ofl\.|lgpl\.|readme_hyph|sboms/)", re.IGNORECASE
)
NOT_TEXT = (".py", ".pyc", ".gz", ".zst")
# Their wheels leave out licences that their source archives hold.
INCOMPLETE = ("pygame-ce", "pyphen")
VENDORED = Path(__file__).with_name("vendored.toml")


def licences_of(package: Distribution, cache: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    for file in package.files or ():
        if _is_a_licence(file):
            yield _short_name(file), Path(file.locate()).read_bytes()
    if package.name in INCOMPLETE:
        with tarfile.open(_source_archive(package, cache)) as archive:
            for member in archive:
                name = PurePosixPath(member.name)
                if _is_a_licence(name) and (opened := archive.extractfile(member)):
                    yield name.name, opened.read()


def terms_of(package: Distribution) -> str:
    """As its makers name them."""
    about = package.metadata
    classed = [it for it in about.get_all("Classifier") or () if it.startswith("License ::")]
    named = [*about.get_all("License-Expression", []), *classed, *about.get_all("License", [])]
    return named[0].splitlines()[0].rpartition(":: ")[2] if named else "see its folder"


def is_vendored(binary: Path) -> bool:
    """Rather than a module of the wheel's own."""
    return binary.suffix.lower() == ".dll" or binary.parent.name.endswith(".libs")


def vendored_terms(binary: Path) -> tuple[str, str]:
    """Its licence's id, and whose it is."""
    name = binary.name.lower().removeprefix("lib")
    for start, (licence, whose) in tomllib.loads(VENDORED.read_text(encoding="utf-8")).items():
        if name.startswith(start):
            return licence, whose
    raise LookupError(f"{binary} has no known licence. Add it to {VENDORED.name}.")


def _is_a_licence(file: PurePosixPath) -> bool:
    return bool(LICENCE.search(file.as_posix())) and file.suffix not in NOT_TEXT


def _short_name(file: PurePosixPath) -> str:
    """A licence in a folder of its own keeps that, since it may be called like the main one."""
    return file.as_posix().partition(".dist-info/licenses/")[2] or file.name


def _source_archive(package: Distribution, cache: Path) -> Path:
    from unearth import PackageFinder

    if not (kept := cache / f"{package.name}-{package.version}.tar.gz").exists():
        finder = PackageFinder(no_binary=[":all:"])
        link = finder.find_best_match(f"{package.name}=={package.version}").best.link
        kept.write_bytes(finder.session.get(link.url).raise_for_status().content)
    return kept
