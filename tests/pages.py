"""Read a response as a person would: its words, tiles, dice and buttons."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, status, html, headers=None):
        super().__init__()
        self.status, self.html, self.headers = status, html, headers or {}
        self.elements, self._words = [], []
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self._words.append(data)

    def having(self, **wanted):
        return [e for e in self.elements if all(e.get(k) == v for k, v in wanted.items())]

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]

    def numbers(self, attribute):
        return [int(value) for value in self.values(attribute)]

    @property
    def hidden_fields(self):
        return {field["name"]: field["value"] for field in self.having(type="hidden")}

    @property
    def open_tiles(self):
        return [int(tile["value"]) for tile in self.having(name="tile") if "data-shut" not in tile]

    @property
    def ticked(self):
        return [int(tile["value"]) for tile in self.having(name="tile") if "checked" in tile]

    @property
    def dice(self):
        return self.numbers("data-face")

    @property
    def scores(self):
        return self.numbers("data-score")

    @property
    def actions(self):
        return [button["value"] for button in self.having(name="action")]

    @property
    def primary(self):
        return self.having(id="primary")[0]["value"]

    @property
    def revision(self):
        return int(self.hidden_fields["revision"])
