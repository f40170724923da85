"""Turn a sitting into what the board's templates show."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from play.rules import Game, Length, Roll, Step
from play.rules.codes import spell_code
from play.web import prompts, record, table, words
from play.web.forms import setup_query
from play.web.sitting import Sitting
from shutbox_site.addresses import shareable_url


@dataclass(frozen=True)
class Extras:
    """What one response shows on top of the saved game."""

    message: str = ""
    ticked: tuple[int, ...] = ()
    combinations: bool = False
    ask_to_switch: bool = False
    just_moved: bool = False
    just_did: str = ""


class Button(NamedTuple):
    action: str
    label: str


def board_context(request: HttpRequest, sitting: Sitting, extras: Extras) -> dict[str, Any]:
    game = sitting.game
    now, setup, rules = game.round, game.setup, game.setup.rules
    box = now.box
    event = _event(game) if extras.just_moved else ""
    has_dice = now.step is Step.SHUT or box.is_stuck
    last_throw = box.throws[-1] if box.throws else None
    shows_own_closure = event.startswith("shut") and (setup.is_solo or not setup.shares_dice)
    context = {
        "sitting": sitting,
        "extras": extras,
        "setup": setup,
        "event": event,
        "prompt": prompts.prompt(game),
        "said": extras.just_did or (prompts.last_move(game) if event else ""),
        "primary": _primary(game),
        "size": rules.tiles,
        "open_tiles": box.open_tiles,
        "falling": last_throw.shut if last_throw and shows_own_closure else (),
        "dice": last_throw.dice if last_throw else (),
        "has_dice": has_dice,
        "total": box.total if now.step is Step.SHUT else None,
        "is_over": now.is_over,
        "closures": now.closures if extras.combinations else (),
        "may_roll_one_die": now.may_roll_one_die,
        "can_take_back": game.can_take_back,
        "fine_print": _fine_print(sitting),
        "plate": _plate(request, game),
        "throws": box.throws,
        "is_stuck": box.is_stuck,
        "other_size": other_size(game),
    }
    if not setup.is_solo:
        context |= table.table_context(game)
    if game.match_scores:
        context["scoreboard"] = table.scoreboard(game)
    if now.is_over:
        context |= _ending(request, game)
    return context


def other_size(game: Game) -> int:
    return 12 if game.setup.rules.tiles == 9 else 9


def _event(game: Game) -> str:
    """Which sound and motion the latest action earns."""
    if not game.actions or game.just_took_back:
        return ""
    now = game.round
    if isinstance(game.actions[-1], Roll):
        is_still_choosing = now.step is Step.ROLL and len(now.group) > 1
        return "" if is_still_choosing else "roll"
    return "shut-box" if now.is_over and now.lowest_score == 0 else "shut"


def _primary(game: Game) -> Button:
    step = game.round.step
    if step is Step.ROLL:
        return Button("roll-2", "Roll two dice")
    if step is Step.SHUT:
        return Button("shut", "Shut tiles")
    if not game.is_over:
        return Button("next-round", "Next round")
    return Button("new-dice", "Rematch" if game.setup.is_match else "New dice")


def _fine_print(sitting: Sitting) -> str:
    game = sitting.game
    setup, now = game.setup, game.round
    is_locked = not now.is_over and not setup.rules.allows_one_die(now.box.open_tiles)
    unlock = words.one_die_unlock(setup.rules) if is_locked else ""
    parts = words.house_rules(setup.rules, with_one_die=not is_locked)
    if not setup.is_solo:
        parts.append(words.DICE[setup.dice].lower())
    if setup.length is Length.TO_100:
        parts.append(f"round {game.round_number}, playing to 100")
    elif setup.is_match:
        parts.append(f"round {game.round_number} of {setup.length}")
    if sitting.attempt > 1:
        parts.append(f"try {sitting.attempt} on these dice")
    return f"{', '.join(parts)}. {unlock}"


def _plate(request: HttpRequest, game: Game) -> list[tuple[str, int]]:
    now = game.round
    actions = sum(2 if throw.shut else 1 for throw in now.box.throws)
    plate = [("Open total", sum(now.box.open_tiles)), ("Actions", actions)]
    if game.setup.is_solo:
        label, score = "Best", record.best_score(request.session, game.setup.rules)
    else:
        label, score = "Score to beat", now.lowest_score or None  # nothing beats a shut box
    return plate if score is None else [*plate, (label, score)]


def _ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    path = f"{reverse('new')}?{setup_query(game.setup, game.code)}"
    return {
        "score": game.round.scores[0],
        "is_shut": any(box.is_shut for box in game.round.boxes),
        "code": spell_code(game.code),
        "code_path": path,
        "code_url": shareable_url(request, path),
    }
