"""Walks through the demo in any language. Each yields the name of every screen on its way."""

from gettext import GNUTranslations

from play.rules.tiles import closures
from tests.helpers.browser.screens import Screen
from tests.helpers.known_dice import ORDINARY

FAMILY = "players=3&player=Maya&player=%D9%84%D9%8A%D9%84%D9%89&player=&computer=middling"
_CLASS = "/teacher/classes/1/"
_READING = """learn/ learn/strategy/ learn/history/ odds/?tiles=12&open=1,2,5&total=7 record/
    record/forget/ record/move/ today/calendar/ games/ tablets/ nowhere/ puzzles/print/"""
_TEACHING = """code/ list/ pupils/ pupils/1/ pupils/1/delete/ pupils/check/ steps/ away/
    group/ colleagues/ paper/ cards/ home-cards/ progress/ report/?period=all parents/?pupil=1
    certificates/?pupil=1"""


class Abroad(Screen):
    """Buttons and links are asked for in English, and found by their translations."""

    def __init__(self, chromium, url, size, catalogue, **options):
        language = {"Accept-Language": catalogue.parts[-3]}
        super().__init__(
            chromium, url, size, extra_http_headers=language, timezone_id="UTC", **options
        )
        with catalogue.open("rb") as compiled:
            self.say = GNUTranslations(compiled).gettext

    def button(self, name):
        return super().button(self.say(name))

    def follow(self, name):
        super().follow(self.say(name))

    def press_the_big_button(self):
        self.skip_pause()
        self.send(self.page.locator("#primary").click)
        self.skip_pause()

    def shut_some(self):
        self.tick(*closures(frozenset(self.open_tiles), sum(self.dice))[-1])
        self.press_the_big_button()

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")


def alone(screen):
    screen.go("/")
    yield "first-screen"
    screen.start(f"code={ORDINARY}&tiles=12").press_the_big_button()
    screen.tick(1, 2)
    yield "board"
    screen.press_the_big_button()
    yield "board-refusal"
    screen.press("Show combinations")
    yield "board-combinations"
    screen.skip_to_the_score()
    yield "board-result"
    screen.go("/review/").unfold()
    yield "review"
    screen.go("/today/")
    yield "today"
    screen.press("Start")
    screen.skip_to_the_score()
    yield "board-today"
    screen.go("/today/choices/")
    yield "board-puzzle"
    for path in _READING.split():
        screen.go(f"/{path}").unfold()
        yield path


def together(screen):
    screen.go(f"/new/?{FAMILY}").unfold()
    yield "new"
    screen.start(f"{FAMILY}&code={ORDINARY}&length=3&adds=1").press_the_big_button()
    yield "board-adding"
    screen.tick(1)
    screen.press_the_big_button()
    yield "board-help"
    screen.start(f"{FAMILY}&code={ORDINARY}").press_the_big_button()
    screen.shut_some()
    yield "board-next-player"
    screen.skip_to("new-dice")
    yield "board-winner"
    screen.go("/family/")
    yield "family"
    screen.start("players=2&real_dice=1")
    yield "board-real-dice"
    screen.go("/my-box/").fill("[name=name]", "Maya")
    screen.press("Add a child")
    yield "my-box"
    screen.page.click(".my-box .row a")
    screen.page.wait_for_selector("details")
    screen.unfold()
    yield "my-box-child"


def practising(screen):
    for path in ("", "share/?task=make", "worksheet/?step=across-ten", "paper-box/"):
        screen.go(f"/practice/{path}").unfold()
        yield f"practice/{path}"
    for name, plan in (("game", "task=game&level=own"), ("make", "task=make&target=5&level=show")):
        screen.go(f"/practice/?{plan}").press("Start")
        yield f"board-{name}"
    [part] = screen.numbers("[data-part]", "data-part")
    for step in range(3):
        screen.tick(next(tile for tile in screen.open_tiles if tile != 5 - part))
        screen.press_the_big_button()
        yield f"board-help-{step}"
    while not screen.scores:
        screen.tick(5 - screen.numbers("[data-part]", "data-part")[0])
        screen.press_the_big_button()
    yield "board-ending"


def teaching(screen):
    screen.go("/teacher/").press("Look at the class")
    for path in ("", "account/", "open-class/", "classes/1/"):
        screen.go(f"/teacher/{path}").unfold()
        yield f"teacher/{path}"
    for path in _TEACHING.split():
        screen.go(_CLASS + path).unfold()
        yield path
    screen.go(f"{_CLASS}list/").fill("textarea", "Surname,First name\nBen,Maya\nEli,Nia\nEli,Nia")
    screen.press("Preview")
    yield "preview"
    screen.go(f"/join/?code={screen.go(f'{_CLASS}code/').text_of('.join-code')}")
    yield "join"
    screen.press("Join")
    yield "names"
    screen.go("/join/pair/?pupil=1&pupil=2")
    yield "is-this-you"
    screen.press("Yes")
    yield "board-pair"


TOURS = [alone, together, practising, teaching]
