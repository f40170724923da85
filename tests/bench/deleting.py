"""Someone plays on while a teacher deletes a class with years of answers."""

import asyncio
from time import perf_counter

from tests.bench.clients import Browser, teacher_with_class
from tests.bench.report import fill_with_answers
from tests.bench.results import Result, ms
from tests.helpers.servers import Servers

_LONGEST_WAIT = 0.5


async def measure(folder, scale):
    answers = int(1_000_000 * scale)
    with Servers(folder, postgres="") as servers:
        server = servers.start()
        teacher, classroom = await teacher_with_class(server)
        database = servers.connect()
        fill_with_answers(database, answers)
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        teacher.hang_up()
        player = await Browser(server).send("/")
        deleting = asyncio.create_task(teacher.submit(f"{classroom}delete/"))
        waits, began = [], perf_counter()
        while not deleting.done():
            waits.append(await player.move())  # anything but a 200 raises
            await asyncio.sleep(0.05)
        await deleting
        seconds = perf_counter() - began
        assert database.execute("SELECT COUNT(*) FROM classroom_recordedanswer").fetchone() == (0,)
    what = f"The slowest move while a class of {answers:,} answers is deleted"
    figure = f"{ms(max(waits))} of {len(waits)} moves, in {seconds:.0f} s"
    return [Result(what, figure, ms(_LONGEST_WAIT), max(waits) <= _LONGEST_WAIT)]
