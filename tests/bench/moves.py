"""The time for one move. Each is followed by a move on the floor, so both meet the same noise."""

import re
from statistics import median

from tests.bench.clients import Browser, FloorBrowser, teacher_with_class
from tests.bench.results import Result, ratio
from tests.bench.yardstick import game_and_floor


async def measure(folder, scale):
    with game_and_floor(folder) as (game, floor):
        return await _compare(game, floor, scale)


async def _compare(game, floor, scale):
    count, bare = max(50, int(2000 * scale)), await FloorBrowser(floor).send("/")

    async def against_floor(what, next_move, limit):
        pairs = [(await next_move(), await bare.move()) for _ in range(count)]
        return ratio(what, *map(median, zip(*pairs, strict=True)), limit, "the floor's")

    solo, sizes = await Browser(game).send("/"), []

    async def solo_move():
        await solo.move()
        sizes.append(solo.size)
        return solo.seconds

    results = [
        await against_floor("A solo move", solo_move, 1.5),
        await against_floor("A move in round 5 of a 12-player match", await _late_match(game), 2),
        await against_floor("A recorded practice answer", await _class_tablet(game), 2),
    ]
    figure = f"one request; median {median(sizes):.0f} B, largest {max(sizes)} B"
    results.append(Result("A solo move's response, gzipped", figure, "2,000 B", max(sizes) <= 2000))
    return [*results, await _after_many_rounds(game, int(1000 * scale), count)]


async def _late_match(game):
    table = await Browser(game).submit("/new/", players=12, length=5)

    async def move():
        while "round 5 of 5" not in table.html or table.is_over:
            await table.move()
        return await table.move()

    return move


async def _class_tablet(game):
    teacher, classroom = await teacher_with_class(game)
    code = re.search(r"(?<=join-code.>)[\w-]+", (await teacher.send(f"{classroom}code/")).html)[0]
    tablet = await Browser(game).submit("/join/", code=code)
    pupils, tablet.board = re.findall(r"/join/pupils/\d+/", tablet.html), "/join/play/"

    async def answer():
        if "data-part" not in tablet.html:
            await tablet.submit(tablet.random.choice(pupils))
        return await tablet.move()

    return answer


async def _after_many_rounds(game, rounds, count):
    veteran, played = await Browser(game).send("/"), 0
    while played < rounds:
        await veteran.move()
        played += veteran.is_over
    first, later = [], []
    while len(first) < count:
        newcomer = await Browser(game, len(first)).send("/")
        await newcomer.move()  # left out: it creates the session, which is slower
        while not newcomer.is_over:
            first.append(await newcomer.move())
            later.append(await veteran.move())
        newcomer.hang_up()
    what = f"A move after {rounds:,} rounds"
    return ratio(what, median(later), median(first), 1.2, "a first round's")
