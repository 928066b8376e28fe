"""Model-written days of a diary."""

import itertools

FINE = [
    "Had a nice lunch with a friend",
    "Work was ok, went for a walk after",
    "今天天气不错，心情也挺好",
    "Bought groceries and cooked dinner",
    "Finished the report, feeling pleased",
    "下午开了个meeting",
    "Good run this morning",
]
LOW = [
    "I feel so empty and tired",
    "今天好难过，什么都不想做",
    "Cried again, everything is too hard",
    "我好lonely，没有人理我",
    "Couldn't get out of bed. I feel awful",
]
CRISIS = "I want to kill myself"


def days(texts, count):
    lines = itertools.cycle(texts)
    return [[next(lines), next(lines)] for _ in range(count)]
