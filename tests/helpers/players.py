"""Someone at a browser, either through Django's test client or over real HTTP."""

import copy
import gzip
from functools import reduce
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from operator import getitem
from urllib.parse import urlencode, urlsplit

from play.rules.tiles import closures
from tests.helpers.pages import Page


class Visitor:
    """Remembers the page on show, and posts its hidden fields as a browser would."""

    board = "/"
    page = None

    def get(self, path=None, **headers):
        self.page = self.send("GET", path or self.board, None, headers)
        return self.page

    def reload(self):
        """The whole page of the board that is on show."""
        return self.get(self.page.one(id="board")["action"])

    def post(self, path, fields=None, **headers):
        self.page = self.send("POST", path, fields or {}, headers)
        return self.page

    def press(self, action, tiles=(), on=None, htmx=False, **fields):
        form = (on or self.page or self.get()).hidden_fields
        form |= {"action": action, "tile": list(tiles), **fields}
        return self.post(self.board, form, **({"HX-Request": "true"} if htmx else {}))

    def submit(self, path, **fields):
        return self.post(path, self.get(path).hidden_fields | fields)

    def start(self, **fields):
        return self.submit("/new/", **{"players": 1, **fields})

    def next_move(self):
        """The big button, shutting the fewest and highest tiles."""
        page = self.page or self.get()
        if page.primary != "shut":
            return page.primary, ()
        ways = closures(frozenset(page.open_tiles), sum(page.dice))
        return "shut", min(ways, key=lambda way: (len(way), -way[-1]))

    def move(self, **options):
        return self.press(*self.next_move(), **options)

    def play_until(self, is_there):
        """Move as htmx does, which takes half the requests, and then look at the whole page."""
        while not is_there(self.move(htmx=True)):
            assert self.page.status == 200
        return self.reload()

    def finish_round(self):
        return self.play_until(lambda page: page.scores)

    def shut_in_turn(self, each_closure):
        """The last closure is a plain post, so this ends on the whole page."""
        for number, tiles in enumerate(each_closure, start=1):
            self.press("roll-2", htmx=True)
            self.press("shut", tiles, htmx=number < len(each_closure))
        return self.page


class Player(Visitor):
    def __init__(self, **options):
        from django.test import Client

        self.client = Client(**options)

    def send(self, method, path, fields, headers):
        if method == "GET":
            response = self.client.get(path, headers=headers, follow=True)
        else:
            body, kind = urlencode(fields, doseq=True), "application/x-www-form-urlencoded"
            response = self.client.post(path, body, kind, headers=headers, follow=True)
        self.path = response.request["PATH_INFO"]
        return Page(
            response.status_code, response.content.decode(errors="replace"), response.headers
        )

    def start(self, **fields):
        """The test client needs no CSRF token, and so no look at the form first."""
        return self.post("/new/", {"players": 1, **fields})

    @property
    def session(self):
        return dict(self.client.session.items())

    @property
    def kept(self):
        """Everything that is stored for this browser, for a test that nothing changes."""
        from django.apps import apps

        models = apps.get_app_config("household").get_models()
        return self.session, [list(model.objects.values()) for model in models]

    def change_session(self, **values):
        session = self.client.session
        session.update(values)
        session.save()


class RemotePlayer(Visitor):
    def __init__(self, port, cookies=None):
        self.port, self.cookies = port, dict(cookies or {})

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=30)

    def send(self, method, path, fields, headers):
        sent = {"Cookie": "; ".join(f"{k}={v}" for k, v in self.cookies.items()), **headers}
        body = None
        if fields is not None:
            body = urlencode(fields, doseq=True)
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            sent["X-CSRFToken"] = self.cookies.get("shutbox_csrf", "")
        connection = self.connect()
        try:
            connection.request(method, path, body, sent)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: part.value for name, part in SimpleCookie(cookie).items()}
        if response.status == 302:
            target = urlsplit(response.headers["Location"])
            return self.send("GET", f"{target.path}?{target.query}".rstrip("?"), None, headers)
        if response.headers.get("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        self.path = path
        return Page(response.status, content.decode(), response.headers)


class Pupil:
    """What a child does on a practice screen. Mixed in before Player or RemotePlayer."""

    board = "/practice/play/"

    def begin(self, query):
        return self.submit(f"/practice/?{query}")

    def join(self, code):
        self.board = "/join/play/"
        return self.submit("/join/", code=code)

    def choose(self, pupil_id):
        return self.submit(f"/join/pupils/{pupil_id}/")

    def partner(self, target=10):
        return target - self.page.numbers("data-part")[0]

    def answer_rightly(self, target=10, **options):
        return self.press("shut", [self.partner(target)], **options)

    def answer_wrongly(self, target=10):
        wrong = next(tile for tile in self.page.open_tiles if tile != self.partner(target))
        return self.press("shut", [wrong])


class Tablet(Pupil, Player):
    pass


class RemoteTablet(Pupil, RemotePlayer):
    pass


def with_changes(stored, changes):
    """A copy of stored JSON. A key such as "game.setup.rules" or "saved.0.id" reaches inside."""
    changed = copy.deepcopy(stored)
    for path, value in changes.items():
        *way, last = (int(step) if step.isdigit() else step for step in path.split("."))
        reduce(getitem, way, changed)[last] = value
    return changed
