"""Turn a saved turn into what the practice templates show."""

from dataclasses import dataclass
from typing import NamedTuple

from play.practice.ending import Ending, Line, ending_of, summary_of
from play.practice.facts import Way
from play.practice.forms import link_to_set_up
from play.practice.hints import hint
from play.practice.icons import ICONS
from play.practice.plans import Level, Plan
from play.practice.questions import Ask
from play.practice.scenes import last_sum, scene
from play.practice.store import SavedTurn
from play.practice.sum_scenes import solved
from play.practice.turn import COMPARE, Turn
from play.rules import Roll
from play.web.cycle import Look
from play.web.pictures import Picture, part_whole
from play.web.pieces import Button, Dice, Guard, Pick, Plaque, Tray, rack

LEAVING, CHEERING = "leaving", "cheering"  # values of Look.panel
ASK_WITH_SECONDS_LEFT = 60
_MOST_BOXES_DRAWN = 10

_CHECK = Button("number", "Check", icon=ICONS["tick"])
_PRIMARY = {
    Ask.ROLL: Button("roll-2", "Roll two dice", icon=ICONS["roll-2"]),
    Ask.DICE_TOTAL: _CHECK,
    Ask.TILES: Button("shut", "Shut tiles", icon=ICONS["tick"]),
    Ask.SCORE: _CHECK,
    # A finger that has pressed here all turn will press again, so this only cheers.
    Ask.NOTHING: Button("cheer", "Hooray!", guard=Guard.LONG, icon=ICONS["star"]),
}
_HELP = Button("help", "Help me", "help", "before", icon=ICONS["help"])
_STUCK = Button("stuck", "I can’t make it", "stuck", "before", icon=ICONS["cross"])
_ANOTHER = Button("another-box", "Another box", "another", "before", Guard.LONG, icon=ICONS["box"])
_AGAIN = Button("try-again", "Try those again", "again", "after", Guard.LONG, icon=ICONS["again"])
_ONE_DIE = Button("roll-1", "Roll one die", "one-die", "after", key="o", icon=ICONS["roll-1"])
_WAYS = Button(
    "combinations", "Show combinations", "combinations", "after", key="c", icon=ICONS["ways"]
)
_HIDE_WAYS = _WAYS._replace(action="hide-combinations", label="Hide combinations")


class Combination(NamedTuple):
    tiles: str  # that a tap on it ticks; none if it is only to look at
    picture: Picture


class RunningSum(NamedTuple):
    start: str
    goal: int


class Prompt(NamedTuple):
    message: str
    headline: str
    detail: str
    is_help: bool
    running_sum: RunningSum | None


class Idle(NamedTuple):
    """Seconds until the tablet asks "Still there?", and until it is handed on."""

    ask_in: int
    wipe_in: int

    @property
    def is_asking(self) -> bool:
        return self.ask_in <= 1

    @property
    def look_again_in(self) -> int:
        """Without JavaScript, the page reloads to do each."""
        return self.wipe_in + 1 if self.is_asking else self.ask_in


@dataclass(frozen=True)
class Screen:
    turn: Turn
    who: str
    event: str
    prompt: Prompt
    pictures: tuple[Picture, ...]
    tray: Tray
    buttons: tuple[Button, ...]
    part: int | None
    echo: str
    typed: str | None  # None where there is no number pad
    combinations: list[Combination] | None
    ending: Ending | None
    boxes_shut: int
    is_leaving: bool
    idle: Idle | None

    @property
    def plan(self) -> Plan:
        return self.turn.plan

    @property
    def summary(self) -> dict[str, list[Line]]:
        return summary_of(self.turn)

    @property
    def has_shelf(self) -> bool:
        """Whether something below the box takes some of its room."""
        return (self.typed, self.combinations, self.ending) != (None, None, None)

    @property
    def boxes_drawn(self) -> range:
        return range(min(self.boxes_shut, _MOST_BOXES_DRAWN))

    @property
    def must_ask_before_leaving(self) -> bool:
        return not (self.turn.is_over or self.turn.is_untouched)

    @property
    def set_up_link(self) -> str:
        return link_to_set_up(self.plan)


