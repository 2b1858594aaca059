"""The oldest glibc that a Linux download runs on."""

import re
import subprocess
from pathlib import Path

ELF_MARK = b"\x7fELF"


def oldest_glibc(folder: Path) -> str:
    binaries = [file for file in folder.rglob("*") if file.is_file() and _is_elf(file)]
    return newest_named(subprocess.check_output(["objdump", "-T", *binaries], text=True))


def newest_named(symbols: str) -> str:
    versions: list[str] = re.findall(r"\bGLIBC_(\d[\d.]*)", symbols)
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(ELF_MARK)) == ELF_MARK
