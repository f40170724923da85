import json
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.helpers.players import RemotePlayer


def source_of(url):
    return Path(finders.find(url.removeprefix("/static/")))


def size_of(picture):
    return "{}x{}".format(*struct.unpack(">II", picture.read_bytes()[16:24]))


def test_the_manifest_names_icons_and_pages_that_exist(player):
    page = player.get("/")
    file = source_of(page.one(rel="manifest")["href"])
    manifest = json.loads(file.read_text(encoding="utf-8"))
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        assert size_of(file.parent / icon["src"]) == icon["sizes"]
    assert size_of(source_of(page.one(rel="apple-touch-icon")["href"])) == "180x180"
    for url in (manifest["start_url"], *(shortcut["url"] for shortcut in manifest["shortcuts"])):
        assert player.get(url).status == 200


@pytest.mark.slow
def test_the_manifest_is_served_as_one(servers):
    page = RemotePlayer(servers.start().port).get("/static/manifest.webmanifest")
    assert page.headers["Content-Type"] == "application/manifest+json"
