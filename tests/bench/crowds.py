"""Many browsers at once, each acting by the clock so that a slow server gets no rest."""

import asyncio
import sys
from random import Random
from time import perf_counter

from tests.bench.clients import Tablet

MOVE_EVERY, POLL_EVERY, _PATIENCE = 3, 3, 10


class Crowd:
    """Keeps the time of every request that was answered, and counts those that were not."""

    def __init__(self, browsers, act, every):
        self.browsers, self.act, self.every = browsers, act, every
        self.times, self.errors, self.random = [], 0, Random(1)

    async def run(self, seconds):
        began, beats = perf_counter(), max(1, int(seconds / self.every))
        starts = [(each, began + self.random.uniform(0, self.every)) for each in self.browsers]
        await asyncio.gather(*(self._keep_acting(each, start, beats) for each, start in starts))
        for browser in self.browsers:
            browser.hang_up()

    async def _keep_acting(self, browser, start, beats):
        for beat in range(beats):
            await asyncio.sleep(start + beat * self.every - perf_counter())
            try:
                await asyncio.wait_for(self.act(browser), _PATIENCE)
                self.times.append(browser.seconds)
            except (OSError, EOFError) as error:
                print(f"A request failed: {error!r}", file=sys.stderr)
                self.errors += 1
                browser.hang_up()


def playing(browsers, every=MOVE_EVERY):
    return Crowd(browsers, lambda browser: browser.move(), every)


def polling(pollers):
    return Crowd(pollers, lambda poller: poller.poll(), POLL_EVERY)


async def tablets_in_mid_lesson(processes, code, count, scale):
    """Shared between the processes, and at different points, so their turns do not end together."""
    tablets = []
    for seed in range(count):
        tablet = await Tablet(processes[seed % len(processes)], seed).join(code, seed)
        for _ in range(1 + int(seed % 15 * scale)):
            await tablet.move()
        tablet.hang_up()
        tablets.append(tablet)
    return tablets
