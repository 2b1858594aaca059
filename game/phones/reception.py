"""What a phone shows and can do besides a scene's own page: joining, watching and cheering."""

from functools import partial

from msgspec.structs import replace

from game.config import language
from game.config.language import N_, _, at_the_table
from game.config.message import translated
from game.controls.controller import Press
from game.controls.phone import Phone
from game.controls.presses import Action
from game.controls.seats import Seat
from game.core.errors import Refused
from game.phones.files import logo_address
from game.phones.messages import Event, Screen
from game.phones.roster import Roster
from game.table.names import LONGEST_TYPED, checked_name
from game.table.page import (
    Block,
    Buttons,
    Control,
    Field,
    Option,
    Page,
    Radios,
    Words,
    as_press,
    emoji,
    face_of,
    whole_bug,
)
from game.table.phones import MOST_WATCHERS, Cheer
from game.table.room import Room
from game.ui import theme
from game.ui.cast import Mood
from game.ui.seats import name_of

CHEERS = {"👏": N_("Clap"), "😂": N_("Laugh"), "😮": N_("Gasp"), "🎉": N_("Cheer")}
# Or a crowd would push each cheer off the screen before it was seen.
BETWEEN_CHEERS_S = 0.125


class Reception:
    def __init__(self, room: Room, roster: Roster) -> None:
        self._room = room
        self._roster = roster

    def screen(self, phone: Phone) -> Screen:
        scene, seat = self._room.stack.top, self._room.seats.of(phone.controller)
        menu, warning = None, ""
        bug: int | None
        pause = Control("pause", _("Pause"), as_press(scene.press, Action.ESCAPE))
        quizmaster, icon = self._room.seats.quizmaster, "🍿"
        if quizmaster.holds(phone.controller):
            page = scene.quizmaster_page() or Page(_("Look at the TV"))
            name, bug, icon = _("Quizmaster"), None, "🎤"
            menu = pause if scene.can_be_paused else None
        elif seat:
            own = None if self._room.is_closed_to_teams else scene.phone_page(seat)
            page = own or Page(_("Look at the TV"))
            name, bug = name_of(seat), seat.bug
            menu = pause if scene.can_be_paused and not quizmaster.is_present else None
            if phone.has_poor_link:
                warning = _("Your Wi-Fi is slow. Close races may come out as dead heats.")
        elif phone.is_watching:
            page = self._watching(phone)
            name, bug = phone.player_name, None
            menu = Control("stop-watching", _("Leave"), partial(_stop_watching, phone))
        else:
            page, name, bug = self._joining(phone), "Link Night", self._bug_for(phone)
        return Screen(
            name=name,
            colour=theme.QUIET if bug is None else theme.BUGS[bug].colour,
            picture=emoji(icon) if bug is None else face_of(bug, page.mood),
            figure="" if bug is None else whole_bug(bug, page.mood),
            page=page,
            menu=menu,
            warning=warning,
            event=self._event(is_slim=scene.is_in_match and bool(seat or phone.is_watching)),
            language=language.readers_code(),
            when_lost=_("Looking for the game… If this lasts, scan the code on the TV again."),
            when_replaced=_("The game is open in another tab. Tap to play here."),
        )

    def _event(self, *, is_slim: bool) -> Event | None:
        if not (branding := self._room.branding):
            return None
        return Event(branding.title, logo_address(self._room.phones.logo), is_slim)

    def _joining(self, phone: Phone) -> Page:
        if self._roster.is_barred(phone):
            return Page(_("The table has removed you"), (Words(_("You can join again soon.")),))
        free = self._room.seats.free_bugs
        bugs = tuple(
            Option(str(number), at_the_table(bug.name), whole_bug(number), number in free)
            for number, bug in enumerate(theme.BUGS)
        )
        blocks: list[Block] = [Field("name", _("Your name"), phone.player_name, LONGEST_TYPED)]
        if phone.complaint:
            blocks.append(Words(translated(phone.complaint), "alert"))
        join = partial(self._join, phone, wants_seat=True)
        way_in = Control("join", _("Join"), join, look="call", is_primary=True, sends="name")
        if free:
            chosen = str(self._bug_for(phone))
            blocks.append(
                Radios("bug", _("Your bug"), bugs, chosen, partial(self._pick_bug, phone))
            )
            watch = partial(self._join, phone, wants_seat=False)
            blocks.append(Buttons((Control("watch", _("Just watch"), watch, sends="name"),)))
        else:
            blocks.append(Words(_("Every seat is taken, but the audience plays too."), "quiet"))
        return Page(_("Come and play!"), tuple(blocks), (Buttons((way_in,)),), mood=Mood.WAVE)

    def _watching(self, phone: Phone) -> Page:
        page = self._room.stack.top.audience_page(phone) or Page(_("You are in the audience"))
        offers: list[Block] = []
        if phone.wants_seat:
            offers.append(Words(_("You get a seat as soon as the game allows."), "quiet"))
        elif self._roster.has_a_seat_for(phone):
            ask = partial(_ask_for_a_seat, phone)
            sit = Control("sit", _("Take a seat"), ask, look="call", is_primary=True)
            offers.append(Buttons((sit,)))
        if claims := [self._claim(phone, seat) for seat in self._room.seats.absent]:
            offers.append(Buttons(tuple(claims)))
        cheers = tuple(
            Control(f"cheer:{icon}", "", partial(self._cheer, icon), emoji(icon), name=_(name))
            for icon, name in CHEERS.items()
        )
        blocks, footer = (*offers, *page.blocks), (*page.footer, Buttons(cheers, "row"))
        return replace(page, blocks=blocks, footer=footer)

    def _claim(self, phone: Phone, seat: Seat) -> Control:
        def claim(tap: Press) -> None:
            phone.claims = seat.id

        if phone.claims == seat.id:
            return Control(f"claim:{seat.id}", _("Asking the table…"))
        return Control(f"claim:{seat.id}", _("Take over from {name}", name=name_of(seat)), claim)

    def _join(self, phone: Phone, tap: Press, *, wants_seat: bool) -> None:
        room = self._room
        wants_seat = wants_seat and not room.seats.is_full
        try:
            name = checked_name(tap.text, [seat for seat in room.seats if not seat.is_away])
            if not wants_seat and len(room.phones.audience) >= MOST_WATCHERS:
                raise Refused(N_("The audience is full."))
        except Refused as refusal:
            phone.complaint = refusal.reason
            return
        phone.bug, phone.player_name, phone.complaint = self._bug_for(phone), name, ""
        phone.is_watching, phone.wants_seat = True, wants_seat

    def _pick_bug(self, phone: Phone, tap: Press) -> None:
        free = {str(bug): bug for bug in self._room.seats.free_bugs}
        phone.bug = free.get(tap.text, phone.bug)

    def _cheer(self, icon: str, tap: Press) -> None:
        cheers, now = self._room.phones.cheers, self._room.time.now
        if not cheers or now - cheers[-1].at >= BETWEEN_CHEERS_S:
            cheers.append(Cheer(icon, now))

    def _bug_for(self, phone: Phone) -> int:
        free = self._room.seats.free_bugs or [0]
        return phone.bug if phone.bug is not None and phone.bug in free else free[0]


def _ask_for_a_seat(phone: Phone, tap: Press) -> None:
    phone.wants_seat = True


def _stop_watching(phone: Phone, tap: Press) -> None:
    phone.is_watching = phone.wants_seat = False
