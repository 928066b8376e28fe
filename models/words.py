"""Words for the Bi-LSTM, and the joint feature of Zhang, Liu and Hu: the emotion words that still stand."""

import json
import re
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from .text import HAN, HAS_HAN

UNKNOWN, NONE = "<unk>", "无"
CONTRASTS = frozenset(
    ["却", "但", "但是", "然而", "而", "偏偏", "可是", "不过", "but", "however", "yet", "although", "on the contrary"]
)
_NEGATION = re.compile(r"not|no|never|cannot|dont|cant|\w+n't|不|没|没有|不是|不太|不再|别|唔|冇")
_PIECE = re.compile(rf"[{HAN}]+|on the contrary|[a-z]+(?:'[a-z]+)?|\d+|\S")
_loading = threading.Lock()  # or each reading thread would load its own dictionary


class Words:
    """Splits a normalised text with the emotion lexicon loaded, so that emotion words stay whole."""

    def __init__(self, lexicon: Iterable[str], vocabulary: Iterable[str] = ()) -> None:
        self.lexicon = frozenset(lexicon)
        self.numbers = {word: number for number, word in enumerate(dict.fromkeys([UNKNOWN, NONE, *vocabulary]))}
        self._jieba: Any = None

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**json.loads(path.read_bytes()))

    def save(self, path: Path) -> None:
        contents = {"lexicon": sorted(self.lexicon), "vocabulary": list(self.numbers)}
        path.write_text(json.dumps(contents, ensure_ascii=False), encoding="utf-8")

    def _cut(self, chinese: str) -> Iterable[str]:
        with _loading:
            self._jieba = self._jieba or self._load_jieba()
        return self._jieba.cut(chinese, HMM=False)

    def _load_jieba(self) -> Any:
        import jieba  # a second to load, and English never needs it

        segmenter = jieba.Tokenizer()
        # Its own start-up would log, and trust a cache in the shared temporary folder.
        segmenter.FREQ, segmenter.total = segmenter.gen_pfdict(segmenter.get_dict_file())
        segmenter.initialized = True
        for word in sorted(filter(HAS_HAN.match, self.lexicon)):
            segmenter.add_word(word)
        return segmenter

    def split(self, text: str) -> list[str]:
        words = []
        for piece in _PIECE.findall(text.lower()):
            words += self._cut(piece) if HAS_HAN.match(piece) else [piece]
        return words

    def feature(self, words: list[str]) -> list[list[str]]:
        """The emotion words after the last contrast word, each with the negation that goes before it."""
        found = []
        for position, word in enumerate(words):
            if word in CONTRASTS:
                found.clear()
            elif word in self.lexicon:
                before = words[max(position - 2, 0) : position]
                while before and not (_NEGATION.fullmatch(before[0]) and before[-1][0].isalpha()):
                    del before[0]
                found.append([*before, word])
        return found

    def encode(self, words: list[str]) -> list[list[int]]:
        """The Bi-LSTM's two sequences."""
        feature = [word for phrase in self.feature(words) for word in phrase]
        return [[self.numbers.get(word, 0) for word in sequence or [NONE]] for sequence in (words, feature)]
