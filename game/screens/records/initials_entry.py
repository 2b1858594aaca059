"""Three initials being entered on a grid of letters, with any device."""

from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_uppercase

from game.controls.controller import Controller
from game.controls.seats import Seat
from game.screens.records.key_grid import KeyGrid
from game.ui.motion import LONG_AGO

LENGTH = 3
RUB_OUT = "<"
KEYS = ascii_uppercase + RUB_OUT
# Model-labelled: what three letters can spell or stand for that a family would mind on a board.
_RUDE = """
    ANL ARS ASS AZZ BCH BJS BUM CAK CCK CLT CNT COC COK COQ COX CUM CUN DCK DIC DIK DIQ DIX DYK
    FAG FAP FCK FCU FGT FKD FKN FKR FKU FUC FUK FUQ FUX FVK FXK GAY GFY GTF HOE HOR JAP JEW JIZ JZZ
    KKK KNT KOC KOK KUM KYS LEZ NAZ NGA NGR NIG NIP NOB NZI PHK PIS PMS POO POS PRN PSY PUS RAP
    BJ FU SS SEX SHT SLT SOB SPC STD SUC SUK SUX SXY TIT TWT VAG WNK WOG WOP WTF XXX YID
    HJ KZ NSU SAU ANO HDP PTA CUL NTM PD PUT TG
"""
RUDE = frozenset(_RUDE.split())


@dataclass
class InitialsEntry(KeyGrid):
    """Any of its seats may write on it. `sign` gets the initials, once they are whole and clean."""

    seats: list[Seat]
    # A function words it afresh for each reader, in their language.
    caption: str | Callable[[], str]
    sign: Callable[[str], None]
    letters: str = ""
    cursor: int = 0
    is_in_row: bool = False
    refused_at: float = LONG_AGO
    width: int = 7
    driver: Controller = field(init=False)
    key_count = len(KEYS)

    def __post_init__(self) -> None:
        holders = [seat.controller for seat in self.seats]
        self.driver = min(holders, key=lambda controller: controller.has_one_button)

    @property
    def caption_words(self) -> str:
        return self.caption if isinstance(self.caption, str) else self.caption()

    @property
    def is_done(self) -> bool:
        return len(self.letters) == LENGTH

    def strike(self, key: int, now: float) -> str:
        return self.write(KEYS[key], now)

    def rub_out(self, now: float) -> str:
        return self.write(RUB_OUT, now)

    def write(self, key: str, now: float) -> str:
        if self.driver.has_one_button:
            self.is_in_row, self.cursor = False, 0
        if key == RUB_OUT:
            self.letters = self.letters[:-1]
            return "back"
        self.letters += key
        if self.is_done and self.letters in RUDE:
            self.letters, self.cursor, self.refused_at = "", 0, now
            return "denied"
        if self.is_done:
            self.sign(self.letters)
        return "confirm" if self.is_done else "type"

    def write_whole(self, typed: str, now: float) -> str:
        """Fewer than three letters will do, and so will none."""
        initials = typed.strip().upper()
        if initials in RUDE or len(initials) > LENGTH or not set(initials) <= set(ascii_uppercase):
            self.refused_at = now
            return "denied"
        self.letters = initials.ljust(LENGTH)
        self.sign(initials)
        return "confirm"

    def hand_in(self) -> None:
        """Time is up. Fewer than three letters will do."""
        if self.letters and not self.is_done and self.letters not in RUDE:
            self.sign(self.letters)
