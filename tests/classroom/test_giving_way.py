from threading import Event, Thread

from play.classroom import giving_way


def test_a_report_waits_for_a_move_and_goes_on_when_it_ends(monkeypatch):
    monkeypatch.setattr(giving_way, "_LONGEST_PAUSE", 60)
    monkeypatch.setattr(giving_way, "_answering", set())
    done = Event()

    def report():
        giving_way._begin()
        assert list(giving_way.giving_way(range(600))) == list(range(600))
        done.set()

    giving_way._begin()
    Thread(target=report, daemon=True).start()
    assert not done.wait(0.05)
    giving_way._end()
    assert done.wait(30)
