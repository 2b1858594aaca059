"""The settings that a kiosk runs on: its short formats, under the config, under the operator."""

import logging
import secrets
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.config.house_rules import HouseRules
from game.config.launch import GAMES
from game.config.settings import Percent, Preferences, Settings
from game.config.strengths import STRENGTHS
from game.kiosk.config import FILES, PIN, Config
from game.session.formats import box_types, games_in
from game.storage.database import Database
from game.storage.saved_settings import SettingsStore, load_fields, save_fields

log = logging.getLogger(__name__)

PREFIX = "kiosk."
SHORT = HouseRules().changed(
    {rule: value for box in box_types().values() for rule, value in box.kiosk_rules.items()}
)
SHORT_PARTY = {
    rule: value for box in box_types().values() for rule, value in box.kiosk_medley_rules.items()
}
MADE_PIN_DIGITS = 6
VOLUMES = ("effects_volume", "music_volume", "announcer_volume")
# These are the machine's, and are shared with play at home.
SHARED = ("access", "wirings", "subtitles")


class Memory(Struct, frozen=True, kw_only=True):
    """What a kiosk keeps over a restart. The operator's changes last until `config` differs."""

    event: Annotated[int, Meta(ge=1)] = 1
    pin: str = ""
    wrong_pins: Annotated[int, Meta(ge=0)] = 0
    config: str = ""
    games: tuple[str, ...] = ()
    house: dict[str, Any] = {}
    volumes: dict[str, Percent] = {}
    phones: bool | None = None


class KioskSettings:
    """Puts the kiosk's settings in force, and keeps changes to them out of those of home."""

    def __init__(
        self, config: Config, only_game: str | None, database: Database, preferences: Preferences
    ) -> None:
        self.config = config
        self.only_game = only_game
        self.memory = load_fields(database, Memory, PREFIX)
        self._database = database
        self._preferences = preferences
        for warning in config.warnings:
            log.warning("warning: %s", warning)
        # A config with no phones must read as it did to the first release.
        parts = (config.games, config.volume, config.house, *["phones"] * config.phones)
        given = msgspec.json.encode(parts, order="sorted")
        if self.memory.config != given.decode():
            self.remember(config=given.decode(), games=(), house={}, volumes={}, phones=None)
        self.is_pin_new = not config.pin and not PIN.fullmatch(self.memory.pin)
        if self.is_pin_new:
            self.remember(pin=f"{secrets.randbelow(10**MADE_PIN_DIGITS):0{MADE_PIN_DIGITS}}")
        preferences.change(**self._settings(), keep=False)
        self._home = SettingsStore(database)
        preferences.on_keep.subscribe(self._save, role="store")

    @property
    def pin(self) -> str:
        return self.config.pin or self.memory.pin

    @property
    def games(self) -> tuple[str, ...]:
        if self.only_game:
            return (self.only_game,)
        return tuple(game for game in self.memory.games if game in GAMES) or self.config.games

    def house_for(self, game: str) -> HouseRules:
        """A medley is shorter in each game, unless its length was asked for."""
        house = self._preferences.settings.house
        if len(games_in(game)) == 1:
            return house
        asked = self.config.house | self.memory.house
        return house.changed({rule: n for rule, n in SHORT_PARTY.items() if rule not in asked})

    def remember(self, **values: Any) -> None:
        self.memory = replace(self.memory, **values)
        save_fields(self._database, values, PREFIX)

    def _settings(self) -> dict[str, Any]:
        usual, house = Settings(), SHORT.changed(self.config.house)
        with suppress(msgspec.ValidationError):
            house = msgspec.convert(asdict(house.changed(self.memory.house)), HouseRules)
        volumes = {
            name: self.memory.volumes.get(name, getattr(usual, name) * self.config.volume // 100)
            for name in VOLUMES
        }
        files = usual.choosing({key: usual.file(key) for key in FILES} | self.config.files)
        phones = self.config.phones if self.memory.phones is None else self.memory.phones
        fresh = {"practised": (), "bot_skill": STRENGTHS.index(self.config.bot_strength)}
        return {"house": house, "phones": phones, **fresh, **volumes, **files}

    def _save(self, group: str, values: dict[str, Any]) -> None:
        """What a group of players chooses, such as the game, is not kept at all."""
        if group == "house":
            self.remember(house=self.memory.house | values)
        elif values.keys() <= set(VOLUMES):
            self.remember(volumes=self.memory.volumes | values)
        elif "phones" in values:
            self.remember(phones=values["phones"])
        elif group in SHARED or values.keys() <= set(SHARED):
            self._home.save(group, values)
