"""Turn what an earlier release put in the session into the next version of the same JSON.

Each function is named for the version that it reads. Released ones never change.
"""

from contextlib import suppress

from play.base.sessions import WRONG_SHAPE, Json
from play.learning.dealer import every_bond

_EVERY_PAUSE_SEEN = 99


def game_session_1(old: Json) -> Json:
    setup = _renamed(old, "rules players dice length seat=borrowed_seat")
    game = _renamed(old, "code starter actions earlier=earlier_rounds took_back=just_took_back")
    state = _renamed(
        old,
        "id revision attempt entered=code_was_entered attempts=finished_attempts "
        "dropped=dropped_attempts layout adders",
    )
    return state | {
        "game": game | {"setup": setup},
        "pauses_seen": old.get("seen", _EVERY_PAUSE_SEEN),
        "last_game": game_session_1(old["last"]) if old.get("last") else None,
        "ending_is_saved": True,
    }


def turn_2(old: Json) -> Json:
    plan = dict(zip(["task", "size", "level", "on_whiteboard"], old["plan"], strict=True))
    plan |= _renamed(old, "ways facts aloud=reads_aloud") | {"step": old.get("step") or None}
    if not (was := old.get("turn")):
        return {"plan": plan}
    turn = _renamed(
        was,
        "id code actions settled answered=is_answered help=help_step tried ways=shows_ways "
        "demonstrated=was_demonstrated led=is_led asked_at repeating=is_repeating first_id",
    )
    turn |= {name: was.get(name, "").split() for name in ("dealt", "to_repeat", "repeated")}
    turn |= {"plan": plan, "answers": [[fact, outcome] for *fact, outcome in was["answers"]]}
    return {"plan": plan, "saved": [turn, was["revision"], was["seen_at"]]}


def turn_3(old: Json) -> Json:
    """A box of sums goes on as a list of them, as Make N does. What came after a box has gone."""

    def upgraded(was: Json) -> Json:
        plan = was["plan"]
        turn = _renamed(
            was, "plan id code actions settled answers dealt first_id support shelf_had"
        )
        if not (was.get("is_repeating") and was.get("to_repeat")):
            turn |= _renamed(
                was,
                "is_answered help_step tried shows_ways was_demonstrated is_led asked_at "
                "is_first_ever",
            )
        if plan["task"] == "make" and not was.get("dealt"):  # version 1 stored only the code
            turn["dealt"] = [asked.code for asked in every_bond(plan["size"], was["code"])]
        return turn

    new = _renamed(old, "plan is_in_doubt is_recorded boxes seconds_paused seat")
    if saved := old.get("saved"):
        new["saved"] = [upgraded(saved[0]), *saved[1:]]
    if partner := old.get("partner"):
        new["partner"] = upgraded(partner)
    return new


def with_one_practice_session(session: Json) -> Json:
    """Versions 1 and 2 kept up to three turns. Keep the child's latest, and the whiteboard's."""
    turns = []
    for key in ("practice_aside", "practice", "class_turn"):
        if isinstance(old := session.get(key), dict) and old.get("version") in (1, 2):
            del session[key]
            with suppress(*WRONG_SHAPE):
                turn: Json = turn_2(old) | {"version": 3, "is_recorded": key == "class_turn"}
                turns.append((float(turn["saved"][2]) if "saved" in turn else 0, turn))
    for _, turn in sorted(turns, key=lambda timed: timed[0]):
        session["whiteboard" if turn["plan"]["on_whiteboard"] else "practice"] = turn
    return session


def _renamed(old: Json, names: str) -> Json:
    """The fields of `old` that `names` lists. "a=b" gives the field a the new name b."""
    pairs = ((word.partition("=")[0], word.rpartition("=")[2]) for word in names.split())
    return {new: old[name] for name, new in pairs if name in old}
