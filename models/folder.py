"""A model folder: the files that training writes and scoring reads."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import TypeAdapter, ValidationError

from .calibration import Calibration

Head = Literal["none", "bilstm", "bigru"]  # what lies between BERT and the average
SHIPPED = Path(__file__).with_name("weights")
MANIFEST, BILSTM, WORDS = "model.json", "bilstm.onnx", "words.json"
WINDOW = 128  # tokens that an encoder reads at a time


class MemberFiles(NamedTuple):
    graph: str
    tokenizer: str
    ngrams: str


def member_files(number: int) -> MemberFiles:
    """Of one BERT. An ensemble has several, counted from 0."""
    suffix = f"-{number + 1}" if number else ""
    return MemberFiles(f"bert{suffix}.onnx", f"tokenizer{suffix}.json", f"ngrams{suffix}.npz")


def files(members: int) -> list[str]:
    return [BILSTM, WORDS, *(name for number in range(members) for name in member_files(number))]


@dataclass(frozen=True)
class Member:
    encoder: dict[str, Any]  # its transformers configuration
    head: Head


@dataclass(frozen=True)
class Manifest:
    name: str  # changes with the weights; every stored reading carries it
    members: list[Member]
    calibration: Calibration
    recipe: dict[str, Any]

    @classmethod
    def load(cls, folder: Path) -> Self:
        _require(folder, [MANIFEST])
        try:
            manifest = TypeAdapter(cls).validate_json((folder / MANIFEST).read_bytes())
        except ValidationError:
            raise ValueError(f"{folder / MANIFEST} is not as `moodcast train` writes it") from None
        _require(folder, files(len(manifest.members)))
        return manifest

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=1) + "\n", encoding="utf-8")


def _require(folder: Path, names: list[str]) -> None:
    if missing := [name for name in names if not (folder / name).is_file()]:
        raise FileNotFoundError(f"{folder} is not a model folder: it has no {', '.join(missing)}")
