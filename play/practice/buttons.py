"""The buttons under a practice box."""

from django.utils.translation import gettext_lazy

from play.board.moves import Verb
from play.board.pieces import Button
from play.learning.evidence import Level
from play.practice.class_context import ClassContext
from play.practice.store import PracticeSession
from play.practice.tasks.questions import ANSWERABLE, Ask
from play.practice.turn import Turn

# A picture for each button, for children who cannot read it yet: SVG paths, 24 by 24.
ICONS = {
    "roll-2": "M2 9h9v9H2zM13 5h9v9h-9zM6.5 13.5h0M16 8h0M19 11h0",
    "roll-1": "M5 5h14v14H5zM12 12h0",
    "tick": "M4 13l5 5L20 6",
    "cross": "M6 6l12 12M18 6 6 18",
    "next-pupil": "M8 11a3 3 0 1 1 .1 0M2 20a6 6 0 0 1 12 0M15 11h7l-3-3m3 3-3 3",
    "help": "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20h0",
    "ways": "M12 8a2.5 2.5 0 1 1 .1 0M5 21a2.5 2.5 0 1 1 .1 0M19 21a2.5 2.5 0 1 1 .1 0"
    "M10 8l-4 8M14 8l4 8",
    "start": "M7 4v16l13-8z",
    "speak": "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "star": "m12 2.5 2.9 6.3 6.8.8-5 4.6 1.3 6.8-6-3.4L6 21l1.3-6.8-5-4.6 6.8-.8z",
    "again": "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
    "box": "M2 11h20v9H2zM6 11V5M12 11V5M18 11V5",
}

_CHECK = Button(Verb.NUMBER, gettext_lazy("Check"), icon=ICONS["tick"])
_PRIMARY = {
    Ask.ROLL: Button(Verb.ROLL_TWO, gettext_lazy("Roll two dice"), icon=ICONS["roll-2"]),
    Ask.DICE_TOTAL: _CHECK,
    Ask.TILES: Button(Verb.SHUT, gettext_lazy("Shut tiles"), icon=ICONS["tick"]),
    Ask.SCORE: _CHECK,
    Ask.NOTHING: Button(Verb.ANOTHER_BOX, gettext_lazy("Another box"), icon=ICONS["box"]),
}
_HELP = Button(Verb.HELP, gettext_lazy("Help me"), "help", "before", icon=ICONS["help"])
_STUCK = Button(Verb.STUCK, gettext_lazy("I can’t make it"), "stuck", "before", icon=ICONS["cross"])
_CARRY_ON = Button(Verb.CARRY_ON, gettext_lazy("Carry on"), icon=ICONS["start"])
_HAND_ON = Button(Verb.NEXT_PUPIL, gettext_lazy("Next pupil"), icon=ICONS["next-pupil"])
_ONE_DIE = Button(
    Verb.ROLL_ONE, gettext_lazy("Roll one die"), "one-die", "after", key="o", icon=ICONS["roll-1"]
)
_WAYS = Button(
    Verb.COMBINATIONS,
    gettext_lazy("Show combinations"),
    "combinations",
    "after",
    key="c",
    icon=ICONS["ways"],
)
_HIDE_WAYS = _WAYS._replace(action=Verb.HIDE_COMBINATIONS, label=gettext_lazy("Hide combinations"))


def buttons_for(
    turn: Turn, practice: PracticeSession, class_context: ClassContext
) -> tuple[Button, ...]:
    buttons = [_PRIMARY[turn.question.ask], _before(turn), _after(turn)]
    if turn.is_over and practice.partner and not practice.partner.is_over:
        buttons = [_CARRY_ON._replace(note=class_context.children[1].animal)]
    elif turn.is_over and class_context.has_had_enough:
        next_up = class_context.next_up
        buttons = [_HAND_ON._replace(note=next_up.animal if next_up else "")]
    return tuple(filter(None, buttons))


def _before(turn: Turn) -> Button | None:
    ask = turn.question.ask
    if ask is Ask.TILES and not turn.asked and turn.plan.level is Level.OWN:
        return _STUCK
    return _HELP if ask in ANSWERABLE and not turn.check else None


def _after(turn: Turn) -> Button | None:
    question, plan = turn.question, turn.plan
    if turn.shows_ways:
        return _HIDE_WAYS
    if question.may_roll_one_die:
        return _ONE_DIE
    has_ways = question.ask is Ask.TILES and plan.traits.lists_ways
    # A list of every bond is a teacher's aid, not a child's.
    return _WAYS if has_ways and (plan.on_whiteboard or not turn.asked) else None
