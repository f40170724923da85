"""The limits on classes in docs/classes.md, each from both sides."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from play.classroom.classes.forms import PupilForm
from play.classroom.classes.invitations import has_room_for_a_class, invite, open_invitations


def test_a_teacher_has_50_classes_with_shared_ones(oak, other_class):
    for number in range(48):
        oak.teacher.classes.create(name=f"Class {number}")
    assert has_room_for_a_class(oak.teacher)
    other_class.colleagues.add(oak.teacher)
    assert not has_room_for_a_class(oak.teacher)


@pytest.mark.parametrize(("minutes", "is_open"), [(-1, True), (1, False)])
def test_an_invitation_lasts_seven_days(oak, monkeypatch, minutes, is_open):
    invite(oak, hands_over=False)
    later = timezone.now() + timedelta(days=7, minutes=minutes)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert open_invitations(oak).exists() == is_open


def test_a_name_has_40_characters():
    assert PupilForm.base_fields["name"].clean("a" * 40) == "a" * 40
    with pytest.raises(ValidationError):
        PupilForm.base_fields["name"].clean("a" * 41)
