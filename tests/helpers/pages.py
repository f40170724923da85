"""Read a response as a person would: its words, tiles, dice and buttons."""

from functools import cached_property
from html.parser import HTMLParser

_EMPTY_TAGS = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class Element(dict):
    """Its attributes and its `tag`, with what is inside it."""

    def __init__(self, tag, attributes=()):
        super().__init__({"tag": tag, **dict(attributes)})
        self.children = []

    @property
    def classes(self):
        return set((self.get("class") or "").split())

    @property
    def text(self):
        return " ".join("".join(self._words()).split())

    def all(self, class_name=None, **wanted):
        """What is inside. A wanted value of True matches any value, and data_x means data-x."""
        wanted = {name.replace("_", "-"): value for name, value in wanted.items()}
        return [
            element
            for element in self._descendants()
            if (class_name is None or class_name in element.classes)
            and all(k in element and v in (True, element[k]) for k, v in wanted.items())
        ]

    def one(self, class_name=None, **wanted):
        [found] = self.all(class_name, **wanted)
        return found

    def without_hidden(self):
        shown = Element(self["tag"], self.items())
        for child in self.children:
            if isinstance(child, str):
                shown.children.append(child)
            elif "hidden" not in child:
                shown.children.append(child.without_hidden())
        return shown

    def _descendants(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child._descendants()

    def _words(self):
        for child in self.children:
            yield from [child] if isinstance(child, str) else child._words()


class _Tree(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.root = [], Element("page")
        self._open = [self.root]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, attributes)
        self.elements.append(element)
        self._open[-1].children.append(element)
        if tag not in _EMPTY_TAGS:
            self._open.append(element)

    def handle_endtag(self, tag):
        if any(element["tag"] == tag for element in self._open):
            while self._open.pop()["tag"] != tag:
                pass

    def handle_data(self, data):
        self._open[-1].children.append(data)


class Page:
    def __init__(self, status, html, headers=None):
        self.status, self.html, self.headers = status, html, headers or {}

    @cached_property
    def _tree(self):
        return _Tree(self.html)

    @property
    def root(self):
        return self._tree.root

    @property
    def elements(self):
        return self._tree.elements

    @cached_property
    def text(self):
        return self.root.text

    def all(self, class_name=None, **wanted):
        return self.root.all(class_name, **wanted)

    def one(self, class_name=None, **wanted):
        return self.root.one(class_name, **wanted)

    @property
    def shown(self):
        return self.root.without_hidden()

    def having(self, **wanted):
        return [e for e in self.elements if all(e.get(k) == v for k, v in wanted.items())]

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]

    def numbers(self, attribute):
        return [int(value) for value in self.values(attribute)]

    @property
    def hidden_fields(self):
        return {field["name"]: field.get("value") or "" for field in self.having(type="hidden")}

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
        return self.having(id="primary")[0].get("value")

    @property
    def revision(self):
        return int(self.hidden_fields["revision"])
