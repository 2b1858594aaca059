"""What a key's event means: a place on the keyboard, and perhaps a letter."""

import pygame

from game.controls import wiring
from game.engine import sdl

BACKSPACE = "\b"
# Typed only if the key is nobody's button.
JOINERS = ("-", "'", "’")


def key_source(event: pygame.Event) -> str:
    """Keys from a remote desktop or an on-screen keyboard may come with no scancode."""
    return f"key:{getattr(event, 'scancode', 0) or sdl.scancode_of(getattr(event, 'key', 0))}"


def typed_by(event: pygame.Event) -> str:
    """A letter, a space, a backspace or a joiner. Any other key types nothing."""
    if key_source(event) == wiring.BACKSPACE:
        return BACKSPACE
    text: str = getattr(event, "unicode", "")
    return text if text.isalpha() or text in (" ", *JOINERS) else ""


def composed(events: list[pygame.Event]) -> list[str]:
    """Accented letters that came with no key of their own, from a dead key or an input method."""
    keyed = [typed_by(event) for event in events if event.type == pygame.KEYDOWN]
    texts = (event.text for event in events if event.type == pygame.TEXTINPUT)
    return [text for text in texts if text.isalpha() and not text.isascii() and text not in keyed]
