"""What a copy of the game must do. Each trial raises AssertionError if it does not."""

import asyncio
import csv
import json
import re
import shlex
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import aiohttp
from openpyxl import Workbook

from game.config.version import VERSION
from game.core.errors import USER_ERROR
from game.kiosk import pin_note
from game.storage.database import FILE_NAME
from tools.benchmarks.wifi import Phone
from tools.download.copies import WineCopy
from tools.download.project import CHECKOUT
from tools.download.trial import Trial
from tools.live_game import PATIENCE_S, wait_until

FIXTURES = CHECKOUT / "tests" / "storage" / "fixtures"
RELEASED_EXPORT = CHECKOUT / "tests" / "promises" / "export-6cb2581"
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 80">
<rect width="300" height="80" fill="#c33"/><text x="20" y="55" font-size="44">Fête</text></svg>"""
WINDOWED, CONSOLE = 2, 3


def version(trial: Trial) -> None:
    assert trial.copy.run("--version").split() == ["link-night", VERSION]
    assert "--sped" in trial.copy.run("--sped", status=USER_ERROR)


def party(trial: Trial) -> None:
    trial.copy.run("demo", "--game", "party", "--seed", "1", *trial.where)
    assert [line["game"] for line in trial.lines(event="result")] == ["linkity", "city"]


def card(trial: Trial) -> None:
    """With real keys in a real window."""
    with trial.copy.started(*trial.where):
        trial.wait_for(name="title")
        trial.focus()
        for seat, key in enumerate(["space", "q", "m"]):
            trial.press(key)
            trial.wait_for(event="joined", seat=seat)
        trial.press("Return")
        trial.wait_for(name="practice_offer")
        trial.press("space", "q", "m")
        trial.wait_for(phase="starter")
        trial.press("q")
        trial.wait_for(phase="lead", actors=[1])
        # On a busy machine, a press may come before the lead's card is ready for it.
        wait_until(lambda: trial.lines(phase="beat"), lambda _: trial.press("q", rest_s=2))
        assert [len(hand) for hand in trial.wait_for(phase="beat")["hands"]] == [7, 6, 7]
        trial.photograph("card")


def pad(trial: Trial) -> None:
    """A virtual one takes a seat."""
    inside, tools = trial.copy.program.with_name("_internal"), CHECKOUT / "tools"
    added = (
        shutil.copyfile(tools / "virtual.py", inside / "virtual.py"),
        shutil.copyfile(tools / "download" / "inside_pad.py", inside / "aiodns.py"),
    )
    try:
        with trial.copy.started("--game", "linkity", "--phones-at", "127.0.0.1:0", *trial.where):
            trial.wait_for(event="joined", seat=0)
            trial.focus()
            trial.photograph("pad")
    finally:
        for file in added:
            file.unlink()


def phone(trial: Trial) -> None:
    async def join(link: str) -> None:
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            page = await (await session.get(f"{link}/")).text()
            files = re.findall(r'(?:src|href)="([\w.-]+)"', page)
            assert files, page
            for name in *files, "type.ttf", "emoji/1F355.svg":
                assert await (await session.get(f"{link}/{name}")).read(), name
            guest = Phone(await session.ws_connect(f"{link}/socket"), 0)
            listening = asyncio.create_task(guest.listen())
            await guest.tap("join", "Zoë")
            while guest.screen.get("name") != "Zoë":
                await asyncio.sleep(0.05)
            listening.cancel()

    with trial.copy.started("--game", "linkity", "--phones-at", "127.0.0.1:0", *trial.where):
        link = trial.wait_for(event="phones")["url"].rstrip("/")
        asyncio.run(asyncio.wait_for(join(link), PATIENCE_S))
        trial.wait_for(event="named", seat=0, name="Zoë")


def kiosk(trial: Trial) -> None:
    """With no console: it comes back after a kill, opens to its PIN, exports and quits."""
    (logo := trial.folder / "fête.svg").write_text(LOGO, encoding="utf-8")
    with trial.copy.by_shortcut(trial.data, "kiosk", "--logo", logo, *trial.traced) as watchdog:
        trial.wait_for(name="attract")
        time.sleep(2)
        trial.photograph("pin")
        pin = (trial.data / pin_note.FILE_NAME).read_text(encoding="utf-8").split()[-1]
        trial.copy.kill_kiosk()
        trial.wait_for(times=2, name="attract")
        trial.focus()
        trial.xdotool("keydown", "BackSpace", "keydown", "backslash")
        try:
            trial.wait_for(name="pin")
        finally:
            trial.xdotool("keyup", "BackSpace", "keyup", "backslash", "sleep", "1")
        trial.press(*pin)
        trial.wait_for(name="operator")
        trial.press("Up", "Up", "Up", "space")
        wait_until(lambda: list(trial.data.glob("exports/*/*.html")))
        # Only the SDL that runs the window knows what its keys are called.
        wait_until(lambda: list(trial.data.glob("exports/*/buttons.csv")))
        assert b"Key Space" in next(trial.data.glob("exports/*/buttons.csv")).read_bytes()
        trial.press("Down", "space", "Down", "space")
        assert watchdog.wait(PATIENCE_S) == 0
    assert (trial.data / "kiosk.log").read_text(encoding="utf-8").count("It restarts") == 1


def released_data(trial: Trial) -> None:
    """Its last match is continued, and the rest exports as the release exported it."""
    trial.data.mkdir()
    shutil.copy(FIXTURES / "version-1.sqlite", trial.data / FILE_NAME)
    outcomes = json.loads((FIXTURES / "version-1.json").read_bytes())
    with trial.copy.started(*trial.where):
        trial.wait_for(name="title")
        trial.focus()
        trial.photograph("released-data")
        trial.press("Control_L")  # Its keyboard was set up as an arcade cabinet's.
        trial.wait_for(event="resumed", game="linkity")
        trial.wait_for(event="phase", round=outcomes[-1]["linkity"]["round"])
    trial.copy.run("export", trial.folder / "out", *trial.where)
    for file in RELEASED_EXPORT.iterdir():
        then, now = _rows(file), _rows(trial.folder / "out" / file.name)
        assert [row[: len(then[0])] for row in now] == then, file.name
    assert list(trial.folder.glob("out/*.jpg"))
    trial.copy.run("replay", "4", *trial.where)
    results = {line["game"]: line for line in trial.lines(event="result")}
    assert all(result.items() <= results[game].items() for game, result in outcomes[3].items())


def own_files(trial: Trial) -> None:
    """A workbook, a damaged one, a CSV file in an old encoding, a level, and an SVG logo."""
    book, sheet = Workbook(), trial.folder / "quiz à nous.xlsx"
    for row in ["question", "answer"], ["Où est Zürich ?", "Suisse"]:
        book.worksheets[0].append(row)
    book.save(sheet)
    (asked,) = json.loads(trial.copy.run("check", sheet, "--json"))["questions"]
    assert (asked["question"], asked["answers"]) == ("Où est Zürich ?", ["Suisse"])
    sheet.write_bytes(sheet.read_bytes()[:200])
    assert "damaged" in trial.copy.run("check", sheet, status=USER_ERROR)

    question = "Какой город является столицей Франции и стоит на реке Сене?"
    (old := trial.folder / "old.csv").write_text(f"question,answer\n{question},Париж\n", "cp1251")
    with trial.copy.started("check", old, "--json") as check:
        assert json.loads(check.communicate()[0])["questions"][0]["question"] == question

    level = next(trial.copy.home.glob("**/levels/river-town.tmx"))
    assert "ready to play" in trial.copy.run("check", level)

    (config := trial.folder / "event.toml").write_text('logo = "logo.svg"')
    (logo := trial.folder / "logo.svg").write_text(LOGO, encoding="utf-8")
    trial.copy.run("check", config)
    logo.write_text(LOGO.replace("0 0 300 80", '0 0 300 80" width="0'), encoding="utf-8")
    assert "cannot be drawn" in trial.copy.run("check", config, status=USER_ERROR)


def german(trial: Trial) -> None:
    words = "demo", "--game", "city", "--language", "de", "--seed", "1"
    trial.copy.run(*words, *trial.where)
    places = {row[0] for row in _rows(CHECKOUT / "assets/languages/de/decks/standard.csv")}
    assert set(trial.lines(phase="secret")[0]["offer"]) <= places
    with trial.copy.started("--game", "party", "--language", "de", *trial.where):
        trial.wait_for(times=len(trial.lines(name="lobby")) + 1, name="lobby")
        trial.focus()
        trial.photograph("german")


def error_window(trial: Trial) -> None:
    trial.data.mkdir()
    with closing(sqlite3.connect(trial.data / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 999")
    with trial.copy.by_shortcut(trial.data) as game:
        trial.focus()
        time.sleep(2)
        assert game.poll() is None, "it did not wait to be read"
        trial.photograph("error")
        trial.press("Return")
        assert game.wait(PATIENCE_S) == USER_ERROR


def launcher(trial: Trial) -> None:
    """On Windows, the two kinds of program. On Linux, the menu's entry."""
    copy = trial.copy
    if isinstance(copy, WineCopy):
        assert _subsystem(copy.program) == WINDOWED
        assert _subsystem(copy.program.with_suffix(".com")) == CONSOLE
        assert VERSION in copy.windows("cmd", "/c", "link-night", "--version")
        assert VERSION.encode("utf-16-le") in copy.program.read_bytes()
        return
    entry, icon = map(Path, copy.run("add-to-menu").splitlines())
    assert entry.is_relative_to(copy.home) and icon.exists()
    (line,) = re.findall("^Exec=(.*)", entry.read_text(encoding="utf-8"), re.MULTILINE)
    printed = subprocess.check_output([*shlex.split(line), "--version"], env=copy.environment)
    assert VERSION in printed.decode()


def _subsystem(program: Path) -> int:
    """From its PE header: whether Windows gives it a console."""
    content = program.read_bytes()
    return content[int.from_bytes(content[0x3C:0x40], "little") + 0x5C]


def _rows(file: Path) -> list[list[str]]:
    with file.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.reader(text))


FOR_EVERY_COPY = (version, party, card, phone, kiosk, released_data, own_files, german, launcher)
FOR_A_DOWNLOAD = (*FOR_EVERY_COPY, pad, error_window)
