"""Has PyInstaller make the folder that is packed."""

import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from tools.download import contents
from tools.download.licences import gather
from tools.download.project import CHECKOUT

NAME = "link-night"
CONSOLE_NAME = "link-night-console"


def freeze(work: Path) -> None:
    found = Analysis(
        [str(CHECKOUT / "game" / "download.py")],
        pathex=[str(CHECKOUT)],
        hiddenimports=list(contents.modules()),
        excludes=list(contents.UNUSED_MODULES),
    )
    binaries = [it for it in found.binaries if not contents.SYSTEMS_OWN.match(Path(it[0]).name)]
    # PyInstaller's hooks would take more of these libraries than the game reads.
    chosen = tuple(pattern.partition("/")[0] for pattern in contents.LIBRARIES_FILES.values())
    files = [it for it in found.datas if Path(it[0]).parts[0] not in chosen]
    files += [(str(place), str(file), "DATA") for file, place in contents.files()]
    code = PYZ(found.pure)

    def program(name: str, **more: Any) -> Any:
        return EXE(code, found.scripts, name=name, exclude_binaries=True, upx=False, **more)

    if sys.platform == "win32":
        from tools.download.windows import icon_file, version_resource

        look = {"icon": str(icon_file(work)), "version": version_resource()}
        programs = [program(NAME, console=False, **look), program(CONSOLE_NAME, **look)]
    else:
        programs = [program(NAME)]
    folder = Path(COLLECT(*programs, binaries, files, name=NAME, upx=False).name)
    if sys.platform == "win32":
        # A prompt tries .com before .exe, so `link-night check` prints there and is waited for.
        (folder / f"{CONSOLE_NAME}.exe").rename(folder / f"{NAME}.com")
    else:
        from game.launch.desktop_entry import save_icon

        save_icon(folder / f"{NAME}.png")
    gather(
        folder / "licences",
        sources=[Path(it[1]) for it in (*found.pure, *files) if it[1]],
        binaries=[Path(source) for _, source, kind in binaries if kind != "SYMLINK"],
        cache=work,
    )
