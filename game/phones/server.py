"""The socket, in a thread of its own. It checks and limits, and leaves all meaning to the table."""

import asyncio
import contextlib
import logging
import socket
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from http import HTTPStatus
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import Event

from game.phones import limits, messages, network
from game.phones.limits import Allowance, Allowances
from game.phones.messages import Farewell, Hello, Line, Message, Nonsense, Ping
from game.phones.site import Drawings, site

SOCKET_PATH = "/table"
PING_SECONDS = 5
CLOSING_SECONDS = 1

# The library reports every bad request, by which a stranger could fill the game's log.
_quiet = logging.Logger(__name__, logging.CRITICAL)


class _Door:
    """Counts connections from the moment that they are accepted."""

    def __init__(self) -> None:
        self.inside: dict[_Connection, str] = {}
        self._connecting = Allowances(limits.CONNECTING)

    def admits(self, connection: "_Connection", address: str) -> bool:
        if admitted := (
            network.is_local(address)
            and len(self.inside) < limits.CONNECTIONS
            and Counter(self.inside.values())[address] < limits.CONNECTIONS_OF_ONE
            and self._connecting.of(address).spend()
        ):
            self.inside[connection] = address
        return admitted


class _Connection(ServerConnection):
    """Is cut off, before anything more is parsed, once it goes past a limit."""

    def __init__(self, door: _Door, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.address = ""
        self._door = door
        self._bytes, self._frames = Allowance(limits.BYTES), Allowance(limits.FRAMES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        if not (self.address and self._door.admits(self, self.address)):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.inside.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def process_event(self, event: Event) -> None:
        if self._frames.spend():
            super().process_event(event)
        else:
            self.transport.abort()


class _Line:
    """Only the latest screen waits to be sent, so a phone that lags costs no memory."""

    def __init__(self, connection: _Connection) -> None:
        self.address = connection.address
        self._connection = connection
        self._screen: deque[bytes] = deque(maxlen=1)
        self._farewell: Farewell | None = None
        self._news = asyncio.Event()

    def send(self, screen: bytes) -> None:
        self._screen.append(screen)
        self._connection.loop.call_soon_threadsafe(self._news.set)

    def hang_up(self, why: Farewell) -> None:
        self._farewell = self._farewell or why
        self._connection.loop.call_soon_threadsafe(self._news.set)

    async def write(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                await self._news.wait()
                self._news.clear()
                farewell = self._farewell
                while self._screen:
                    await self._connection.send(self._screen.pop(), text=True)
                if farewell:
                    await self._connection.close(farewell)
                    return


class Server:
    def __init__(self, address: str, port: int, art: Drawings, wake: Callable[[], object]) -> None:
        """Listens on `port` if that is free. `wake` is called from another thread, at each message.

        Raises OSError if the address cannot be used, and ValueError if it is not a local one.
        """
        if not network.is_local(address):
            raise ValueError(f"{address} is not on a local network")
        self._files = site(art)
        try:
            listener = socket.create_server((address, port))
        except OSError:
            listener = socket.create_server((address, 0))
        self.address, self.port = listener.getsockname()
        self.host = f"{self.address}:{self.port}"
        self.visited = False
        """Whether any phone has got through to it."""
        self._wake, self._door = wake, _Door()
        self._inbox: deque[tuple[Line, Message | None]] = deque()
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        run = partial(self._loop.run_until_complete, self._serve(listener))
        self._thread = threading.Thread(target=run, name="phones", daemon=True)
        self._thread.start()

    def received(self) -> Iterator[tuple[Line, Message | None]]:
        """A frame's worth of messages, in order. None says that a line has closed."""
        for _ in range(min(len(self._inbox), limits.EACH_FRAME)):
            yield self._inbox.popleft()
        if self._inbox:
            self._wake()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        connection: Any = partial(_Connection, self._door)
        async with serve(
            self._talk,
            sock=listener,
            create_connection=connection,
            process_request=self._answer,
            compression=None,
            server_header=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.GREETING_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=CLOSING_SECONDS,
            logger=_quiet,
        ) as server:
            await self._closing.wait()
            # No goodbyes: the table must not wait for a phone that sleeps.
            server.server.close()
            await asyncio.sleep(0.01)  # for those that were accepted a moment ago
            for each in list(self._door.inside):
                each.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket open."""
        path, origins = request.path.partition("?")[0], request.headers.get_all("Origin")
        ours = origins == [f"http://{self.host}"] or (not origins and path != SOCKET_PATH)
        if request.headers.get_all("Host") != [self.host] or not ours:
            return connection.respond(HTTPStatus.FORBIDDEN, f"Open http://{self.host}\n")
        self.visited = True
        if path == SOCKET_PATH:
            return None
        if (file := self._files.get(path)) is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found\n")
        body = file.read()
        allowed = f"'self'; connect-src ws://{self.host}; form-action 'none'; base-uri 'none'"
        if path.endswith(".svg"):
            allowed = "'none'; style-src 'unsafe-inline'; img-src data:"
        headers = {
            "Content-Type": file.type,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": f"default-src {allowed}; frame-ancestors 'none'",
            "Cache-Control": "max-age=3600" if file.lasting else "no-cache",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        line, greeted = _Line(connection), False
        writing = asyncio.create_task(line.write())
        try:
            while True:
                async with asyncio.timeout(None if greeted else limits.GREETING_SECONDS):
                    message = messages.decode(await connection.recv())
                if isinstance(message, Hello) == greeted:
                    raise Nonsense
                if isinstance(message, Ping):
                    await connection.send(messages.PONG, text=True)
                elif len(self._inbox) < limits.INBOX:
                    self._post(line, message)
                    greeted = True
                else:
                    await connection.close(Farewell.BUSY)
                    return
        except (Nonsense, TimeoutError, msgspec.DecodeError, UnicodeError, RecursionError):
            await connection.close(Farewell.NONSENSE)
        except ConnectionClosed:
            pass
        finally:
            writing.cancel()
            if greeted:
                self._post(line, None)

    def _post(self, line: Line, message: Message | None) -> None:
        self._inbox.append((line, message))
        self._wake()
