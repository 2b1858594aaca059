"""Giving a seat its name by real presses, for tests and tours."""

import pygame

from game.config.language import _
from game.controls.presses import Button
from game.screens.records.name_tag import NameTag
from game.screens.records.naming import Naming
from game.screens.records.spelling import Spelling, Tool
from tools.sofa import Player, Sofa

MOST_STEPS = 40


def find_name_item(sofa: Sofa, player: Player) -> None:
    """In a lobby where no other card shows it."""
    for _step in range(MOST_STEPS):
        if any(line.split(":")[0].strip() == _("Name") for line in sofa.words()):
            return
        if Button.ONLY in player.switches:
            sofa.wait(0.4)
        else:
            player.tap("down" if Button.DOWN in player.switches else "orange")
    raise LookupError(f"{sofa.scene.name} offers no name")


def tag_of(sofa: Sofa, player: Player) -> NameTag:
    assert isinstance(sofa.scene, Naming)
    return sofa.scene.tags[player.seat]


def spell(sofa: Sofa, player: Player, *keys: str | Tool) -> None:
    spelling = tag_of(sofa, player).spelling
    for key in keys:
        wanted = spelling.keys.index(key)
        if Button.ONLY in player.switches:
            for _row_and_then_key in range(2):
                sofa.wait_for(lambda: wanted in spelling.lit)  # noqa: B023
                player.tap()
            continue
        down, along = ("down", "right") if Button.DOWN in player.switches else ("green", "orange")
        while spelling.cursor % Spelling.width != wanted % Spelling.width:
            player.tap(along)
        while spelling.cursor != wanted:
            player.tap(down)
        player.tap()


def write(sofa: Sofa, text: str) -> None:
    """As an input method does, with no key of its own."""
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    sofa.wait(0.05)
