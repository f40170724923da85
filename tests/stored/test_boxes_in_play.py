"""A practice box that any earlier version left half played can be finished."""

import json

import pytest

from play.practice import store
from tests.helpers.known_dice import DATA


def session_of(version, who):
    if version == 1:
        return json.loads((DATA / "version-1/session.json").read_text(encoding="utf-8"))
    sessions = (DATA / f"version-{version}/sessions.json").read_text(encoding="utf-8")
    return json.loads(sessions)[who]["data"]


@pytest.mark.parametrize(
    ("version", "who", "key", "tiles"),
    [
        (1, "", "class_turn", [11]),
        (2, "family", "practice", [11]),
        (2, "family", "practice_aside", [8]),
        (2, "tablet", "class_turn", [6]),
        (3, "family", "practice", [11]),
        (3, "family", "whiteboard", [6]),
        (3, "tablet", "practice", [8, 8]),
    ],
)
def test_it_shuts_with_an_answer_for_each_tile(version, who, key, tiles):
    answers = []
    for turn in store.read(session_of(version, who), key).turns:
        while turn.asked:
            turn = turn.shut((turn.asked.answer,))
        assert turn.is_shut
        assert not turn.another().is_over
        answers.append(len(turn.answers))
    assert answers == tiles


def test_a_box_that_was_in_its_repeats_opens_at_its_ending():
    session = session_of(3, "family")
    session["whiteboard"]["saved"][0] |= {
        "actions": "0 4 2 5 3 1",
        "answers": [[["bond", [0, 5], 5], "helped"]] * 6,
        "to_repeat": ["5+?=5"],
        "is_repeating": True,
        "is_answered": True,
        "help_step": 2,
    }
    assert store.read(session, "whiteboard").saved.turn.is_shut
