"""The real server, on loopback. The game's clock is a fake one, which moves only in `until`."""

import asyncio
import json
import socket
import time
from urllib.parse import urlsplit

import aiohttp
import pytest

from game.phones import carriers, routes, server
from game.phones.doorkeeper import FREE_GUESSES, GUESSES_COUNT_FOR_S


class Door:
    """The way to the game, for as many browsers as are wanted."""

    def __init__(self, sofa):
        self.sofa = sofa
        self.link = sofa.room.phones.link
        self.site = self.link.rpartition("/")[0]
        self.address = urlsplit(self.link).hostname, urlsplit(self.link).port
        self.browsers = []

    def browser(self):
        jar, patience = aiohttp.CookieJar(unsafe=True), aiohttp.ClientTimeout(total=20)
        self.browsers.append(aiohttp.ClientSession(cookie_jar=jar, timeout=patience))
        return self.browsers[-1]

    async def status(self, url, browser=None, **more):
        async with (browser or self.browser()).get(url, **more) as answer:
            return answer.status

    async def open(self, browser=None):
        browser = browser or self.browser()
        assert await self.status(self.link, browser) == 200
        return await browser.ws_connect(f"{self.link}/socket")

    async def join(self, name, browser=None):
        seated, phone = len(self.sofa.room.seats), await self.open(browser)
        await phone.send_json({"kind": "tap", "control": "join", "text": name, "at": 0})
        await self.until(lambda: len(self.sofa.room.seats) > seated)
        return phone

    async def until(self, is_so):
        deadline = time.monotonic() + 20
        while not is_so():
            assert time.monotonic() < deadline
            self.sofa.wait(0.002)
            await asyncio.sleep(0.002)

    async def last_words(self, phone):
        """Everything that it is sent until it is closed."""

        async def read():
            return [json.loads(it.data) async for it in phone if it.type is aiohttp.WSMsgType.TEXT]

        reading = asyncio.create_task(read())
        await self.until(reading.done)
        return reading.result()


@pytest.fixture
def visit(sit_down):
    def run(story):
        async def main():
            door = Door(sit_down("--game", "buzzers", "--phones-at", "127.0.0.1:0"))
            try:
                await story(door)
            finally:
                for browser in door.browsers:
                    await browser.close()

        asyncio.run(main())

    return run


def test_without_the_code_nothing_is_told(visit):
    async def story(door):
        for path in "/", "/index.html", "/AAAAA", "/AAAAA/", "/AAAAA/main.js", "/AAAAA/socket":
            async with door.browser().get(door.site + path) as answer:
                assert (answer.status, await answer.text()) == (404, "404: Not Found")
        assert await door.status(door.link.lower()) == 200

    visit(story)


def test_no_path_reaches_a_file(visit):
    async def story(door):
        for path in "routes.py", "..%2Froutes.py", "emoji/..%2F..%2Fx.svg", "keepsakes/x.png":
            assert await door.status(f"{door.link}/{path}") == 404

    visit(story)


def test_guessing_is_slowed_and_a_player_is_not(visit):
    async def story(door):
        player = door.browser()
        await door.join("Mum", player)
        guesses = [await door.status(f"{door.site}/A{n}") for n in range(FREE_GUESSES + 1)]
        assert guesses == [404] * FREE_GUESSES + [429]
        assert (await door.status(door.link), await door.status(door.link, player)) == (429, 200)
        door.sofa.wait(GUESSES_COUNT_FOR_S + 1)
        assert await door.status(door.link) == 200

    visit(story)


def test_a_new_code_shuts_out_strangers_and_keeps_players(visit):
    async def story(door):
        player, stranger = door.browser(), door.browser()
        await door.join("Mum", player)
        looking = await door.open(stranger)
        await door.until(lambda: len(door.sofa.room.phones.by_id) == 2)
        door.sofa.room.phones.change_code()
        await door.last_words(looking)
        assert await door.status(door.link, stranger) == 404
        assert await door.status(door.link, player) == 200
        assert door.sofa.trace("phones")[-1]["url"] == door.sofa.room.phones.link != door.link

    visit(story)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(visit, origin):
    async def story(door):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await door.browser().ws_connect(f"{door.link}/socket", origin=origin)
        async with door.browser().post(f"{door.link}/links", headers={"Origin": origin}) as answer:
            assert answer.status == 403

    visit(story)


