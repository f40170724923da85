"""300 players, each moving every 3 seconds."""

import re
from pathlib import Path

from tests.bench.clients import Browser
from tests.bench.crowds import MOVE_EVERY, playing
from tests.bench.results import Result, ms, p99
from tests.helpers.servers import Servers

PLAYERS, SECONDS_A_HALF = 300, 45


async def measure(folder, scale):
    players, seconds = max(30, int(PLAYERS * scale)), max(MOVE_EVERY, SECONDS_A_HALF * scale)
    with Servers(folder, postgres="") as servers:
        game = servers.start()
        crowd = playing([await Browser(game, seed).send("/") for seed in range(players)])
        await crowd.run(seconds)
        early = _megabytes(game)
        await crowd.run(seconds)
        late = _megabytes(game)
    errors = f"{crowd.errors} in {len(crowd.times):,} moves; p99 {ms(p99(crowd.times))}"
    memory = f"{early:.1f} MB after {seconds:.0f} s, {late:.1f} MB after {seconds * 2:.0f} s"
    return [
        Result(f"{players} players: errors", errors, "none", not crowd.errors, crowd.errors),
        Result(
            f"{players} players: memory",
            memory,
            "100 MB; flat (5%)",
            late <= min(100, early * 1.05),
        ),
    ]


def _megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6
