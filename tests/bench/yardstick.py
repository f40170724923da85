"""Start the game beside the floor that it is measured against."""

import sys
from contextlib import contextmanager
from pathlib import Path

from tests.helpers.servers import Servers


def start_floor(servers):
    command = (sys.executable, "-m", "tests.bench.floor")
    return servers.start(command=command, PYTHONPATH=str(Path(__file__).parents[2]))


@contextmanager
def game_and_floor(folder):
    with Servers(folder, postgres="") as servers:
        yield servers.start(), start_floor(servers)
