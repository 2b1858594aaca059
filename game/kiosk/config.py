"""An event's config: one TOML file, in which every key is optional."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from pygame import Surface

from game.config.address import Address, address_of
from game.config.branding import LONGEST_TITLE as LONGEST_TITLE
from game.config.branding import checked_title
from game.config.house_rules import HouseRules
from game.config.language import ENGLISH, N_, _
from game.config.launch import GAMES
from game.config.message import Message
from game.config.settings import Percent
from game.config.strengths import ADAPTIVE, STRENGTHS
from game.content.languages import Languages
from game.core.errors import Unusable, UserError
from game.engine.pictures import DENSITY
from game.kiosk.logo import load_logo
from game.kiosk.toml_file import read_toml
from game.kiosk.values import as_type, one_of, sentences, shown, suggestion
from game.session.formats import box_types, file_kinds, games_in
from game.ui.text.lettering import unwritable

FILES = file_kinds()
PHONE_KEYS = ("phones", "phones_at", "wifi_name", "wifi_password")
KEYS = (
    "title",
    "logo",
    "games",
    *FILES,
    "idle_seconds",
    "volume",
    "pin",
    "bot_strength",
    "language",
    *PHONE_KEYS,
)
_RULE_SETS: list[type[Struct]] = [
    HouseRules,
    *(box.rules for box in box_types().values() if box.rules),
]
RULES = {
    rule.name: rule.type
    for rules in _RULE_SETS
    for rule in msgspec.structs.fields(rules)
    if rule.name != "own"
}
USUAL_GAMES = tuple(
    name for name in GAMES if all(box_types()[game].suits_a_kiosk for game in games_in(name))
)
RULES_TABLE = "house_rules"
SHORT_IDLE_S = 20
PIN = re.compile(r"[0-9]{4,12}")
# What Wi-Fi itself allows.
LONGEST_WIFI_NAME_BYTES = 32
WIFI_PASSWORD = re.compile(r".{8,64}|")
IdleSeconds = Annotated[float, Meta(gt=0, le=1_000_000)]


@dataclass(frozen=True)
class Config:
    title: str = ""
    logo: Surface | None = None
    games: tuple[str, ...] = USUAL_GAMES
    # By the keys of their kinds.
    files: dict[str, str] = field(default_factory=dict)
    idle_seconds: float = 60.0
    volume: int = 100
    pin: str = ""
    house: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    phones: bool = False
    phones_at: Address | None = None
    wifi_name: str = ""
    wifi_password: str = field(default="", repr=False)
    bot_strength: str = STRENGTHS[ADAPTIVE]
    language: str = ""


def read_config(file: Path, data_folder: Path) -> Config:
    """Opens every file that it names, so that nothing fails later with a queue waiting."""
    found: dict[str, Any] = {"files": {}, "house": {}}
    warnings: list[str] = []
    try:
        for key, value in _flattened(read_toml(file, warnings.append)).items():
            if key in RULES:
                found["house"][key] = as_type(key, value, RULES[key])
            elif key in FILES:
                found["files"] |= _game_file(key, value, file.parent, data_folder)
            elif key == "language":
                found[key] = _language(key, value, Languages(data_folder))
            else:
                found[key] = _setting(key, value, file.parent, warnings.append)
        if found.get("wifi_password") and not found.get("wifi_name"):
            raise Unusable(_("{key} needs {other} too.", key="wifi_password", other="wifi_name"))
    except Unusable as cause:
        raise UserError(f"{file}: {cause}") from cause
    found.setdefault("phones", bool(found.get("phones_at")))
    found.setdefault("games", _games_for(found["files"]))
    config = Config(**found)
    return replace(config, warnings=tuple(dict.fromkeys([*warnings, *_doubts(config)])))


def _games_for(files: dict[str, str]) -> tuple[str, ...]:
    """A config that names a game's file means that game to be played."""
    boxes = box_types().items()
    named = {game for game, box in boxes if any(kind.key in files for kind in box.files)}
    return tuple(game for game in GAMES if game in USUAL_GAMES or game in named)


def _doubts(config: Config) -> Iterator[str]:
    if letters := unwritable(config.title):
        warning = N_("title: no font on this machine has {letters}, so boxes are shown instead.")
        yield Message(warning, letters=letters)
    for key, kind in FILES.items():
        if file := config.files.get(key):
            for warning in kind.check(Path(file)).warnings:
                yield Message(N_("{key}: {warning}"), key=key, warning=warning)
    if config.wifi_name and not config.phones:
        yield Message(N_("{key} is shown only while phones are on."), key="wifi_name")
    if config.idle_seconds < SHORT_IDLE_S:
        warning = N_("with {key} under {seconds}, a thoughtful table is sent away.")
        yield Message(warning, key="idle_seconds", seconds=SHORT_IDLE_S)


