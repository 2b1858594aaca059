"""The ways through the game that between them pass every screen."""

import time

from game.screens.options import COMFORT_PAGES, HOUSE_PAGES
from game.table.practice import Practice
from tools.crowd import Crowd
from tools.gallery.controllers import controllers, quiz
from tools.gallery.drops import drops
from tools.gallery.hidden_hands import hidden_hands
from tools.gallery.joining import joining
from tools.gallery.kiosk import kiosk, records
from tools.gallery.names import names
from tools.gallery.night import night
from tools.gallery.party import Party, Sights, choose, play_through, see
from tools.gallery.secrets import secrets
from tools.gallery.sheets import sheets
from tools.sofa import Player


def menus(party: Party) -> Sights:
    with party.arrive() as sofa:
        host = sofa.pad()
        yield see(sofa, "title", 1.0)
        choose(sofa, host, "Options")
        yield see(sofa, "options")
        for number, page in enumerate(HOUSE_PAGES | COMFORT_PAGES):
            choose(sofa, host, page)
            yield see(sofa, f"options-{number}")
            host.tap("b")
    with party.arrive("--game", "party") as sofa:
        yield see(sofa, "lobby-empty")
        first, *_, last = party.sit(sofa, 2)
        last.tap()
        first.tap("down", "down", "left")
        yield see(sofa, "lobby")
        first.tap("down", "a")
        yield see(sofa, "naming")
    with party.arrive("--game", "party", "--bots", "6" if party.is_full else "1") as sofa:
        first, second = sofa.seat_pads(2)
        first.tap(*["up"] * 5)
        second.tap(*["down"] * 5)
        yield see(sofa, "lobby-bots")
        first.tap("down", "a")
        yield see(sofa, "removal")


def practice(party: Party) -> Sights:
    with party.arrive("--game", "party", offers_practice=True) as sofa:
        first, *_ = party.sit(sofa, 3)
        sofa.start()
        yield see(sofa, "offer", 1.0)
        for game in "Linkity", "Link City":
            choose(sofa, first, f"Practise {game}")
            while isinstance(scene := sofa.scene, Practice):
                drill = scene.drill
                sofa.wait(3.1)
                first.tap()
                yield see(sofa, type(drill).__name__.lower())
                sofa.wait_for(lambda: sofa.scene is not scene or scene.drill is not drill)  # noqa: B023


def linkity(party: Party) -> Sights:
    with party.arrive("--game", "linkity", rounds=2) as sofa:
        party.sit(sofa, 3)
        sofa.start()
        yield from play_through(sofa)


def close_races(party: Party) -> Sights:
    """With hands of 20 cards, where the deck allows."""
    with party.arrive("--game", "linkity", hand_size=5, poll_s=0.002) as sofa:
        players = party.sit(sofa, 3)
        for player in players[0], players[-1]:
            player.seat.handicap = 15
        sofa.start()
        for sight, gap_s in ("photo-finish", 0.014), ("dead-heat", 0.0):
            Crowd(sofa, mischief=0).reach("race")
            racers = [players[number] for number in Crowd(sofa).state["actors"]]
            for racer in racers[: 2 if gap_s else None]:
                racer.down()
                if gap_s:
                    sofa.wait(gap_s)
            yield see(sofa, sight, 1.4)
            for racer in racers:
                racer.up()
            sofa.wait(0.1)
        players[0].tap("start")
        yield see(sofa, "pause")
        choose(sofa, players[0], "How to play")
        yield see(sofa, "how-to-play", 0.8)
        players[0].tap("a", "start")
        yield see(sofa, "countdown")
        for player in players:
            if player.device:
                player.device.unplug()
        yield see(sofa, "unplugged")


def words(party: Party) -> Sights:
    with party.arrive("--game", "linkity", words="spelled", rounds=1, lead_s=None) as sofa:
        players, crowd = party.sit(sofa, 3), Crowd(sofa, mischief=0)
        sofa.start()
        crowd.reach("race")
        writers = {"speller": 0, "typing": 4, "picks": 7} if party.is_full else {"speller": 0}
        for sight, number in writers.items():
            while crowd.state["phase"] != "race" or number not in crowd.state["actors"]:
                crowd.act()
            players[number].tap()
            sofa.wait(0.3)
            players[number].tap()
            yield see(sofa, sight)
        crowd.reach("race")
        racers = [players[number] for number in crowd.state["actors"][:2]]
        for push in Player.down, Player.up:
            for racer in racers:
                push(racer)
            sofa.wait(0.1)
        yield from play_through(sofa)
    with party.arrive("--game", "linkity", "--bots", "7" if party.is_full else "2") as sofa:
        person = sofa.pad().join()
        sofa.start()
        sofa.wait_for(
            lambda: len(sofa.game.said) > 3 and sofa.game.top_is_open and sofa.game.top.after
        )
        person.tap("x")
        yield see(sofa, "bot-explains")
        person.tap("down")
        sofa.wait_for(lambda: sofa.game.phase.name == "lead")
        yield see(sofa, "verdict", 0.8)
        Crowd(sofa).reach("round_over")
        yield see(sofa, "story", 5.0)


def city(party: Party) -> Sights:
    with party.arrive("--game", "city", "--level", "river-town") as sofa:
        party.sit(sofa, 2)
        sofa.start()
        yield from play_through(sofa)
        yield see(sofa, "rank", 4.0)
    with party.arrive("--game", "city", secret="curtain") as sofa:
        host, *_ = party.sit(sofa, 2)
        host.tap(*["down"] * 5)
        for sight in "levels", "decks":
            host.tap()
            while "…" in sofa.words():
                time.sleep(0.02)  # The files are read in real time.
            yield see(sofa, sight)
        host.tap("a", "start")
        Crowd(sofa).reach("secret")
        yield see(sofa, "curtain")
        host.tap()
        yield see(sofa, "behind-the-curtain", 1.5)
        host.tap("start")
        choose(sofa, host, "How to play")
        yield see(sofa, "how-to-play")


def awards(party: Party) -> Sights:
    with party.arrive("--game", "party", rounds=1, city_rounds=2) as sofa:
        party.sit(sofa, 3)
        sofa.start()
        Crowd(sofa).finish()
        yield see(sofa, "awards", 3.0)


TOURS = {
    tour.__name__: tour
    for tour in (
        menus,
        practice,
        linkity,
        close_races,
        hidden_hands,
        words,
        city,
        secrets,
        awards,
        kiosk,
        records,
        names,
        quiz,
        sheets,
        drops,
        night,
        controllers,
        joining,
    )
}
