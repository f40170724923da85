"""Turn a saved turn into what the practice templates show."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.board.cycle import ViewState
from play.board.help import solved
from play.board.pictures import Picture, Scene, part_whole
from play.board.pieces import Button, Dice, Pick, Plaque, Tray, rack
from play.learning.evidence import Level
from play.learning.facts import Asked
from play.practice.buttons import buttons_for
from play.practice.class_context import Child, ClassContext
from play.practice.ending import Ending, SummaryEntry, ending_of, summary_of
from play.practice.forms import link_to_set_up
from play.practice.scenes import hint, scene
from play.practice.store import PracticeSession, SavedTurn
from play.practice.tasks.plans import Plan
from play.practice.tasks.questions import Ask
from play.practice.tasks.throws import DealtDice, dice_for
from play.practice.turn import Turn
from play.rules import Roll

LEAVING, PASSING = "leaving", "passing"  # values of ViewState.panel
ASK_WITH_SECONDS_LEFT = 60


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


class Passing(NamedTuple):
    """What shows as the tablet passes to the partner: whose go ended, and their sum."""

    child: Child
    made: str


class Idle(NamedTuple):
    """Seconds until the tablet asks "Still there?", and until it is handed on."""

    ask_in: int
    wipe_in: int

    @classmethod
    def of(cls, saved: SavedTurn) -> "Idle | None":
        left = saved.seconds_left
        return None if left is None else cls(left - ASK_WITH_SECONDS_LEFT, left)

    @property
    def is_asking(self) -> bool:
        return self.ask_in <= 1

    @property
    def look_again_in(self) -> int:
        """Seconds until a page without JavaScript reloads, to ask or to hand on."""
        return self.wipe_in + 1 if self.is_asking else self.ask_in


@dataclass(frozen=True)
class PracticeScreen:
    turn: Turn
    practice: PracticeSession
    passed_by: Passing | None
    event: str
    prompt: PracticePrompt
    pictures: tuple[Picture, ...]
    tray: Tray
    buttons: tuple[Button, ...]
    part: int | None
    dice: DealtDice | None
    solved_dice: DealtDice | None  # the roll before, shown for a moment with its answer
    echo: list[str]
    typed: str | None  # None where there is no number pad
    combinations: list[Combination] | None
    ending: Ending | None
    is_leaving: bool

    @property
    def plan(self) -> Plan:
        return self.turn.plan

    @property
    def total_to_make(self) -> int:
        return self.turn.question.total + (self.part or 0)

    @property
    def summary(self) -> dict[str, list[SummaryEntry]]:
        return summary_of(self.turn)

    @property
    def looks(self) -> str:
        """The stage's classes."""
        turn = self.turn
        looks = {
            # Something below the box takes some of its room.
            "with-panel": (self.typed, self.combinations, self.ending) != (None, None, None),
            "dealt": self.dice,
            "shows-ways": self.combinations,
            "lid-down": turn.is_shut,
            f"in-pair go-{self.practice.seat}": self.practice.partner,
            # A pointing hand, for a first-timer who cannot read what to do.
            "shows-how": turn.is_first_ever and turn.is_untouched and turn.asked,
        }
        return " ".join(look for look, applies in looks.items() if applies)

    @property
    def rests_long(self) -> bool:
        """Whether the board shows an ending, or a tap on it would now act for another child."""
        return bool(self.ending or self.passed_by or self.is_leaving or self.practice.is_in_doubt)

    @property
    def must_ask_before_leaving(self) -> bool:
        return bool(self.practice.partner) or not (self.turn.is_over or self.turn.is_untouched)

    @property
    def set_up_link(self) -> str:
        return link_to_set_up(self.plan)


