import re
from pathlib import Path

import pytest

from moodcast.bot.app import COMMANDS
from moodcast.bot.cli import parser

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_every_command_is_in_the_docs():
    using, running = ((ROOT / "docs" / name).read_text("utf-8") for name in ("using.md", "running.md"))
    assert [name for name in COMMANDS if f"`/{name}" not in using] == []
    subcommands = re.findall(r"^    (\w+) ", parser().format_help(), re.M)
    assert "score" in subcommands
    assert [name for name in subcommands if f"`moodcast {name}" not in running] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_examples_run(page):
    text = page.read_text("utf-8")
    targets = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
    names = {}
    for example in re.findall(r"```python\n(.*?)```", text, re.S):
        exec(example, names)
