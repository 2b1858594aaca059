"""What each command of the command line does. Each imports what it alone needs."""

import os
from contextlib import AbstractContextManager, closing
from dataclasses import replace
from functools import partial

from game.app import App
from game.config.language import using
from game.config.launch import GAMES, Launch
from game.config.settings import Settings
from game.content.languages import Languages
from game.core.errors import UserError
from game.engine.window import start_video
from game.launch.branding import asked_branding
from game.storage.database import Database
from game.storage.folder import data_folder, place_of
from game.storage.saved_settings import load_fields

DEMO_BOTS = 4


def run(launch: Launch) -> None:
    runners = {"kiosk": kiosk, "demo": demo, "check": check, "replay": replay, "export": export}
    runners["add-to-menu"] = add_to_menu
    runners.get(launch.command, play)(launch)


def play(launch: Launch) -> None:
    start_video(needs_display=True)
    with App(launch) as app:
        app.open()
        app.run()


def kiosk(launch: Launch) -> None:
    from game.kiosk.kiosk import Kiosk
    from game.kiosk.pin_note import tell_pin
    from game.kiosk.watchdog import Pulse, is_watched, logging_crashes

    with logging_crashes(data_folder(launch.data_dir)):
        start_video(needs_display=True)
        with App(launch) as app:
            assert isinstance(app.evening, Kiosk)
            tell_pin(app.evening.settings, app.room, app.folder)
            if is_watched():
                app.evening.pulse = Pulse(app.director.finish)
            app.open()
            app.run()


def replay(launch: Launch) -> None:
    from game.evenings.replay import Replay

    is_seen = start_video(needs_display=True)
    with App(launch, unseen=not is_seen) as app:
        assert isinstance(app.evening, Replay)
        app.open()
        app.run()
        print(*app.evening.results, sep="\n")


def check(launch: Launch) -> None:
    from game.launch.check import check

    assert launch.file is not None
    with _speaking(launch):
        check(launch.file, place_of(launch.data_dir), as_json=launch.json)


def export(launch: Launch) -> None:
    from game.results.pack import write_pack
    from game.storage.export import SHEETS

    assert launch.folder is not None
    with closing(Database(place_of(launch.data_dir), only_reads=True)) as database:
        if not os.path.lexists(database.path):
            raise UserError(f"{database.path.parent}: it has no saved data to export.")
        is_taken = any(os.path.lexists(launch.folder / name) for name in SHEETS)
        if database.is_salvaged_copy and is_taken:
            raise UserError(f"{launch.folder}: its export may hold more. Name another folder.")
        os.environ["SDL_VIDEODRIVER"] = "dummy"  # The screen may be a running kiosk's.
        start_video(needs_display=False)
        asked, data = asked_branding(launch), database.path.parent
        write = partial(write_pack, folder=launch.folder, data_folder=data, branding=asked)
        with _speaking(launch, load_fields(database, Settings).language):
            files = database.read(write).result()
        if not files:
            raise UserError(f"{database.path}: it cannot be read.")
    print(*files, sep="\n")


def add_to_menu(launch: Launch) -> None:
    from game.launch.desktop_entry import add_to_menu

    print(*add_to_menu(), sep="\n")


def _speaking(launch: Launch, saved: str = "") -> AbstractContextManager[None]:
    """For the commands that open no window."""
    languages = Languages(place_of(launch.data_dir))
    code = launch.language or languages.first_of([saved]) or languages.of_the_system
    return using(languages.catalogue(code))


def demo(launch: Launch) -> None:
    from game.launch.demo import Demo

    game, bots = launch.game or GAMES[0], DEMO_BOTS if launch.bots is None else launch.bots
    is_seen = start_video(needs_display=False)
    with App(replace(launch, game=game, bots=bots), unseen=not is_seen) as app:
        format = app.evening.format
        if bots < (least := format.least_players):
            raise UserError(f"--bots {bots}: {format.title} needs at least {least} players.")
        # Saved house rules might have no clocks, and a demo must end by itself.
        app.use_usual_rules()
        app.open()
        print(*Demo(app, launch.shots).run(), sep="\n")