def screen_of(saved: SavedTurn, look: Look, who: str = "", boxes_shut: int = 0) -> Screen:
    turn, left = saved.turn, saved.seconds_left
    ask, part, event = turn.question.ask, _part(turn), _event(turn, look)
    shown = hint(turn) if turn.help_step else scene(turn)
    has_pad = ask in (Ask.DICE_TOTAL, Ask.SCORE)
    message, is_help = look.message or _leading(turn), bool(turn.help_step)
    return Screen(
        turn=turn,
        who=who,
        event=event,
        prompt=Prompt(message, shown.headline, shown.detail, is_help, _running_sum(turn, part)),
        pictures=shown.pictures,
        tray=_tray(turn, look, event, has_pictures=bool(shown.pictures)),
        buttons=(_PRIMARY[ask], *filter(None, (_before(turn), _after(turn)))),
        part=part,
        echo=_echo(turn),
        typed=(str(turn.question.total) if turn.is_led else look.typed) if has_pad else None,
        combinations=_combinations(turn) if turn.shows_ways else None,
        ending=ending_of(turn) if turn.is_over else None,
        boxes_shut=boxes_shut,
        is_leaving=look.panel == LEAVING,
        idle=None if left is None else Idle(left - ASK_WITH_SECONDS_LEFT, left),
    )


def _event(turn: Turn, look: Look) -> str:
    """What to sound and move."""
    if look.panel == CHEERING:
        return "shut-box"
    if not look.just_moved or not turn.actions or turn.is_answered:
        return ""
    if isinstance(turn.actions[-1], Roll) and not turn.is_repeating:
        return "" if turn.settled else "roll"
    return "shut" if turn.question.open_tiles else "shut-box"


def _tray(turn: Turn, look: Look, event: str, has_pictures: bool) -> Tray:
    question = turn.question
    tiles = rack(
        turn.tiles,
        question.open_tiles,
        ticked=look.ticked or _ticked_by_help(turn),
        falling=_just_shut(turn) if event.startswith("shut") else (),
        is_live=question.ask is Ask.TILES,
        pick=Pick.ONE if turn.sums or turn.repeat else Pick.SEVERAL,
    )
    dice = plaque = None
    if turn.is_over:
        score = question.total
        plaque = Plaque("Score", score, score) if score else Plaque("Box shut!", "★", 0)
    if question.ask is Ask.ROLL:
        dice = None if has_pictures else Dice(is_resting=True, can_roll=True)
    elif question.open_tiles and not turn.asked:
        dice = Dice(question.given, is_tumbling=event == "roll")
    return Tray(tiles, dice, plaque, has_confetti=event == "shut-box")


def _just_shut(turn: Turn) -> tuple[int, ...]:
    if turn.repeat:
        return ()
    if turn.repeated:
        return tuple(set(turn.tiles) - turn.question.open_tiles)
    return (turn.last_asked.answer,) if turn.last_asked else last_sum(turn)


def _ticked_by_help(turn: Turn) -> tuple[int, ...]:
    if turn.is_led:
        return turn.question.way_to_show
    # Later help names other tiles, and lifted wrong ones would look like the ones it means.
    return turn.tried if turn.help_step == COMPARE else ()


def _leading(turn: Turn) -> str:
    if not turn.is_led:
        return ""
    if turn.question.ask is not Ask.TILES:
        return "Here it is. Press the big button."
    return "It is picked for you. Press the big button." if turn.question.ways else "Press the ✕."


def _part(turn: Turn) -> int | None:
    asked = turn.asked
    shows_part = asked and asked.way is Way.PART and turn.plan.definition.shows_part
    return asked.shown if asked and shows_part else None


def _running_sum(turn: Turn, part: int | None) -> RunningSum | None:
    """Not where the goal is the answer, or the sum is a taking away."""
    can_be_summed = turn.question.ask is Ask.TILES and (part is not None or not turn.asked)
    if not can_be_summed or turn.plan.level is not Level.SHOW:
        return None
    return RunningSum("" if part is None else str(part), turn.question.total)


def _echo(turn: Turn) -> str:
    """The sum just made, unless it would answer this one."""
    last, asked = turn.last_asked, turn.asked
    if not last or not asked or turn.is_answered or turn.help_step or last.pair == asked.pair:
        return ""
    return solved(last)


def _before(turn: Turn) -> Button | None:
    ask = turn.question.ask
    if ask is Ask.TILES and not turn.asked and turn.plan.level is Level.OWN:
        return _STUCK
    return {Ask.ROLL: None, Ask.NOTHING: _ANOTHER}.get(ask, _HELP)


def _after(turn: Turn) -> Button | None:
    question, plan = turn.question, turn.plan
    if turn.is_over:
        return _AGAIN if turn.to_repeat else None
    if turn.shows_ways:
        return _HIDE_WAYS
    if question.may_roll_one_die:
        return _ONE_DIE
    has_ways = question.ask is Ask.TILES and plan.definition.ways and not turn.repeat
    # A list of every bond is a teacher's aid, not a child's.
    return _WAYS if has_ways and (plan.on_whiteboard or not turn.asked) else None


def _combinations(turn: Turn) -> list[Combination]:
    find_ways = turn.plan.definition.ways
    return [
        Combination("" if turn.asked else "+".join(map(str, way)), part_whole(sum(way), way))
        for way in (find_ways(turn) if find_ways else ())
    ]
