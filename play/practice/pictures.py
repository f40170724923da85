"""Ten frames, part-whole pictures and number sentences, as HTML."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.web.templatetags.pieces import piece
from play.web.words import plus

UNKNOWN = "?"
_PART_SPACING = 46


@lru_cache(maxsize=512)
def ten_frames(groups: tuple[int, ...], gaps: int = 0, caption: str = "") -> SafeString:
    """Dots in a colour for each group, then rings for the `gaps` still to fill."""
    cells = [f"dot-{index % 2}" for index, size in enumerate(groups) for _ in range(size)]
    cells += ["gap"] * gaps
    placed = [(look, 12 + 20 * (n % 5), 12 + 20 * (n % 10 // 5)) for n, look in enumerate(cells)]
    frames = tuple(tuple(placed[start : start + 10]) for start in range(0, len(cells) or 1, 10))
    label = " and ".join(f"{size} dot{'s' * (size != 1)}" for size in groups)
    if gaps:
        label += ", with spaces to fill"
    return piece("practice/ten_frames.html", frames=frames, label=label, caption=caption)


@lru_cache(maxsize=512)
def part_whole(whole: int, parts: tuple[int | str, ...]) -> SafeString:
    width = _PART_SPACING * max(len(parts), 2)
    first = (width - _PART_SPACING * (len(parts) - 1)) // 2
    placed = tuple((part, first + _PART_SPACING * index) for index, part in enumerate(parts))
    spoken = " and ".join("what" if part == UNKNOWN else str(part) for part in parts)
    label = f"{whole} is made of {spoken}"
    return piece(
        "practice/part_whole.html",
        whole=whole,
        parts=placed,
        width=width,
        middle=width // 2,
        label=label,
    )


def sentence(parts: tuple[int | str, ...], whole: int | str) -> SafeString:
    return numerals(f"{plus(parts)} = {whole}")


def numerals(text: object) -> SafeString:
    length = len(str(text))
    size = "short" if length <= 2 else "long" if length > 14 else ""
    return format_html('<b class="numerals {}">{}</b>', size, text)
