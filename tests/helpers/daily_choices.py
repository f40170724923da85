"""Answering a day's five choices."""

from datetime import date

from play.analysis.daily_choices import choices_for
from play.base.notation import write_actions


def answer_choices(player, day, places):
    """A place is 0 for the best answer."""
    for place in places:
        fields = player.get(f"/today/choices/?day={day}").hidden_fields
        puzzle = choices_for(date.fromisoformat(day))[int(fields["number"]) - 1]
        answer = write_actions((puzzle.options()[place].action,))
        player.post("/today/choices/", fields | {"answer": answer})
    return player.page
