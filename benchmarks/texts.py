"""Real texts to time with."""

import random
import re
from itertools import cycle, islice

from moodcast.models.training.corpora import Corpora


def posts(corpora: Corpora, count: int) -> list[str]:
    """Whole posts and diary entries from the test splits, in English, Chinese and both, shuffled."""
    names = ("goemotions", "ewect usual", "nlpcc", "diary")
    texts = [post.text for name in names for post in corpora.load(name, "test")]
    random.Random(0).shuffle(texts)
    return list(islice(cycle(texts), count))


def chat_messages(corpora: Corpora, count: int) -> list[str]:
    """Chat messages are short, so these are the clauses of real posts, English and Chinese in turn."""
    english, chinese = (
        [
            clause.strip()
            for post in corpora.load(name, "train")
            for clause in re.split("[.,!?，。！？]", post.text)
            if clause.strip() and not clause.strip().startswith("/")
        ]
        for name in ("goemotions", "ewect usual")
    )
    return list(islice((text for pair in zip(cycle(english), cycle(chinese)) for text in pair), count))
