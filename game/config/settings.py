"""Everything that is remembered from one evening to the next."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.config.branding import Branding
from game.config.games import GAMES
from game.config.graphics import Graphics
from game.config.house_rules import MOST_SLOWNESS, HouseRules
from game.config.strengths import CLEVER, STRENGTHS
from game.controls.wiring import Wiring
from game.core.listeners import Listeners, role_attribute

Percent = Annotated[int, Meta(ge=0, le=100)]
# A default that changes is changed for new data folders only. An older one keeps what it had.
FIRST_EDITION, EDITION = 1, 2
NEW_PACE = "classic"


class Access(Struct, frozen=True, kw_only=True):
    reduced_motion: bool = False
    high_contrast: bool = False
    larger_text: bool = False
    overscan_percent: Annotated[int, Meta(ge=0, le=10)] = 0
    slower_timers: Annotated[float, Meta(ge=1, le=MOST_SLOWNESS)] = 1.0
    rumble: bool = True
    graphics: Graphics = "auto"


class Settings(Struct, frozen=True, kw_only=True):
    house: HouseRules = HouseRules()
    access: Access = Access()
    effects_volume: Percent = 100
    music_volume: Percent = 60
    announcer_volume: Percent = 100
    subtitles: bool = True
    # A language's code. With none, it is the system's.
    language: str = ""
    wirings: dict[str, Wiring] = {}
    game: Annotated[str, Meta(pattern=f"^({'|'.join(GAMES)})$")] = GAMES[0]
    # A level's name or file, and a deck's file. The standard deck has none.
    level: str = "classic"
    places: str = ""
    # The chosen file of each other kind that a box offers.
    files: dict[str, str] = {}
    phones: bool = False
    bot_skill: Annotated[int, Meta(ge=0, lt=len(STRENGTHS))] = CLEVER
    # The games whose practice has been offered.
    practised: tuple[str, ...] = ()
    # The edition of the defaults, which is saved as the data folder is made.
    edition: int = FIRST_EDITION
    # It is never saved here. Each match keeps its own.
    branding: Branding = Branding()

    def file(self, key: str) -> str:
        return getattr(self, key) if key in self.__struct_fields__ else self.files.get(key, "")

    def choosing(self, files: Mapping[str, str]) -> dict[str, Any]:
        """The change that chooses those files, which are given by their kinds' keys."""
        named = {key: file for key, file in files.items() if key in self.__struct_fields__}
        others = {key: file for key, file in files.items() if key not in named}
        return named | {"files": self.files | others}


class Preferences:
    """The settings in force: those that are saved, under any that the command line gave."""

    save = role_attribute("on_keep", "store")

    def __init__(self, saved: Settings, save: Callable[[str, dict[str, Any]], None]) -> None:
        self.settings = saved
        # Told of the group and the values of each change that is to be kept.
        self.on_keep: Listeners[[str, dict[str, Any]]] = Listeners()
        self.on_keep.subscribe(save, role="store")
        self.watchers: Listeners[[]] = Listeners()

    def change(self, group: str = "", *, keep: bool = True, **values: Any) -> None:
        """Changes fields of the settings, or of their group `house` or `access`."""
        self.settings = changed(self.settings, group, values)
        if keep:
            self.on_keep.tell(group, values)
        self.watchers.tell()


def changed(settings: Settings, group: str, values: dict[str, Any]) -> Settings:
    if group == "house":
        values = {group: settings.house.changed(values)}
    elif group:
        values = {group: replace(getattr(settings, group), **values)}
    return replace(settings, **values)
