"""Joysticks: pads that SDL has a map for, Buzz! sets, and boards about which nothing is known."""

from collections.abc import Mapping

import pygame
from pygame._sdl2 import controller as sdl_controller
from pygame.joystick import JoystickType

from game.controls import wiring
from game.controls.analogue import Axis, Edges, Stick
from game.controls.device import Device
from game.controls.lamps import BUZZ_IDS, Lamps
from game.controls.presses import Kind, Lamp
from game.controls.wiring import Wiring
from game.engine import sdl

# DragonRise and Xin-Mo. SDL may have a pad's map for the id, but the board is wired at home.
ENCODER_IDS = ((0x0079, 0x0006), (0x16C0, 0x05E1))
SENSOR_WORDS = ("motion sensor", "accelerometer", "gyroscope", " imu")
BRANDS = {
    "playstation": (0x054C, ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5")),
    "nintendo": (0x057E, ("nintendo", "switch", "joy-con")),
}
# SDL's own order.
PAD_BUTTONS = (
    *("a", "b", "x", "y", "select", "guide", "start", "l3", "r3", "l1", "r1"),
    *("up", "down", "left", "right"),
)
RUMBLE_MS = 180


class Joystick(Device):
    """A joystick read by the numbers of its buttons, hats and axes."""

    def __init__(self, joystick: JoystickType, presets: Mapping[str, Wiring]) -> None:
        super().__init__(presets)
        self._joystick = joystick  # SDL closes the device when this is dropped.
        self._axes: list[Axis] = []
        self.instance_id = joystick.get_instance_id()
        self.name = joystick.get_name() or "Joystick"
        self.model = joystick.get_guid()
        self.identity = f"{self.model}/{sdl.joystick_serial(self.instance_id)}"
        self.is_settled = False

    def check_battery(self) -> None:
        self.has_low_battery = self._joystick.get_power_level() in ("empty", "low")

    def settle(self) -> None:
        """Takes how it lies just after plugging in as rest, so what is stuck then never presses."""
        axes = range(self._joystick.get_numaxes())
        self._axes = [Axis(f"axis:{axis}", self._joystick.get_axis(axis)) for axis in axes]
        self.is_settled = True

    def edges(self, event: pygame.Event) -> Edges:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return [(f"button:{event.button}", event.type == pygame.JOYBUTTONDOWN)]
        if event.type == pygame.JOYAXISMOTION and event.axis < len(self._axes):
            return self._axes[int(event.axis)].edges(event.value)
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            ways = {"left": x < 0, "right": x > 0, "up": y > 0, "down": y < 0}
            return [(f"hat:{event.hat}:{way}", down) for way, down in ways.items()]
        return []

    def edges_after_poll(self) -> Edges:
        return []

    def signal(self, part: int, lamp: Lamp, colour: str) -> None:
        # On a shared board a rumble would tell nobody anything.
        if self.is_connected and len(self.controllers) == 1:
            light = pygame.Color("black").lerp(colour, 1.0 if lamp is Lamp.YOURS else 0.2)
            self._joystick.set_led(light)
            if lamp is Lamp.YOURS:
                self._joystick.rumble(0.5, 0.9, RUMBLE_MS)

    def close(self) -> None:
        self.is_connected = False
        self._joystick.quit()


class Pad(Joystick):
    """SDL reports a pad it knows twice over. Only the mapped events are read."""

    part_kind = Kind.PAD

    def __init__(self, joystick: JoystickType, index: int) -> None:
        super().__init__(joystick, {"Standard pad": wiring.pad()})
        self._mapped = sdl_controller.Controller(index)
        self._stick = Stick(1, 1)
        self._triggers = [Axis("pad:l2", 0), Axis("pad:r2", 0)]
        self._is_in_hand = False
        vendor, name = sdl.joystick_ids(self.instance_id)[0], self.name.lower()
        makes = (
            b for b, (v, words) in BRANDS.items() if v == vendor or any(w in name for w in words)
        )
        self.brand = next(makes, "xbox")

    def settle(self) -> None:
        self._stick = Stick(*(self._mapped.get_axis(axis) / 32767 for axis in (0, 1)))
        self.is_settled = True

    def edges(self, event: pygame.Event) -> Edges:
        is_button = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        if is_button and event.button < len(PAD_BUTTONS):
            self._is_in_hand |= self.is_settled
            return [(f"pad:{PAD_BUTTONS[event.button]}", event.type == pygame.CONTROLLERBUTTONDOWN)]
        if event.type == pygame.CONTROLLERAXISMOTION:
            if event.axis == pygame.CONTROLLER_AXIS_LEFTX:
                self._stick.x = event.value / 32767
            elif event.axis == pygame.CONTROLLER_AXIS_LEFTY:
                self._stick.y = event.value / 32767
            elif event.axis >= pygame.CONTROLLER_AXIS_TRIGGERLEFT:
                return self._triggers[int(event.axis) % 2].edges(event.value / 32767)
        return []

    def edges_after_poll(self) -> Edges:
        """The two axes arrive one by one. A pad that nobody has touched is only drifting."""
        edges = self._stick.edges()
        return edges if self._is_in_hand else []

    def close(self) -> None:
        self._mapped.quit()
        super().close()


class BuzzSet(Joystick):
    part_kind = Kind.HANDSET

    def __init__(self, joystick: JoystickType, lamps: Lamps) -> None:
        super().__init__(joystick, {"Four handsets": wiring.buzz_set()})
        self.lamps = lamps.of_set(sdl.joystick_path(self.instance_id))

    def signal(self, part: int, lamp: Lamp, colour: str) -> None:
        self.lamps.light(part, lamp is not Lamp.OFF)

    def close(self) -> None:
        self.lamps.close()
        super().close()


def open_joystick(joystick: JoystickType, index: int, lamps: Lamps) -> Joystick | None:
    """None for a motion sensor, which Linux lists as a joystick."""
    name = (joystick.get_name() or "").lower()
    ids = sdl.joystick_ids(joystick.get_instance_id())
    buttons = joystick.get_numbuttons()
    if not buttons or any(word in name for word in SENSOR_WORDS):
        return None
    if ids in BUZZ_IDS or ("buzz" in name and buttons >= 20):
        return BuzzSet(joystick, lamps)
    if ids not in ENCODER_IDS and sdl_controller.is_controller(index):
        return Pad(joystick, index)
    return Joystick(joystick, {"Every button is a player": wiring.one_button_each()})
