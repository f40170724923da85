"""`scripts/bench`: prints the table in docs/speed.md."""

import argparse
import asyncio
import os
import platform
import sys
import tempfile
import timeit
from pathlib import Path
from statistics import median
from time import perf_counter

from play.analysis.solver import solve
from play.rules import Rules
from tests.analysis.plain_recursion import plain_solver
from tests.bench import load, moves, report
from tests.bench.clients import Browser
from tests.bench.results import ratio
from tests.servers import Servers

FLOOR = (sys.executable, "-m", "tests.bench.floor")
ROOT = str(Path(__file__).parents[2])
PARTS = ("moves", "load", "start", "solver", "report")


def start_floor(servers):
    return servers.start(command=FLOOR, PYTHONPATH=ROOT)


async def starting(servers, scale):
    async def to_first_page(start):
        began = perf_counter()
        server = start(servers)
        (await Browser(server).send("/")).hang_up()
        seconds = perf_counter() - began
        server.kill()
        return seconds

    runs = range(max(1, int(15 * scale)))
    pairs = [(await to_first_page(Servers.start), await to_first_page(start_floor)) for _ in runs]
    return [
        ratio("Start to first page", *map(median, zip(*pairs, strict=True)), 1.5, "the floor's")
    ]


def solver():
    rules = Rules(12)
    ours = min(timeit.repeat(lambda: solve.__wrapped__(rules), number=1))
    plain = min(timeit.repeat(lambda: plain_solver(rules)(rules.full_box), number=1))
    return [ratio("Solving 12 tiles", ours, plain, 0.5, "plain memoised recursion's")]


async def measure(part, folder, scale):
    if part == "solver":
        return solver()
    if part == "report":
        return await report.measure(folder, scale)
    with Servers(folder, postgres="") as servers:
        game, floor = servers.start(), start_floor(servers)
        if part == "start":
            return await starting(servers, scale)
        return await {"moves": moves, "load": load}[part].measure(game, floor, scale)


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--quick", action="store_true", help="a short run that proves no target")
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()
    cores = len(os.sched_getaffinity(0))
    print(
        f"{platform.system()} {platform.machine()}, {cores} cores, Python {sys.version.split()[0]}"
    )
    print("\n| What | Measured | At most | Target |\n| --- | --- | --- | --- |")
    for part in [options.only] if options.only else PARTS:
        with tempfile.TemporaryDirectory() as folder:
            results = asyncio.run(measure(part, Path(folder), 0.02 if options.quick else 1))
        print(*results, sep="\n", flush=True)


if __name__ == "__main__":
    main()
