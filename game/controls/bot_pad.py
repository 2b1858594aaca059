"""A bot's controller. Its presses go through SDL's queue, and are timed like anyone's."""

import pygame

from game.controls.controller import Controller, Hardware
from game.controls.hub import BOT_EVENT
from game.controls.presses import Button, Kind


class BotPad(Controller):
    def __init__(self) -> None:
        super().__init__(Kind.BOT, Hardware())

    def tap(self, button: Button) -> None:
        pygame.event.post(pygame.Event(BOT_EVENT, bot=self, does=button))

    def type(self, word: str) -> None:
        pygame.event.post(pygame.Event(BOT_EVENT, bot=self, does=word))
