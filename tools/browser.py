"""The browser for tests and benchmarks. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The shell is the same engine with no window around it, and takes a third less time."""


def installed_chromium() -> str | None:
    names = (os.environ.get("EIGHTFOLD_BROWSER"), *_PROGRAMS)
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch_options(*flags: str) -> dict[str, Any]:
    """With no Chromium of the user's, Playwright takes its own."""
    return {"executable_path": installed_chromium(), "args": [*QUIET, *flags]}


@contextmanager
def served(*command: str, cwd: str | None = None) -> Iterator[str]:
    """Runs `eightfold serve` on a free port, and gives its address."""
    arguments = [*(command or (sys.executable, "-m", "solver")), "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd) as server:
        try:
            assert server.stdout
            yield next(word for word in server.stdout.readline().split() if "://" in word)
        finally:
            server.terminate()


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install_from_debian(*packages: str) -> None:
    """Where that needs no password. Many containers reach only a mirror."""
    if packages and shutil.which("apt-get") and is_root():
        apt = ["apt-get", "-qq", "--yes", "--no-install-recommends"]
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", *packages], stdout=subprocess.DEVNULL)


def install() -> None:
    install_from_debian(_PROGRAMS[0])
    if not installed_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not installed_chromium():
    install()
