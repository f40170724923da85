from play.classroom.classes import invitations
from tests.helpers.visits import Visit


def visits(cast):
    first = cast.pupils[0].pk
    invitation = invitations.invite(cast.classroom, hands_over=True)
    return {
        "away": Visit(form={"pupil": first}),
        "group": Visit(form={"pupil": first}),
        "set-task": Visit(form={"pupil": first}),
        "move-pupils": Visit(
            f"pupil={first}&to={cast.next_door.pk}", {"pupil": first, "to": cast.next_door.pk}
        ),
        "delete-pupils": Visit(f"pupil={first}", {"pupil": first}),
        "delete-class": Visit(is_for_the_owner=True),
        "invite": Visit(is_for_the_owner=True),
        "cancel-invitation": Visit(form={"invitation": invitation.pk}, is_for_the_owner=True),
        "remove-colleague": Visit(f"colleague={cast.colleague.pk}", is_for_the_owner=True),
        "hand-over": Visit(is_for_the_owner=True),
    }
