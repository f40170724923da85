"""A tablet belongs to one turn, whatever tabs, links and Back do."""

from random import Random

import pytest

from play.classroom.models import RecordedAnswer
from tests.helpers.children import finish_box, question_on

LINK = "/practice/?task=make&target=5"


def address_of(page):
    return page.one(id="board")["action"]


def test_the_next_child_cannot_answer_in_a_box_that_was_walked_away_from(tablet, pupils):
    finn, jo, *_ = pupils
    tablet.choose(finn.pk)
    box = tablet.answer_wrongly()
    tablet.get("/join/")
    tablet.get(f"/join/pupils/{jo.pk}/")
    back = tablet.get(address_of(box))
    assert (back.one(id="asking-who").one(tag="bdi").text, back.open_tiles) == (finn.name, [])
    for page in (box, back):
        assert tablet.press("shut", [10 - box.numbers("data-part")[0]], on=page).status == 409
    assert tablet.press("still-here", on=box).status == 409
    assert RecordedAnswer.objects.count() == 1
    assert tablet.press("next-pupil").all("name-cards")
    assert not tablet.get(address_of(box)).all(id="board")


def test_opening_a_link_or_a_name_closes_the_last_ending(tablet, pupils):
    tablet.choose(pupils[0].pk)
    finish_box(tablet)
    jo = tablet.page
    tablet.submit(LINK)
    tablet.board = address_of(tablet.page)
    assert tablet.post(address_of(jo), jo.hidden_fields | {"action": "another-box"}).status == 409
    assert pupils[0].turns.count() == 1
    linked = tablet.get()
    finish_box(tablet)
    tablet.choose(pupils[1].pk)
    assert not tablet.get(address_of(linked)).all(id="board")
    assert question_on(tablet.get("/join/play/"))


def test_still_there_shows_the_animal_and_offers_not_me(tablet, pupils, wait):
    tablet.choose(pupils[0].pk)
    wait(9)
    question = tablet.get().one(id="still-there")
    assert pupils[0].picture in question.text
    assert [button.text for button in question.all(tag="button")] == ["Yes, I’m here", "Not me"]


def test_back_after_a_change_of_class_does_not_fill_in_the_old_code(tablet, oak, next_door):
    tablet.join(next_door.join_code)
    assert not tablet.get(f"/join/?code={oak.join_code}").one(name="code").get("value")
    tablet.join(oak.join_code)
    assert tablet.get(f"/join/?code={oak.join_code}").all("name-cards")


def test_a_home_screen_icon_opens_the_class_or_the_link_with_no_cookies(tablet, oak, client):
    def start_of(path):
        manifest = tablet.get(path).one(rel="manifest")["href"]
        return client.get(tablet.client.get(manifest).json()["start_url"]).text

    assert oak.join_code[:4] in start_of("/join/")
    assert "Make 5" in start_of(LINK)


@pytest.mark.parametrize("seed", range(3))
def test_no_walk_of_tabs_links_back_and_idling_stores_an_answer_for_the_wrong_child(
    tablet, pupils, wait, seed
):
    """Children come and go. Each starts at a name list or a link, and says truly who they are."""
    random, history, holder = Random(seed), [], None
    ways_in = ["/join/", LINK, "/join/pair/", *(f"/join/pupils/{p.pk}/" for p in pupils)]
    for _ in range(150):
        before = set(RecordedAnswer.objects.values_list("pk", flat=True))
        step = random.choices(
            ["arrive", "begin", "link", "back", "tap", "idle"], [2, 3, 1, 3, 9, 1]
        )
        if step == ["arrive"] or holder is None:
            holder = random.choice(pupils)
            tablet.get(random.choice(ways_in))
        elif step == ["begin"]:
            tablet.choose(holder.pk)
        elif step == ["link"]:
            tablet.submit(LINK)
        elif step == ["idle"]:
            wait(random.choice([1, 9, 11]))
        elif step == ["back"] and history:
            tablet.get(address_of(random.choice(history)))
        elif history:
            tap(
                tablet,
                history[-1] if random.random() < 0.7 else random.choice(history),
                holder,
                random,
            )
        history += [tablet.page] if tablet.page.all(id="board") else []
        stored = RecordedAnswer.objects.exclude(pk__in=before)
        assert {each.turn.pupil for each in stored} <= {holder}
    assert RecordedAnswer.objects.exists()


def tap(tablet, page, holder, random):
    """Answer on any board that has ever been shown, as an old tab could."""
    if asking := page.all(id="asking-who"):
        is_theirs = holder.name in asking[0].text or not asking[0].all("you")
        fields = {"action": "still-here" if is_theirs else "next-pupil"}
    elif page.open_tiles:
        fields = {"action": random.choice(["shut", "shut", "help", "still-here"])}
        fields["tile"] = random.choice(page.open_tiles)
    else:
        fields = {"action": "another-box"}
    tablet.post(address_of(page), page.hidden_fields | fields)
