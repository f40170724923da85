"""Finds words in the source that would reach a page without going through the catalogue."""

import ast
import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

NAMES = re.compile(r"Shut the Box|&\w+;")
WORD = re.compile(r"[^\W\d_]{2}")
SENTENCE = re.compile(r"^\W*[A-Z][a-z’]+\b(?![-_.]\w)|[a-z’]{2},? [a-z]+[ ,.?!]|\w [a-z]+[.?!]$")
SPOKEN_ATTRIBUTES = {"alt", "aria-label", "aria-description", "label", "placeholder", "title"}
LISTS_OF_WORDS = {"aria-keyshortcuts", "aria-pressed", "class", "content", "d", "hx-trigger"}
NOT_PROSE = {"code", "kbd", "script", "style"}
FOR_PROGRAMS = re.compile(
    r"gettext|^(_|cast|TypeVar)$|^re\.|^log|^(Attribute|Lookup|Runtime|Type|Value)Error$"
)
GAP = "\N{OBJECT REPLACEMENT CHARACTER}"


class _Prose(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []
        self.is_prose = True

    def handle_starttag(self, tag, attributes):
        self.is_prose &= tag not in NOT_PROSE
        for name, value in attributes:
            is_sentence = name not in LISTS_OF_WORDS and SENTENCE.search(value or "")
            if name in SPOKEN_ATTRIBUTES or is_sentence:
                self.note(value or "")

    def handle_endtag(self, tag):
        self.is_prose |= tag in NOT_PROSE

    def handle_data(self, data):
        if self.is_prose:
            self.note(data)

    def note(self, text):
        if WORD.search(NAMES.sub("", text)):
            self.found.append(" ".join(text.split()))


def in_template(source):
    html, quoted, until = [], [], None
    for token in Lexer(source).tokenize():
        tag = token.contents.split()[0] if token.token_type is TokenType.BLOCK else ""
        if until:
            until = None if tag == until else until
        elif token.token_type is TokenType.TEXT:
            html.append(token.contents)
        elif tag in ("blocktranslate", "comment"):
            until = f"end{tag}"
        elif tag == "block" and token.contents.endswith("class"):
            until = "endblock"
        elif token.token_type is not TokenType.COMMENT:
            html.append(" " if tag else GAP)
            if tag != "translate":
                quoted += re.findall(r"""(?<!_\()(?<=[ :=])["']([^"']+)["']""", token.contents)
    prose = _Prose()
    prose.feed("".join(html))
    prose.close()
    return prose.found + [text for text in quoted if SENTENCE.search(text)]


def _is_for_programs(node):
    """Documentation, what is marked, what is logged, and the errors that only a bug raises."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return True
        case ast.Call(func=called):
            return bool(FOR_PROGRAMS.search(ast.unparse(called)))
        case ast.Subscript(slice=ast.Constant()):
            return True
    return False


def _strings(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not _is_for_programs(node):
        types = (getattr(node, "annotation", None), getattr(node, "returns", None))
        for child in ast.iter_child_nodes(node):
            if child not in types:
                yield from _strings(child)


def in_python(source):
    return [text for text in _strings(ast.parse(source)) if SENTENCE.search(NAMES.sub("", text))]
