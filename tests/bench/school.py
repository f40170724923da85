"""A whole school at once: on one process with SQLite, and on two with PostgreSQL."""

import asyncio
from statistics import median

from tests.bench.clients import OpenReport, join_code, teacher_with_class
from tests.bench.cluster import postgres
from tests.bench.crowds import Crowd, playing, tablets_in_mid_lesson
from tests.bench.report import a_year_of_answers, fill_with_answers
from tests.bench.results import Result, ms, p99
from tests.helpers.servers import Servers

TABLETS, REPORTS, POLL_EVERY, SECONDS = 200, 30, 5, 30


async def measure(folder, scale):
    with postgres() as url:
        return [
            await _school("one process with SQLite", folder / "half", "", 1, scale, share=0.5),
            await _school("one process with SQLite", folder / "one", "", 1, scale),
            await _school("two processes with PostgreSQL", folder / "two", url, 2, scale),
        ]


async def _school(where, folder, url, count, scale, share=1):
    folder.mkdir()
    tablets, windows = int(share * max(20, TABLETS * scale)), int(share * max(4, REPORTS * scale))
    with Servers(folder, postgres=url) as servers:
        processes = [servers.start() for _ in range(count)]
        teacher, classroom = await teacher_with_class(processes[0])
        fill_with_answers(servers.connect(), a_year_of_answers(scale))
        code = await join_code(teacher, classroom)
        moves = playing(await tablets_in_mid_lesson(processes, code, tablets, scale))
        reports = [
            await OpenReport(processes[number % count], teacher).send(f"{classroom}report/")
            for number in range(windows)
        ]
        polls = Crowd(reports, OpenReport.poll, POLL_EVERY)
        await asyncio.gather(moves.run(SECONDS * scale), polls.run(SECONDS * scale))
    errors = moves.errors + polls.errors
    figure = (
        f"{errors} errors in {len(moves.times):,} moves and {len(polls.times)} polls; "
        f"p99 of moves {ms(p99(moves.times))}, p50 {ms(median(moves.times))}"
    )
    what = f"{tablets} tablets and {windows} reports, on {where}"
    return Result(what, figure, "no errors", not errors, errors)
