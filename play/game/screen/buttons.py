"""The buttons that a game offers as it stands."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from play.base.text import Text
from play.board import words
from play.board.cycle import ViewState
from play.board.moves import Verb
from play.board.pieces import Button
from play.game import real_dice
from play.game.new.forms import computers_name
from play.game.session import GameSession, Layout, Pause, other_size
from play.rules import Character, Game, Phase

ASKING_TO_SWITCH = (
    Button(Verb.BOARD, gettext_lazy("Keep playing")),
    Button(Verb.SWITCH_ANYWAY, gettext_lazy("Yes, switch"), "switch-anyway", "after"),
)
_RETRY = Button(Verb.RETRY, gettext_lazy("Retry"), "retry", "before")
_CHANGE_FACES = Button(
    Verb.TAKE_BACK, gettext_lazy("Change the dice"), "take-back", "before", key="t"
)
_LAST_GAME = Button(Verb.LAST_GAME, gettext_lazy("Back to the last game"), "last-game", "before")


def controls(state: GameSession, view: ViewState) -> tuple[Button, ...]:
    """The big button, and one on each side of it."""
    action, label = _next_step(state.game)
    offered = (Button(action, label), _before(state), _after(state, view))
    return tuple(button for button in offered if button)


def in_pause(state: GameSession, pause: Pause) -> tuple[Button, ...]:
    change = (_CHANGE_FACES,) if state.can_change_faces else ()
    carry_on = f"{Verb.CARRY_ON}:{pause.number}"
    if not pause.asks_for_score:
        return (Button(carry_on, _("Carry on")), *change)
    return (
        Button(f"{Verb.SCORE}:{pause.number}", _("Check my score")),
        Button(carry_on, _("Tell me"), "tell-me", "after"),
        *change,
    )


def quiet(state: GameSession) -> tuple[Button, ...]:
    """The small buttons below the fold, which start afresh or change the box."""
    game = state.game
    can_restart = not game.round.is_over and not game.setup.is_match
    offered: list[tuple[str, Text]] = []
    if can_restart and state.allows_retry and not game.setup.real_dice:
        offered.append((Verb.RETRY, _("Retry")))
    if not state.day:
        if can_restart:
            label = _("Start again") if game.setup.real_dice else _("New dice")
            offered.append((Verb.NEW_DICE, label))
        elif game.is_over and not (game.setup.is_solo or game.setup.real_dice):
            offered.append((Verb.NEW_DICE, _("Rematch") if game.setup.is_match else _("New dice")))
        if game.setup.is_solo:
            size = other_size(game)
            switch = ngettext("Switch to %(size)d tile", "Switch to %(size)d tiles", size)
            offered.append((Verb.SWITCH, switch % {"size": size}))
        if state.last_game and _before(state) is not _LAST_GAME:
            offered.append((_LAST_GAME.action, _LAST_GAME.label))
        offered += _opponents(state)
    quick = _("Turn quick play off") if state.is_quick else _("Turn quick play on")
    return (
        *(Button(action, label, action.replace(":", "-"), "quiet") for action, label in offered),
        Button(f"{Verb.QUICK}:{'off' if state.is_quick else 'on'}", quick, "quick", "quiet"),
    )


def is_first_screen(state: GameSession) -> bool:
    game = state.game
    is_untouched = not (game.actions or game.earlier_rounds or state.last_game)
    has_other_dice = state.day or game.setup.real_dice
    return game.setup.is_solo and is_untouched and not has_other_dice


def next_opponent(game: Game) -> Button | None:
    """What a result against the computer offers: the next character up, or the first again."""
    if not (game.is_over and game.setup.computer):
        return None
    others, in_turn = _other_characters(game), [*Character, *Character]
    after = in_turn[in_turn.index(game.setup.computer) :]
    return next((others[character] for character in after if character in others), None)


def _other_characters(game: Game) -> dict[Character, Button]:
    return {
        other: Button(
            f"{Verb.COMPUTER}:{other}",
            _("Play against %(name)s") % {"name": words.called(computers_name(other))},
            f"computer-{other}",
            "another",
        )
        for other in Character
        if game.setup.computer and computers_name(other) not in game.setup.players
    }


def _opponents(state: GameSession) -> list[tuple[str, Text]]:
    game = state.game
    if game.is_under_way or game.setup.real_dice or is_first_screen(state):
        return []
    if game.setup.is_solo:
        return [_play_the_computer()]
    others = _other_characters(game).values()
    return [(other.action, other.label) for other in others if other != next_opponent(game)]


def _play_the_computer() -> tuple[str, str]:
    return f"{Verb.COMPUTER}:{Character.GENTLE}", _("Play the computer")


def other_layout(state: GameSession) -> Button | None:
    if not state.fits_the_table:
        return None
    if state.is_at_the_table:
        return Button(f"{Verb.LAYOUT}:{Layout.PASS}", _("Pass the box instead"), "layout", "quiet")
    return Button(f"{Verb.LAYOUT}:{Layout.TABLE}", _("Play round the table"), "layout", "quiet")


def _next_step(game: Game) -> tuple[Verb, str]:
    if game.round.wants_faces:
        return Verb.FACES, _("That is my roll")
    if game.round.step is Phase.ROLL:
        return Verb.ROLL_TWO, _("Roll two dice")
    if game.round.step is Phase.SHUT:
        return Verb.SHUT, _("Shut tiles")
    if not game.is_over:
        return Verb.NEXT_ROUND, _("Next round")
    if game.setup.real_dice or not game.setup.is_solo:
        return Verb.NEW_DICE, _("Play again")
    return Verb.NEW_DICE, _("Rematch") if game.setup.is_match else _("New dice")


def _before(state: GameSession) -> Button | None:
    game = state.game
    if state.can_change_faces:
        return _CHANGE_FACES
    if state.can_take_back:
        return _take_back(game)
    if game.round.is_over and not (game.setup.is_match or game.setup.real_dice):
        return _RETRY
    if is_first_screen(state):
        return Button(*_play_the_computer(), "computer", "before")
    return _LAST_GAME if state.last_game else None


def _take_back(game: Game) -> Button:
    note = ""
    if not game.setup.is_solo:
        mover = game.setup.players[game.round_before.seat]
        named = words.filled(_("%(name)s’s move"), name=words.name(mover))
        note = _("the last move") if words.is_long(mover) else named
    place = "before" if game.can_take_back_unseen else "before if-racks-show"
    return Button(Verb.TAKE_BACK, _("Take back"), "take-back", place, key="t", note=note)


def _after(state: GameSession, view: ViewState) -> Button | None:
    now = state.game.round
    if now.is_over:
        url = reverse("review", query={"day": state.day} if state.day else {})
        return Button("", _("Review"), "review", "after", url=url)
    if now.wants_faces:
        action = f"{Verb.FACES}:{real_dice.FIRST_DIE_ONLY}"
        first_only = Button(action, _("Only the first die for me"), "one-die", "after", key="o")
        return first_only if now.may_roll_one_die and real_dice.others_want_two(now) else None
    if now.may_roll_one_die:
        return Button(Verb.ROLL_ONE, _("Roll one die"), "one-die", "after", key="o")
    if now.step is Phase.SHUT and not state.keeps_total_back:
        if view.panel == "combinations":
            return Button(Verb.BOARD, _("Hide combinations"), "combinations", "after", key="c")
        return Button(Verb.COMBINATIONS, _("Show combinations"), "combinations", "after", key="c")
    if is_first_screen(state):
        url = f"{reverse('new')}?together"
        return Button("", _("Play together"), "together", "after", url=url)
    return None
