"""200 kills under load. Twenty of the crises wait out their countdown."""

from pathlib import Path

from moodcast.inference import Analyzer
from moodcast.models.training.corpora import Corpora
from world import World
from world.kills import kill_under_load


async def run(_: Corpora, home: Path, scale: float) -> None:
    counts = await kill_under_load(World(home, Analyzer()), int(200 * scale), seed=1, countdowns=int(20 * scale))
    for name, count in counts.items():
        print(f"{name:22}{count:6}")
