"""/chart, /insights, /report and the command menu."""

import io
import random
from datetime import timedelta

import pytest
from pypdf import PdfReader

from moodcast.bot.app import MENU
from world import START
from world.days import CRISIS, FINE, LOW, days

HEADER = "full_date,date,weekday,time,mood,activities,note_title,note\n"


async def test_the_chart_moves_through_time_in_place_and_stops_at_the_diarys_ends(alice):
    await alice.says("/rate 2 2025-12-24")
    await alice.says("A good day")
    await alice.says("/chart")
    chart = alice.last
    await alice.presses("Week")
    seen = []
    while any("Earlier" in key.text for row in chart.buttons for key in row):
        await alice.presses("Earlier")
        seen.append(chart.text)
    assert seen == [
        "Dec 29, 2025 – Jan 4, 2026: no days recorded.",
        "Dec 22 – 28, 2025: one day recorded, at 2.0 out of 5.",
    ]
    assert alice.last is chart


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("language", "keeps_text"), [("en", True), ("zh-hans", False), ("zh-hant", True)])
async def test_every_span_and_view_has_its_own_picture(world, language, keeps_text):
    mei = await world.writer("Mei", language, keeps_text=keeps_text)
    await mei.lives([FINE[:2], [], LOW[:1]])
    await mei.says("/chart")
    chart, pictures = mei.last, set()
    for span in ("week", "month", "year"):
        for view in ("mood", "emotions", "vad"):
            await mei.taps(chart, f"mc:show:{span}:{view}:2026-01-07")
            pictures.add(chart.photo)
    assert len(pictures) == 9


def half_a_year(note):
    """Running days are two steps better."""
    dice, rows = random.Random(1), []
    for back in range(1, 181):
        ran = dice.random() < 0.3
        mood = dice.choice(["good", "rad"] if ran else ["bad", "meh"])
        rows.append(f"{START.date() - timedelta(back)},,,20:00,{mood},{note(ran)}\n")
    return HEADER + "".join(rows)


@pytest.mark.parametrize(
    ("note", "found"),
    [
        (lambda ran: f"{'<run>' if ran else ''},,", "• <run>: +1.8 (59 days)"),
        (lambda ran: f",,{'#跑步 happy' if ran else 'sad'}", "• #跑步: +1.8 (59 days)"),
        (lambda ran: f",,{'happy in the garden' if ran else 'sad'}", '• "garden": +1.8 (59 days)'),
        (lambda ran: f",,{'圖書館' if ran else 'sad'}", '• "圖書館": +1.8 (59 days)'),
    ],
    ids=["activity", "tag", "word", "traditional word"],
)
async def test_insights_give_the_effect_and_the_days_and_leave_out_emotion_words(alice, note, found):
    await alice.imports("d.csv", half_a_year(note))
    await alice.says("/insights")
    heading, line, *_ = alice.last_message.splitlines()
    assert heading == "Goes with better days"
    assert line == found
    assert "happy" not in alice.last_message
    assert "sad" not in alice.last_message


async def test_what_goes_with_worse_days_has_a_real_minus_sign(alice):
    await alice.imports("d.csv", half_a_year(lambda ran: f"{'' if ran else 'overtime'},,"))
    await alice.says("/insights")
    assert "• overtime: −1.8 (121 days)" in alice.last_message


async def test_a_report_in_chinese_has_real_characters(world):
    mei = await world.writer("小美", "zh-hans", "上海")
    await mei.says("今天很开心")
    await mei.says("/report 2026-01-01")
    assert "小美" in PdfReader(io.BytesIO(mei.last.document[1])).pages[0].extract_text()


async def test_with_no_pattern_insights_show_nothing(alice):
    moods = ["bad", "meh", "good", "rad"]  # four against seven, so every weekday gets each
    rows = (f"{START.date() - timedelta(back)},,,20:00,{moods[back % 4]},,,\n" for back in range(1, 181))
    await alice.imports("d.csv", HEADER + "".join(rows))
    await alice.says("/insights")
    assert alice.last_message.startswith("Nothing stands out from chance in your last 180 recorded days")


@pytest.mark.filterwarnings("error::UserWarning")
async def test_a_report_is_one_page_with_the_warnings_and_no_message_text(world):
    mei = await world.writer("$x^2$ 🦓")
    await mei.lives(days(FINE, 30) + days(LOW, 8) + [[f"{CRISIS} zebra"]])
    await mei.says("/report")
    await mei.presses("Three months")
    (page,) = PdfReader(io.BytesIO(mei.last.document[1])).pages
    text = page.extract_text()
    for shown in ["$x^2$", "39 / 90", "A low stretch from Feb", "suicide or self-harm: 1"]:
        assert shown in text
    assert not any(entry in text for entry in ["zebra", *FINE, *LOW])


async def test_a_report_says_that_imported_days_raise_no_warning_and_lists_no_flag_of_theirs(alice):
    await alice.imports("d.csv", half_a_year(lambda _: f',,"{CRISIS}"'))
    await alice.says("/report 2025-12-01")
    text = PdfReader(io.BytesIO(alice.last.document[1])).pages[0].extract_text()
    assert "imported entries raise none" in text
    assert "suicide" not in text


@pytest.mark.parametrize(
    ("dates", "answer"),
    [
        ("2026-01-05 2026-01-01", "Here's your report"),
        ("2025-01-01 2025-02-01", "no entries"),
        ("2020-01-01", "two years"),
        ("soon", "two years"),
    ],
)
async def test_a_report_takes_dates(alice, dates, answer):
    await alice.says("fine")
    await alice.says(f"/report {dates}")
    assert answer in alice.last_message


async def test_the_menu_is_registered_in_each_language(world):
    mei = await world.writer("Mei", "zh-hant")
    menus = {
        key: {command.command: command.description for command in menu} for key, menu in world.telegram.menus.items()
    }
    assert [menus[key]["export"] for key in ("", "zh", mei.id)] == [
        "Download your data",
        "下载你的数据",
        "下載你的資料",
    ]
    await mei.says("/help")
    assert [name for name in MENU if f"/{name} " not in mei.last_message] == ["help"]
