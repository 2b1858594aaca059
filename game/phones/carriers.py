"""The two ways in which a link's messages travel: a WebSocket, or plain requests."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from game.phones.link import DEAD_S, Dropped, Link
from game.phones.messages import MOST_BYTES

# A phone that takes no bytes for this long has stopped reading.
STUCK_S = 5.0


class Carrier:
    def __init__(self, phone_id: str, now: Callable[[], float]) -> None:
        self._loop = asyncio.get_running_loop()
        self._has_news = asyncio.Event()
        self.link = Link(phone_id, now, self._wake)

    async def over_socket(self, request: web.Request) -> web.StreamResponse:
        # Safari has broken on compression. aiohttp refuses a message that reaches its limit.
        socket = web.WebSocketResponse(compress=False, max_msg_size=MOST_BYTES + 1, timeout=1)
        try:
            await socket.prepare(request)
            sending = asyncio.create_task(self._keep_sending(socket, request))
            with suppress(Dropped, ConnectionError):
                async for message in socket:
                    if message.type is not WSMsgType.TEXT:
                        break
                    self.link.receive(message.data.encode())
                    await asyncio.sleep(0)  # Or a flood would hold up the other phones.
            sending.cancel()
        finally:
            self.link.close()
        return socket

    async def answer_poll(self) -> web.Response:
        """Waits until there is something to send. Messages go one to a line."""
        if not (messages := await self._next_messages()):
            raise web.HTTPGone
        return web.Response(body=b"\n".join(messages), content_type="text/plain")

    async def take_post(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(DEAD_S):
                body = await request.read()
            for line in body.splitlines():
                self.link.receive(line)
        except (Dropped, TimeoutError, web.HTTPRequestEntityTooLarge):
            self.link.close()
            raise web.HTTPGone from None
        return web.Response(status=204)

    async def _keep_sending(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        with suppress(TimeoutError, ConnectionError):
            while messages := await self._next_messages():
                async with asyncio.timeout(STUCK_S):
                    for message in messages:
                        await socket.send_frame(message, WSMsgType.TEXT)
                if self.link.is_closed:
                    break
            await asyncio.wait_for(socket.close(), STUCK_S)
        if request.transport:
            request.transport.abort()

    async def _next_messages(self) -> list[bytes]:
        """Empty once the link is closed, but for any farewell."""
        while True:
            self._has_news.clear()
            if (messages := self.link.outgoing()) or self.link.is_closed:
                return messages
            alarm = self._loop.call_later(self.link.rest_s, self._has_news.set)
            await self._has_news.wait()
            alarm.cancel()

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._has_news.set)
