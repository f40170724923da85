"""A class of 30 plays while the teacher keeps loading Progress. Each tablet listens for a pause."""

import asyncio
from statistics import median

from tests.bench.clients import Listener, join_code, teacher_with_class
from tests.bench.crowds import Crowd, playing, polling, tablets_in_mid_lesson
from tests.bench.report import a_year_of_answers, give_a_history
from tests.bench.results import ms, p99, ratio
from tests.helpers.servers import Servers

TABLETS, PROGRESS_EVERY, SPELLS, SECONDS_A_SPELL = 30, 5, 3, 15


async def measure(folder, scale):
    with Servers(folder, postgres="") as servers:
        game = servers.start()
        teacher, classroom = await teacher_with_class(game)
        give_a_history(servers, a_year_of_answers(scale))
        tablets = await tablets_in_mid_lesson(
            [game], await join_code(teacher, classroom), TABLETS, scale
        )
        alone, beside = playing(tablets), playing(tablets)
        progress = Crowd([teacher], lambda one: one.send(f"{classroom}progress/"), PROGRESS_EVERY)
        listening = polling([Listener(game, tablet) for tablet in tablets])
        seconds = SECONDS_A_SPELL * scale
        for _ in range(max(1, int(SPELLS * scale))):  # in turn, so that both meet the same noise
            await alone.run(seconds)
            await asyncio.gather(beside.run(seconds), listening.run(seconds), progress.run(seconds))
    what = f"{TABLETS} listening tablets, with Progress every {PROGRESS_EVERY} s: p99 of moves"
    result = ratio(what, p99(beside.times), p99(alone.times), 4, "the tablets alone,")
    errors = alone.errors + beside.errors + listening.errors + progress.errors
    figure = f"{result.figure}; Progress takes {ms(median(progress.times))}"
    figure += f", and a listen {ms(median(listening.times))}"
    return [result._replace(figure=figure, is_met=result.is_met and not errors, errors=errors)]
