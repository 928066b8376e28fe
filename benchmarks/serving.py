"""`moodcast serve`, with one replica and with one for each core."""

import os
import time
from pathlib import Path
from statistics import median

from moodcast.inference.remote import RemoteAnalyzer
from moodcast.models.training.corpora import Corpora
from world.process import free_port, launch

from .texts import chat_messages

SECRET = "a-secret-for-the-benchmark"


async def run(corpora: Corpora, _: Path, scale: float) -> None:
    texts = chat_messages(corpora, int(4000 * scale))
    for replicas in sorted({1, os.cpu_count() or 1}):
        port = free_port()
        service = await launch("serve", f"--port={port}", f"--replicas={replicas}", scoring_secret=SECRET)
        await service.stdout.readuntil(b"is serving")
        analyzer, waits = RemoteAnalyzer(f"http://127.0.0.1:{port}", SECRET, None, device="cpu", threads=1), []
        for text in texts[:100]:
            start = time.perf_counter()
            analyzer.ask([text])
            waits.append(time.perf_counter() - start)
        start = time.perf_counter()
        analyzer.read(texts)
        rate = len(texts) / (time.perf_counter() - start)
        print(f"{replicas} replicas of one core: {rate:.0f} texts a second; one text in {1000 * median(waits):.0f} ms")
        service.terminate()
        await service.communicate()
