"""Plays a little of everything, and keeps the database as a fixture for the present schema.

python -m tools.make_fixture

Run it once for each version of the schema. A fixture that has been released is never made again.
"""

import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from game.controls import wiring
from game.storage.database import FILE_NAME
from game.storage.schema import STEPS
from tools.crowd import Crowd
from tools.endurance.soak import wait_for_pictures
from tools.sofa import Sofa

FIXTURES = Path(__file__).parents[1] / "tests" / "storage" / "fixtures"
SHORT: dict[str, Any] = {"rounds": 2, "hand_size": 3, "city_rounds": 3}


def outcome(sofa: Sofa) -> dict[str, Any]:
    """How the match stands, in the public terms of the trace."""
    return {
        play.name: play.result() if play.game.is_over else {"round": play.game.round}
        for play in sofa.match.plays
    }


def play_everything(folder: Path) -> list[dict[str, Any]]:
    outcomes = []
    at_home = (("linkity", 4, 0), ("linkity", 1, 2), ("city", 2, 1), ("party", 3, 0))
    for game, people, bots in at_home:
        with Sofa(folder, "--game", game, "--bots", str(bots), **SHORT) as sofa:
            for player, initials in zip(sofa.seat_pads(people), ("ANT", "BEE"), strict=False):
                player.seat.regular = initials
            sofa.start()
            Crowd(sofa, mischief=0.3).finish()
            outcomes.append(outcome(sofa))
    with Sofa(folder, "--game", "buzzers") as sofa:
        host, guest = sofa.seat_pads(2)
        sofa.start()
        sofa.wait(1)
        guest.tap()
        host.tap("up")
        sofa.match.end()
        outcomes.append(outcome(sofa))
    with Sofa(folder, "kiosk", "--game", "city", city_rounds=1) as sofa:
        sofa.seat_pads(1)
        sofa.start()
        Crowd(sofa).play_until(lambda: sofa.scene.name == "board")
        wait_for_pictures()
        outcomes.append(outcome(sofa))
    with Sofa(folder, "--game", "linkity", **SHORT) as sofa:
        players = sofa.seat_pads(4)
        sofa.start()
        crowd = Crowd(sofa)
        crowd.play_until(lambda: sofa.scene.name == "scoring")
        players[1].tap("b", "b")
        sofa.pad().join()
        crowd.reach("beat")
        outcomes.append(outcome(sofa))
        preferences = sofa.room.preferences
        preferences.change(music_volume=30, wirings={"keyboard": wiring.i_pac()})
        preferences.change("house", hand_size=9, floor_s=None)
        preferences.change("access", larger_text=True)
    return outcomes


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    file = FIXTURES / f"version-{len(STEPS)}.sqlite"
    if file.exists():
        print(f"{file} exists already.", file=sys.stderr)
        return 1
    FIXTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        outcomes = play_everything(Path(folder))
        with closing(sqlite3.connect(Path(folder) / "data" / FILE_NAME)) as db:
            # A level's file is named in full, and this checkout's place is nobody's business.
            checkout = json.dumps(f"{Path(__file__).resolve().parents[1]}{os.sep}")[1:-1]
            with db:
                db.execute("UPDATE pieces SET json = replace(json, ?, '')", (checkout,))
            db.execute("VACUUM INTO ?", (str(file),))
    file.with_suffix(".json").write_text(json.dumps(outcomes, indent=1) + "\n", encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
