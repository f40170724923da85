"""Turn a saved turn into what the practice templates show."""

from dataclasses import dataclass
from typing import NamedTuple

from play.board.adding import COMPARE
from play.board.cycle import Look
from play.board.moves import Verb
from play.board.pictures import Picture, Scene, part_whole, sentence
from play.board.pieces import Button, Dice, Guard, Pick, Plaque, Tray, rack
from play.board.words import plus
from play.practice.ending import Ending, SummaryEntry, ending_of, summary_of
from play.practice.forms import link_to_set_up
from play.practice.learning.evidence import Level
from play.practice.learning.facts import Way
from play.practice.store import SavedTurn
from play.practice.tasks import game, sum_scenes
from play.practice.tasks.plans import Plan
from play.practice.tasks.questions import Ask
from play.practice.tasks.sum_scenes import solved
from play.practice.turn import Turn
from play.rules import Roll, Shut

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

LEAVING, CHEERING = "leaving", "cheering"  # values of Look.panel
ASK_WITH_SECONDS_LEFT = 60
_MOST_BOXES_DRAWN = 10

_CHECK = Button(Verb.NUMBER, "Check", icon=ICONS["tick"])
_PRIMARY = {
    Ask.ROLL: Button(Verb.ROLL_TWO, "Roll two dice", icon=ICONS["roll-2"]),
    Ask.DICE_TOTAL: _CHECK,
    Ask.TILES: Button(Verb.SHUT, "Shut tiles", icon=ICONS["tick"]),
    Ask.SCORE: _CHECK,
    # A finger that has pressed here all turn will press again, so this only cheers.
    Ask.NOTHING: Button(Verb.CHEER, "Hooray!", guard=Guard.LONG, icon=ICONS["star"]),
}
_HELP = Button(Verb.HELP, "Help me", "help", "before", icon=ICONS["help"])
_STUCK = Button(Verb.STUCK, "I can’t make it", "stuck", "before", icon=ICONS["cross"])
_ANOTHER = Button(
    Verb.ANOTHER_BOX, "Another box", "another", "before", Guard.LONG, icon=ICONS["box"]
)
_AGAIN = Button(
    Verb.TRY_AGAIN, "Try those again", "again", "after", Guard.LONG, icon=ICONS["again"]
)
_ONE_DIE = Button(Verb.ROLL_ONE, "Roll one die", "one-die", "after", key="o", icon=ICONS["roll-1"])
_WAYS = Button(
    Verb.COMBINATIONS, "Show combinations", "combinations", "after", key="c", icon=ICONS["ways"]
)
_HIDE_WAYS = _WAYS._replace(action=Verb.HIDE_COMBINATIONS, label="Hide combinations")


class Combination(NamedTuple):
    tiles: str  # that a tap on it ticks; none if it is only to look at
    picture: Picture


class RunningSum(NamedTuple):
    start: str
    goal: int


class PracticePrompt(NamedTuple):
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
class PracticeScreen:
    turn: Turn
    who: str
    event: str
    prompt: PracticePrompt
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
    def summary(self) -> dict[str, list[SummaryEntry]]:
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


def screen_of(saved: SavedTurn, look: Look, who: str = "", boxes_shut: int = 0) -> PracticeScreen:
    turn, left = saved.turn, saved.seconds_left
    ask, part, event = turn.question.ask, _part(turn), _event(turn, look)
    shown = hint(turn) if turn.help_step else scene(turn)
    has_pad = ask in (Ask.DICE_TOTAL, Ask.SCORE)
    message, is_help = look.message or _leading(turn), bool(turn.help_step)
    return PracticeScreen(
        turn=turn,
        who=who,
        event=event,
        prompt=PracticePrompt(
            message, shown.headline, shown.detail, is_help, _running_sum(turn, part)
        ),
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
    shows_part = asked and asked.way is Way.PART and turn.plan.traits.shows_part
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
    has_ways = question.ask is Ask.TILES and plan.traits.lists_ways and not turn.repeat
    # A list of every bond is a teacher's aid, not a child's.
    return _WAYS if has_ways and (plan.on_whiteboard or not turn.asked) else None


def _combinations(turn: Turn) -> list[Combination]:
    ways = sorted(turn.question.ways, key=len)  # so that the pairs stand together
    if turn.asked:
        ways = [(part, turn.plan.size - part) for part in turn.plan.parts]
    return [
        Combination("" if turn.asked else "+".join(map(str, way)), part_whole(sum(way), way))
        for way in ways
    ]


def scene(turn: Turn) -> Scene:
    question = turn.question
    if turn.repeat:
        asking = sum_scenes.asking(turn.repeat, turn.plan.level)
        return asking._replace(detail="You met this one before. Pick one tile.")
    if question.ask is Ask.NOTHING:
        return _ending_scene(turn)
    if turn.asked:
        draw = sum_scenes.asking_for_partner if turn.plan.traits.shows_part else sum_scenes.asking
        return draw(turn.asked, turn.plan.level)
    asking = game.asking(question, turn.plan.level)
    return _after_shutting(asking, last_sum(turn)) if question.ask is Ask.ROLL else asking


def last_sum(turn: Turn) -> tuple[int, ...]:
    """The parts of the sum just made, if that was the last thing to happen."""
    if asked := turn.last_asked:
        return (asked.shown, asked.other)
    action = turn.actions[-1] if turn.actions else None
    return action.tiles if isinstance(action, Shut) else ()


def _ending_scene(turn: Turn) -> Scene:
    question = turn.question
    if not question.open_tiles:
        return Scene("You shut the box!", "Well done.")
    score = f"You score {question.total}. Well played!"
    return Scene(f"No open tiles make {sum(question.given)}.", score)


def _after_shutting(asking: Scene, parts: tuple[int, ...]) -> Scene:
    if not parts:
        return asking
    total = sum(parts)
    if not parts[1:]:
        return asking._replace(detail=f"You shut {total}.")
    pictures = (part_whole(total, parts), sentence(parts, total))
    return Scene(asking.headline, f"{plus(parts)} = {total}.", pictures)


def hint(turn: Turn) -> Scene:
    """Help grows in steps: compare, then one part or counting on, then the whole answer."""
    if turn.asked:
        return sum_scenes.helping(turn.asked, turn.help_step, turn.tried)
    return game.helping(turn.question, turn.help_step, turn.tried)
