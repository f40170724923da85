"""Browsers that cost next to nothing, so that the time measured is the server's."""

import asyncio
import gzip
import re
from html import unescape
from random import Random
from time import perf_counter
from urllib.parse import urlencode

from play.learning.dealer import closures_of
from play.learning.facts import Asked
from play.rules.tiles import closures

_HIDDEN = re.compile(r'type="hidden"\s+name="(\w+)"\s+value="([^"]*)"')
_PRIMARY = re.compile(r'id="primary"[^>]*value="([^"]+)"')
_OPEN_TILE = re.compile(r'name="tile"\s+value="(\d+)"(?![^>]*data-shut)')


class Browser:
    """One kept-alive connection. `seconds` and `size` describe its latest response."""

    board = "/"

    def __init__(self, server, seed=0):
        self.port, self.cookies, self.random, self.stream = server.port, {}, Random(seed), None

    async def send(self, path, fields=None, htmx=False):
        self.stream = self.stream or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.stream
        body = "" if fields is None else urlencode(self.hidden_fields | fields, True)
        lines = [
            f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            "Accept-Encoding: gzip",
            "Cookie: " + "; ".join(map("=".join, self.cookies.items())),
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            *(["HX-Request: true"] if htmx else []),
        ]
        request = "\r\n".join([*lines, "", body]).encode()
        began = perf_counter()
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if (status := int(head[9:12])) >= 500:  # which may come with no length
            raise ConnectionError(f"{path} answered {status}")
        content = await reader.readexactly(int(re.search(r"Content-Length: (\d+)", head)[1]))
        self.seconds, self.size = perf_counter() - began, len(content)

        self.cookies |= dict(re.findall(r"Set-Cookie: +(\w+)=([^;]*)", head))
        if status == 302 and not htmx:
            return await self.send(re.search(r"Location: (\S+)", head)[1])
        if elsewhere := re.search(r"(?i)HX-Redirect: (\S+)", head):
            return await self.send(elsewhere[1])
        if status != 200:
            raise ConnectionError(f"{path} answered {status}")
        self.path = path
        self.html = (gzip.decompress(content) if "Encoding: gzip" in head else content).decode()
        return self

    @property
    def hidden_fields(self):
        return {name: unescape(value) for name, value in _HIDDEN.findall(self.html)}

    async def submit(self, path, **fields):
        await self.send(path)
        return await self.send(path, fields)

    async def move(self):
        """Press the big button, with a right answer where one is needed."""
        action, tiles = _PRIMARY.search(self.html)[1], ()
        open_tiles = frozenset(map(int, _OPEN_TILE.findall(self.html)))
        if asked := re.search(r'data-question="([^"]+)"', self.html):
            answer = int(asked[1][1:]) if asked[1][0] == "#" else Asked.read(asked[1]).answer
            tiles = (answer,) if answer in open_tiles else closures_of(open_tiles, answer)[0]
        elif action == "shut":
            total = sum(map(int, re.findall(r'data-face="(\d)"', self.html)))
            ways = closures(open_tiles, total)
            tiles = ways[-1] if self.random.random() < 0.7 else self.random.choice(ways)
        await self.send(self.board, {"action": action, "tile": tiles}, htmx=True)
        return self.seconds

    @property
    def is_over(self):
        return "data-score" in self.html

    def hang_up(self):
        """The next request reconnects. The server drops connections idle for 30 seconds."""
        if self.stream:
            self.stream[1].close()
            self.stream = None


class FloorBrowser(Browser):
    async def move(self):
        await self.send("/", {}, htmx=True)
        return self.seconds


class Tablet(Browser):
    """A class tablet with a pupil of its own, who sees each ending and then begins again."""

    board = "/join/play/"

    async def join(self, code, place=0):
        await self.submit("/join/", code=code)
        self.pupil = re.findall(r"/join/pupils/\d+/", self.html.partition("name-cards")[2])[place]
        self.endings = 0
        return self

    async def move(self):
        if 'id="board"' not in self.html:
            await self.submit(self.pupil)
        await super().move()
        self.endings += "data-question" not in self.html and 'id="board"' in self.html
        return self.seconds


class Poller(Browser):
    """Another connection of a browser, with its cookies."""

    def __init__(self, server, browser):
        super().__init__(server)
        self.cookies = dict(browser.cookies)

    async def ask(self, path):
        """Whether anything changed. A 204 has no length, and may end the connection."""
        cookies = "; ".join(map("=".join, self.cookies.items()))
        lines = [f"GET {path} HTTP/1.1", "Host: 127.0.0.1", f"Cookie: {cookies}"]
        lines += ["HX-Request: true", "Accept-Encoding: gzip", "Connection: close", "", ""]
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        began = perf_counter()
        writer.write("\r\n".join(lines).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        self.seconds, status, body = perf_counter() - began, int(head[9:12]), await reader.read()
        writer.close()
        if status not in (200, 204):
            raise ConnectionError(f"{path} answered {status}")
        if status == 200:
            self.html = gzip.decompress(body).decode()
        return status == 200


class Listener(Poller):
    """A tablet's pause poll."""

    async def poll(self):
        if await self.ask("/join/pause/?paused=0&lang=en-GB"):
            raise ConnectionError("A tablet that is not paused was told of a change")


class OpenPage(Poller):
    """A teacher's page that polls: the lesson or the report."""

    async def poll(self):
        return await self.ask(unescape(re.search(r'hx-get="([^"]+)"', self.html)[1]))


async def join_code(teacher, classroom):
    await teacher.send(f"{classroom}code/")
    teacher.hang_up()
    return re.search(r"(?<=join-code.>)[\w-]+", teacher.html)[0]


async def teacher_with_class(server, name="t", **settings):
    """A signed-in teacher of 30 pupils, and the address of their class."""
    teacher, password = Browser(server), "correct horse"
    await teacher.submit("/teacher/sign-up/", username=name, password1=password, password2=password)
    await teacher.send("/teacher/", {"name": "Oak", **settings})
    await teacher.send(teacher.path + "save/", {"name": [f"Kid {n}" for n in range(30)]})
    teacher.hang_up()  # what comes next may take longer than a connection may idle
    return teacher, teacher.path