def practice_screen(
    practice: PracticeSession, saved: SavedTurn, look: ViewState, class_context: ClassContext
) -> PracticeScreen:
    turn = saved.turn
    passed_by = _passing(practice, look, class_context)
    ask, part, event = turn.question.ask, _part(turn), _event(turn, look)
    shown = hint(turn) if turn.help_step else scene(turn)
    has_pad = ask in (Ask.DICE_TOTAL, Ask.SCORE)
    message, is_help = look.message or _leading(turn), bool(turn.help_step)
    dice, last = None, None if turn.check else turn.last_asked
    if turn.asked and part is None and not is_help:
        dice = dice_for(turn.asked, turn.level, has_mat=bool(shown.pictures))
    return PracticeScreen(
        turn=turn,
        practice=practice,
        passed_by=passed_by,
        event="star" if passed_by else event,
        prompt=PracticePrompt(
            message, shown.headline, shown.detail, is_help, _running_sum(turn, part)
        ),
        pictures=() if turn.shows_ways and turn.plan.on_whiteboard else shown.pictures,
        tray=_tray(turn, look, event, shown),
        buttons=buttons_for(turn, practice, class_context),
        part=part,
        dice=dice,
        solved_dice=dice_for(last, turn.level) if last and event == "shut-roll" else None,
        echo=[] if practice.partner or turn.check else _echo(turn),
        typed=(str(turn.question.total) if turn.is_led else look.typed) if has_pad else None,
        combinations=_combinations(turn) if turn.shows_ways else None,
        ending=ending_of(turn) if turn.is_over else None,
        is_leaving=look.panel == LEAVING,
    )


def _passing(
    practice: PracticeSession, look: ViewState, class_context: ClassContext
) -> Passing | None:
    if look.panel != PASSING or not practice.partner:
        return None
    last = None if practice.partner.check else practice.partner.last_asked
    return Passing(
        class_context.children[1], "" if practice.partner.is_over or not last else solved(last)
    )


def _event(turn: Turn, look: ViewState) -> str:
    """The name of the sound and motion that this response plays."""
    if turn.tried and not (turn.is_led or look.ticked):
        return "not-that"
    if not look.just_moved or turn.is_answered:
        return ""
    if turn.asked and not turn.plan.traits.shows_part:
        return "shut-roll" if turn.actions else "roll"
    if not turn.actions:
        return ""
    if isinstance(turn.actions[-1], Roll):
        return "" if turn.settled else "roll"
    return "shut" if turn.question.open_tiles else "shut-box"


def _tray(turn: Turn, look: ViewState, event: str, shown: Scene) -> Tray:
    question = turn.question
    tiles = rack(
        turn.tiles,
        question.open_tiles,
        ticked=look.ticked or (turn.way_to_show if turn.is_led else ()),
        falling=turn.last_shut if event.startswith("shut") else (),
        wrong=turn.tried if event == "not-that" and question.ask is Ask.TILES else (),
        is_live=question.ask is Ask.TILES,
        pick=Pick.ONE if turn.takes_one_tile else Pick.SEVERAL,
    )
    dice = plaque = None
    if turn.is_over:
        score = question.total
        plaque = Plaque(_("Score"), score, score) if score else Plaque(_("Box shut!"), "★", 0)
    if question.ask is Ask.ROLL:
        dice = None if shown.pictures else Dice(is_resting=True, can_roll=True)
    elif (
        question.given
        and question.open_tiles
        and not (question.ask is Ask.SCORE and turn.help_step)
    ):
        dice = Dice(question.given, is_tumbling=event == "roll").beside(shown.pictures)
    return Tray(tiles, dice, plaque, has_confetti=event == "shut-box")


def _leading(turn: Turn) -> str:
    if not turn.is_led:
        return ""
    if turn.question.ask is not Ask.TILES:
        return _("Here it is. Press the big button.")
    return (
        _("It is picked for you. Press the big button.")
        if turn.question.ways
        else _("Press the ✕.")
    )


def _part(turn: Turn) -> int | None:
    asked = turn.asked
    return asked.shown if isinstance(asked, Asked) and turn.plan.traits.shows_part else None


def _running_sum(turn: Turn, part: int | None) -> RunningSum | None:
    """The sum of the picked tiles so far. It is hidden where it would tell the answer."""
    can_be_summed = turn.question.ask is Ask.TILES and (part is not None or not turn.asked)
    if not can_be_summed or turn.level is not Level.SHOW:
        return None
    return RunningSum("" if part is None else str(part), turn.question.total + (part or 0))


def _echo(turn: Turn) -> list[str]:
    """The sum just made, after the other ways that its fact has come up in this box."""
    last, asked = turn.last_asked, turn.asked
    if not last or not asked or turn.is_answered or last.about == asked.about:
        return []
    family = [solved(past) for past, _outcome in turn.rolls if past.about == last.about]
    return [*dict.fromkeys(each for each in family if each != family[-1]), family[-1]][-3:]


def _combinations(turn: Turn) -> list[Combination]:
    ways = sorted(turn.question.ways, key=len)  # so that the pairs stand together
    if turn.asked:
        ways = list(turn.plan.bonds)
    return [
        Combination("" if turn.asked else "+".join(map(str, way)), part_whole(sum(way), way))
        for way in ways
    ]
