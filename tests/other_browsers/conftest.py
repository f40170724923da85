"""`.ci/browsers` installs the browsers and runs these tests. A missing browser is a failure."""

import os
from pathlib import Path

import pytest

from tests.helpers.browser import engines
from tests.helpers.browser.screens import TABLET
from tests.helpers.browser.window import Window
from tests.helpers.servers import Servers

PHOTOS = Path(__file__).parents[2] / "screenshots"
_PLAIN = {"layout.css.cascade-layers.enabled": False, "javascript.enabled": False}


def _old_firefox():
    return os.environ["SHUTBOX_TEST_FIREFOX_102"]


_ENGINES = {
    "webkit": lambda profile: engines.webkit(),
    "firefox": lambda profile: engines.firefox("firefox-esr", profile),
    "firefox-102": lambda profile: engines.firefox(_old_firefox(), profile),
    "firefox-102-plain": lambda profile: engines.firefox(_old_firefox(), profile, _PLAIN),
}


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with Servers(tmp_path_factory.mktemp("site")) as servers:
        # The name only appears in links and QR codes; nothing connects to it.
        yield servers.start(SHUTBOX_PUBLIC_URL="http://box.example.org")


@pytest.fixture(params=_ENGINES)
def browser(request):
    return request.param


@pytest.fixture
def window(browser, site, tmp_path):
    """A browser of its own for each test, so that no history or cookie carries over."""
    with _ENGINES[browser](tmp_path) as engine:
        yield Window(engine, site.url, PHOTOS / browser).go("/learn/").resize(TABLET)
