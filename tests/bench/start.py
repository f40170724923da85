"""From launch to the first page, with data and bytecode already there."""

from statistics import median
from time import perf_counter

from tests.bench.clients import Browser
from tests.bench.results import ratio
from tests.bench.yardstick import start_floor
from tests.helpers.servers import Servers


async def measure(folder, scale):
    with Servers(folder, postgres="") as servers:
        pairs = [
            (
                await _to_first_page(servers, Servers.start),
                await _to_first_page(servers, start_floor),
            )
            for _ in range(1 + max(1, int(9 * scale)))
        ]
    game, floor = map(median, zip(*pairs[1:], strict=True))  # the first makes the data folder
    return [ratio("Start to first page", game, floor, 2.5, "the floor's")]


async def _to_first_page(servers, start):
    began = perf_counter()
    server = start(servers)
    (await Browser(server).send("/")).hang_up()
    seconds = perf_counter() - began
    server.kill()
    return seconds
