"""A deleted name is gone from the data folder while the server is still running."""

import pytest

from tests.helpers.lessons import sign_up
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import Servers

PUPILS = ["Quillon", "Xanthippe", "Zebedee", "Wolfgang", "Ysolde"]
NAMES = [*PUPILS, "Hornbeam", "Sycamore", "ms.ravensworth"]
CLASS = "/teacher/classes/1/"


@pytest.mark.slow
def test_each_deletion_and_renaming_takes_the_name_off_the_disk(tmp_path):
    with Servers(tmp_path, postgres="") as servers:
        teacher = RemotePlayer(servers.start().port)

        def on_disk():
            files = [file.read_bytes() for file in servers.data.iterdir() if file.is_file()]
            return {name for name in NAMES if any(name.encode() in file for file in files)}

        def is_gone_after(path, **fields):
            before = on_disk()
            assert teacher.post(path, fields).status == 200
            return before - on_disk()

        sign_up(teacher, "ms.ravensworth")
        teacher.submit("/teacher/", name="Hornbeam")
        teacher.post(f"{CLASS}list/save/", {"name": PUPILS})
        assert is_gone_after(f"{CLASS}pupils/1/delete/") == {"Quillon"}
        assert is_gone_after(f"{CLASS}pupils/delete/", pupil=[2, 3]) == {"Xanthippe", "Zebedee"}
        assert is_gone_after(f"{CLASS}pupils/4/", name="W") == {"Wolfgang"}
        assert is_gone_after(f"{CLASS}rename/", name="Sycamore") == {"Hornbeam"}
        assert is_gone_after(f"{CLASS}delete/") == {"Sycamore", "Ysolde"}
        assert is_gone_after("/teacher/account/delete/") == {"ms.ravensworth"}
