"""Firefox and WebKit, which Playwright cannot drive, behind the few calls that a journey needs."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.errors import ElementClickInterceptedException as FirefoxCovered
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException as WebKitCovered
from selenium.common.exceptions import WebDriverException

from tests.helpers.browser.waiting import wait_for

WITH_SCRIPTS = ["webkit", "firefox", "firefox-102"]

DRIVER_ERRORS = (MarionetteException, WebDriverException)
COVERED_ERRORS = (FirefoxCovered, WebKitCovered)

# With DNS off as well, Firefox can reach nothing but an address typed as numbers.
_NO_BACKGROUND_TRAFFIC = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.blockedURIs.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


class Firefox:
    def __init__(self, marionette):
        self.driver = marionette
        self.visit, self.back = marionette.navigate, marionette.go_back

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments)

    def set_window(self, width, height):
        self.driver.set_window_rect(width=width, height=height)

    def open_tab(self):
        self.show_tab(self.driver.open(type="tab")["handle"])

    def show_tab(self, handle):
        self.driver.switch_to_window(handle)

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)


class WebKit:
    def __init__(self, selenium):
        self.driver = selenium
        self.visit, self.back, self.run = selenium.get, selenium.back, selenium.execute_script
        self.set_window, self.show_tab = selenium.set_window_size, selenium.switch_to.window

    def open_tab(self):
        self.driver.switch_to.new_window("tab")

    def screenshot(self):
        return None  # WebKitGTK's screenshots sometimes hang.


@contextmanager
def firefox(program, profile, preferences=()):
    chosen = _NO_BACKGROUND_TRAFFIC | {"marionette.port": 0} | dict(preferences)
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(v)});\n" for name, v in chosen.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    environment = os.environ | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"}
    with (profile / "log").open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        port_file = profile / "MarionetteActivePort"
        port = wait_for(lambda: port_file.exists() and port_file.read_text(), "Firefox to start")
        marionette = Marionette("127.0.0.1", port=int(port))
        marionette.start_session()
        yield Firefox(marionette)
        marionette.delete_session()
    finally:
        process.kill()
        process.wait()


@contextmanager
def webkit():
    """It needs a display, which `xvfb-run` gives."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=environment)
    with webdriver.WebKitGTK(options=options, service=service) as selenium:
        yield WebKit(selenium)