def _flattened(table: dict[str, Any]) -> dict[str, Any]:
    """House rules may stand under a heading. Whatever is added below one lands there too."""
    inner = table.pop(RULES_TABLE) if isinstance(table.get(RULES_TABLE), dict) else {}
    for key, value in (table | inner).items():
        if isinstance(value, dict) and key not in (*KEYS, *RULES):
            raise Unusable(
                _(
                    "[{key}] is not a heading. The only one is [{heading}].",
                    key=key,
                    heading=RULES_TABLE,
                )
            )
        if key not in (*KEYS, *RULES):
            known = _("The keys are {keys} and the house rules.", keys=", ".join(KEYS))
            # A bare "name" or "password" is likelier to mean the title or the PIN.
            alike = [k for k in (*KEYS, *RULES) if "wifi" not in k or key.lower().startswith("w")]
            advice = suggestion(key, alike) or known
            raise Unusable(sentences(_("{key} is not a key.", key=shown(key)), advice))
        if key in table and key in inner:
            raise Unusable(_("{key} is given twice.", key=key))
    return table | inner


def _setting(key: str, value: object, folder: Path, warn: Callable[[str], None]) -> object:
    match key:
        case "title":
            return checked_title(as_type(key, value, str))
        case "logo":
            return load_logo(path, warn, DENSITY) if (path := _path(key, value, folder)) else None
        case "games":
            names = value if isinstance(value, list) else [value]
            if not names:
                raise Unusable(
                    _(
                        "{key}: the list is empty. Name any of {games}.",
                        key=key,
                        games=", ".join(GAMES),
                    )
                )
            return tuple(dict.fromkeys(one_of(key, name, GAMES) for name in names))
        case "volume":
            is_a_share = isinstance(value, float) and 0 <= value <= 1
            return round(100 * float(str(value))) if is_a_share else as_type(key, value, Percent)
        case "pin":
            if not PIN.fullmatch(str(value).strip()):
                raise Unusable(_('{key}: it must be 4 to 12 digits, such as "0427".', key=key))
            return str(value).strip()
        case "bot_strength":
            return one_of(key, value, STRENGTHS)
        case "phones":
            return as_type(key, value, bool)
        case "phones_at":
            return _address(key, value)
        case "wifi_name":
            if len(as_type(key, value, str).encode()) > LONGEST_WIFI_NAME_BYTES:
                fault = _(
                    "{key}: a network’s name has at most {most} bytes.",
                    key=key,
                    most=LONGEST_WIFI_NAME_BYTES,
                )
                raise Unusable(fault)
            return value
        case "wifi_password":
            if type(value) not in (str, int) or not WIFI_PASSWORD.fullmatch(str(value)):
                raise Unusable(_("{key}: it must be 8 to 64 characters, in quotes.", key=key))
            return str(value)
    return as_type(key, value, IdleSeconds)


def _language(key: str, value: object, languages: Languages) -> str:
    code = one_of(key, value, tuple(languages.folders)) if value != "" else ""
    try:
        languages.catalogue(code or ENGLISH)
    except UserError as error:
        raise Unusable(f"{key}: {error}") from error
    return code


def _address(key: str, value: object) -> Address | None:
    text: str = as_type(key, value, str)
    try:
        return address_of(text) if text.strip() else None
    except ValueError as error:
        fault = _(
            '{key}: {value} is not an address and a port, such as "192.168.1.20:7474".',
            key=key,
            value=shown(text),
        )
        raise Unusable(fault) from error


def _path(key: str, value: object, folder: Path) -> Path | None:
    """From the config's own folder, so that the two can be carried about together."""
    text: str = as_type(key, value, str).strip()
    if re.search(r"[\x00-\x1f]", text):
        raise Unusable(_("{key}: put a Windows path in single quotes, or use / in it.", key=key))
    try:
        path = folder / Path(text.replace("\\", "/")).expanduser()
        path.exists()
    except (OSError, RuntimeError) as error:
        raise Unusable(
            _("{key}: {value} cannot be the name of a file.", key=key, value=shown(text))
        ) from error
    return path if text else None


def _game_file(key: str, value: object, folder: Path, data_folder: Path) -> dict[str, str]:
    if not (path := _path(key, value, folder)):
        return {}
    try:
        is_a_name = FILES[key].has_names and not path.is_file() and not path.suffix
        return {key: FILES[key].choose(str(value if is_a_name else path), data_folder)}
    except UserError as error:
        raise Unusable(f"{key}: {error}") from error
