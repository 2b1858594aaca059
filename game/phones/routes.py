"""What the server answers. Everything lies under the code, and without it nothing is told."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from gettext import NullTranslations

from aiohttp import web
from aiohttp.typedefs import Handler

from game.core.errors import UserError
from game.phones.carriers import Carrier
from game.phones.doorkeeper import GUESSES_COUNT_FOR_S, Doorkeeper, TooManyGuesses, id_of, new_token
from game.phones.files import LOGO, bug_file, emoji_file, kind_of, page_files
from game.phones.link import DEAD_S, MOST_A_SECOND, Link
from game.phones.messages import MOST_BYTES
from game.table.phones import Phones

MOST_LINKS = 256
# A cookie belongs to the host and not to its port, so a seat outlasts a change of port.
COOKIE = "link-night"
COOKIE_S = 30 * 24 * 3600
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Older Safari does not count a WebSocket as 'self'.
POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src data:; "
    "connect-src 'self' ws://{host}; frame-ancestors 'none'; base-uri 'none'"
)


class Routes:
    def __init__(
        self, phones: Phones, now: Callable[[], float], linked: Callable[[Link], None]
    ) -> None:
        self._phones = phones
        self._now = now
        self._linked = linked
        self._doorkeeper = Doorkeeper(phones, now)
        self._files = page_files()
        # By a random name, which a phone that makes plain requests quotes.
        self._carriers: dict[str, Carrier] = {}

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=MOST_BYTES * MOST_A_SECOND)
        code = "/{code:[0-9A-Za-z]+}"
        app.router.add_get(code, self._into_folder)
        app.router.add_get(code + "/", self._page)
        app.router.add_get(code + "/socket", self._socket)
        app.router.add_post(code + "/links", self._open_link)
        app.router.add_get(code + "/links/{link}", self._poll)
        app.router.add_post(code + "/links/{link}", self._post)
        app.router.add_get(code + "/emoji/{emoji:[0-9A-F-]{4,64}}.svg", self._emoji)
        app.router.add_get(code + "/bugs/{name}", self._bug)
        app.router.add_get(code + "/keepsakes/{name}", self._keepsake)
        app.router.add_get(f"{code}/{LOGO}", self._logo)
        app.router.add_get(code + "/{name}", self._file)
        return app

    def close_links(self) -> None:
        for carrier in self._carriers.values():
            carrier.link.close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        own_origin = f"http://{request.host}"
        if request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden
        code, token = request.match_info.get("code"), request.cookies.get(COOKIE, "")
        try:
            if not code or not self._doorkeeper.admits(code, token, request.remote or ""):
                raise web.HTTPNotFound
        except TooManyGuesses:
            wait = {"Retry-After": f"{GUESSES_COUNT_FOR_S:.0f}"}
            raise web.HTTPTooManyRequests(headers=wait) from None
        response = await handler(request)
        if not response.prepared:
            for name, value in HEADERS.items():
                response.headers.setdefault(name, value)
        return response

    async def _into_folder(self, request: web.Request) -> web.Response:
        return web.Response(status=302, headers={"Location": f"/{request.match_info['code']}/"})

    async def _page(self, request: web.Request) -> web.Response:
        response = _sent("index.html", self._files["index.html"])
        response.headers["Content-Security-Policy"] = POLICY.format(host=request.host)
        token = request.cookies.get(COOKIE) or new_token()
        response.set_cookie(COOKIE, token, max_age=COOKIE_S, httponly=True, samesite="Lax")
        return response

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        return _sent(name, self._files.get(name))

    async def _emoji(self, request: web.Request) -> web.Response:
        return _picture(emoji_file(request.match_info["emoji"]))

    async def _bug(self, request: web.Request) -> web.Response:
        return _picture(bug_file(request.match_info["name"]))

    async def _logo(self, request: web.Request) -> web.Response:
        return _picture(self._phones.logo or None, LOGO)

    async def _keepsake(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        making = self._phones.keepsakes.get(name)
        return _sent(name, await asyncio.shield(asyncio.wrap_future(making)) if making else None)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        name = self._add_carrier(request, await self._language_of(request))
        return await self._carriers[name].over_socket(request)

    async def _open_link(self, request: web.Request) -> web.Response:
        return web.Response(text=self._add_carrier(request, await self._language_of(request)))

    async def _poll(self, request: web.Request) -> web.Response:
        return await self._carrier_of(request).answer_poll()

    async def _post(self, request: web.Request) -> web.Response:
        return await self._carrier_of(request).take_post(request)

    def _carrier_of(self, request: web.Request) -> Carrier:
        if carrier := self._carriers.get(request.match_info["link"]):
            return carrier
        raise web.HTTPGone

    async def _language_of(self, request: web.Request) -> NullTranslations | None:
        """Browsers list their languages in order of preference."""
        languages = self._phones.languages
        with suppress(UserError):
            if code := languages.first_of(request.headers.get("Accept-Language", "").split(",")):
                return await asyncio.to_thread(languages.catalogue, code)
        return None

    def _add_carrier(self, request: web.Request, catalogue: NullTranslations | None) -> str:
        """A phone has one link. With no cookie, it is a new phone each time."""
        phone_id = id_of(request.cookies.get(COOKIE) or new_token())
        for name, carrier in list(self._carriers.items()):
            if carrier.link.phone_id == phone_id:
                carrier.link.close(is_replaced=True)
            elif self._now() - carrier.link.heard_at > DEAD_S:
                carrier.link.close()
            if carrier.link.is_closed:
                del self._carriers[name]
        self._make_room(phone_id)
        name = secrets.token_hex(12)
        self._carriers[name] = Carrier(phone_id, self._now)
        self._carriers[name].link.catalogue = catalogue
        self._linked(self._carriers[name].link)
        return name

    def _make_room(self, phone_id: str) -> None:
        """A crowd at the door cannot keep a player from coming back."""
        if len(self._carriers) < MOST_LINKS:
            return
        is_member = self._phones.is_member
        strangers = [c.link for c in self._carriers.values() if not is_member(c.link.phone_id)]
        if not strangers or not is_member(phone_id):
            raise web.HTTPServiceUnavailable
        strangers[0].close()


def _picture(content: bytes | None, name: str = "picture.svg") -> web.Response:
    response = _sent(name, content)
    response.headers["Cache-Control"] = "private, max-age=86400"
    return response


def _sent(name: str, content: bytes | None) -> web.Response:
    if content is None:
        raise web.HTTPNotFound
    return web.Response(body=content, headers={"Content-Type": kind_of(name)})
