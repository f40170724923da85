"""The class list's page as a teacher works it, and the sample lists."""

import json
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from tests.helpers.cast import at
from tests.helpers.known_dice import DATA
from tests.helpers.pages import Page

LISTS = DATA / "class-lists"
USUAL_NAMES = ["Amara", "Ben", "Chloé", "Dev"]


def workbook(**sheets):
    book, content = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
            cell.data_type = "s"  # "=Sam" is a name
    book.save(content)
    return content.getvalue()


class ListPage:
    def __init__(self, teacher, classroom):
        self.client, self.page = teacher.client, teacher.get(at(classroom, "list/"))

    def paste(self, text):
        return self.type(text).press("Read it again" if self.names else "Preview")

    def upload(self, file_name, content):
        button = "Read it again" if self.names else "Preview"
        return self.press(button, file=SimpleUploadedFile(file_name, content))

    def type(self, text):
        self.page.root.one(tag="textarea").children = ["\n" + text]
        return self

    @property
    def pasted(self):
        return "".join(self.page.root.one(tag="textarea").children).removeprefix("\n")

    @property
    def names(self):
        return [field["value"] for field in self.page.root.all(name="name")]

    @property
    def statuses(self):
        return [row.one("status").text for row in self.page.root.all(data_status=True)]

    @property
    def columns(self):
        menus = self.page.root.one(id="columns").all(tag="select")
        return [_chosen(menu)["value"] for menu in menus]

    @property
    def left_out(self):
        return {
            group.one(tag="legend").text: [line.text for line in group.all(tag="label")]
            for section in self.page.root.all(id="left-out")
            for group in section.all(tag="fieldset")
        }

    @property
    def doubts(self):
        return [doubt["data-doubt"] for doubt in self.page.root.all(data_doubt=True)]

    @property
    def error(self):
        return self.page.root.all("error")[0].text

    def row(self, name):
        return self.page.root.all(data_status=True)[self.names.index(name)]

    def edit(self, name, to):
        self.row(name).one(name="name")["value"] = to
        return self

    def answer(self, name, words):
        _pick(self.row(name), words)
        return self

    def use_columns(self, *uses):
        for menu, use in zip(self.page.root.one(id="columns").all(tag="th"), uses, strict=True):
            _pick(menu, use)
        return self

    def tick(self, words):
        _pick(self.page.root, words)
        return self

    def press(self, words, **extra):
        form = self.page.root.one("class-list")
        [button] = [b for b in form.all(tag="button") if b.text.startswith(words)]
        fields = {"list": [self.pasted]}
        for control in form.all(name=True):
            if (value := _sent(control, button)) is not None:
                fields.setdefault(control["name"], []).append(value)
        self._sent = button.get("formaction", form["action"]), fields | extra
        return self.send_again()

    def save(self):
        return self.press("Save pupils")

    def send_again(self):
        response = self.client.post(*self._sent, follow=True)
        self.page = Page(response.status_code, response.content.decode(), response.headers)
        return self


def _pick(within, words):
    for option in within.all(tag="option"):
        if option.text.startswith(words):
            for other in within.all(tag="option"):
                other.pop("selected", None)
            option["selected"] = ""
            return
    label = next(label for label in within.all(tag="label") if label.text.startswith(words))
    label.one(tag="input")["checked"] = ""


def _chosen(menu):
    return (menu.all(selected=True) or menu.all(tag="option"))[0]


def _sent(control, button):
    if control["tag"] == "select":
        return _chosen(control)["value"]
    is_unticked = control.get("type") in ("checkbox", "radio") and "checked" not in control
    is_unpressed = control["tag"] == "button" and control is not button
    return None if is_unticked or is_unpressed else control.get("value")


def _in_files():
    expected = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
    return {file: ((LISTS / file).read_bytes().decode(), names) for file, names in expected.items()}


def _more_shapes():
    shapes = {}
    for shape in (LISTS / "more-shapes.lists").read_text(encoding="utf-8").split("\n== ")[1:]:
        top, _, text = shape.partition("\n")
        title, _, names = top.partition(": ")
        shapes[title] = text.replace("→", "\t"), names.split(" | ") if names else USUAL_NAMES
    return shapes


SAMPLES = _in_files() | _more_shapes()
