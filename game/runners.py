"""What each command of the command line does."""

from dataclasses import replace

from game.app import App
from game.arguments import Launch
from game.check import check
from game.demo import Demo
from game.engine.window import start_video
from game.errors import UserError

DEMO_BOTS = 4


def run(launch: Launch) -> None:
    {"play": play, "demo": demo, "check": check_file, "controllers": play}[launch.command](launch)


def play(launch: Launch) -> None:
    start_video(needs_display=True)
    with App(launch) as app:
        app.open()
        app.run()


def check_file(launch: Launch) -> None:
    assert launch.file is not None
    check(launch.file, as_json=launch.json)


def demo(launch: Launch) -> None:
    game, bots = launch.game or "linkity", DEMO_BOTS if launch.bots is None else launch.bots
    is_seen = start_video(needs_display=False)
    with App(replace(launch, game=game, bots=bots), unseen=not is_seen) as app:
        format = app.evening.format
        if bots < (least := format.least_players):
            raise UserError(f"--bots {bots}: {format.title} needs at least {least} players.")
        # Saved house rules might have no clocks, and a demo must end by itself.
        app.use_usual_rules()
        app.open()
        print(*Demo(app, launch.shots).run(), sep="\n")
