"""When an idle child is asked, by docs/lesson.md."""

import pytest


@pytest.mark.parametrize(("minutes", "is_asked"), [(8.8, False), (9, True)])
def test_still_there_waits_for_nine_idle_minutes(tablet, wait, minutes, is_asked):
    tablet.begin("task=make")
    wait(minutes)
    assert ("open" in tablet.get().having(id="still-there")[0]) == is_asked
