"""Times Moodcast through its interfaces: python -m benchmarks [PART...]. It needs the test extra."""

import argparse
import asyncio
import tempfile
from importlib import import_module
from pathlib import Path

from moodcast.models.training.corpora import Corpora

PARTS = ["reading", "load", "importing", "nightly", "serving", "kills"]

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--corpora", type=Path, default=Path("corpora"))
parser.add_argument("--scale", type=float, default=1, help="of every size, for a quick look")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

for part in options.parts or PARTS:
    print(f"\n# {part}", flush=True)
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(import_module(f".{part}", __package__).run(Corpora(options.corpora), Path(home), options.scale))