@pytest.mark.parametrize(
    "messages",
    [
        [json.dumps({"kind": "tap", "control": "x", "text": "x" * 2048, "at": 0})],
        ['{"kind": "woke"}'] * 61,
        ["{"],
        ['{"kind": "tap", "control": "x", "at": 1e999}'],
    ],
    ids=["too long", "too many", "not JSON", "no such time"],
)
def test_a_phone_past_a_limit_is_dropped_and_keeps_its_seat(visit, messages):
    async def story(door):
        phone = await door.join("Mum")
        for message in messages:
            await phone.send_str(message)
        await door.last_words(phone)
        await door.join("Dad")
        assert [seat.name for seat in door.sofa.room.seats] == ["Mum", "Dad"]

    visit(story)


def test_a_phone_that_stops_reading_is_dropped_and_the_game_goes_on(visit, monkeypatch):
    monkeypatch.setattr(carriers, "STUCK_S", 0.2)

    async def story(door):
        await door.join("Mum")
        (link,) = door.sofa.app.director.remote._links.values()
        for number in range(500):
            link.show(b"%d" % number + b" " * 1_000_000)
            await asyncio.sleep(0.01)
            if link.is_closed:
                break
        assert link.is_closed
        await door.join("Dad")

    visit(story)


def test_a_second_tab_takes_over_and_the_first_is_told_to_stop(visit):
    async def story(door):
        browser = door.browser()
        first = await door.join("Mum", browser)
        await door.open(browser)
        assert (await door.last_words(first))[-1] == {"kind": "replaced"}
        assert len(door.sofa.room.seats) == 1

    visit(story)


def test_past_the_limit_of_links_only_a_player_gets_in(visit, monkeypatch):
    assert routes.MOST_LINKS == 256
    monkeypatch.setattr(routes, "MOST_LINKS", 3)

    async def story(door):
        player = door.browser()
        await (await door.join("Mum", player)).close()
        crowd = [await door.open() for _ in range(3)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await door.open()
        await door.open(player)
        await door.last_words(crowd[0])

    visit(story)


def test_sockets_that_ask_for_nothing_are_closed(visit, monkeypatch):
    monkeypatch.setattr(server, "KEEP_ALIVE_S", 0.2)

    async def story(door):
        with socket.create_connection(door.address, timeout=10) as idle:
            idle.sendall(b"GET /")
            assert await asyncio.to_thread(idle.recv, 100) == b""

    visit(story)


def test_a_broken_request_is_not_logged(visit, caplog):
    async def story(door):
        with socket.create_connection(door.address, timeout=10) as rude:
            rude.sendall(b"GET / HTTP/1.1\r\nNo colon\r\n\r\n")
            assert b" 400 " in await asyncio.to_thread(rude.recv, 100)
        assert caplog.records == []

    visit(story)


def test_the_same_messages_travel_by_plain_requests(visit):
    async def story(door):
        browser = door.browser()
        await door.status(door.link, browser)
        address = f"{door.link}/links/{await (await browser.post(f'{door.link}/links')).text()}"
        tap = {"kind": "tap", "control": "join", "text": "Mum", "at": 0}
        assert (await browser.post(address, data=json.dumps(tap))).status == 204
        await door.until(lambda: len(door.sofa.room.seats))
        heard = map(json.loads, (await (await browser.get(address)).text()).splitlines())
        assert [(it["kind"], it.get("name")) for it in heard] == [("ping", None), ("screen", "Mum")]
        assert (await browser.post(address, data="nonsense")).status == 410

    visit(story)


def test_turning_phones_off_closes_the_links_and_the_port(visit):
    async def story(door):
        phone = await door.join("Mum")
        door.sofa.room.preferences.change(phones=False, keep=False)
        await door.last_words(phone)
        with pytest.raises(aiohttp.ClientConnectionError):
            await door.status(door.link)

    visit(story)


@pytest.mark.parametrize(
    ("asked", "code"), [("fr-CA,fr;q=0.9,en;q=0.8", "fr"), ("nl, es;q=0.5", "es"), ("ja,*", "de")]
)
def test_a_page_is_in_the_browsers_language_or_else_the_tables(visit, asked, code):
    async def story(door):
        door.sofa.room.preferences.change(language="de")
        browser = door.browser()
        browser.headers["Accept-Language"] = asked
        phone = await door.join("Mum", browser)
        door.sofa.room.preferences.change(phones=False)
        screens = [it for it in await door.last_words(phone) if it["kind"] == "screen"]
        assert {screen["language"] for screen in screens} == {code}

    visit(story)
