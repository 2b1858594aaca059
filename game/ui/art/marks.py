"""Buttons as they look on the device in the player's hand."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.config.language import N_, _
from game.controls.controller import Controller
from game.controls.gestures import DIRECTIONS, Mode
from game.controls.presses import Action, Button, Kind
from game.controls.wiring import ENTER, ESCAPE, FULL_SET
from game.engine import sdl
from game.engine.pictures import Picture
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Layer, Layers, Resized, stacked
from game.ui.remembered import remembered
from game.ui.text.lettering import lettering

SIZE = 46
UNLIT = "#6f68a8"
DARK = "#3b3654"
XBOX = {"a": "#6fdc6f", "b": "#ff7b7b", "x": "#5bc0ff", "y": "#ffd23f"}
PLAYSTATION = {
    "a": '<path d="M31 31 69 69M69 31 31 69" stroke="#9cc0ff"',
    "b": '<circle cx="50" cy="50" r="23" stroke="#ff8585"',
    "x": '<rect x="30" y="30" width="40" height="40" stroke="#ff9fe0"',
    "y": '<path d="M50 26 74 68H26Z" stroke="#3ddbb8"',
}
# Where a make's own word differs from SDL's.
PAD_NAMES = {
    "xbox": {"l1": "LB", "r1": "RB", "l2": "LT", "r2": "RT"},
    "nintendo": {
        **{"a": "B", "b": "A", "x": "Y", "y": "X", "start": "+", "select": "-"},
        **{"l1": "L", "r1": "R", "l2": "ZL", "r2": "ZR"},
    },
    "playstation": {
        "a": N_("Cross"),
        "b": N_("Circle"),
        "x": N_("Square"),
        "y": N_("Triangle"),
        "start": N_("Options"),
    },
}
HANDSET = {
    Button.RED: "#ff7070",
    Button.BLUE: "#6fa8ff",
    Button.ORANGE: "#ff9f43",
    Button.GREEN: "#6fdc6f",
    Button.YELLOW: "#ffe14d",
}
MOUSE = {"1": N_("Left click"), "2": N_("Middle click"), "3": N_("Right click")}
COLOURS = {
    Button.BLUE: N_("Blue"),
    Button.ORANGE: N_("Orange"),
    Button.GREEN: N_("Green"),
    Button.YELLOW: N_("Yellow"),
}
# The buttons and keys that have a word for a name. The others keep what is printed on them.
WORDS = {
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "start": N_("Start"),
    "select": N_("Select"),
    "space": N_("Space"),
    "enter": N_("Enter"),
    "esc": N_("Esc"),
    "backspace": N_("Backspace"),
    "tab": N_("Tab"),
    "delete": N_("Delete"),
    "insert": N_("Insert"),
    "home": N_("Home"),
    "end": N_("End"),
    "pageup": N_("PageUp"),
    "pagedown": N_("PageDown"),
    "capslock": N_("CapsLock"),
    "left shift": N_("Left Shift"),
    "right shift": N_("Right Shift"),
    "left ctrl": N_("Left Ctrl"),
    "right ctrl": N_("Right Ctrl"),
    "left alt": N_("Left Alt"),
    "right alt": N_("Right Alt"),
    "num enter": N_("Num Enter"),
}
HATS = {
    "up": N_("Hat {number} up"),
    "down": N_("Hat {number} down"),
    "left": N_("Hat {number} left"),
    "right": N_("Hat {number} right"),
}
STICK = {
    "up": N_("Stick up"),
    "down": N_("Stick down"),
    "left": N_("Stick left"),
    "right": N_("Stick right"),
}
ARMS = {"up": (36, 6), "down": (36, 66), "left": (6, 36), "right": (66, 36)}


class Family(NamedTuple):
    """Controllers whose buttons look alike."""

    kind: Kind
    brand: str
    inputs: tuple[tuple[Button, str], ...]


STANDARD_PAD = Family(Kind.PAD, "xbox", tuple((b, f"pad:{b}") for b in FULL_SET))


# A controller's labels are replaced when it is rewired, and never changed in place.
_families: WeakKeyDictionary[Controller, tuple[object, Family]] = WeakKeyDictionary()


def family_of(controller: Controller) -> Family:
    known = _families.get(controller)
    if not known or known[0] is not controller.labels or controller.kind is Kind.HOST:
        known = _families[controller] = (controller.labels, _family_of(controller))
    return known[1]


def _family_of(controller: Controller) -> Family:
    if controller.kind is Kind.BOT:
        return STANDARD_PAD
    if controller.kind is Kind.HOST:
        # In a menu Enter chooses and Escape goes back. The first set of keys moves.
        first = next((c.labels for c in controller.hardware.controllers if c.has_directions), {})
        keys = {Button.A: ENTER, Button.B: ESCAPE}
        return Family(Kind.KEYS, "", tuple({**first, **keys}.items()))
    if not controller.has_directions:
        buttons = (Button.ONLY,) if controller.has_one_button else HANDSET
        return Family(controller.kind, "", tuple((button, "") for button in buttons))
    shared = {Button.START: ENTER, Button.ESCAPE: ESCAPE} if controller.kind is Kind.KEYS else {}
    inputs = tuple({**shared, **controller.labels}.items())
    return Family(controller.kind, controller.hardware.brand, inputs)


def marks_for(family: Family, actions: tuple[Action, ...], mode: Mode) -> tuple[list[Picture], str]:
    """The buttons that do any of these actions now, and "Hold" if they must be held."""
    found, how = _buttons_for(family, actions, mode)
    if found and found.keys() <= DIRECTIONS.keys() and "key:" not in "".join(found.values()):
        # One lit arm of a d-pad is too small to tell from another at three metres.
        only = next(iter(found)) if len(found) == 1 else None
        return [cap(only, round=True) if only else d_pad(frozenset(found))], how
    return [mark(family.brand, button, source) for button, source in found.items()], how


@lru_cache(maxsize=128)
def _buttons_for(
    family: Family, actions: tuple[Action, ...], mode: Mode
) -> tuple[Mapping[Button, str], str]:
    found: dict[Button, str] = {}
    how = ""
    for action in actions:
        for button, source in family.inputs:
            gesture = mode.gesture(button)
            if action in (gesture.down, gesture.tap):
                found[button] = source
            elif action in (gesture.hold, gesture.let_go, gesture.long_hold):
                found[button], how = source, "Hold 3 s" if action is gesture.long_hold else "Hold"
    return found, how


def mark(brand: str, button: Button, source: str) -> Picture:
    if button is Button.ONLY or button is Button.RED:
        return big_button()
    if button in HANDSET:
        return cap(_(COLOURS[button]), HANDSET[button])
    return input_mark(brand, source)


def input_mark(brand: str, source: str) -> Picture:
    kind, name = source.partition(":")[::2]
    is_face = kind == "pad" and name in XBOX
    if is_face and brand == "playstation":
        ground = f'<circle cx="50" cy="50" r="47" fill="{DARK}" stroke="#fff" stroke-width="5"/>'
        return shapes.svg(
            f'{ground}{PLAYSTATION[name]} fill="none" stroke-width="10"/>', (SIZE, SIZE)
        )
    colour = XBOX[name] if is_face and brand == "xbox" else theme.PAPER
    english = input_name(source, brand)
    label = english if english.lower() in ARMS else input_label(source, brand)
    return cap(label, colour, round=kind in ("pad", "button"))


def input_name(source: str, brand: str = "") -> str:
    """In English, as it is stored and exported."""
    message, number = _naming(source, brand)
    return message.replace("{number}", number)


def input_label(source: str, brand: str = "") -> str:
    """As a player reads it."""
    message, number = _naming(source, brand)
    return _(message, number=number) if number else _(message)


def _naming(source: str, brand: str) -> tuple[str, str]:
    """A message, and the number that goes into it."""
    kind, name = source.partition(":")[::2]
    number, way = name.partition(":")[::2]
    match kind:
        case "pad":
            return PAD_NAMES.get(brand, {}).get(name) or WORDS.get(name, name.title()), ""
        case "key":
            key = sdl.key_name(int(name)).replace("Keypad", "Num")
            key = key.replace("Return", "Enter").replace("Escape", "Esc")
            return WORDS.get(key.lower(), key), ""
        case "button":
            return str(int(name) + 1), ""
        case "mouse":
            return (MOUSE[name], "") if name in MOUSE else (N_("Mouse {number}"), name)
        case "hat":
            return (WORDS[way], "") if number == "0" else (HATS[way], str(int(number) + 1))
        case "axis":
            return N_("Axis {number}"), f"{int(number) + 1}{way}"
    return STICK[name], ""


@remembered
def cap(label: str, colour: str = theme.PAPER, *, round: bool = False) -> Picture:
    is_arrow = label.lower() in ARMS
    face = (
        shapes.arrow(22, theme.INK, label.lower()) if is_arrow else lettering(label, 28, theme.INK)
    )
    width = SIZE if face.width < 30 else face.width + 22
    if round:
        return stacked(shapes.slab((width, SIZE), colour, SIZE // 2), face)
    edge = shapes.mix(colour, theme.INK, 0.35)
    key = shapes.slab((width, SIZE - 5), colour, 10, edge=edge, lip=5)
    return stacked(key, Layer(face, (width / 2, SIZE / 2 - 3)))


@remembered
def lowered(mark: Picture, height: int) -> Picture:
    """For a low line. A cap loses its margins, so that its word stays as large as it was."""
    if not isinstance(mark, Layers):
        return Resized((round(mark.width * height / mark.height), height), mark)
    ground, face = (layer.picture for layer in mark.layers)
    width = max(height, face.width + 14)
    return stacked(Resized((width, height), ground), face)


def big_button() -> Picture:
    body = (
        f'<circle cx="50" cy="50" r="49" fill="{theme.PAPER}"/>'
        '<circle cx="50" cy="50" r="39" fill="#e0303c"/>'
        '<path d="M28 44A24 24 0 0 1 46 27" fill="none" stroke="#ffb3b3" stroke-width="7"/>'
    )
    return shapes.svg(body, (SIZE, SIZE))


def d_pad(lit: frozenset[str]) -> Picture:
    arms = "".join(
        f'<rect x="{x}" y="{y}" width="28" height="28" rx="6" '
        f'fill="{theme.PAPER if way in lit else UNLIT}"/>'
        for way, (x, y) in ARMS.items()
    )
    return shapes.svg(
        f'{arms}<rect x="38" y="38" width="24" height="24" fill="{UNLIT}"/>', (SIZE + 4, SIZE + 4)
    )


def device_name(controller: Controller) -> str:
    match controller.kind:
        case Kind.HANDSET:
            return _("Buzz! handset {number}", number=controller.part + 1)
        case Kind.ONE_BUTTON:
            source = controller.labels[Button.ONLY]
            label = input_label(source, controller.hardware.brand)
            if source.startswith("key:"):
                return _("One key: {key}", key=label)
            return label if source.startswith("mouse:") else _("One button: {button}", button=label)
        case Kind.KEYS | Kind.CABINET:
            return _("Buzzes with {button}", button=input_label(controller.labels[Button.A]))
        case Kind.PAD:
            makes = {"playstation": _("PlayStation pad"), "nintendo": _("Nintendo pad")}
            return makes.get(controller.hardware.brand, _("Gamepad"))
        case Kind.PHONE:
            return _("Phone")
    return _("Computer")
