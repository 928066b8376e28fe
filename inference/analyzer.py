import shutil
from collections.abc import Iterable
from importlib.util import find_spec
from itertools import chain, compress
from operator import itemgetter
from pathlib import Path
from typing import Literal

import numpy as np

from ..models.batches import run_in_batches
from ..models.folder import BILSTM, SHIPPED, WORDS, Manifest, member_files
from ..models.language import Writing
from ..models.outputs import CRISIS, EMOTIONS, LOGITS, OUTPUTS
from ..models.text import HAS_HAN, as_written, lower_shouting, normalise, spell, tidy
from ..models.words import Words
from .cpu import Cpu
from .crisis import Crisis
from .ensemble import Ensemble
from .preparing import Prepared, in_parts, prepare
from .reading import Reading
from .rereading import reread

Device = Literal["auto", "cpu", "cuda"]
MAX_CHARACTERS = 100_000  # in one text; Telegram's longest message has 4,096


class Analyzer:
    """Reads texts in English, Chinese or both. A reading does not depend on the texts read with it."""

    def __init__(
        self, folder: str | Path | None = None, *, device: Device = "auto", threads: int = 0, lean: bool = False
    ) -> None:
        """`folder` holds another model than the shipped one.

        On a CPU, 0 threads is one a core, up to 16. `lean` keeps a small job to one core, which saves 50 MB.
        """
        folder = Path(folder or SHIPPED)
        manifest = Manifest.load(folder)
        self.model = manifest.name
        self.device: str = choose_device(device)
        self._calibration = manifest.calibration
        self._words = Words.load(folder / WORDS)
        spell("😢")  # the emoji library builds its table on first use, with no lock
        if self.device == "cuda":
            from .gpu import Gpu

            self._back_end = back_end = Gpu(self.device)
        else:
            self._back_end = back_end = Cpu(threads, lean)
        berts = [
            back_end.load_bert(folder / member_files(number).graph, member)
            for number, member in enumerate(manifest.members)
        ]
        self._bilstm = back_end.load_bilstm(folder / BILSTM, len(self._words.numbers))
        self.ensemble = Ensemble(folder, berts, self._calibration.ngram_vote, back_end.batching)

    def read(self, texts: Iterable[str]) -> list[Reading]:
        """One reading for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("read() takes a list of texts: use read([text])")
        texts = list(texts)
        for number, text in enumerate(texts, 1):
            if not isinstance(text, str):
                raise TypeError(f"text {number} is {type(text).__name__}, not str")
            if len(text) > MAX_CHARACTERS:
                raise ValueError(f"text {number} is longer than the limit of {MAX_CHARACTERS:,} characters")
        sizes = [len(text.encode(errors="replace")) for text in texts]
        parts = in_parts(dict(sorted(enumerate(sizes), key=itemgetter(1))), self._back_end.part_bytes)
        split = [[texts[row] for row in rows] for rows in parts]
        read = self._back_end.each(self._read, split) if len(split) > 1 else map(self._read, map(prepare, split))
        readings = dict(zip(chain(*parts), chain(*read), strict=True))
        return [readings[row] for row in range(len(texts))]

    def emotion_words(self, text: str) -> list[str]:
        """The emotion words that the Bi-LSTM notices: those after the last "but", each with its negation."""
        phrases = self._words.feature(self._words.split(normalise(text)))
        joined = dict.fromkeys(("" if all(map(HAS_HAN.match, words)) else " ").join(words) for words in phrases)
        return [as_written(phrase, text) for phrase in joined]

    def plain_words(self, text: str) -> list[str]:
        """A text's words in lower case and Simplified characters, less its emotion words."""
        return [word for word in self._words.split(tidy(text)) if word not in self._words.lexicon]

    def _read(self, prepared: list[Prepared]) -> list[Reading]:
        spelled, sentences, writings, by_rules = zip(*prepared, strict=True)
        outputs = np.zeros((len(prepared), len(OUTPUTS)), np.float32)
        outputs[:, LOGITS] = outputs[:, CRISIS] = -np.inf  # what cannot be read is neutral, with no emotion

        if legible := [row for row, text in enumerate(spelled) if text and writings[row] != Writing.OTHER_SCRIPT]:
            texts = [lower_shouting(spelled[row]) for row in legible]
            outputs[legible], short = self.ensemble.read(texts)
            cuts, split = self._calibration.crisis_cuts, [sentences[row] for row in legible]
            outputs[legible, CRISIS] = reread(self.ensemble, texts, split, outputs[legible, CRISIS], cuts)
            # The Bi-LSTM was trained on posts of one window, and its average would wash out a longer text's feeling.
            if mixed := [row for row in compress(legible, short) if writings[row] == Writing.MIXED]:
                words = [self._words.encode(self._words.split(spelled[row])) for row in mixed]
                votes = run_in_batches(self._bilstm, words, self._back_end.batching)
                outputs[mixed] = self._calibration.bilstm_vote(outputs[mixed], votes)

        # Nobody has measured how often the model is wrongly sure in another language.
        most = [Crisis.POSSIBLE if writing.foreign else Crisis.CONFIDENT for writing in writings]
        grades = np.maximum(by_rules, np.minimum(self._calibration.crisis_grades(outputs), most)).tolist()
        languages = [writing.code for writing in writings]
        chances = self._calibration.chances(outputs, languages).round(4).tolist()
        vads = self._calibration.vad(outputs).round(3).tolist()
        return [
            Reading(
                emotions=dict(zip(EMOTIONS, chances[row], strict=True)),
                valence=valence,
                arousal=arousal,
                dominance=dominance,
                level=round(valence),
                language=languages[row],
                crisis=bool(grades[row]),
                crisis_confident=grades[row] == Crisis.CONFIDENT,
                measured=bool(spelled[row]) and not writings[row].foreign,
            )
            for row, (valence, arousal, dominance) in enumerate(vads)
        ]


def has_card() -> bool:
    return bool(shutil.which("nvidia-smi")) or Path("/dev/nvidiactl").exists()


def choose_device(wanted: Device) -> Literal["cpu", "cuda"]:
    if wanted not in ("auto", "cpu", "cuda"):
        raise ValueError(f"device must be auto, cpu or cuda, not {wanted!r}")
    # Importing torch takes seconds and 300 MB, so first look for a sign of a card.
    if wanted == "cpu" or (wanted == "auto" and not has_card()):
        return "cpu"
    if all(find_spec(name) for name in ("torch", "transformers", "onnx")):
        import torch

        if torch.cuda.is_available():
            return "cuda"
    if wanted == "cuda":
        raise ValueError("device cuda needs an NVIDIA card and the gpu extra")
    return "cpu"
