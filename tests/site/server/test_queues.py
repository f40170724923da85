from types import SimpleNamespace

import pytest
from waitress.task import ThreadedTaskDispatcher

from shutbox_site.server.internals import Queues


@pytest.mark.parametrize(
    ("method", "address", "queue"),
    [
        ("POST", "/", "players"),
        ("GET", "/nowhere", "players"),
        ("GET", "/teacher/sign-in/", "players"),
        ("POST", "/teacher/sign-in/", "slow_posts"),
        ("POST", "/teacher/open-class/", "big_files"),
        ("GET", "/static/css/base.css", "static_files"),
        ("GET", "/teacher/classes/1/report/?period=today", "players"),
        ("GET", "/teacher/classes/1/report/?period=all", "long_reports"),
    ],
)
def test_slow_work_queues_apart_from_the_players(monkeypatch, method, address, queue):
    monkeypatch.setattr(ThreadedTaskDispatcher, "set_thread_count", lambda self, count: None)
    path, _, query = address.partition("?")
    task = SimpleNamespace(
        requests=[SimpleNamespace(error=None, command=method, path=path, query=query)]
    )
    queues = Queues(threads=4)
    queues.add_task(task)
    assert list(getattr(queues, queue, queues).queue) == [task]
