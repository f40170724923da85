"""Colleagues: inviting them to a class, and handing a class over."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy, ngettext

from play.classroom.models import MOST_CLASSES, Classroom, Invitation, Teacher

INVITATION_DAYS = 7
_NO_SUCH_CODE = gettext_lazy(
    "That code is wrong, used or out of date. Ask the class’s owner for a new one."
)
_OWN_CODE = gettext_lazy("That code is for your own class. Give it to the other teacher.")


class NotAccepted(Exception):
    """An invitation code was refused. The message is shown to the teacher who typed it."""


def open_invitations(classroom: Classroom) -> QuerySet[Invitation]:
    return classroom.invitations.filter(used_by=None, expires_at__gt=timezone.now())


def invite(classroom: Classroom, hands_over: bool) -> Invitation:
    """The class's open invitation of this kind, which is made if there is none."""
    existing = open_invitations(classroom).filter(hands_over=hands_over).first()
    expiry = timezone.now() + timedelta(days=INVITATION_DAYS)
    return existing or classroom.invitations.create(hands_over=hands_over, expires_at=expiry)


def accept(teacher: Teacher, code: str) -> Classroom:
    """Use a code and return its class, even on a repeat. Call in a transaction."""
    invitations = Invitation.objects.filter(code=code, expires_at__gt=timezone.now())
    # The class is locked before the code is read, so that of two teachers only one can use it.
    classes = Classroom.objects.filter(pk__in=invitations.values("classroom"))
    classroom = classes.select_for_update(no_key=True).first()
    invitation = invitations.first()
    if classroom is None or invitation is None:
        raise NotAccepted(_NO_SUCH_CODE)
    is_member = teacher.all_classes().filter(pk=classroom.pk).exists()
    if invitation.used_by is not None:
        if invitation.used_by == teacher and is_member:
            return classroom
        raise NotAccepted(_NO_SUCH_CODE)
    if classroom.teacher == teacher:
        raise NotAccepted(_OWN_CODE)
    if not is_member and not has_room_for_a_class(teacher):
        raise NotAccepted(too_many_classes())
    invitations.update(used_by=teacher)
    if invitation.hands_over:
        hand_over(classroom, teacher)
    else:
        classroom.colleagues.add(teacher)
    return classroom


def has_room_for_a_class(teacher: Teacher) -> bool:
    return teacher.all_classes().count() < MOST_CLASSES


def too_many_classes() -> str:
    return ngettext(
        "You can have %(most)d class at most. Delete or leave one first.",
        "You can have %(most)d classes at most. Delete or leave one first.",
        MOST_CLASSES,
    ) % {"most": MOST_CLASSES}


def hand_over(classroom: Classroom, teacher: Teacher) -> None:
    """Make `teacher` the owner. The last owner leaves, and every code they knew stops working."""
    open_invitations(classroom).delete()
    classroom.colleagues.remove(teacher)
    classroom.teacher = teacher
    classroom.save(update_fields=["teacher"])
    change_every_code(classroom)


def remove_colleague(classroom: Classroom, colleague: Teacher) -> None:
    classroom.colleagues.remove(colleague)
    change_every_code(classroom)


def change_every_code(classroom: Classroom) -> None:
    """Change the join code and cancel the home cards, which a teacher who leaves could have kept.

    Every tablet is disconnected too. A device joins with the code alone, so nothing tells a class's
    tablet from the leaver's own phone.
    """
    classroom.change_join_code()
    classroom.pupils.update(home_code=None)


def costs_of_leaving(classroom: Classroom) -> list[str]:
    """Sentences that say what must be scanned or printed again once a teacher has left."""
    costs = [gettext("The join code changes, so every tablet must scan the new one.")]
    if cards := classroom.pupils.exclude(home_code=None).count():
        reprint = ngettext(
            "%(cards)d home card stops working, and must be printed again.",
            "%(cards)d home cards stop working, and must be printed again.",
            cards,
        )
        costs.append(reprint % {"cards": cards})
    return costs


def colleagues_of(classroom: Classroom) -> list[Teacher]:
    """The class's colleagues, in the order that they joined."""
    places = Classroom.colleagues.through.objects.filter(classroom=classroom)
    return [place.teacher for place in places.select_related("teacher__user").order_by("pk")]


def heir_of(classroom: Classroom) -> Teacher | None:
    """Who gets the class if its owner's account is deleted."""
    return next(iter(colleagues_of(classroom)), None)


def clear_expired(**signal: object) -> None:
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
