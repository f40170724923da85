"""The pictures beside a question. Whatever can be counted in one counts to the answer."""

from play.board.pictures import UNKNOWN, Picture, counters_leaving, numerals, part_whole, ten_frames
from play.learning.evidence import Level
from play.learning.facts import Asked, Sum, Way, is_tens


def things_to_count(asked: Asked) -> Picture:
    if asked.way is Way.TAKE:
        return counters_leaving(asked.total, asked.shown, worth=_worth(asked))
    if asked.way is Way.PART:
        return ten_frames((asked.shown,), gaps=asked.other, worth=_worth(asked))
    return ten_frames((asked.shown, asked.other), worth=_worth(asked))


def _worth(asked: Asked) -> int:
    return 10 if is_tens(asked.pair) else 1


def beside_the_dice(asked: Sum, level: Level) -> tuple[Picture, ...]:
    """The counters of Show me, where the dice's own dots cannot be counted to the answer."""
    if level is not Level.SHOW or not isinstance(asked, Asked):
        return ()
    fits_on_dice = asked.way is Way.TOTAL and asked.pair.high <= 10
    return () if fits_on_dice else (things_to_count(asked),)


def for_a_partner(asked: Asked, level: Level) -> tuple[Picture, ...]:
    """The pictures of Make N. A child who is trying gets the frames, with bare cells to fill."""
    if level is Level.TRY:
        frames = ten_frames((asked.shown,), spaces=asked.other)
        return (frames, part_whole(asked.total, (asked.shown, UNKNOWN)))
    return (numerals(asked), *beside_the_dice(asked, level))
