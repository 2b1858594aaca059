"""Every device, live. A press only lights up here, so that every button can be tried."""

from collections.abc import Callable

from pygame import Rect

from game.config.language import _
from game.controls.controller import Controller, Press
from game.controls.device import Device
from game.controls.hub import LEFT_CLICK, Hub, Pointer
from game.controls.joysticks import BuzzSet
from game.controls.lamps import NO_PERMISSION, udev_command
from game.controls.plugboard import Edge
from game.controls.presses import Action, Kind, Lamp
from game.controls.seats import Seat
from game.screens.controllers.cards import MOST_CARDS, card_boxes, draw_card
from game.screens.controllers.device_page import DevicePage
from game.table.room import Room, Scene
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import LEFT, Brush
from game.ui.cast import Mood, draw_bug
from game.ui.menu import Item, draw_item

OPEN_S = 1.5
LOOKS_HELD_S = 0.3
MEASURE_S = 1.0
WALL = Rect(theme.SAFE.x, 176, theme.SAFE.w, 750)
ADVICE_PX = 130
FINISH = Rect(theme.SAFE.right - 300, 960, 300, 60)


class Controllers(Scene):
    name = "controllers"

    def __init__(self, room: Room, hub: Hub, leave: Callable[[], None]) -> None:
        super().__init__(room)
        self._hub = hub
        self._leave = leave
        self._held: Edge | None = None
        self._lit: dict[tuple[Device, str], Controller] = {}
        self._timing = ("", 0.0)
        self._advice = ""
        self._is_on_finish = False

    def lamp(self, seat: Seat) -> Lamp:
        return Lamp.OFF

    def raw(self, edge: Edge) -> bool:
        device, route = edge.device, edge.device.route(edge.source)
        if not edge.is_down:
            self._put_out(device, edge.source)
            if self._held and (self._held.device, self._held.source) == (device, edge.source):
                self._held = None
        elif route and route.controller.kind is Kind.HOST:
            return False
        elif not edge.source.startswith(("axis:", "stick:", "hat:")):
            self._held = edge
            self.room.speaker.play("move")
            if route:
                self._lit[device, edge.source] = route.controller
                device.signal(route.controller.part, Lamp.YOURS, theme.CALL)
        return edge.source != LEFT_CLICK

    def press(self, press: Press) -> None:
        if press.action is Action.ESCAPE:
            self._finish()
        elif press.controller.kind is Kind.HOST:
            self._open(self._hub.plugboard.keyboard, press.controller)

    def point(self, pointer: Pointer) -> None:
        self._is_on_finish = FINISH.collidepoint(pointer.position)
        under = [device for device, box in self._cards() if box.collidepoint(pointer.position)]
        if pointer.clicked and self._is_on_finish:
            self._finish()
        elif pointer.clicked and under:
            self._open(under[0])

    def tick(self, dt: float) -> None:
        sampler, self._advice = self._hub.sampler, self._lamp_advice()
        if (held := self._held) and self._held_s >= OPEN_S:
            route = held.device.route(held.source)
            self._open(held.device, route.controller if route else None)
        if sampler.heard_until >= self._timing[1]:
            usual, worst = (1000 * sampler.resolution_s(share) for share in (0.5, 0.99))
            words = _(
                "Presses are timed to {usual:.1f} ms here, and 99% to {worst:.1f} ms",
                usual=usual,
                worst=worst,
            )
            self._timing = (words, sampler.heard_until + MEASURE_S)

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        sign = draw_title(brush, _("Try every button"))
        is_pressed = any(device.inputs_down for device in self._hub.plugboard.devices)
        top = min((box.y for _device, box in self._cards()), default=WALL.y)
        height, mood = min(260, top - 26), Mood.WAVE if is_pressed else Mood.THINK
        for bug, x in (5, sign.left - 190), (3, sign.right + 190):
            draw_bug(brush, bug, (x, top + 4), height, mood)
        brush.text(self._timing[0], (theme.SAFE.x, FINISH.top - 4), theme.SMALL, theme.QUIET, LEFT)
        for device, box in self._cards():
            is_held = self._held and self._held.device is device and self._held_s > LOOKS_HELD_S
            draw_card(brush, box, device, self.room.seats, self._held_s / OPEN_S if is_held else 0)
        lines = (_(self._advice), udev_command() if self._advice == NO_PERMISSION else "")
        for number, line in enumerate(filter(None, lines)):
            at = (theme.MIDDLE, WALL.bottom - ADVICE_PX + 48 + 48 * number)
            brush.text(line, at, 30, theme.PAPER if number else theme.CALL)
        how = _("Hold any button to set up its device, or to finish")
        brush.text(how, (theme.SAFE.x, FINISH.centery + 8), anchor=LEFT)
        draw_item(brush, Item(_("Finish (Esc)")), FINISH, self._is_on_finish)

    @property
    def _held_s(self) -> float:
        held = self._held
        is_held = held and held.device.is_connected
        return self._hub.sampler.heard_until - held.when.end if held and is_held else 0.0

    def _lamp_advice(self) -> str:
        sets = (device for device in self._hub.plugboard.devices if isinstance(device, BuzzSet))
        return next((buzz.lamps.trouble for buzz in sets if buzz.lamps.trouble), "")

    def _cards(self) -> list[tuple[Device, Rect]]:
        devices = self._hub.plugboard.devices
        if len(devices) > MOST_CARDS:
            devices.sort(key=lambda device: not device.inputs_down)
        area = Rect(WALL.topleft, (WALL.w, WALL.h - ADVICE_PX * bool(self._advice)))
        return list(zip(devices, card_boxes(area, min(len(devices), MOST_CARDS)), strict=False))

    def _put_out(self, device: Device, source: str) -> None:
        if (controller := self._lit.pop((device, source), None)) and device.is_connected:
            device.signal(controller.part, Lamp.OFF, "black")

    def _let_go(self) -> None:
        self._held = None
        for device, source in list(self._lit):
            self._put_out(device, source)

    def _open(self, device: Device, driver: Controller | None = None) -> None:
        self._let_go()
        self.room.speaker.play("confirm")
        page = DevicePage(self.room, self._hub.plugboard, device, self._finish)
        page.menu.driver = driver
        self.room.stack.push(page)

    def _finish(self) -> None:
        self._let_go()
        self.room.speaker.play("back")
        self._leave()
