"""How many? The help for counting dots."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.board.adding import COMPARE, ONE_PART
from play.board.pictures import Scene, counted, numerals, ten_frames
from play.learning.facts import Counting


def helping(asked: Counting, step: int) -> Scene:
    count = asked.answer
    if step == COMPARE:
        return Scene(
            _("Touch each dot as you count."), _("Have another go."), (ten_frames((count,)),)
        )
    if step == ONE_PART:
        return Scene(_("Count the dots with me."), _("Where do you stop?"), (counted(count),))
    said = ngettext("There is %(count)d dot.", "There are %(count)d dots.", count)
    shut = _("Now shut %(tile)d.") % {"tile": count}
    return Scene(said % {"count": count}, shut, (counted(count), numerals(count)))
