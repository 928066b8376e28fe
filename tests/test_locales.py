import re
from pathlib import Path

import pytest

from moodcast.bot import locales
from moodcast.bot.local import markup
from moodcast.models.text import is_traditional


def messages(language):
    source = "\n".join(
        path.read_text("utf-8") for path in sorted(Path(locales.__file__).parent.glob(f"{language}/*.ftl"))
    )
    return dict(re.findall(r"^([a-z0-9-]+) =(.*?)(?=^[a-z#]|\Z)", source, re.M | re.S))


def parts(message):
    return set(re.findall(r"\$\w+|(?<![<\w])/[a-z]+", message))


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_a_translation_has_every_message_with_the_same_facts_and_commands(language):
    english, translated = messages("en"), messages(language)
    assert {key: parts(text) for key, text in translated.items()} == {key: parts(text) for key, text in english.items()}


@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize("value", ["yes", "<b&", 1])
def test_every_message_is_html_that_telegram_takes(language, value):
    words = locales.wording(language)
    facts = dict.fromkeys(re.findall(r"\$(\w+)", "".join(messages("en").values())), value)
    assert words.keys == list(messages("en"))
    for key in words.keys:
        assert markup.parse(words(key, **facts)) or key in ("roster-taken", "import-line")


def test_simplified_has_no_traditional_characters():
    assert [key for key, text in messages("zh-Hans").items() if is_traditional(text)] == []


def test_every_key_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in Path(locales.__file__).parent.parent.rglob("*.py"))
    named = set(re.findall(r'(?:words|\.plain|words\.button|\.row)\(\s*"([a-z0-9-]+)"', source))
    assert len(named) > 150
    assert named - set(messages("en")) == set()
