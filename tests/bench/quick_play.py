"""A whole round in a browser, on a slow network: quick play against ordinary play.

The dice and choices are the same, and every tap comes as soon as the page will take it.
"""

import shutil
from time import perf_counter

from playwright.sync_api import sync_playwright

from play.analysis.par import par_box
from play.rules import Rules
from tests.bench.results import ratio
from tests.helpers.browser.screens import CHROMIUM_FLAGS, PHONE, Screen
from tests.helpers.known_dice import LUCKY, ORDINARY
from tests.helpers.servers import Servers

LATENCY_MS = 400
# One ends stuck, one shuts the box, and one stops for "One die or two?" more than once.
CODES = [ORDINARY, LUCKY, "XA35C2YC"]
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_TAP = """async (selector) => {
  const control = document.querySelector(selector);
  while (control.closest('[data-rest]')) await aMoment();
  control.click();
}"""


def measure(folder, scale):
    codes = CODES[: max(1, int(len(CODES) * scale))]
    with Servers(folder, postgres="") as servers, sync_playwright() as playwright:
        url, program = servers.start().url, next(filter(None, map(shutil.which, _PROGRAMS)), None)
        chromium = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        ordinary, quick = (
            sum(_time_a_round(Screen(chromium, url, PHONE), code, is_quick) for code in codes)
            / len(codes)
            for is_quick in (False, True)
        )
    what = f"A round of quick play, at {LATENCY_MS} ms of latency"
    return [ratio(what, quick, ordinary, 0.6, "ordinary play's")]


def _time_a_round(screen, code, is_quick):
    box = par_box(Rules(), code)
    screen.start(f"code={code}&quick={int(is_quick)}").skip_pause()
    devtools = screen.page.context.new_cdp_session(screen.page)
    devtools.send("Network.enable")
    speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **speeds}
    )

    def tap(*selectors):
        screen.send(lambda: [screen.page.evaluate(_TAP, selector) for selector in selectors])

    began = perf_counter()
    for number, throw in enumerate(box.throws):
        if not (is_quick and number) or Rules().allows_one_die(throw.open_before):
            tap("#primary" if len(throw.dice) == 2 else "#one-die")
        if throw.shut:
            tap(*(f"#tile-{tile}" for tile in throw.shut), *([] if is_quick else ["#primary"]))
    seconds = perf_counter() - began
    assert screen.scores == [sum(box.open_tiles)]
    screen.page.context.close()
    return seconds
