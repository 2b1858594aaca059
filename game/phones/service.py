"""Turns the server on and off as the setting says, and remembers the phones over a restart."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.config.language import _
from game.controls.phone import Phone
from game.phones import addresses
from game.phones.files import small_logo
from game.phones.server import Server
from game.phones.switchboard import Switchboard
from game.storage.database import Database
from game.storage.saved_settings import load_fields, save_fields
from game.table.director import Director
from game.table.room import Room

PREFIX = "phones."
CHECK_S = 0.25


class Member(Struct, frozen=True, array_like=True):
    id: str
    name: str
    bug: Annotated[int, Meta(ge=0, le=7)] | None
    wants_seat: bool


class Memory(Struct, frozen=True, kw_only=True):
    code: Annotated[str, Meta(pattern="^[0-9A-Z]*$")] = ""
    port: Annotated[int, Meta(ge=1, le=65000)] = addresses.USUAL_PORT
    members: tuple[Member, ...] = ()


class Service(Switchboard):
    def __init__(
        self, room: Room, director: Director, now: Callable[[], float], database: Database
    ) -> None:
        self._database = database
        self._memory = load_fields(database, Memory, PREFIX)
        phones = room.phones
        phones.languages = room.languages
        phones.code = self._memory.code or phones.code
        for member in self._memory.members:
            phone = phones.by_id[member.id] = Phone(member.id)
            phone.player_name, phone.bug = member.name, member.bug
            phone.is_watching, phone.wants_seat = True, member.wants_seat
        phones.members = frozenset(phones.by_id)
        super().__init__(room, director, now)
        self._server: Server | None = None
        self._is_on = False
        self._link = ""
        self._check_at = 0.0

    def follow_settings(self) -> None:
        self._room.phones.logo = small_logo(self._room.branding.logo)
        if self._room.preferences.settings.phones == self._is_on:
            return
        self._is_on = not self._is_on
        if self._is_on:
            self._start()
        else:
            self._stop()
        self._check_at = 0.0

    def tick(self) -> None:
        super().tick()
        phones = self._room.phones
        if phones.link != self._link:
            self._link = phones.link
            if self._link:
                self._room.trace.write("phones", url=self._link)
        if self._now() >= self._check_at:
            self._check_at = self._now() + CHECK_S
            self._remember()

    def close(self) -> None:
        self._remember()
        if self._server:
            self._server.stop()
            self._server.wait_until_stopped()

    def _start(self) -> None:
        phones, asked = self._room.phones, self._room.phones.asked_address
        host, port = asked or (addresses.EVERYWHERE, self._memory.port)
        hosts = addresses.own_addresses() if host == addresses.EVERYWHERE else [host]
        phones.trouble, phones.has_been_reached = "", False
        try:
            listener = addresses.listen(host, port, 0 if asked else addresses.SPARE_PORTS)
        except OSError as error:
            phones.trouble = _(
                "Phones cannot join at {address} ({cause}).",
                address=f"{host}:{port}",
                cause=error.strerror,
            )
            return
        phones.hosts, phones.port = hosts or ["127.0.0.1"], listener.getsockname()[1]
        self._server = Server(listener, phones, self._now, self.connect)

    def _stop(self) -> None:
        phones = self._room.phones
        phones.hosts, phones.trouble = [], ""
        self.disconnect_all()
        if self._server:
            self._server.stop()
        self._server = None

    def _remember(self) -> None:
        phones = self._room.phones
        members = tuple(
            Member(
                phone.id, phone.player_name, phone.bug, phone.wants_seat or not phone.is_watching
            )
            for phone in phones.by_id.values()
            if phones.is_member(phone.id)
        )
        port = phones.port if phones.hosts and not phones.asked_address else self._memory.port
        memory = Memory(code=phones.code, port=port, members=members)
        if memory != self._memory:
            self._memory = memory
            save_fields(self._database, asdict(memory), PREFIX)
