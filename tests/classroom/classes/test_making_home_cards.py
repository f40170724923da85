import pytest

from tests.helpers.cast import at


@pytest.fixture
def hosted(settings):
    settings.PUBLIC_URL = "https://box.example"


def codes(classroom):
    return [pupil.home_code for pupil in classroom.register()]


def test_without_a_public_address_no_card_is_made(owner, oak):
    assert "public address" in owner.post(at(oak, "home-cards/")).text
    assert codes(oak) == [None] * 4


def test_a_post_makes_a_card_for_each_child_once(hosted, owner, oak):
    owner.get(at(oak, "home-cards/"))
    assert codes(oak) == [None] * 4
    page, made = owner.post(at(oak, "home-cards/")), codes(oak)
    assert [len(code) for code in set(made)] == [24] * 4
    addresses = [f"https://box.example/home/{code}/" for code in made]
    assert [address.text for address in page.all("address")] == addresses
    owner.post(at(oak, "home-cards/"))
    assert codes(oak) == made


def test_cards_are_cancelled_singly_remade_and_all_cancelled(hosted, owner, oak, pupils):
    owner.post(at(oak, "home-cards/"))
    first, *rest = codes(oak)
    assert owner.post(at(oak, "home-cards/cancel/?pupil=x")).status == 404
    owner.submit(at(oak, f"home-cards/cancel/?pupil={pupils[0].pk}"))
    assert codes(oak) == [None, *rest]
    assert len(owner.post(at(oak, f"home-cards/?pupil={pupils[0].pk}")).all("address")) == 1
    assert codes(oak)[0] not in (None, first)
    owner.submit(at(oak, "home-cards/cancel/"))
    assert codes(oak) == [None] * 4
