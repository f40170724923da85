"""One browser window, and the checks that every page must pass."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

from play.rules.tiles import closures
from tests.helpers.browser import measures
from tests.helpers.browser.waiting import wait_for
from tests.helpers.players import RemotePlayer

CHROMIUM_FLAGS = [
    "--disable-audio-output",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PHONE, TABLET, LAPTOP, WHITEBOARD = (360, 640), (1024, 768), (1366, 768), (1920, 1080)
SIZES = [PHONE, (390, 844), (844, 390), TABLET, LAPTOP, WHITEBOARD]
_PAPER_MARGIN = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
_PATIENCE = 15_000  # milliseconds
_AXE = Axe()
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# Lets `skip_pause` end the rests and covers that are there for people. Idle timers are far longer.
_NOTE_PAUSES = """(() => {
  const pauses = new Map(), { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (then, delay, ...rest) => {
    const end = () => { clearTimeout(id); then(...rest); };
    const id = set(end, delay);
    if (delay > 300 && delay <= 2000) pauses.set(id, end);
    return id;
  };
  window.clearTimeout = (id) => { pauses.delete(id); clear(id); };
  window.endPauses = () => pauses.forEach((end) => end());
  window.aMoment = () => new Promise((over) => set(over, 5)); // a test may stop `setTimeout`
})()"""
_END_PAUSES = """() => {
  window.endPauses?.();
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""
_END_THE_REST = """() => {
  document.getElementById('board')?.removeAttribute('data-rest');
  for (const e of document.querySelectorAll('[aria-disabled]')) e.removeAttribute('aria-disabled');
}"""

# The page does the waiting. A handle on the board would load Playwright's tools into every page.
_EXPECT_AN_ANSWER = "() => Boolean(window.boardBefore = document.getElementById('board'))"
_ANSWER_COMES = """async (patience) => {
  for (const began = performance.now(); performance.now() < began + patience; ) {
    if (!window.boardBefore?.isConnected && !document.querySelector('.htmx-settling')) return true;
    await aMoment();
  }
  return false;
}"""
_IS_A_NEW_PAGE = "() => !window.boardBefore && document.readyState === 'complete'"
_VIOLATIONS = "options => axe.run(options).then(({ violations }) => ({ violations }))"


class Screen:
    def __init__(self, chromium, url, size, script=True, **options):
        self.url, self.script, self.faults, self.loads = url, script, [], 0
        context = chromium.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            java_script_enabled=script,
            **{"reduced_motion": "reduce", **options},
        )
        context.set_default_timeout(_PATIENCE)
        context.add_init_script(_NOTE_PAUSES)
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

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    def double_the_text(self):
        """As the browser's own setting does, so that media queries in rem follow."""
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
        return self

    def go(self, path="/"):
        self.page.goto(path)
        return self

    def start(self, query):
        self.go(f"/new/?{query}").press("Start")
        return self

    def fill(self, selector, text):
        self.page.fill(selector, text)

    def click(self, selector):
        self.page.click(selector)

    def text_of(self, selector):
        return self.page.inner_text(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name):
        self.skip_pause()
        self.send(self.button(name).click)

    def key(self, key):
        self.skip_pause()
        self.page.locator("#primary:not([aria-disabled=true])").wait_for()
        self.send(lambda: self.page.keyboard.press(key))

    def send(self, do):
        """Do something that makes a request, and wait until its answer is on the page."""
        if self.script and self.page.evaluate(_EXPECT_AN_ANSWER):
            do()
            self._wait_for_the_answer()
        else:
            with self.page.expect_navigation():
                do()

    def _wait_for_the_answer(self):
        try:
            assert self.page.evaluate(_ANSWER_COMES, _PATIENCE), "the board never changed"
        except Error as error:
            if "context was destroyed" not in error.message:  # by a new page taking its place
                raise
            # Playwright may not have heard of the new page yet, and would call the old one loaded.
            wait_for(lambda: self.page.evaluate(_IS_A_NEW_PAGE), "the next page", ignoring=(Error,))
        self.page.wait_for_load_state()

    def follow(self, name):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=name).first.click()

    def numbers(self, selector, attribute):
        read = "([s, name]) => [...document.querySelectorAll(s)].map(e => e.getAttribute(name))"
        return [int(value) for value in self.page.evaluate(read, [selector, attribute])]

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
        self.page.evaluate(_END_THE_REST)
        for tile in tiles:
            self.page.check(f"[name=tile][value='{tile}']")

    def shut(self, *tiles):
        self.tick(*tiles)
        self.press("Shut tile")

    def skip_pause(self):
        """Go straight to the end of a button's rest, or of the showing of a move."""
        self.page.evaluate(_END_PAUSES)

    def move(self):
        """Do whatever the big button asks for next, without waiting out any pause."""
        self.skip_pause()
        label = self.page.inner_text("#primary")
        if label.startswith("Shut"):
            self.shut(*closures(frozenset(self.open_tiles), sum(self.dice))[-1])
        else:
            self.send(self.page.locator("#primary").click)

    def finish_round(self):
        self.move()
        while not self.scores or self.page.inner_text("#primary").startswith("Carry on"):
            self.move()

    def take_over(self, player):
        """Carry on as someone who began over plain HTTP."""
        cookies = [{"name": k, "value": v, "url": self.url} for k, v in player.cookies.items() if v]
        self.page.context.add_cookies(cookies)
        return self

    @contextmanager
    def unseen(self):
        """A player with this window's cookies. Plain HTTP is far quicker, and then we look."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        player = RemotePlayer(urlsplit(self.url).port, cookies)
        player.board = self.page.evaluate("board.getAttribute('action')")
        yield player
        self.go(player.board).skip_pause()

    def skip_to(self, *big_button):
        with self.unseen() as player:
            player.play_until(lambda page: page.primary in big_button)

    def skip_to_the_score(self):
        with self.unseen() as player:
            player.finish_round()

    def check(self, least_target=44):
        """No axe violation, no small target and no sideways scrolling."""
        options = {"runOnly": _AXE_TAGS, "resultTypes": ["violations"], "preload": False}
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.axe_script)
        results = AxeResults(self.page.evaluate(_VIOLATIONS, options))
        assert results.violations_count == 0, results.generate_report()
        self.check_layout(least_target)

    def check_layout(self, least_target=44):
        assert self.page.evaluate(measures.SMALL_TARGETS, least_target) == []
        assert self.page.evaluate(measures.TOO_WIDE) == []

    def check_fits(self, least_target=44):
        """Tiles, dice, prompt and the big button are all on screen without scrolling."""
        self.check_layout(least_target)
        assert self.page.evaluate(measures.OFF_SCREEN, measures.ESSENTIALS) == []

    def printed_pages(self):
        return len(re.findall(rb"/Type /Page\b", self.page.pdf(format="A4", margin=_PAPER_MARGIN)))
