from tests.helpers.visits import Visit


def visits(cast):
    return {"class-file": Visit(is_for_the_owner=True)}
