"""Linkity's practice: everyone buzzes, plays a card, challenges and votes."""

from functools import partial

from pygame import Rect

from game.config.language import N_, _, at_the_table
from game.config.message import Message, translated
from game.controls.arbiter import Arbiter
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.locks import Locks
from game.controls.presses import Action
from game.controls.seats import Seat
from game.core.letters import initial_of
from game.linkity.gestures import VOTING
from game.linkity.phone import controls
from game.linkity.rules.paces import PACES
from game.linkity.tv.buzzer import draw_flower, open_for_a_race, waiting
from game.linkity.tv.garden import draw_garden
from game.linkity.tv.line import draw_rope, sag_at
from game.linkity.tv.props import prop
from game.table.page import Buttons, Does, Page, Words, as_press
from game.table.practice import Drill
from game.table.room import Room
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.cards import card_face, word_card
from game.ui.brush import Brush
from game.ui.cast import Mood
from game.ui.layout import columns
from game.ui.motion import LONG_AGO
from game.ui.phrases import in_ms
from game.ui.prompts import ACROSS, CHALLENGE, CONFIRM, DOWN, UP, Prompt
from game.ui.seats import colour_of

GREEN_AT_S = 3.0
WORD_CARD = (480, 210)
SAG = 56
HAND = "DHT"
# Translators: the second word goes with the first, and the third goes with neither.
CUE, LINK, STRANGER = N_("bee"), N_("honey"), N_("tractor")


def drills(room: Room) -> list[Drill]:
    return [Buzzing(room), Playing(room), Challenging(room), Voting(room)]


class GardenDrill(Drill):
    bug_px = 220

    def draw_backdrop(self, brush: Brush) -> None:
        draw_garden(brush)


class Buzzing(GardenDrill):
    headline = N_("Wait for the light, then buzz")
    hint = N_("The first buzz wins the floor. Buzz too early, and you are locked out for a moment.")
    prompts = (Prompt(CONFIRM, N_("Buzz")),)
    limit_s = 10.0

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        house = room.preferences.settings.house
        self._arbiter = Arbiter(house.tie_window_ms)
        self._locks = Locks(house.false_start_s)
        self._is_green = False

    def mode(self, controller: Controller) -> Mode:
        return Mode.RACE

    def press(self, seat: Seat, press: Press) -> None:
        if press.action is not Action.CONFIRM:
            return
        if not self._is_green:
            self._locks.false_start(seat.id)
        if not self._is_green or self._locks.stops(seat.id):
            self.room.speaker.play("false_start")
        elif placing := self._arbiter.hear(seat.id, seat.delayed(press.when)):
            self.give_pass(
                seat, f"+{in_ms(placing.behind_ms)}" if placing.behind_ms else N_("First!")
            )

    def tick(self, dt: float) -> None:
        super().tick(dt)
        self._locks.tick(dt)
        if not self._is_green and self.timer.elapsed_s >= GREEN_AT_S:
            self._is_green = True
            self._locks.open_race()
            self.room.speaker.play("open")

    def phone_page(self, seat: Seat) -> Page:
        is_early = seat.id in self._locks
        news = Words(_("Too early!"), "alert") if is_early else Words(_(self.headline))
        buzzer = controls.buzzer(_tap(self, seat, Action.CONFIRM), is_dim=not self._is_green)
        headline = _("Buzz!") if self._is_green else _("Wait for it…")
        mood = Mood.SHOCK if is_early else Mood.LUNGE if self._is_green else Mood.THINK
        return Page(headline, (news, Buttons((buzzer,), "fill")), mood=mood)

    def mood(self, seat: Seat) -> Mood:
        return Mood.SHOCK if seat.id in self._locks else Mood.THINK

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        look = open_for_a_race() if self._is_green else waiting()
        draw_flower(brush, look, area.move(0, -66).center, 1, LONG_AGO)

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        if seat.id in self._locks:
            brush.text(_("Too early!"), area.center, colour=theme.BAD, width=area.w)
        else:
            super().draw_booth(brush, seat, area)


