"""A guided first try. Everyone does each drill at once, so eight take no longer than one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from pygame import Rect

from game.config.language import N_, _
from game.config.message import translated
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.phone import Phone
from game.controls.presses import Action, Lamp
from game.controls.seats import Seat
from game.engine.timer import Timer
from game.table.pad_page import pad_page
from game.table.page import Buttons, Control, Page, Words, as_press, emoji
from game.table.room import Room, Scene
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.art.marks import family_of, marks_for
from game.ui.art.stall import stall
from game.ui.banners import Headline
from game.ui.brush import Brush
from game.ui.cast import Mood
from game.ui.layout import columns
from game.ui.prompts import START, Prompt, Prompts, draw_strip
from game.ui.seats import colour_of, draw_name_plate, draw_player

STAGE = Rect(theme.SAFE.x, 256, theme.SAFE.w, 340)
BOOTHS = Rect(theme.SAFE.x, 712, theme.SAFE.w, 240)
HINT_AT = (theme.MIDDLE, 204)
WIDEST_BOOTH = 400
# The share of a bug that is behind its booth.
HIDDEN = 0.1
HOLDS = {"Hold": N_("Hold"), "Hold 3 s": N_("Hold 3 s")}
# Time to see the last tick appear, and for a thumb to come to rest.
WELL_DONE_S = 1.4


class Drill:
    """One thing for everyone to try. `passed` holds a few words for each seat that has done it."""

    headline = ""
    hint = ""
    prompts: ClassVar[Prompts] = ()
    limit_s = 12.0
    bug_px = 170
    # A game's own, in place of the theme's.
    colours: ClassVar[Mapping[str, str]] = {}

    def __init__(self, room: Room) -> None:
        self.room = room
        self.passed: dict[Seat, str] = {}
        self.timer = Timer(self.limit_s * room.slowness)

    def mode(self, controller: Controller) -> Mode:
        return Mode.WAIT

    def press(self, seat: Seat, press: Press) -> None:
        """Only from a seat that has not passed yet."""
        raise NotImplementedError

    def tick(self, dt: float) -> None:
        self.timer.tick(dt)

    def phone_page(self, seat: Seat) -> Page:
        """Only for a seat that has not passed yet."""
        return pad_page(translated(self.headline), partial(self.press, seat))

    def mood(self, seat: Seat) -> Mood:
        """Only for a seat that has not passed yet."""
        return Mood.THINK

    def draw_counter(self, brush: Brush, box: Rect, rim: str) -> None:
        """The front of a booth, which its bug stands behind."""
        if brush.access.high_contrast:
            brush.panel(box, rim=rim)
        else:
            brush.put(stall(box.size), box.center)

    def draw_backdrop(self, brush: Brush) -> None:
        brush.backdrop()

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        raise NotImplementedError

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        """What one seat works on until it has passed. The area may be as narrow as 180 px."""
        prompts = self.prompts
        family, mode = family_of(seat.controller), self.mode(seat.controller)
        for number, prompt in enumerate(prompts):
            y = area.y + area.h * (number + 0.5) / len(prompts)
            marks, how = marks_for(family, prompt.actions, mode)
            brush.put(marks[0], (area.centerx, y - 22))
            brush.text(
                _(HOLDS.get(how, prompt.does)), (area.centerx, y + 26), theme.SMALL, width=area.w
            )

    def give_pass(self, seat: Seat, words: str) -> None:
        self.passed[seat] = words
        self.room.speaker.play(f"buzz{seat.bug}")


class Practice(Scene):
    name = "practice"
    music = ("title", 0.4)

    def __init__(self, room: Room, drills: Sequence[Drill], then: Callable[[], None]) -> None:
        super().__init__(room)
        self.drill = drills[0]
        self._drills = drills
        self._then = then
        self._well_done = Timer(WELL_DONE_S)
        self._headline = Headline()

    def mode(self, controller: Controller) -> Mode:
        has_passed = self.room.seats.of(controller) in self.drill.passed
        return Mode.WAIT if has_passed else self.drill.mode(controller)

    def lamp(self, seat: Seat) -> Lamp:
        return Lamp.OFF if seat in self.drill.passed else Lamp.READY

    def press(self, press: Press) -> None:
        seats = self.room.seats
        if press.action in (Action.START, Action.ESCAPE):
            self._then()
        elif not (seat := seats.of(press.controller)):
            seats.claim(press.controller, any_seat=False)
        elif seat not in self.drill.passed:
            self.drill.press(seat, press)

    def tick(self, dt: float) -> None:
        drill = self.drill
        drill.tick(dt)
        if all(seat in drill.passed or _is_gone(seat) for seat in self.room.seats.people):
            self._well_done.tick(dt)
        if not self._well_done.is_up and not drill.timer.is_up:
            return
        if drill is self._drills[-1]:
            self._then()
        else:
            self.drill = self._drills[self._drills.index(drill) + 1]
            self._well_done = Timer(WELL_DONE_S)
            self.room.speaker.play("confirm")

    def phone_page(self, seat: Seat) -> Page:
        """Skipping is never the primary control, since it ends the practice for everyone."""
        if seat in self.drill.passed:
            tick = Words(translated(self.drill.passed[seat]), "large", emoji("✔"))
            page = Page(_("Well done!"), (tick, Words(_("Wait for the others."), "quiet")))
        else:
            page = self.drill.phone_page(seat)
        skip = Control("skip-practice", _("Skip practice"), as_press(self.press, Action.START))
        return replace(page, footer=(*page.footer, Buttons((skip,))))

    def audience_page(self, phone: Phone) -> Page:
        return Page(
            _("The players are practising"), (Words(translated(self.drill.headline), "quiet"),)
        )

    def draw(self, brush: Brush) -> None:
        with brush.in_colours(self.drill.colours):
            self._draw(brush)

    def _draw(self, brush: Brush) -> None:
        drill, people = self.drill, self.room.seats.people
        drill.draw_backdrop(brush)
        for number, step in enumerate(self._drills):
            x = theme.MIDDLE + (number - (len(self._drills) - 1) / 2) * 70
            brush.put(
                shapes.slab(
                    (56, 10), theme.CALL if step is drill else brush.colour(theme.RAISED), 5
                ),
                (x, 60),
            )
        self._headline.draw(brush, translated(drill.headline), (theme.MIDDLE, 122))
        hint = brush.label(_(drill.hint), theme.BODY, width=theme.SAFE.w - 40)
        brush.put(shapes.slab((hint.width + 40, 54), theme.NIGHT, 27), HINT_AT, opacity=0.85)
        brush.put(hint, HINT_AT)
        drill.draw_stage(brush, STAGE)
        for seat, booth in zip(people, columns(BOOTHS, len(people), WIDEST_BOOTH, 14), strict=True):
            self._draw_booth(brush, seat, booth)
        draw_strip(brush, (*drill.prompts, Prompt(START, _("Skip practice"))), people, drill.mode)

    def _draw_booth(self, brush: Brush, seat: Seat, booth: Rect) -> None:
        words = self.drill.passed.get(seat)
        height, mood = self.drill.bug_px, self.drill.mood(seat) if words is None else Mood.CHEER
        feet = booth.centerx, booth.y + height * HIDDEN
        draw_player(brush, seat, feet, height, mood, towards=STAGE.center)
        self.drill.draw_counter(brush, booth, "" if words is None else colour_of(seat))
        draw_name_plate(brush, seat, (booth.centerx, booth.y + 4), booth.w - 8)
        area = Rect(booth.x + 10, booth.y + 30, booth.w - 20, booth.h - 40)
        if words is None and seat.controller.has_screen:
            brush.put(token("📱", 96), (area.centerx, area.y + 64))
            brush.text(_("On your phone"), (area.centerx, area.y + 156), 30, width=area.w)
        elif words is None:
            self.drill.draw_booth(brush, seat, area)
        else:
            brush.put(token("✔", 96, theme.GOOD), (area.centerx, area.y + 64))
            brush.text(translated(words), (area.centerx, area.y + 156), 30, width=area.w)


def _is_gone(seat: Seat) -> bool:
    return seat.is_away or seat.controller.hardware.is_asleep
