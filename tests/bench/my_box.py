"""Starting My box for pupils with a week of answers, and with a school year of them."""

from contextlib import ExitStack
from statistics import median
from time import perf_counter

from tests.bench.clients import Browser, teacher_with_class
from tests.bench.report import fill_with_answers
from tests.bench.results import ms, ratio
from tests.helpers.servers import Servers

_PUPILS, _ROUNDS = range(1, 31), 5


async def measure(folder, scale):
    size = max(2_500, int(100_000 * scale))
    with ExitStack() as stack:
        week = await _tablet_of_class(stack, folder / "week", 2_500)
        year = await _tablet_of_class(stack, folder / "year", size)
        # In turn, so that both meet the same load. A pupil's first start reads every answer.
        pupils = [*_PUPILS] * _ROUNDS
        times = [(await _start(week, pupil), await _start(year, pupil)) for pupil in pupils]
        for tablet in (week, year):
            tablet.hang_up()
    first = median(seconds for _, seconds in times[: len(_PUPILS)])
    after_a_week, after_a_year = map(median, zip(*times[len(_PUPILS) :], strict=True))
    what = f"Starting My box in a class of {size:,} answers ({ms(first)} once, to read them all)"
    return [ratio(what, after_a_year, after_a_week, 1.5, "2,500 answers'")]


async def _tablet_of_class(stack, folder, answers):
    folder.mkdir()
    servers = stack.enter_context(Servers(folder, postgres=""))
    server = servers.start()
    teacher, classroom = await teacher_with_class(server)
    await teacher.submit(classroom.removesuffix("list/"), task="mine")
    teacher.hang_up()
    database = servers.connect()
    fill_with_answers(database, answers)
    [(code,)] = database.execute("SELECT join_code FROM classroom_classroom")
    tablet = await Browser(server).submit("/join/", code=code)
    tablet.hang_up()
    return tablet


async def _start(tablet, pupil):
    """From "Yes" to the first question on screen."""
    await tablet.send(f"/join/pupils/{pupil}/")
    began = perf_counter()
    await tablet.send(tablet.path, {})
    seconds = perf_counter() - began
    assert "My box" in tablet.html
    assert "data-question" in tablet.html
    return seconds
