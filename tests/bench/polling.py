"""Open reports: what an idle one costs, and what they all cost the children who are playing."""

import asyncio
import gzip
import html
import re
from random import Random
from statistics import median, quantiles
from time import perf_counter

from tests.bench.clients import Browser, FloorBrowser, teacher_with_class
from tests.bench.report import fill_with_answers
from tests.bench.results import Result, ms, ratio
from tests.bench.yardstick import start_floor
from tests.helpers.servers import Servers

TABLETS, REPORTS = 200, 30
MOVE_EVERY, POLL_EVERY, LONG_ONES_EVERY = 3, 5, 10
LONG_ONES = ["report/?period=all", "progress/"] * 2
ROUNDS, SECONDS_A_ROUND = 3, 30


class OpenReport(Browser):
    """Another window of a teacher who is signed in."""

    def __init__(self, server, teacher):
        super().__init__(server)
        self.cookies = dict(teacher.cookies)

    async def poll(self):
        """Whether the report changed. A 204 has no length, and may end the connection."""
        path = html.unescape(re.search(r'hx-get="([^"]+)"', self.html)[1])
        cookies = "; ".join(map("=".join, self.cookies.items()))
        lines = [f"GET {path} HTTP/1.1", "Host: 127.0.0.1", f"Cookie: {cookies}"]
        lines += ["HX-Request: true", "Accept-Encoding: gzip", "Connection: close", "", ""]
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        began = perf_counter()
        writer.write("\r\n".join(lines).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        self.seconds, status, body = perf_counter() - began, int(head[9:12]), await reader.read()
        writer.close()
        assert status in (200, 204), head
        if status == 200:
            self.html = gzip.decompress(body).decode()
        return status == 200


async def measure(folder, scale):
    with Servers(folder, postgres="") as servers:
        game = servers.start()
        floor = await FloorBrowser(start_floor(servers)).send("/")
        teacher, classroom = await teacher_with_class(game)
        fill_with_answers(servers.connect(), max(2_500, int(100_000 * scale)))
        idle = [
            await _idle_poll(OpenReport(game, teacher), classroom, period, floor, scale)
            for period in ("today", "all")
        ]
        return [*idle, *await _lesson(game, teacher, classroom, scale)]


async def _idle_poll(report, classroom, period, floor, scale):
    await report.send(f"{classroom}report/?period={period}")
    pairs = []
    for _ in range(max(50, int(1000 * scale))):
        assert not await report.poll()
        pairs.append((report.seconds, await floor.move()))
    what = f"A poll when nothing has changed: {period}"
    return ratio(what, *map(median, zip(*pairs, strict=True)), 2, "the floor's")


async def _lesson(game, teacher, classroom, scale):
    """Spells with and without reports take turns, so that both meet the same noise."""
    teacher.hang_up()
    code = re.search(r"(?<=join-code.>)[\w-]+", (await teacher.send(f"{classroom}code/")).html)[0]
    tablets = [await Browser(game, seed).submit("/join/", code=code) for seed in range(TABLETS)]
    pupils = re.findall(r"/join/pupils/\d+/", tablets[0].html)
    reports = [await OpenReport(game, teacher).send(f"{classroom}report/") for _ in range(REPORTS)]
    seconds, random = max(MOVE_EVERY, SECONDS_A_ROUND * scale), Random(1)
    alone, beside, loads = [], [], []

    async def move(tablet, times):
        if "data-part" not in tablet.html:
            tablet.board = "/join/play/"
            await tablet.submit(random.choice(pupils))
        times.append(await tablet.move())

    async def load(page):
        window = await OpenReport(game, teacher).send(classroom + page)
        loads.append(window.seconds)
        window.hang_up()

    def moves(times):
        return [
            _every(MOVE_EVERY, seconds, random.random(), move, tablet, times) for tablet in tablets
        ]

    for tablet in tablets:
        tablet.hang_up()
        for _ in range(random.randint(1, 11)):  # so that their boxes do not all end together
            await move(tablet, [])
    for _ in range(ROUNDS):
        await asyncio.gather(*moves(alone))
        await asyncio.gather(
            *moves(beside),
            *(_every(POLL_EVERY, seconds, random.random(), report.poll) for report in reports),
            *(_every(LONG_ONES_EVERY, seconds, 0, load, page) for page in LONG_ONES),
        )
    for browser in (teacher, *tablets, *reports):
        browser.hang_up()
    what = f"{TABLETS} tablets, {REPORTS} open reports and {len(LONG_ONES)} long ones"
    p99 = ratio(f"{what}: p99 of moves", _p99(beside), _p99(alone), 2, "the tablets alone,")
    medians = f"; p50 {ms(median(beside))} and {ms(median(alone))}"
    return [
        p99._replace(figure=p99.figure + medians),
        Result(f"{what}: the slowest long one", ms(max(loads)), "10 s", max(loads) < 10),
    ]


async def _every(pause, seconds, phase, do, *arguments):
    """By the clock and not by the last answer, so that a slow server gets no rest."""
    began = perf_counter() + phase * pause
    for beat in range(max(1, int(seconds / pause))):
        await asyncio.sleep(began + beat * pause - perf_counter())
        await do(*arguments)


def _p99(times):
    return quantiles(times, n=100)[98]
