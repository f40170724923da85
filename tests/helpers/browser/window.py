"""A person at a browser: real clicks, and a wait for the answer to each."""

from contextlib import contextmanager

from play.rules.tiles import closures
from tests.helpers.browser import measures
from tests.helpers.browser.engines import COVERED_ERRORS, DRIVER_ERRORS
from tests.helpers.browser.waiting import wait_for

_FIND_BY_TEXT = """return [...document.querySelectorAll('a, button')].find(e =>
  e.getClientRects().length && e.innerText.includes(arguments[0]))"""
_IS_READY = """return !arguments[0].closest('.has-guard [data-rest]')
  && getComputedStyle(arguments[0]).pointerEvents !== 'none'"""
_IS_STILL = """return document.getAnimations().every(animation =>
  animation.playState !== 'running' || animation.effect.getComputedTiming().endTime > 2500)"""
_MARK_AS_OLD = "(document.querySelector('#board') || document.body).setAttribute('data-old', '')"
_IS_NEW = "return document.readyState === 'complete' && !document.querySelector('[data-old]')"
_MARK_AS_LEFT = "document.body.setAttribute('data-left', '')"
_FIRST_SIGHT = """const { body } = document;
  return !body.hasAttribute('data-left')
    && ' ' + (body.getClientRects().length ? body.innerText : '')"""
_SHOWN = """const shown = selector => document.readyState === 'complete'
  && [...document.querySelectorAll(selector)].some(e => e.getClientRects().length);"""
_VALUES = """return [...document.querySelectorAll(arguments[0])]
  .map(e => e.getAttribute(arguments[1]))"""


def _click(element):
    """Once nothing covers it, as the last player's move does for a moment."""
    wait_for(lambda: element.click() or True, "a cover to lift", ignoring=COVERED_ERRORS)


class Window:
    def __init__(self, engine, url, photos):
        self.engine, self.url, self.photos = engine, url, photos

    def wait_for(self, script, *arguments):
        """A page that is being replaced makes the drivers raise, so errors mean "not yet"."""
        what = f"{script} with {arguments}"
        return wait_for(lambda: self.engine.run(script, *arguments), what, ignoring=DRIVER_ERRORS)

    def resize(self, size):
        """Make the page, not the window round it, this size."""
        frame = self.engine.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.engine.set_window(size[0] + frame[0], size[1] + frame[1])
        self.wait_for("return innerWidth === arguments[0] && innerHeight === arguments[1]", *size)
        return self

    def go(self, path):
        self.engine.visit(self.url + path)
        return self

    def back(self):
        """The words that show at once. A kept page may put itself right, but too late."""
        self.engine.run(_MARK_AS_LEFT)
        self.engine.back()
        return self.wait_for(_FIRST_SIGHT)

    @contextmanager
    def another_tab(self):
        first = self.engine.driver.current_window_handle
        self.engine.open_tab()
        yield
        self.engine.show_tab(first)

    def wait_until_showing(self, selector):
        self.wait_for(f"{_SHOWN} return shown(arguments[0])", selector)

    def wait_until_gone(self, selector):
        """Until a whole page shows without it. A blank page does not count."""
        self.wait_for(f"{_SHOWN} return shown('main') && !shown(arguments[0])", selector)

    def find(self, selector):
        return self.wait_for("return document.querySelector(arguments[0])", selector)

    def fill(self, selector, text):
        """As a paste, because WebKit's driver cannot type a new line."""
        self.engine.run("arguments[0].value = arguments[1]", self.find(selector), text)

    def click(self, selector):
        control = self.find(selector)
        self.wait_for(_IS_READY, control)
        _click(control)

    def text_of(self, selector):
        return self.find(selector).text

    def is_showing(self, selector):
        return self.engine.run(f"{_SHOWN} return shown(arguments[0])", selector)

    def press(self, words):
        self.send(self.wait_for(_FIND_BY_TEXT, words))

    follow = press

    def send(self, control):
        self.wait_for(_IS_READY, control)
        self.engine.run(_MARK_AS_OLD)
        _click(control)
        self.wait_for(_IS_NEW)

    def values(self, selector, attribute):
        return self.engine.run(_VALUES, selector, attribute)

    def numbers(self, selector, attribute):
        return [int(value) for value in self.values(selector, attribute)]

    @property
    def text(self):
        return " ".join(self.wait_for("return ' ' + document.body.innerText").split())

    @property
    def scores(self):
        return self.numbers("[data-score]", "data-score")

    def tick(self, *tiles):
        for tile in tiles:
            self.click(f"[name=tile][value='{tile}']")

    def move(self):
        if self.text_of("#primary").startswith("Shut"):
            tiles = frozenset(self.numbers("#board [name=tile]:not([data-shut])", "value"))
            self.tick(*closures(tiles, sum(self.numbers("[data-face]", "data-face")))[-1])
        self.send(self.find("#primary"))

    def measure(self, function, argument=None):
        self.wait_for(_IS_STILL)
        return self.engine.run(f"return ({function})(arguments[0])", argument)

    def check_layout(self, least_target=44):
        assert self.measure(measures.SMALL_TARGETS, least_target) == []
        assert self.measure(measures.TOO_WIDE) == []

    def check_fits(self, least_target=44):
        self.check_layout(least_target)
        assert self.measure(measures.OFF_SCREEN, measures.ESSENTIALS) == []

    def photograph(self, name):
        self.wait_for(_IS_STILL)
        if picture := self.engine.screenshot():
            self.photos.mkdir(parents=True, exist_ok=True)
            (self.photos / f"{name}.png").write_bytes(picture)
