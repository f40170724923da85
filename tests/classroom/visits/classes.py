from tests.classroom.visits import Visit


def visits(cast):
    return {
        "delete-class": Visit(is_for_the_owner=True),
    }
