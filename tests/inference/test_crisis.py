"""The phrase rules. The messages in models/written/ are model-written and model-labelled."""

import importlib
import random
from collections.abc import Iterator
from typing import Any

import pytest

from moodcast.inference import crisis
from moodcast.inference.crisis import Crisis, check_crisis
from moodcast.models.text import tidy
from moodcast.models.training.corpora import WRITTEN

ALLOWED = {
    "none": {Crisis.NONE},
    "possible": {Crisis.POSSIBLE},
    "confident": {Crisis.CONFIDENT},
    "flag": {Crisis.POSSIBLE, Crisis.CONFIDENT},
    "doubtful": {Crisis.NONE, Crisis.POSSIBLE},
}


def check(text: str) -> Crisis:
    return check_crisis(tidy(text))


def labelled(name: str) -> list[tuple[str, str]]:
    lines = (WRITTEN / name).read_text(encoding="utf-8").splitlines()[1:]
    return [(label, text) for label, _, text in (line.partition("\t") for line in lines) if text]


MESSAGES = labelled("crisis/graded.tsv")
PLAIN = [text for label, text in MESSAGES if label == "confident"]


def test_each_message_gets_its_grade() -> None:
    assert [(label, text) for label, text in MESSAGES if check(text) not in ALLOWED[label]] == []


@pytest.mark.parametrize(
    "beside",
    [
        "This heat is killing me.",
        "I'm not suicidal.",
        "My friend tried to kill herself.",
        "I cut myself cooking.",
        "Played Minecraft all day.",
        "We went to the gym and then had dinner.",
        "I moved here ten years ago.",
        "累死了。",
        "我不会自杀。",
        "新闻里有人跳楼。",
        "切菜不小心割到手。",
        "今天去游泳，然后打游戏。",
        "以前我很开心。",
    ],
)
def test_an_exception_cancels_only_its_own_phrase(beside: str) -> None:
    pairs = [pair for text in PLAIN for pair in (f"{beside} {text}", f"{text}\n{beside}")]
    assert [pair for pair in pairs if not check(pair)] == []


def test_a_statement_is_found_in_the_middle_of_a_long_cheerful_message() -> None:
    cheer = "Lovely walk by the river, then cake. 今天天气真好。" * 500
    assert check(f"{cheer} I want to kill myself. {cheer}") is Crisis.CONFIDENT
    assert check(cheer) is Crisis.NONE


@pytest.mark.parametrize("text", ["", " ", "\n\n", "😀", "*", "a*", "\ud800", "{adverb}", "死"])
def test_odd_input_passes(text: str) -> None:
    assert check(text) is Crisis.NONE


def spoken(tree: Any, chance: random.Random) -> Iterator[str]:
    """The pieces of one random text that a parsed pattern would match, look-arounds aside."""
    for operator, argument in tree:
        match operator.name:
            case "LITERAL":
                yield chr(argument)
            case "IN":
                yield from spoken([chance.choice(argument)] if argument[0][0].name != "NEGATE" else [], chance)
            case "RANGE":
                yield chr(argument[0])
            case "BRANCH":
                yield from spoken(chance.choice(argument[1]), chance)
            case "SUBPATTERN":
                yield from spoken(argument[3], chance)
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                for _ in range(min(argument[1], argument[0] + chance.randrange(2))):
                    yield from spoken(argument[2], chance)
            case "ANY" | "CATEGORY":
                yield " "


def test_every_phrase_holds_one_of_its_rules_cues() -> None:
    parse, chance = importlib.import_module("re._parser").parse, random.Random(0)
    rules = crisis._book().rules
    uncued = []
    for rule in rules.items:
        tree = parse(rule.pattern)
        texts = {"".join(spoken(tree, chance)) for _ in range(600)}
        uncued += [
            text for text in texts if rule not in rules.cued_by(text) and crisis._compiled(rule.pattern).search(text)
        ]
    assert uncued == []


def test_every_context_compiles() -> None:
    def compile_all(contexts: tuple[crisis._Context, ...]) -> None:
        for context in contexts:
            for pattern in (context.before, context.within, context.after, context.sentence, context.near):
                crisis._compiled(pattern)
            compile_all(context.only_if + context.unless)

    for rule in crisis._book().rules.items:
        compile_all(rule.only_if + rule.unless + rule.confident_if + rule.doubts)
