import re
from pathlib import Path

from tests.helpers.players import RemotePlayer
from tests.helpers.servers import COMMAND


def test_the_demo_shows_a_made_up_class_and_leaves_nothing_behind(laptop, tmp_path):
    laptop.template = None
    command = (COMMAND, "--port", "0", "demo", "--no-browser")
    server = laptop.start(command=command, DATABASE_URL=f"sqlite:///{tmp_path}/real.sqlite3")
    assert server.port != 8000
    folder = Path(re.search(r"made up\. Its data is in (.+), until", server.rest_of_greeting())[1])
    assert (folder / "db.sqlite3").exists()

    teacher = RemotePlayer(server.port)
    page = teacher.submit(server.greeting.strip().partition(str(server.port))[2])
    assert len(page.values("data-pupil")) > 10
    assert "made up" in page.text.lower().replace("-", " ")
    assert not {"shutbox_session", "shutbox_csrf"} & set(teacher.cookies)

    server.stop()
    assert not any(each.exists() for each in (folder, laptop.data, tmp_path / "real.sqlite3"))
