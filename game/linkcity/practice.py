"""A first try at Link City: everyone puts down a cone, keeps a secret and makes a guess."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.config.language import N_, _, at_the_table, ngettext
from game.config.message import Message, translated
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.presses import Action
from game.controls.seats import Seat
from game.linkcity.gestures import CONE_BUTTONS, OPEN_CONES, SECRET_CONES
from game.linkcity.phone.cones import cone_picture, cone_radios, next_to
from game.linkcity.phone.small_map import PLOT
from game.linkcity.places import CITY_HALL, Place
from game.linkcity.rules.sheet import CONES, USUAL_CONES, Cone
from game.linkcity.tv import art, tiles
from game.linkcity.tv.guide import draw_device, draw_guide, with_cone_buttons
from game.linkcity.tv.hall import BRASS, COLOURS, draw_wall
from game.table.page import Buttons, Control, Map, Page, Spot, Words, as_press, emoji
from game.table.practice import Drill
from game.table.room import Room
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.art.marks import family_of
from game.ui.brush import Brush
from game.ui.prompts import ACROSS, BACK, CONFIRM, Prompt

CELL_PX = 160
THREE = CONES[:USUAL_CONES]
BUTTONS = {cone: action for action, cone in CONE_BUTTONS.items() if cone in THREE}
SCHOOL, BEACH, FACTORY, TOY_SHOP, POOL = (
    Place(name, icon, ())
    for name, icon in (
        (N_("School"), "🏫"),
        (N_("Beach"), "🏖"),
        (N_("Factory"), "🏭"),
        (N_("Toy Shop"), "🪀"),
        (N_("Pool"), "🏊"),
    )
)
AROUND_THE_BEST = (-1, 0, SCHOOL), (1, 0, BEACH), (0, 1, CITY_HALL)
NEIGHBOURS = dict(zip(THREE, (SCHOOL, BEACH, FACTORY), strict=True))
ON_A_PHONE = N_("Tap a cone, then lock it in. Only you can see your phone.")


def drills(room: Room) -> list[Drill]:
    return [PlacingDrill(room), SecretDrill(room), GuessDrill(room)]


class HallDrill(Drill):
    """One that is done in the town hall."""

    colours = COLOURS

    def draw_backdrop(self, brush: Brush) -> None:
        draw_wall(brush)


class PlacingDrill(HallDrill):
    headline = N_("Find the spot with the most trees")
    hint = N_(
        "The deputy places cones. Two tiles side by side make a tree, and trees are the score."
    )
    prompts = (Prompt(ACROSS, N_("Move")), Prompt(CONFIRM, N_("Put it here")))
    limit_s = 16.0
    TREES = (1, 3, 1)

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._spots: dict[Seat, int] = {}
        self._refused: set[Seat] = set()

    def mode(self, controller: Controller) -> Mode:
        return Mode.CHOOSE

    def press(self, seat: Seat, press: Press) -> None:
        spot = self._spots.get(seat, 0)
        if press.action.step:
            self._spots[seat] = (spot + press.action.step) % len(self.TREES)
            self.room.speaker.play("move")
        elif press.action is Action.CONFIRM and self.TREES[spot] == max(self.TREES):
            self.give_pass(seat, N_("3 trees!"))
        elif press.action is Action.CONFIRM:
            self._refused.add(seat)
            self.room.speaker.play("denied")

    def phone_page(self, seat: Seat) -> Page:
        confirm = as_press(partial(self.press, seat), Action.CONFIRM)
        spots = [
            Spot(x + 2, y, theme.PAPER, emoji(place.icon), _named(place).name)
            for x, y, place in AROUND_THE_BEST
        ]
        for number, trees in enumerate(self.TREES):
            name = ngettext(
                "Spot {spot}: {n} tree", "Spot {spot}: {n} trees", trees, spot=number + 1
            )
            if number == self._spots.get(seat, 0):
                button = Control(f"spot:{number}", "", confirm, name=name, is_chosen=True)
                spots.append(
                    Spot(2 * number, 0, theme.CALL, cone_picture(Cone.BLUE), button=button)
                )
            else:
                aim = partial(self._aim, seat, number)
                button = Control(f"spot:{number}", f"+{trees}", aim, name=name)
                spots.append(Spot(2 * number, 0, PLOT, button=button))
        hint = Words(_(self.hint), "quiet")
        if seat in self._refused:
            hint = Words(
                _("Another spot makes more trees. Tap it, then put the cone there."), "alert"
            )
        blocks = hint, Map(_("The city"), 5, 2, tuple(spots))
        put = Control("put", _("Put it here"), confirm, look="call", is_primary=True)
        return Page(_(self.headline), blocks, (Buttons((put,)),))

    def _aim(self, seat: Seat, spot: int, tap: Press) -> None:
        self._spots[seat] = spot
        self.room.speaker.play("move")

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        _draw_lawn(brush, area)
        for x, y, place in AROUND_THE_BEST:
            brush.put(tiles.face(_named(place), CELL_PX), _at(area, x, y))
        for x, trees in zip((-2, 0, 2), self.TREES, strict=True):
            brush.put(art.plot(CELL_PX, "", trees), _at(area, x, 0))

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        spot, pitch = self._spots.get(seat, 0), min(90, area.w // len(self.TREES))
        for number in range(len(self.TREES)):
            at = (area.centerx + (number - 1) * pitch, area.y + 76)
            brush.put(shapes.slab((pitch - 6, pitch - 6), brush.colour(theme.RAISED), 12), at)
            if number == spot:
                brush.put(art.cone(Cone.BLUE, pitch - 4), (at[0], at[1] - 6))
        brush.put(art.tree_gain(self.TREES[spot]), (area.centerx, area.y + 156))


class ChoosingDrill(HallDrill):
    """Three cones, each beside one place. For one button, a highlight steps through them."""

    limit_s = 18.0
    place: Place

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.lit: dict[Seat, int] = {}
        self.place = _named(self.place)
        self.headline = Message(self.headline, place=self.place.name)

    def pick(self, seat: Seat, cone: Cone) -> None:
        raise NotImplementedError

    def press(self, seat: Seat, press: Press) -> None:
        lit, cone = self.lit.get(seat, 0), CONE_BUTTONS.get(press.action)
        if press.action is Action.NEXT:
            self.lit[seat] = (lit + 1) % len(THREE)
        elif press.action is Action.CONFIRM and seat.controller.has_one_button:
            self.pick(seat, THREE[lit])
        elif cone and cone in THREE:
            self.pick(seat, cone)

    def choosing_page(self, seat: Seat, hint: Words, button: str) -> Page:
        """On a phone a cone is picked in the open, and then confirmed."""

        def light(cone: Cone) -> None:
            self.lit[seat] = THREE.index(cone)

        chosen = THREE[self.lit.get(seat, 0)]
        radios = cone_radios(f"cone:{self.place.name}", self.place, THREE, chosen, light)
        legend = (next_to(cone, [_named(place)]) for cone, place in NEIGHBOURS.items())
        key, does = f"confirm:{self.place.name}", partial(self.confirm_on_phone, seat, chosen)
        confirm = Control(key, button, does, look="call", is_primary=True)
        return Page(translated(self.headline), (hint, radios, *legend), (Buttons((confirm,)),))

    def confirm_on_phone(self, seat: Seat, cone: Cone, tap: Press) -> None:
        self.pick(seat, cone)

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        if holders := with_cone_buttons(self.room.seats.people):
            x, guide = area.x + 130, Rect(area.x + 280, area.y, area.w - 280, area.h - 20)
            neighbours = {cone: (_named(place),) for cone, place in NEIGHBOURS.items()}
            draw_guide(brush, guide, neighbours, holders)
        else:
            x = area.centerx - 470
            _draw_cones_on_a_lawn(brush, area.move(150, 0))
        y = area.centery + 6 * brush.sway(1.6)
        brush.put(tiles.face(self.place, 200), (x, y))
        brush.put(art.asking_cone(96), (x + 84, y - 84))

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        if not seat.controller.has_one_button:
            draw_device(brush, area, family_of(seat.controller), THREE)
            return
        pitch = min(90, area.w // len(THREE))
        for number, cone in enumerate(THREE):
            x = area.centerx + (number - 1) * pitch
            if number == self.lit.get(seat, 0):
                brush.put(shapes.slab((pitch, pitch + 12), theme.PAPER, 12), (x, area.y + 66))
            brush.put(art.cone(cone, pitch - 4), (x, area.y + 66))
        brush.paragraph(_("Press when lit"), Rect(area.x, area.y + 112, area.w, 88), theme.SMALL)


class SecretDrill(ChoosingDrill):
    headline = N_("You are the mayor. Where does the {place} go?")
    hint = N_(
        "Out of sight, press a cone’s button. Unsure? Press it again to check. Then lock it in."
    )
    prompts = (
        Prompt(tuple(BUTTONS.values()), N_("Press a cone")),
        Prompt(CONFIRM, N_("Lock it in")),
        Prompt(BACK, N_("Start again")),
    )
    place = TOY_SHOP

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._picked: dict[Seat, Cone] = {}
        # Whether a second press was the same as the first.
        self._checks: dict[Seat, bool] = {}
        if all(seat.controller.has_screen for seat in room.seats.people):
            self.hint = ON_A_PHONE
        elif not any(seat.controller.can_be_hidden for seat in room.seats.people):
            self.hint = N_("Pick a cone, then lock it in. In the game, the others look away.")

    def mode(self, controller: Controller) -> Mode:
        return Mode.CHOOSE if controller.has_one_button else SECRET_CONES

    def press(self, seat: Seat, press: Press) -> None:
        if seat not in self._picked:
            super().press(seat, press)
        elif press.action is Action.CONFIRM:
            self.give_pass(seat, N_("Secret kept"))
        elif press.action is Action.BACK:
            del self._picked[seat]
            self._checks.pop(seat, None)
            self.room.speaker.play("back")
        elif cone := CONE_BUTTONS.get(press.action):
            self._check(seat, cone)

    def pick(self, seat: Seat, cone: Cone) -> None:
        self._picked[seat] = cone
        self._checks.pop(seat, None)
        self.room.speaker.play("secret")

    def _check(self, seat: Seat, cone: Cone) -> None:
        self._checks[seat] = is_same = cone is self._picked[seat]
        self.room.speaker.play("confirm" if is_same else "denied")
        if not is_same:
            del self._picked[seat]

    def phone_page(self, seat: Seat) -> Page:
        return self.choosing_page(seat, Words(_(ON_A_PHONE), "quiet"), _("Lock it in"))

    def confirm_on_phone(self, seat: Seat, cone: Cone, tap: Press) -> None:
        self.give_pass(seat, N_("Secret kept"))

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        is_same = self._checks.get(seat)
        if is_same is not None:
            seal = art.mark(96, is_match=is_same)
            words = _("The same! Lock it in") if is_same else _("Different! Pick afresh")
        elif seat in self._picked:
            seal, has_one_button = token("🔒", 96, theme.CALL), seat.controller.has_one_button
            words = _("Lock it in") if has_one_button else _("Check it, or lock it in")
        else:
            super().draw_booth(brush, seat, area)
            return
        brush.put(seal, (area.centerx, area.y + 60))
        brush.paragraph(words, Rect(area.x, area.y + 112, area.w, 88), theme.SMALL)


class GuessDrill(ChoosingDrill):
    headline = N_("Now guess. Where did a mayor put the {place}?")
    hint = N_("This mayor likes to keep the water together. A match is built on its cone.")
    prompts = (Prompt(tuple(BUTTONS.values()), N_("Give it a cone")),)
    place = POOL

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._missed_at: dict[Seat, float] = {}

    def mode(self, controller: Controller) -> Mode:
        return Mode.CHOOSE if controller.has_one_button else OPEN_CONES

    def pick(self, seat: Seat, cone: Cone) -> None:
        if cone is Cone.ORANGE:
            self.give_pass(seat, N_("A match!"))
        else:
            self.room.speaker.play("miss")
            self._missed_at[seat] = self.room.time.now

    def phone_page(self, seat: Seat) -> Page:
        hint = Words(_(self.hint), "quiet")
        if seat in self._missed_at:
            hint = Words(_("Not there! This mayor likes to keep the water together."), "alert")
        return self.choosing_page(seat, hint, _("I agree"))

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        super().draw_booth(brush, seat, area)
        if brush.now < self._missed_at.get(seat, -1) + 1:
            brush.put(art.mark(56, is_match=False), (area.centerx + 66, area.y - 90))


def _named(place: Place) -> Place:
    return replace(place, name=at_the_table(place.name))


def _draw_cones_on_a_lawn(brush: Brush, lawn: Rect) -> None:
    _draw_lawn(brush, lawn)
    for x, (cone, place) in zip((-2, 0, 2), NEIGHBOURS.items(), strict=True):
        brush.put(art.plot(CELL_PX, art.CONE_COLOURS[cone]), _at(lawn, x, 0))
        brush.put(art.cone(cone, 110), _at(lawn, x, 0))
        brush.put(tiles.face(_named(place), CELL_PX), _at(lawn, x, 1))


def _draw_lawn(brush: Brush, area: Rect) -> None:
    brush.put(shapes.slab((5 * CELL_PX + 40, area.h), art.LAWN, theme.RADIUS, BRASS), area.center)


def _at(area: Rect, x: int, y: int) -> tuple[float, float]:
    return area.centerx + x * CELL_PX, area.centery + (y - 0.5) * CELL_PX
