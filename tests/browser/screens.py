"""One browser window, and the checks that every page must pass."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

from play.rules.tiles import closures

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PHONE, TABLET, LAPTOP, WHITEBOARD = (360, 640), (1024, 768), (1366, 768), (1920, 1080)
SIZES = [PHONE, (390, 844), (844, 390), TABLET, LAPTOP, WHITEBOARD]
_PAPER_MARGIN = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
_AXE = Axe()
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_SMALL_TARGETS = """least => [...document.querySelectorAll('a, button, input, select, summary')]
  .filter(e => e.checkVisibility() && !(e.matches('a') && getComputedStyle(e).display === 'inline'))
  .map(e => [e, (e.closest('label') ?? e).getBoundingClientRect()])
  .filter(([, r]) => Math.min(r.width, r.height) < least - 0.1)
  .map(([e, r]) => `${e.outerHTML.slice(0, 80)} ${r.width}x${r.height}`)"""
_OFF_SCREEN = """selector => [...document.querySelectorAll(selector)].filter(e => {
  const r = e.getBoundingClientRect();
  return r.left < 0 || r.right > innerWidth
    || r.top + scrollY < 0 || r.bottom + scrollY > innerHeight;
}).map(e => e.outerHTML.slice(0, 80))"""


class Screen:
    def __init__(self, chromium, url, size, script=True, **options):
        self.script, self.faults, self.loads = script, [], 0
        context = chromium.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            java_script_enabled=script,
            **{"reduced_motion": "reduce", **options},
        )
        context.set_default_timeout(15_000)
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_blocked_content)
        page.on("request", lambda r: r.url.startswith(url) or self.faults.append(r.url))
        page.on("load", self._count_load)

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _count_load(self, page):
        self.loads += 1

    def go(self, path="/"):
        self.page.goto(path)
        return self

    def start(self, query):
        self.go(f"/new/?{query}").press("Start")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name):
        self.send(self.button(name).click)

    def key(self, key):
        self.page.locator("#primary:not([aria-disabled])").wait_for()
        self.send(lambda: self.page.keyboard.press(key))

    def send(self, do):
        """Do something that makes a request, and wait until its answer is on the page."""
        before = self.page.locator("#board").element_handles() if self.script else []
        if before:
            do()
            self._wait_until_gone(before[0])
        else:
            with self.page.expect_navigation():
                do()

    def _wait_until_gone(self, board):
        try:
            board.wait_for_element_state("hidden")
        except Error as error:
            if "Timeout" in error.message:  # any other error means a new page took its place
                raise
        self.page.wait_for_load_state()

    def follow(self, name):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=name).first.click()

    def numbers(self, selector, attribute):
        return [int(e.get_attribute(attribute)) for e in self.page.locator(selector).all()]

    @property
    def dice(self):
        return self.numbers("#board [data-face]", "data-face")

    @property
    def open_tiles(self):
        return self.numbers("#board [name=tile]:not([data-shut])", "value")

    @property
    def scores(self):
        return self.numbers("[data-score]", "data-score")

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.id")

    def tick(self, *tiles):
        for tile in tiles:
            self.page.check(f"[name=tile][value='{tile}']")

    def shut(self, *tiles):
        self.tick(*tiles)
        self.press("Shut tile")

    def move(self):
        label = self.page.inner_text("#primary")
        if label.startswith("Shut"):
            self.shut(*closures(frozenset(self.open_tiles), sum(self.dice))[-1])
        else:
            self.press(label)

    def finish_round(self):
        self.move()
        while not self.scores:
            self.move()

    def check(self, least_target=44):
        """No axe violation, no small target and no sideways scrolling."""
        options = {"runOnly": _AXE_TAGS, "resultTypes": ["violations"]}
        results = _AXE.run(self.page, options=options)
        assert results.violations_count == 0, results.generate_report()
        self.check_layout(least_target)

    def check_layout(self, least_target=44):
        assert self.page.evaluate(_SMALL_TARGETS, least_target) == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def check_fits(self, least_target=44):
        """Tiles, dice, prompt and the big button are all on screen without scrolling."""
        self.check_layout(least_target)
        assert self.page.evaluate(_OFF_SCREEN, ".tile, .dice .die, .prompt, #primary") == []

    def printed_pages(self):
        return len(re.findall(rb"/Type /Page\b", self.page.pdf(format="A4", margin=_PAPER_MARGIN)))
