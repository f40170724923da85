"""300 players, each moving every 3 seconds."""

import asyncio
import re
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from tests.bench.clients import Browser, FloorBrowser
from tests.bench.results import Result, ms, ratio
from tests.bench.yardstick import game_and_floor

PLAYERS, PAUSE = 300, 3


async def measure(folder, scale):
    with game_and_floor(folder) as (game, floor):
        return await _compare(game, floor, scale)


async def _compare(game, floor, scale):
    seconds = max(PAUSE, 30 * scale)
    bare, bare_errors = await _crowd([FloorBrowser(floor) for _ in range(PLAYERS)], seconds * 2)
    players = [Browser(game, seed) for seed in range(PLAYERS)]
    times, errors = await _crowd(players, seconds)
    early = _megabytes(game)
    more_times, more_errors = await _crowd(players, seconds * 9)
    late = _megabytes(game)

    times, errors = times + more_times, errors + more_errors
    errors_figure = f"{errors} in {len(times):,} moves (the floor: {bare_errors} in {len(bare):,})"
    p99 = ratio("300 players: p99", _p99(times), _p99(bare), 2, "the floor's")
    medians = f"; p50 {ms(median(times))} and {ms(median(bare))}"
    memory = f"{early:.1f} MB after {seconds:.0f} s, {late:.1f} MB after {seconds * 10:.0f} s"
    return [
        Result("300 players: errors", errors_figure, "none", not errors),
        p99._replace(figure=p99.figure + medians),
        Result(
            "Memory under that load", memory, "100 MB; flat (5%)", late < min(100, early * 1.05)
        ),
    ]


async def _crowd(browsers, seconds):
    times, errors, random = [], 0, Random(1)
    for browser in browsers:
        await browser.send("/")
    began = perf_counter()

    async def play(browser, offset):
        nonlocal errors
        for beat in range(int(seconds / PAUSE)):
            # By the clock and not by the last answer, so that a slow server gets no rest.
            await asyncio.sleep(began + offset + beat * PAUSE - perf_counter())
            try:
                times.append(await asyncio.wait_for(browser.move(), 10))
            except (OSError, EOFError):
                errors += 1
                browser.hang_up()

    await asyncio.gather(*(play(browser, random.uniform(0, PAUSE)) for browser in browsers))
    for browser in browsers:
        browser.hang_up()
    return times, errors


def _p99(times):
    return quantiles(times, n=100)[98]


def _megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6
