"""The buttons that a game offers as it stands."""

from django.urls import reverse
from django.utils.html import format_html

from play.rules import Game, Step
from play.web import words
from play.web.commands import other_size
from play.web.cycle import Look
from play.web.pauses import Pause
from play.web.pieces import Button, Guard
from play.web.sitting import Layout, Sitting
from play.web.venue import Venue

ASKING_TO_SWITCH = (
    Button("board", "Keep playing"),
    Button("switch-anyway", "Yes, switch", "switch-anyway", "after", Guard.LONG),
)
_RETRY = Button("retry", "Retry", "retry", "before", Guard.LONG)
_LAST_GAME = Button("last-game", "Back to the last game", "last-game", "before", Guard.LONG)


def guard(sitting: Sitting, look: Look) -> Guard:
    """Long wherever a late second tap would act for someone else, or lose what is on show."""
    game, replaced = sitting.game, sitting.last_game
    if game.round.is_over:
        return Guard.LONG
    if look.ticked is not None and look.panel != "move":
        return Guard.SHORT  # the same player is still at the same choice
    if replaced and not replaced.game.round.is_over:
        return Guard.LONG  # a roll would close the way back
    if not game.actions:
        return Guard.SHORT if game.setup.is_solo else Guard.LONG
    return Guard.SHORT if game.last_mover in (None, game.round.seat) else Guard.LONG


def controls(sitting: Sitting, look: Look, venue: Venue) -> tuple[Button, ...]:
    """The big button, and one on each side of it."""
    rest = guard(sitting, look)
    if venue.has_fixed_dice and sitting.game.round.is_over:
        return (Button("", "Review", guard=rest, url=venue.review_url), _RETRY)
    action, label = _next_step(sitting.game)
    primary = Button(action, label, guard=rest)
    offered = (primary, _before(sitting, venue), _after(sitting, look, venue, rest))
    return tuple(button for button in offered if button)


def in_pause(pause: Pause, look: Look) -> tuple[Button, ...]:
    carry_on = f"carry-on:{pause.number}"
    if not pause.asks_for_score:
        return (Button(carry_on, "Carry on", guard=Guard.LONG),)
    rest = Guard.SHORT if look.typed or look.help_step else Guard.LONG
    return (
        Button(f"score:{pause.number}", "Check my score", guard=rest),
        Button(carry_on, "Tell me", "tell-me", "after", Guard.LONG),
    )


def quiet(sitting: Sitting, venue: Venue) -> tuple[Button, ...]:
    """Those below the fold, which start afresh or change the box."""
    game = sitting.game
    can_restart = not game.round.is_over and not game.setup.is_match
    offered = []
    if can_restart and venue.allows_retry(sitting):
        offered.append(("retry", "Retry"))
    if not venue.has_fixed_dice:
        if can_restart:
            offered.append(("new-dice", "New dice"))
        if game.setup.is_solo:
            offered.append(("switch", f"Switch to {other_size(game)} tiles"))
        if sitting.last_game and _before(sitting, venue) is not _LAST_GAME:
            offered.append((_LAST_GAME.action, _LAST_GAME.label))
    return tuple(Button(action, label, action, "quiet") for action, label in offered)


def other_layout(sitting: Sitting) -> Button | None:
    if not sitting.fits_the_table:
        return None
    if sitting.is_at_the_table:
        return Button(f"layout:{Layout.PASS}", "Pass the box instead", "layout", "quiet")
    return Button(f"layout:{Layout.TABLE}", "Play round the table", "layout", "quiet")


def _next_step(game: Game) -> tuple[str, str]:
    if game.round.step is Step.ROLL:
        return "roll-2", "Roll two dice"
    if game.round.step is Step.SHUT:
        return "shut", "Shut tiles"
    if not game.is_over:
        return "next-round", "Next round"
    return "new-dice", "Rematch" if game.setup.is_match else "New dice"


def _before(sitting: Sitting, venue: Venue) -> Button | None:
    game = sitting.game
    if sitting.can_take_back:
        return _take_back(game)
    if venue.has_fixed_dice:
        return None
    if game.round.is_over and not game.setup.is_match:
        return _RETRY
    return _LAST_GAME if sitting.last_game else None


def _take_back(game: Game) -> Button:
    note = ""
    if not game.setup.is_solo:
        mover = game.setup.players[game.round_before.seat]
        named = format_html("{name}’s move", name=words.name(mover))
        note = "the last move" if words.is_long(mover) else named
    place = "before" if game.can_take_back_unseen else "before if-racks-show"
    return Button("take-back", "Take back", "take-back", place, Guard.NONE, key="t", note=note)


def _after(sitting: Sitting, look: Look, venue: Venue, rest: Guard) -> Button | None:
    game, now = sitting.game, sitting.game.round
    if now.is_over:
        return Button("", "Review", "review", "after", rest, url=venue.review_url)
    if now.may_roll_one_die:
        return Button("roll-1", "Roll one die", "one-die", "after", rest, key="o")
    if now.step is Step.SHUT and now.seat not in sitting.adders:
        if look.panel == "combinations":
            return Button("board", "Hide combinations", "combinations", "after", key="c")
        return Button("combinations", "Show combinations", "combinations", "after", key="c")
    is_first_screen = game.setup.is_solo and not (game.is_under_way or sitting.last_game)
    if is_first_screen and not venue.has_fixed_dice:
        url = f"{reverse('new')}?together"
        return Button("", "Play together", "together", "after", Guard.NONE, url=url)
    return None
