"""Run by a plain install's Python: it has no torch, and every file of the checkout's packages."""

import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import moodcast

assert find_spec("torch") is None, "the plain install has torch"
installed = Path(next(iter(moodcast.__path__)))
packages = ["bot", "forecasting", "inference", "models"]
tracked = subprocess.check_output(["git", "-C", sys.argv[1], "ls-files", *packages], text=True).split()
missing = [name for name in tracked if not (installed / name).exists()]
assert not missing, f"the wheel lacks {missing}"
for module in ("commands.run", "local.app", "charts"):
    import_module(f"moodcast.bot.{module}")