class Playing(GardenDrill):
    hint = N_("Your word must go with the last one, and begin with a letter in your hand.")
    prompts = (Prompt(ACROSS, N_("Aim")), Prompt(CONFIRM, N_("Play the card")))
    limit_s = 15.0

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._aims: dict[Seat, int] = {}
        self._word = at_the_table(LINK)
        self._letter = letter = initial_of(self._word)
        others = (HAND[0] + HAND[-1] + "B").replace(letter, "")
        self._hand = others[0] + letter + others[1]
        self.headline = Message(
            N_("Say “{word}”, and play your {letter}"), word=self._word, letter=letter
        )
        can_aim = not all(seat.controller.has_one_button for seat in room.seats.people)
        if can_aim and PACES[room.preferences.settings.house.pace].buzz_plays_the_card:
            self.hint = N_("At this pace, aim first: in the game, your buzz plays the raised card.")

    def mode(self, controller: Controller) -> Mode:
        return Mode.CHOOSE

    def press(self, seat: Seat, press: Press) -> None:
        aim = self._aims[seat] = (self._aims.get(seat, 0) + press.action.step) % len(HAND)
        if press.action is Action.CONFIRM and (press.text or self._hand[aim]) == self._letter:
            self.give_pass(seat, Message(N_("{word}!"), word=self._word.capitalize()))
        elif not press.is_repeat:
            self.room.speaker.play("move" if press.action.step else "denied")

    def phone_page(self, seat: Seat) -> Page:
        cards = tuple(
            controls.card(place, letter, _tap(self, seat, Action.CONFIRM, letter))
            for place, letter in enumerate(self._hand)
        )
        hint = Words(_("In the game, that one tap is your buzz too."), "quiet")
        headline = _("Say “{word}”, and tap your {letter}", word=self._word, letter=self._letter)
        return Page(headline, (hint, Buttons(cards, "cards")), mood=Mood.TALK)

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        _draw_link(brush, area, _(CUE), _(LINK))

    def draw_booth(self, brush: Brush, seat: Seat, area: Rect) -> None:
        for number, box in enumerate(columns(area, len(HAND), 104, 6)):
            is_aimed = number == self._aims.get(seat, 0)
            card = card_face(
                self._hand[number], (box.w, box.w * 3 // 2), colour_of(seat) * is_aimed
            )
            brush.put(card, (box.centerx, box.centery - 16 * is_aimed))


class Challenging(GardenDrill):
    hint = N_("Challenge a word that is no link, a phrase or a repeat.")
    prompts = (Prompt(CHALLENGE, N_("Challenge")),)

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.headline = Message(
            N_("{after}… {word}? Challenge it!"),
            after=at_the_table(LINK).capitalize(),
            word=at_the_table(STRANGER),
        )
        if PACES[room.preferences.settings.house.pace].withdrawals:
            self.hint = N_("No link, a phrase or a repeat? You may withdraw until someone votes.")

    def mood(self, seat: Seat) -> Mood:
        return Mood.DOUBT

    def press(self, seat: Seat, press: Press) -> None:
        if press.action is Action.CHALLENGE:
            self.give_pass(seat, N_("Challenge!"))

    def phone_page(self, seat: Seat) -> Page:
        challenge = controls.challenge(_tap(self, seat, Action.CHALLENGE))
        return Page(
            translated(self.headline),
            (Words(_(self.hint), "quiet"), Buttons((challenge,), "fill")),
            mood=Mood.DOUBT,
        )

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        _draw_link(brush, area, _(LINK), _(STRANGER))


class Voting(GardenDrill):
    hint = N_("Everyone votes, and whoever loses the vote draws 2 cards.")
    prompts = (Prompt(UP, N_("Fair word")), Prompt(DOWN, N_("Throw it out")))

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.headline = Message(N_("Is “{word}” a fair link? Vote!"), word=at_the_table(STRANGER))

    def mode(self, controller: Controller) -> Mode:
        return VOTING

    def press(self, seat: Seat, press: Press) -> None:
        if press.action in (Action.UP, Action.DOWN):
            self.give_pass(
                seat, N_("Fair word") if press.action is Action.UP else N_("Throw it out")
            )

    def phone_page(self, seat: Seat) -> Page:
        ballot = controls.ballot(0, _tap(self, seat, Action.UP), _tap(self, seat, Action.DOWN))
        return Page(translated(self.headline), (ballot,), mood=Mood.THINK)

    def draw_stage(self, brush: Brush, area: Rect) -> None:
        _draw_link(brush, area, _(LINK), _(STRANGER))


def _tap(drill: Drill, seat: Seat, action: Action, text: str = "") -> Does:
    return as_press(partial(drill.press, seat), action, text)


def _draw_link(brush: Brush, area: Rect, after: str, word: str) -> None:
    x, y = area.center
    draw_rope(brush, area.top, SAG)
    brush.put(shapes.arrow(64, theme.CALL, "right"), (x + 8 * brush.sway(1.4), y))
    for way, written, rim in (-1, after, theme.QUIET), (1, word, theme.CALL):
        peg = x + 330 * way, area.top + sag_at(x + 330, SAG) + 6
        card = word_card(written, WORD_CARD, rim)
        brush.put(card, (peg[0], peg[1] + card.height / 2), angle=2 * way)
        brush.put(prop("peg"), peg)
