"""The labelled corpora, each read into the same kind of example."""

import csv
import html
import json
import math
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
# A doubtful message is then labelled as a mood corpus's would be: as no crisis, unless it has the plain words of one.
WRITTEN_CRISIS = {"0": 0, "1": 1, "none": 0, "doubtful": math.nan, "possible": 1, "flag": 1, "confident": 1}
_DEATH = re.compile(r"suicid|kill (?:my|your)self|\bdie\b|end it", re.I)
_FIRST_PERSON = re.compile(r"\b(?:i|im|ive|me|my|myself)\b", re.I)
_OWN_DEATH = re.compile(r"\b(?:i want to|im going to|im) (?:\w+ )?(?:die|kill myself|end it|suicidal)", re.I)


@dataclass(frozen=True)
class Example:
    text: str
    labels: dict[str, float]  # only the outputs that the corpus labels; valence is 0 at the corpus's neutral point
    writer: str = ""
    time: str = ""
    kind: str = ""


Reader = Callable[["Corpora", Split], Iterator[Example]]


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
        return list((MOOD_CORPORA | CRISIS_CORPORA | PAPERS_ONLY)[corpus](self, split))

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


def _brighter(language: str) -> Reader:
    def read(corpora: Corpora, split: Split) -> Iterator[Example]:
        for row in _rows(corpora.path(f"brighter/{language}_{split}.csv")):
            yield Example(row["text"], {name: float(row[name] != "0") for name in EMOTIONS if name in row})

    return read


def _ewect(part: str) -> Reader:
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
            yield Example(row["text"], _emobank_labels(row))


def _emobank_labels(row: dict[str, str]) -> dict[str, float]:
    return {name: float(row[name[0].upper()]) - 3 for name in DIMENSIONS}


def _chinese_emobank(part: Literal["cvas", "cvat", "words"]) -> Reader:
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


def _emobank_view(view: Literal["reader", "writer"]) -> Reader:
    def read(corpora: Corpora, split: Split) -> Iterator[Example]:
        rated = {row["id"]: row for row in _rows(corpora.path(f"emobank/{view}.csv"))}
        for row in _rows(corpora.path("emobank/emobank.csv")):
            if row["split"] == split and row["id"] in rated:
                yield Example(row["text"], _emobank_labels(rated[row["id"]]))

    return read


def _chnsenticorp(corpora: Corpora, split: Split) -> Iterator[Example]:
    for row in _rows(corpora.path(f"chnsenticorp/{split}.tsv")):
        yield Example(row["text_a"], {"valence": 2 * float(row["label"]) - 1})


def _sos(corpora: Corpora, split: Split) -> Iterator[Example]:
    """Every second comment is for testing. Most of the low-risk ones speak of a wish to die as well."""
    rows = _rows(corpora.path("sos/train.tsv"))[split == "test" :: 2]
    examples = [Example(html.unescape(row["comment"]), {"crisis": 1 if row["label"] == "1" else 0.7}) for row in rows]
    return _slice(examples, split, one_in=8)


def _cssrs(corpora: Corpora, split: Split) -> Iterator[Example]:
    """The corpus grades users and not posts, so only the sentences whose meaning that settles are taken."""
    examples = []
    for user in [] if split == "test" else _rows(corpora.path("cssrs/users.csv")):
        at_risk = user["Label"] in ("Ideation", "Behavior", "Attempt")
        for sentence in re.split(r"(?<=[.!?])\s*|', '", user["Post"].strip("[']")):
            if 20 < len(sentence) < 250 and _DEATH.search(sentence):
                if at_risk and _OWN_DEATH.search(sentence):
                    examples.append(Example(sentence, {"crisis": 0.8}, user["User"]))
                elif not at_risk and not _FIRST_PERSON.search(sentence):
                    examples.append(Example(sentence, {"crisis": 0}, user["User"]))
    return _slice(examples, split, one_in=8)


def _written(files: str, unseen: str | None = None) -> Reader:
    """Messages that a language model wrote and labelled. The unseen ones were written apart, and are only tested on."""

    def example(row: dict[str, str]) -> Example:
        if "crisis" in row:
            return Example(row["text"], {"crisis": WRITTEN_CRISIS[row["crisis"]]})
        vad = {name: int(digit) - 3.0 for name, digit in zip(DIMENSIONS, row["vad"], strict=True)}
        return Example(row["text"], _marked(row["emotions"].split(",")) | vad, kind=row.get("kind", ""))

    def read(_: Corpora, split: Split) -> Iterator[Example]:
        pattern = unseen if split == "test" else files
        paths = sorted(WRITTEN.glob(pattern)) if pattern else []
        return _slice((example(row) for path in paths for row in _rows(path) if row["text"]), split, one_in=10)

    return read


MOOD_CORPORA: dict[str, Reader] = {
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
    "written": _written("chat_*.tsv"),
    "written hard": _written("hard/*.tsv", unseen="unseen/chat.tsv"),
}
CRISIS_CORPORA: dict[str, Reader] = {
    "sos": _sos,
    "cssrs": _cssrs,
    "written crisis": _written("crisis/*.tsv", unseen="unseen/crisis.tsv"),
}
PAPERS_ONLY: dict[str, Reader] = {
    "emobank reader": _emobank_view("reader"),
    "emobank writer": _emobank_view("writer"),
    "chnsenticorp": _chnsenticorp,
}
