"""The BERT that reads every text, with its n-gram model's vote, or several whose outputs are averaged."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ..models.batches import Batching, Runner, run_in_batches
from ..models.calibration import Vote
from ..models.folder import member_files
from ..models.ngrams import Ngrams
from .windows import joined, windows


class Ensemble:
    def __init__(self, folder: Path, runners: Sequence[Runner], vote: Vote, batching: Batching) -> None:
        self._members, self._vote, self._batching = [], vote, batching
        for number, runner in enumerate(runners):
            files = member_files(number)
            tokenizer = Tokenizer.from_file(str(folder / files.tokenizer))
            tokenizer.encode_special_tokens = True  # a writer's "</s>" is text
            self._members.append((tokenizer, runner, Ngrams.load(folder / files.ngrams)))

    def read(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """The outputs for normalised texts, and whether each text fitted in one window."""
        outputs, counts = [], []
        for tokenizer, runner, ngrams in self._members:
            parts = [windows(text.ids) for text in tokenizer.encode_batch_fast(texts)]
            counts.append([len(text) for text in parts])
            every = [window for text in parts for window in text]
            bert = run_in_batches(runner, [[window] for window in every], self._batching)
            outputs.append(joined(self._vote(bert, ngrams(every)), counts[-1]))
        return np.mean(outputs, axis=0), np.min(counts, axis=0) == 1

    def skim(self, texts: list[str]) -> np.ndarray:
        """The n-grams' outputs alone, which cost next to nothing."""
        tokenizer, _, ngrams = self._members[0]
        return ngrams([text.ids for text in tokenizer.encode_batch_fast(texts)])
