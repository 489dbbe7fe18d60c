"""The three browser engines, under WebDriver. Run as a program, it installs those that are missing.

Playwright drives only its own builds of Firefox and WebKit, which a package mirror does not have.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import NoSuchDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from tools.browser import QUIET, install_from_debian, installed_chromium, is_root

_FROM_CONDA = Path(sys.prefix, "geckodriver")
os.environ["SE_AVOID_STATS"] = "true"  # Selenium reports its use when it fetches a driver


def _geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(_FROM_CONDA / "bin/geckodriver")


def _chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = installed_chromium() or ""
    # Debian starts it from a script, which is all that the driver ends. A closed pipe ends it too.
    for flag in ("--headless", "--remote-debugging-pipe", *QUIET, *["--no-sandbox"] * is_root()):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or ""
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver()))


@contextmanager
def _webkit() -> Iterator[WebDriver]:
    """WebKitGTK is Safari's engine. It has no headless mode, so it gets a display of its own."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        raise NoSuchDriverException("WebKit needs the Linux packages webkit2gtk-driver and xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(env=os.environ | display)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


ENGINES: dict[str, Callable[[], AbstractContextManager[WebDriver]]] = {
    "chromium": _chromium,
    "firefox": _firefox,
    "webkit": _webkit,
}
"""Each raises NoSuchDriverException where it cannot be had."""

_DEBIAN_PACKAGES = {
    "chromedriver": "chromium-driver",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def install() -> None:
    """What is still missing after this, Selenium downloads if it can: all but WebKit."""
    install_from_debian(
        *(p for program, p in _DEBIAN_PACKAGES.items() if not shutil.which(program))
    )
    if not _geckodriver() and shutil.which("micromamba"):  # Debian has none
        create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", str(_FROM_CONDA), "geckodriver"])


if __name__ == "__main__":
    install()
