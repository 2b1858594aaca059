"""What each command of the command line does."""

from dataclasses import replace

from game.app import App
from game.arguments import Launch
from game.demo import Demo
from game.engine.window import start_video
from game.errors import UserError
from game.screens.formats import FORMATS

DEMO_BOTS = 4


def run(launch: Launch) -> None:
    {"play": play, "demo": demo}[launch.command](launch)


def play(launch: Launch) -> None:
    start_video(needs_display=True)
    with App(launch) as app:
        app.open()
        app.run()


def demo(launch: Launch) -> None:
    game, bots = launch.game or "linkity", DEMO_BOTS if launch.bots is None else launch.bots
    if bots < (least := FORMATS[game].least_players):
        raise UserError(f"--bots {bots}: {FORMATS[game].title} needs at least {least} players.")
    is_seen = start_video(needs_display=False)
    with App(replace(launch, game=game, bots=bots), unseen=not is_seen) as app:
        # Saved house rules might have no clocks, and a demo must end by itself.
        app.use_usual_rules()
        app.open()
        print(*Demo(app, launch.shots).run(), sep="\n")
