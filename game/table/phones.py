"""The phones in the room, and the link that lets more in. game/phones serves them."""

import secrets
from collections import deque
from concurrent.futures import Future
from typing import NamedTuple

from game.config.address import Address
from game.config.wifi import Wifi
from game.content.languages import Languages
from game.controls.phone import Phone

# No two look alike, and with no vowels they spell nothing.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ34679"
CODE_LENGTH = 5
MOST_WATCHERS = 200
MOST_CHEERS = 24
LOOPBACK = ("127.", "::1", "localhost")


class Cheer(NamedTuple):
    icon: str
    at: float


class Phones:
    def __init__(self) -> None:
        self.by_id: dict[str, Phone] = {}
        # The ids of those that have a seat or are in the audience.
        self.members: frozenset[str] = frozenset()
        self.code = _new_code()
        self.is_code_hidden = False
        # The addresses of this machine, with the one on show first. Empty while phones are off.
        self.hosts: list[str] = []
        self.port = 0
        # The one address to listen on, if the command line or a config gave one.
        self.asked_address: Address | None = None
        # A kiosk shows a code for this too.
        self.wifi: Wifi | None = None
        # Why phones are on and nothing is listening.
        self.trouble = ""
        # Whether any phone has got through since they were turned on.
        self.has_been_reached = False
        self.cheers: deque[Cheer] = deque(maxlen=MOST_CHEERS)
        self.keepsakes: dict[str, Future[bytes]] = {}
        # The event's, as a small PNG.
        self.logo = b""
        # Those in which a phone may have its page.
        self.languages = Languages()

    @property
    def link(self) -> str:
        if not self.hosts:
            return ""
        host = f"[{self.hosts[0]}]" if ":" in self.hosts[0] else self.hosts[0]
        return f"http://{host}:{self.port}/{self.code}"

    @property
    def short_link(self) -> str:
        """As much as has to be typed."""
        return self.link.removeprefix("http://")

    @property
    def is_code_shown(self) -> bool:
        return bool(self.hosts) and not self.is_code_hidden

    @property
    def is_off_the_network(self) -> bool:
        """Whether only this machine itself could open the link."""
        return bool(self.hosts) and all(host.startswith(LOOPBACK) for host in self.hosts)

    @property
    def audience(self) -> list[Phone]:
        return [phone for phone in self.by_id.values() if phone.is_watching and not phone.is_asleep]

    @property
    def audience_count(self) -> int:
        return len(self.audience)

    def is_member(self, phone_id: str) -> bool:
        return phone_id in self.members

    def show_next_host(self, step: int = 1) -> None:
        self.hosts = [*self.hosts[step:], *self.hosts[:step]]

    def change_code(self) -> None:
        """Players and the audience stay. Anyone else needs the new link."""
        self.code = _new_code()

    def send_everyone_home(self) -> None:
        """For a kiosk's next group, once the seats are cleared."""
        self.by_id, self.members, self.keepsakes = {}, frozenset(), {}
        self.change_code()

    def offer(self, name: str, content: Future[bytes]) -> str:
        """Lets phones download a file, in place of any of that name. Gives its address."""
        self.keepsakes[name] = content
        return f"keepsakes/{name}?{secrets.token_hex(4)}"


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
