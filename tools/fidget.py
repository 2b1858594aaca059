"""People who fidget with their phones: they tap anything, doze off, reload and swap phones."""

import random
from gettext import NullTranslations

from tools.phones import VirtualPhone
from tools.sofa import Sofa

NAMES = ("Mum", "Dad", "Wolfgang-Amadeus", "W" * 16, "さくら", "Nan 🌸", "<b>Kid</b>", "Bee")
TEXTS = (*NAMES, "", "apple", "0", "-1", "blue")
WAYS_HOME = ("Quit to the title", "Lobby", "Pause", "Skip", "Take a seat", "Take over from")
DELAYS_S = (0, 0, 0.005, 0.05, 0.3)


class Fidgets:
    def __init__(self, sofa: Sofa, rng: random.Random, count: int) -> None:
        self._sofa = sofa
        self._rng = rng
        self.phones = [self._new_phone() for _ in range(count)]

    def sit_down(self) -> None:
        for phone, name in zip(self.phones, self._rng.sample(NAMES, len(NAMES)), strict=False):
            if "Join" in phone.controls:
                phone.join(name)

    def tap(self) -> None:
        """Anything on the screen, and now and then on a screen that is long gone."""
        rng = self._rng
        phone = rng.choice(self.phones)
        showing = phone.screen
        if rng.random() < 0.1:
            phone.screen = rng.choice(phone.screens)
        if phone.controls and not phone.is_asleep:
            primary = phone.primary if rng.random() < 0.6 else None
            phone.touch(primary or rng.choice(list(phone.controls)), rng.choice(TEXTS))
        phone.screen = showing

    def doze(self) -> None:
        for phone in self._rng.sample(self.phones, self._rng.choice((1, len(self.phones)))):
            phone.is_asleep = True
        self._sofa.wait(self._rng.choice((0.5, 5, 11)))

    def reload(self) -> None:
        _reload(self._rng.choice(self.phones))

    def swap(self) -> None:
        """One has gone flat, and its owner borrows another."""
        flat = self.phones.pop(self._rng.randrange(len(self.phones)))
        flat.is_asleep = True
        self.phones.append(self._new_phone())

    def head_for_home(self) -> None:
        """One phone wakes, and takes the best step that it has towards the title or the lobby."""
        phone = self._rng.choice(self.phones)
        _reload(phone)
        steps = (name for way in WAYS_HOME for name in phone.controls if name.startswith(way))
        if step := next(steps, phone.primary):
            phone.touch(step, self._rng.choice(NAMES))

    def _new_phone(self) -> VirtualPhone:
        delay_s = self._rng.choice(DELAYS_S)
        phone = self._sofa.phone(self._rng.randbytes(12).hex(), lambda: delay_s)
        phone.catalogue = NullTranslations()  # They read English, whatever the table does.
        phone.connect()
        return phone


def _reload(phone: VirtualPhone) -> None:
    phone.is_asleep = False
    phone.connect()
