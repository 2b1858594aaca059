"""Gathers the licence of everything in a download. The build stops at anything that has none."""

import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from tools.download import origins, wheels
from tools.download.project import CHECKOUT

NOTICE = re.compile(r"notice|licen[cs]e|apache|copying|\bofl\b", re.IGNORECASE)
# What the lists of crates, the dictionaries and pygame's own font name, without giving the text.
ALWAYS = (
    *("MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "Zlib", "MPL-2.0"),
    *("GPL-2.0", "GPL-3.0", "LGPL-2.1", "LGPL-3.0", "LPPL-1.3c"),
)
SOURCE = re.compile(
    r"(source( code)?|code|(github: )?repo(sitory)?|github|homepage),", re.IGNORECASE
)
PREFACE = Path(__file__).with_name("readme-licences.txt")


def gather(folder: Path, sources: Sequence[Path], binaries: Sequence[Path], cache: Path) -> None:
    """`sources` and `binaries` are where the download's files were taken from."""
    owners = {Path(file.locate()): it for it in distributions() for file in it.files or ()}
    packages = {owners[file] for file in (*sources, *binaries) if file in owners}
    by_name = {it.name: it for it in (*packages, distribution("pyinstaller"))}
    others = {origins.origin_of(file) for file in binaries if file not in owners}
    inside = [file for file in binaries if file in owners and wheels.is_vendored(file)]
    vendored = {file.name: wheels.vendored_terms(file) for file in inside}

    write(folder / "link-night", own_notices())
    index = ["Python packages", ""]
    for name, package in sorted(by_name.items(), key=lambda it: it[0].lower()):
        write(folder / f"{name}-{package.version}", wheels.licences_of(package, cache))
        index.append(f"  {name} {package.version}: {wheels.terms_of(package)}{_home(package)}")
    index += ["", "Python, and the libraries that it needs", ""]
    for name, texts in sorted(dict([origins.python(), *others]).items()):
        write(folder / name, texts)
        index.append(f"  {name}")
    index += ["", "Libraries inside the packages", ""]
    for name, (licence, whose) in sorted(vendored.items()):
        index.append(f"  {name}: {whose}" + f" ({licence})" * bool(licence))
    named = {*ALWAYS, *(licence for licence, _ in vendored.values() if licence)}
    write(folder / "standard-texts", map(_standard_text, named))
    text = "\n".join([PREFACE.read_text(encoding="utf-8"), *index])
    (folder / "README.txt").write_text(text + "\n", encoding="utf-8")


def own_notices() -> Iterator[tuple[str, bytes]]:
    beside = (file for it in ("assets", "levels") for file in (CHECKOUT / it).rglob("*"))
    for file in CHECKOUT / "LICENSE", *beside:
        if NOTICE.search(file.name) and file.is_file():
            yield file.relative_to(CHECKOUT).as_posix(), file.read_bytes()


def write(folder: Path, texts: Iterable[tuple[str, bytes]]) -> None:
    if not (by_name := dict(texts)):
        raise LookupError(f"No licence was found for {folder.name}.")
    for name, text in by_name.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)


def _standard_text(licence: str) -> tuple[str, bytes]:
    file = Path(str(distribution("spdx").locate_file(f"spdx/data/{licence}.txt")))
    return file.name, file.read_bytes()


def _home(package: Distribution) -> str:
    """Where its source is, or else its home page."""
    about = package.metadata
    links = [*about.get_all("Project-URL", []), *about.get_all("Home-page", [])]
    links.sort(key=lambda link: not SOURCE.match(link))
    address = links[0].rpartition(", ")[2] if links else ""
    return f". {address}" if address.startswith("http") else ""
