"""Starting My box for pupils with a week of answers, and with a school year of them."""

from statistics import median
from time import perf_counter

from tests.bench.clients import Browser, teacher_with_class
from tests.bench.report import fill_with_answers
from tests.bench.results import ms, ratio
from tests.servers import Servers

_PUPILS, _ROUNDS = range(1, 31), 5


async def measure(folder, scale):
    _, week = await _time_starts(folder / "week", 2_500)
    size = max(2_500, int(100_000 * scale))
    first, year = await _time_starts(folder / "year", size)
    what = f"Starting My box in a class of {size:,} answers ({ms(first)} once, to read them all)"
    return [ratio(what, year, week, 1.5, "2,500 answers'")]


async def _time_starts(folder, answers):
    """Medians for each pupil's first start after the answers were loaded, and for later ones."""
    folder.mkdir()
    with Servers(folder, postgres="") as servers:
        server = servers.start()
        teacher, classroom = await teacher_with_class(server)
        await teacher.submit(classroom.removesuffix("list/"), task="mine")
        teacher.hang_up()
        database = servers.connect()
        fill_with_answers(database, answers)
        [(code,)] = database.execute("SELECT join_code FROM classroom_classroom")
        tablet = await Browser(server).submit("/join/", code=code)
        times = [await _start(tablet, pupil) for _ in range(_ROUNDS) for pupil in _PUPILS]
        tablet.hang_up()
    return median(times[: len(_PUPILS)]), median(times[len(_PUPILS) :])


async def _start(tablet, pupil):
    """From "Yes" to the first question on screen."""
    await tablet.send(f"/join/pupils/{pupil}/")
    began = perf_counter()
    await tablet.send(tablet.path, {})
    seconds = perf_counter() - began
    assert "My box" in tablet.html
    assert "data-question" in tablet.html
    return seconds
