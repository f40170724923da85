"""30 tablets play while their teacher opens a big class file, and starts a check for them all."""

import asyncio
import re
from time import perf_counter
from urllib.request import ProxyHandler, Request, build_opener

from tests.bench.clients import join_code, teacher_with_class
from tests.bench.crowds import playing, tablets_in_mid_lesson
from tests.bench.report import a_year_of_answers, give_a_history
from tests.bench.results import Result, ms
from tests.helpers.servers import Servers

TABLETS = 30
_PART = '--edge\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'


async def measure(folder, scale):
    answers = 3 * a_year_of_answers(scale)
    with Servers(folder, postgres="") as servers:
        game = servers.start()
        teacher, classroom = await teacher_with_class(game)
        give_a_history(servers, answers)
        packed = _fetch(game, teacher, f"{classroom}class-file/")
        code = await join_code(teacher, classroom)
        moves = playing(await tablets_in_mid_lesson([game], code, TABLETS, scale))
        began = perf_counter()
        work = asyncio.create_task(_open_and_check(game, teacher, classroom, packed))
        while not work.done():
            await moves.run(moves.every)
        await work
        seconds = perf_counter() - began
        [(stored,)] = servers.connect().execute("SELECT COUNT(data) FROM classroom_summary")
        assert stored == 2 * TABLETS
    figure = f"{moves.errors} errors in {len(moves.times)} moves over {seconds:.0f} s"
    figure += f"; the slowest took {ms(max(moves.times))}"
    what = f"{TABLETS} tablets, beside a class file of {answers:,} answers"
    return [Result(what, figure, "no errors", not moves.errors, moves.errors)]


async def _open_and_check(game, teacher, classroom, packed):
    await teacher.send("/teacher/open-class/")
    teacher.hang_up()
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', teacher.html)[1]
    start = _PART.format("csrfmiddlewaretoken", "") + f"{token}\r\n"
    start += _PART.format("file", '; filename="oak.shutbox"')
    body = start.encode() + packed + b"\r\n--edge--\r\n"
    await asyncio.to_thread(_fetch, game, teacher, "/teacher/open-class/", body)
    await teacher.submit(f"{classroom}pupils/check/", pupil=list(range(1, TABLETS + 1)))
    teacher.hang_up()


def _fetch(game, teacher, path, body=None):
    headers = {
        "Cookie": "; ".join(map("=".join, teacher.cookies.items())),
        "Content-Type": "multipart/form-data; boundary=edge",
    }
    with build_opener(ProxyHandler({})).open(Request(game.url + path, body, headers)) as response:
        return response.read()
