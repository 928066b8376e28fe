"""Text to Reading, against the transformers pipeline. It uses a GPU too, if there is one."""

import logging
import subprocess
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import numpy as np
import torch
import transformers

from moodcast.inference import Analyzer, cpu
from moodcast.models.folder import WINDOW
from moodcast.models.training.corpora import Corpora
from moodcast.models.training.recipe import SMALL_ENCODER
from world.process import MOODCAST

from .texts import posts

BASE_ENCODER = "google-bert/bert-base-multilingual-cased"
TEXTS = {"cpu": 400, "cuda": 40_000}
BATCH_SIZES = {"cpu": (1, 4, 16), "cuda": (32, 128, 512, 2048)}
SINGLES, ROUNDS = 100, 3
OURS = "Analyzer.read"

Read = Callable[[list[str], int], object]  # texts, and a batch size


async def run(corpora: Corpora, home: Path, scale: float) -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for device in ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]:
        texts, sizes = posts(corpora, int(TEXTS[device] * scale)), BATCH_SIZES[device]
        analyzer, small = Analyzer(device=device), _pipeline(SMALL_ENCODER, device)
        readers: dict[str, tuple[Read, Sequence[int]]] = {
            OURS: (lambda texts, _, analyzer=analyzer: analyzer.read(texts), [0]),
            "pipeline": (small, sizes),
            "pipeline, texts sorted": (lambda texts, size, small=small: small(sorted(texts, key=len), size), sizes[1:]),
            "pipeline, bert-base": (_pipeline(BASE_ENCODER, device), sizes[:2]),
        } | ({"plain int8 ONNX": (_plain_onnx(home), sizes)} if device == "cpu" else {})
        best = {name: _best_size(read, texts, sizes) for name, (read, sizes) in readers.items()}
        # In turns, since a shared machine's speed drifts.
        rounds = [[_measure(read, texts, best[name]) for name, (read, _) in readers.items()] for _ in range(ROUNDS)]
        figures = dict(zip(readers, np.median(rounds, axis=0), strict=True))
        print(f"{len(texts)} texts on {device:30}texts/s  batch  one text, ms  ours is faster: in bulk, for one")
        for name, (rate, one) in figures.items():
            in_bulk, for_one = figures[OURS][0] / rate, one / figures[OURS][1]
            print(f"{name:40}{rate:9.0f}{best[name] or '':7}{one:14.1f}{in_bulk:24.1f}{for_one:9.1f}", flush=True)

    for count in (1, int(3000 * scale)):
        lines = "".join(" ".join(text.split()) + "\n" for text in posts(corpora, count))
        taken = _seconds(lambda lines=lines: subprocess.check_output([*MOODCAST, "score"], input=lines.encode()))
        print(f"moodcast score, {count} lines: {taken:.1f} s")


def _best_size(read: Read, texts: list[str], sizes: Sequence[int]) -> int:
    sample = texts[: len(texts) // 2]
    read(sample[: len(sample) // 2], sizes[0])
    return min(sizes, key=lambda size: _seconds(lambda: read(sample, size)))


def _measure(read: Read, texts: list[str], size: int) -> tuple[float, float]:
    """Texts a second, and the median milliseconds for one text."""
    rate = len(texts) / _seconds(lambda: read(texts, size))
    return rate, 1000 * median(_seconds(lambda text=text: read([text], 1)) for text in texts[:SINGLES])


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _pipeline(encoder: str, device: str) -> Read:
    precision = torch.float16 if device == "cuda" else torch.float32
    pipeline = transformers.pipeline("text-classification", encoder, device=device, dtype=precision)
    return lambda texts, size: pipeline(texts, batch_size=size, truncation=True, max_length=WINDOW)


def _plain_onnx(home: Path) -> Read:
    """The usual recipe: export the classifier, and quantise it with ONNX Runtime's own tool."""
    from onnxruntime.quantization import quantize_dynamic  # after the Analyzer has turned its telemetry off

    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL_ENCODER)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(SMALL_ENCODER)
    names = ["input_ids", "attention_mask"]
    example = tokenizer(["one", "and another"], padding=True, return_tensors="pt")
    logging.disable(logging.WARNING)
    with warnings.catch_warnings(action="ignore"):
        axes = {name: {0: "batch", 1: "tokens"} for name in names}
        inputs = tuple(example[name] for name in names)
        torch.onnx.export(model, inputs, home / "fp32.onnx", input_names=names, dynamic_axes=axes, dynamo=False)
        quantize_dynamic(home / "fp32.onnx", home / "int8.onnx")
    logging.disable(logging.NOTSET)
    session = cpu.load(home / "int8.onnx", threads=0)

    def read(texts: list[str], size: int) -> None:
        for start in range(0, len(texts), size):
            batch = tokenizer(
                texts[start : start + size], padding=True, truncation=True, max_length=WINDOW, return_tensors="np"
            )
            session([batch[name] for name in names])

    return read
