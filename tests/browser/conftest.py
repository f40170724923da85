import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers.browser.screens import CHROMIUM_FLAGS, Screen
from tests.helpers.servers import Servers

# The headless shell plays the same moves with half the work.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# With no memory for pixels, Chromium lays a page out but does not colour it in, which is a quarter
# of its work. No test here reads a pixel. Leave this out to take screenshots.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"
_NO_OPTIMISING = "--js-flags=--no-opt"  # a page is gone before optimising its scripts would pay


@pytest.fixture(scope="package")
def chromium():
    # Package scope: Django refuses database work while Playwright's event loop is running.
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, _PROGRAMS)), None)
        yield playwright.chromium.launch(
            executable_path=on_path, args=[*CHROMIUM_FLAGS, _NO_PIXELS, _NO_OPTIMISING]
        )


@pytest.fixture(scope="package")
def site(tmp_path_factory, data_template):
    with Servers(tmp_path_factory.mktemp("site"), template=data_template) as servers:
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
