"""Saving 120 names into a class of 120 whose names are all much like them."""

import sqlite3
import threading
from statistics import median
from time import perf_counter, sleep

from tests.bench.clients import teacher_with_class
from tests.bench.results import Result, ms
from tests.helpers.servers import Servers

_SIZE, _LONGEST_WAIT, _LARGEST_PAGE = 120, 0.1, 250_000


async def measure(folder, scale):
    with Servers(folder, postgres="") as servers:
        teacher, classroom = await teacher_with_class(servers.start())
        await teacher.send(f"{classroom}list/save/", {"name": [f"Kid {n}" for n in range(_SIZE)]})
        pupils = [pk for (pk,) in servers.connect().execute("SELECT id FROM classroom_pupil")]
        database_file = next(folder.rglob("db.sqlite3"))
        times, waits, sizes = [], [], []
        for attempt in range(max(1, int(9 * scale))):
            names = [f"Maximiliana-Alexandrina {attempt} {n}" for n in range(_SIZE)]
            answers = {f"is-{place}": pk for place, pk in enumerate(pupils)}
            with _AnotherWriter(database_file) as other:
                await teacher.send(f"{classroom}list/save/", {"name": names, **answers})
            waits.append(other.longest_wait)
            await teacher.send(f"{classroom}list/", {"list": "x\n".join([*names, ""])})
            assert teacher.html.count('data-status="check"') == _SIZE
            times.append(teacher.seconds)
            sizes.append(len(teacher.html.encode()))
            await teacher.send(classroom)  # a page whose hidden fields say nothing of a list
        teacher.hang_up()
    what, wait, size = "120 similar names into a class of 120", median(waits), max(sizes)
    return [
        Result(f"{what}: another writer waits", ms(wait), "100 ms", wait <= _LONGEST_WAIT),
        Result(f"{what}: the preview", ms(median(times)), "500 ms", median(times) <= 0.5),
        Result(
            f"{what}: its page, unzipped", f"{size // 1000} kB", "250 kB", size <= _LARGEST_PAGE
        ),
    ]


class _AnotherWriter:
    """Takes and drops SQLite's write lock every millisecond, and times its longest wait."""

    def __init__(self, file):
        self.file, self.longest_wait, self.is_done = file, 0, False
        self.thread = threading.Thread(target=self._keep_writing)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *error):
        self.is_done = True
        self.thread.join()

    def _keep_writing(self):
        database = sqlite3.connect(self.file, isolation_level=None)
        while not self.is_done:
            began = perf_counter()
            database.execute("BEGIN IMMEDIATE")
            self.longest_wait = max(self.longest_wait, perf_counter() - began)
            database.execute("ROLLBACK")
            sleep(0.001)
        database.close()
