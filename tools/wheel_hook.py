"""Builds the page before the wheel is packed, so that an installed `eightfold` can serve it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPage(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Eightfold from source needs Node.js 26 or later, with npm.")
        if not Path(self.root, "node_modules").exists():
            subprocess.run(
                [npm, "ci", "--include=dev", "--ignore-scripts"], cwd=self.root, check=True
            )
        environment = os.environ | {"PYTHON": sys.executable}  # whose pip fetches NumPy
        subprocess.run([npm, "run", "build"], cwd=self.root, env=environment, check=True)
