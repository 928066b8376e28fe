"""The labelled corpora, each read into the same kind of example."""

import csv
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import pooch

from ..outputs import DIMENSIONS, EMOTIONS

Split = Literal["train", "dev", "test"]
WRITTEN = Path(__file__).parent.parent / "written"
NO_DISGUST = tuple(name for name in EMOTIONS if name != "disgust")

# GoEmotions' own grouping of its 27 emotions under Ekman's six.
EKMAN = {
    "anger": {"anger", "annoyance", "disapproval"},
    "disgust": {"disgust"},
    "fear": {"fear", "nervousness"},
    "joy": {"admiration", "amusement", "approval", "caring", "desire", "excitement"}
    | {"gratitude", "joy", "love", "optimism", "pride", "relief"},
    "sadness": {"disappointment", "embarrassment", "grief", "remorse", "sadness"},
    "surprise": {"confusion", "curiosity", "realization", "surprise"},
}
EWECT_CLASSES = {
    "happy": "joy",
    "angry": "anger",
    "neutral": "",
    "sad": "sadness",
    "surprise": "surprise",
    "fear": "fear",
}
EWECT_FIRST_VIRUS_ID = 27_768


@dataclass(frozen=True)
class Example:
    text: str
    labels: dict[str, float]  # only the outputs that the corpus labels; valence is 0 at the corpus's neutral point
    writer: str = ""
    time: str = ""


@dataclass(frozen=True)
class Corpora:
    """A folder of corpora. A missing file is downloaded from its pinned address and checked."""

    folder: Path
    registry: pooch.Pooch = field(init=False, repr=False)

    def __post_init__(self) -> None:
        registry = pooch.create(self.folder, base_url="")
        registry.load_registry(Path(__file__).with_name("registry.txt"))
        object.__setattr__(self, "registry", registry)

    def load(self, corpus: str, split: Split) -> list[Example]:
        return list(READERS[corpus](self, split))

    def path(self, name: str) -> Path:
        path = self.folder / name
        return path if path.exists() else Path(self.registry.fetch(name))

    def text(self, name: str) -> str:
        return self.path(name).read_text(encoding="utf-8-sig")


def _rows(path: Path, columns: list[str] | None = None) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix == ".tsv":
            return list(csv.DictReader(file, columns, delimiter="\t", quoting=csv.QUOTE_NONE))
        return list(csv.DictReader(file, columns))


def _marked(present: Iterable[str], among: Iterable[str] = EMOTIONS) -> dict[str, float]:
    present = set(present)
    return {name: float(name in present) for name in among}


def _slice(examples: Iterable[Example], split: Split, one_in: int) -> Iterator[Example]:
    """For a corpus with no dev split: a fixed slice of train stands in. A writer is wholly on one side."""
    for example in examples:
        held_out = zlib.crc32((example.writer or example.text).encode()) % one_in == 0
        if split == "test" or held_out == (split == "dev"):
            yield example


def _nlpcc(corpora: Corpora, split: Split) -> Iterator[Example]:
    examples = []
    for post in corpora.text("nlpcc/dev.txt" if split == "test" else "nlpcc/train.txt").split("</Tweet>")[:-1]:
        tags = {tag.lower(): value.strip() for tag, value in re.findall(r"<(\w+)>(.*?)</\1>", post, re.S)}
        tags["joy"] = tags["happiness"]
        # The corpus is split into words, but people type a space only between two Latin ones.
        text = re.sub(r"(?<![\x00-\x7f]) | (?![\x00-\x7f])", "", tags["content"])
        examples.append(Example(text, {name: float(tags[name] == "T") for name in NO_DISGUST}))
    return _slice(examples, split, one_in=12)


def _goemotions(corpora: Corpora, split: Split) -> Iterator[Example]:
    names = corpora.text("goemotions/labels.txt").split()
    for row in _rows(corpora.path(f"goemotions/{split}.tsv"), ["text", "labels", "id"]):
        fine = {names[int(number)] for number in row["labels"].split(",")}
        yield Example(row["text"], _marked(name for name in EMOTIONS if EKMAN[name] & fine))


def _brighter(language: str) -> Callable[[Corpora, Split], Iterator[Example]]:
    def read(corpora: Corpora, split: Split) -> Iterator[Example]:
        for row in _rows(corpora.path(f"brighter/{language}_{split}.csv")):
            yield Example(row["text"], {name: float(row[name] != "0") for name in EMOTIONS if name in row})

    return read


def _ewect(part: str) -> Callable[[Corpora, Split], Iterator[Example]]:
    def read(corpora: Corpora, split: Split) -> Iterator[Example]:
        if split == "train":
            rows = [
                {"content": row["content"], "label": list(EWECT_CLASSES)[int(row["label"])]}
                for half in "ab"
                for row in _rows(corpora.path(f"ewect/train_{half}.csv"))
                if (int(row["id"]) >= EWECT_FIRST_VIRUS_ID) == (part == "virus")
            ]
        else:
            rows = json.loads(corpora.text(f"ewect/{part}_{split}.json"))
        for row in rows:
            yield Example(row["content"], _marked([EWECT_CLASSES[row["label"]]], NO_DISGUST))

    return read


def _emobank(corpora: Corpora, split: Split) -> Iterator[Example]:
    for row in _rows(corpora.path("emobank/emobank.csv")):
        if row["split"] == split:
            yield Example(row["text"], {name: float(row[name[0].upper()]) - 3 for name in DIMENSIONS})


def _chinese_emobank(part: Literal["cvas", "cvat", "words"]) -> Callable[[Corpora, Split], Iterator[Example]]:
    def read(corpora: Corpora, split: Split) -> Iterator[Example]:
        if part == "words":
            files = [] if split == "test" else [part]
        else:
            files = [f"{part}_{fold}" for fold in ("5" if split == "test" else "1234")]
        examples = [
            Example(
                row.get("Text") or row["Word"],
                {"valence": float(row["Valence_Mean"]) - 5, "arousal": float(row["Arousal_Mean"]) - 5},
            )
            for name in files
            for row in _rows(corpora.path(f"chinese_emobank/{name}.tsv"))
        ]
        return _slice(examples, split, one_in=20)

    return read


def _diary(corpora: Corpora, split: Split) -> Iterator[Example]:
    examples = [
        Example(
            row["text"], {name: float(row[name]) for name in ("valence", "arousal")}, row["user_id"], row["timestamp"]
        )
        for row in _rows(corpora.path("diary/test.csv" if split == "test" else "diary/train.csv"))
    ]
    return _slice(examples, split, one_in=12)


def _written(_: Corpora, split: Split) -> Iterator[Example]:
    """Chat messages that a language model wrote and labelled. They have no test split."""
    examples = [
        Example(
            row["text"],
            _marked(row["emotions"].split(","))
            | {n: int(d) - 3.0 for n, d in zip(DIMENSIONS, row["vad"], strict=True)},
        )
        for path in sorted(WRITTEN.glob("chat_*.tsv"))
        for row in _rows(path)
    ]
    return _slice([] if split == "test" else examples, split, one_in=10)


READERS: dict[str, Callable[[Corpora, Split], Iterator[Example]]] = {
    "nlpcc": _nlpcc,
    "goemotions": _goemotions,
    "brighter zh": _brighter("chn"),
    "brighter en": _brighter("eng"),
    "ewect usual": _ewect("usual"),
    "ewect virus": _ewect("virus"),
    "emobank": _emobank,
    "cvas": _chinese_emobank("cvas"),
    "cvat": _chinese_emobank("cvat"),
    "cvaw": _chinese_emobank("words"),
    "diary": _diary,
    "written": _written,
}
