"""Eight classes at once, beside one: on one process with SQLite, and on two with PostgreSQL."""

import asyncio
from statistics import median

from tests.bench.clients import Listener, OpenPage, join_code, teacher_with_class
from tests.bench.cluster import postgres
from tests.bench.crowds import playing, polling, tablets_in_mid_lesson
from tests.bench.report import a_year_of_answers, give_a_history
from tests.bench.results import ms, p99, ratio
from tests.helpers.servers import Servers

CLASSES, TABLETS, MOVE_EVERY, SECONDS = 8, 30, 5, 30


async def measure(folder, scale):
    on_sqlite = await school("one process with SQLite", folder / "one", "", 1, scale)
    with postgres() as url:
        return [
            on_sqlite,
            await school("two processes with PostgreSQL", folder / "two", url, 2, scale),
        ]


async def school(where, folder, url, count, scale):
    folder.mkdir()
    with Servers(folder, postgres=url) as servers:
        processes = [servers.start() for _ in range(count)]
        owners = [
            await teacher_with_class(processes[number % count], f"t{number}", my_box="on")
            for number in range(CLASSES)
        ]
        give_a_history(servers, a_year_of_answers(scale))
        lessons = [await _lesson(processes, *owner, scale) for owner in owners]
        alone, alone_errors, _ = await _play(lessons[:1], scale)
        times, errors, endings = await _play(lessons, scale)
    tablets, errors = sum(len(each) for each, _ in lessons), errors + alone_errors
    what = f"{tablets} tablets and {CLASSES} lesson pages, on {where}: the median move"
    result = ratio(what, median(times), median(alone), 5, "one class's")
    figure = f"{result.figure}; p99 {ms(p99(times))}"
    figure += f"; {errors} errors in {len(times):,} moves, with {endings} endings"
    return result._replace(figure=figure, is_met=result.is_met and not errors, errors=errors)


async def _lesson(processes, teacher, classroom, scale):
    """A class's tablets in mid-lesson, and everything that polls: each of them, and the teacher."""
    code = await join_code(teacher, classroom)
    tablets = await tablets_in_mid_lesson(processes, code, max(3, int(TABLETS * scale)), scale)
    page = await OpenPage(processes[0], teacher).send(classroom)
    page.hang_up()
    listeners = [Listener(processes[n % len(processes)], each) for n, each in enumerate(tablets)]
    return tablets, [page, *listeners]


async def _play(lessons, scale):
    """The time of each move, and the counts of errors and of endings."""
    tablets = [tablet for each, _ in lessons for tablet in each]
    moves = playing(tablets, MOVE_EVERY)
    polls = polling([poller for _, each in lessons for poller in each])
    earlier = sum(tablet.endings for tablet in tablets)
    await asyncio.gather(moves.run(SECONDS * scale), polls.run(SECONDS * scale))
    endings = sum(tablet.endings for tablet in tablets) - earlier
    return moves.times, moves.errors + polls.errors, endings
