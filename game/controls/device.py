"""A plugged-in device, and the controllers that its wiring makes of it."""

from collections.abc import Mapping

from game.controls import wiring
from game.controls.controller import Controller, Hardware
from game.controls.presses import Button, Kind
from game.controls.wiring import Part, Wiring

CAN_BE_A_PLAYER = ("key:", "button:", "mouse:")


class Device(Hardware):
    """`presets` are the ways to wire it without a set-up. The first is the default."""

    # Wirings are saved by model, because identical boards swap their order between boots.
    model = ""
    part_kind = Kind.CABINET

    def __init__(self, presets: Mapping[str, Wiring], always: tuple[Part, ...] = ()) -> None:
        self.presets = presets
        self.wiring = Wiring()
        self.controllers: list[Controller] = []
        self.inputs_down: set[str] = set()
        self._always = [
            (part, Controller(part.kind, self, -1, part_labels(part))) for part in always
        ]
        self._routes: dict[str, tuple[Controller, Button]] = {}

    def wire(self, saved: Wiring | None) -> None:
        """A controller that the new wiring still has keeps its seat. The others are retired."""
        before = {controller.identity: controller for controller in self.controllers}
        self.wiring = saved or next(iter(self.presets.values()))
        self.controllers, self._routes = [], {}
        for part, controller in self._always:
            self._connect(part, controller)
        for number, part in enumerate(self.wiring.parts):
            fresh = Controller(part.kind, self, number)
            controller = before.pop(fresh.identity, fresh)
            controller.labels = part_labels(part)
            self._connect(part, controller)
            self.controllers.append(controller)
        for controller in before.values():
            source = controller.labels.get(Button.ONLY)
            if source and self.wiring.spares_play and source not in self._routes:
                self._routes[source] = controller, Button.ONLY
                self.controllers.append(controller)
            else:
                controller.is_retired = True

    def route(self, source: str) -> tuple[Controller, Button] | None:
        is_spare = self.wiring.spares_play and source.startswith(CAN_BE_A_PLAYER)
        if is_spare and source not in self._routes:
            number = int(source.partition(":")[2])
            controller = Controller(Kind.ONE_BUTTON, self, number, {Button.ONLY: source})
            self._routes[source] = controller, Button.ONLY
            self.controllers.append(controller)
        return self._routes.get(source)

    def _connect(self, part: Part, controller: Controller) -> None:
        self._routes |= {source: (controller, button) for source, button in part.inputs.items()}


def part_labels(part: Part) -> dict[Button, str]:
    """The input that a prompt shows for each button: the first that is wired to it."""
    return {button: source for source, button in reversed(part.inputs.items())}


class Keyboard(Device):
    name = "Keyboard"
    model = identity = "keyboard"
    part_kind = Kind.KEYS

    def __init__(self) -> None:
        presets = {
            "Five sets of keys": wiring.key_sets(),
            "Every key is a player": wiring.one_button_each(),
            "I-PAC cabinet": wiring.i_pac(),
        }
        super().__init__(presets, always=(wiring.host_keys(),))
        self.host = self._always[0][1]


class Mouse(Device):
    name = "Mouse"
    model = identity = "mouse"

    def __init__(self) -> None:
        super().__init__({"Every button is a player": wiring.one_button_each()})
