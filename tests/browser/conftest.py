import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import CHROMIUM_FLAGS, Screen
from tests.servers import Servers

# The headless shell plays the same moves with half the work.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="package")
def chromium():
    # Package scope: Django refuses database work while Playwright's event loop is running.
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, _PROGRAMS)), None)
        yield playwright.chromium.launch(executable_path=on_path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with Servers(tmp_path_factory.mktemp("site")) as servers:
        # The name only appears in links and QR codes; nothing connects to it.
        yield servers.start(SHUTBOX_PUBLIC_URL="http://box.example.org")


@pytest.fixture
def open_screen(chromium, site):
    screens = []

    def open_one(size=(1366, 768), **options):
        screens.append(Screen(chromium, site.url, size, **options))
        return screens[-1]

    yield open_one
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
