from datetime import date, timedelta

import pytest

from moodcast.bot.commands.backtest import read_diaries, run
from moodcast.bot.errors import UserError


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "moods.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def csv_of(moods):
    return "date,mood\n" + "".join(f"{date(2025, 1, 1) + timedelta(day)},{mood}\n" for day, mood in enumerate(moods))


def test_it_prints_each_method_at_each_horizon(saved, capsys):
    run(saved(csv_of(round(2.6 + 0.05 * day, 2) for day in range(30))), degree=2)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "1 person, 30 recorded days"
    assert lines[2] == "Day 1 (n = 16) error vs last day level right in 80% band"
    assert lines[3] == "last day 0.050 1.00 94% -"
    assert lines[6].startswith("polynomial, degree 2 0.000 0.00")
    assert "Day 7 (n = 10) error vs last day level right in 80% band" in lines
    assert lines[-1] == "Warnings: 0 drop, 0 low, 0 outlook"


@pytest.mark.parametrize(
    "text",
    [
        "person,date,mood\n李,2025-01-02,3.5\n李,2025-01-03,2\n",
        "\ufeffPerson; Date ;MOOD\r\n李;2025-01-02;3,5\r\n;;\r\n\r\n李;2025-01-03;2\r\n",
        "My moods\n\nmood\tnote\tdate\tperson\n3.5\tfine\t2025/1/2\t李\n2\t\t2025年1月3日\t李",
        'person,date,mood,\r李,2025-01-02,"3,5",\r李,2025-01-03,2,\r',
        "person,date,mood\n李,2025-01-03,2\n李,2025-01-02 08:00,3\n李,2025-01-02T21:00:00+08:00,4\n",
    ],
)
def test_files_as_people_save_them_read_the_same(saved, text):
    assert read_diaries(saved(text)) == {"李": {date(2025, 1, 2): 3.5, date(2025, 1, 3): 2}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: expected a header"),
        ("day,score\n2025-01-02,3", "line 1: expected a header"),
        ("date,mood,Mood\n2025-01-02,3,4", 'line 1: there are two columns named "mood"'),
        ("date,mood\n\n01/02/2025,3", "line 3: the date '01/02/2025' must be written year first"),
        ("date,mood\n2025-02-30,3", "line 2: the date '2025-02-30' is not in the calendar"),
        ("date,mood\n2025-01-02,7", "line 2: the mood '7' must be a number from 1 to 5"),
        ("date,mood\n2025-01-02,NaN", "line 2: the mood 'NaN'"),
        ("date,mood\n2025-01-02\n", "line 2: the mood is empty"),
        ("person,date,mood\n,2025-01-02,3", "line 2: the person is empty"),
        ("date,mood\n2025-01-02,3,5", "line 2: this row does not fit"),
        ("date,mood,\n2025-01-02,3,5", "line 2: this row does not fit"),
        ('date,mood,note\n2025-01-02,3,"oh\n2025-01-03,3,\n', "line 2: this row does not fit"),
        (csv_of([3] * 14), "too few days"),
        pytest.param(csv_of([3] * 10_001), "line 10002: one person is over the limit of 10,000 days", id="long"),
        pytest.param("x" * 2_000_001, "over the limit of 2 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(saved, text, message):
    with pytest.raises(UserError, match=message):
        run(saved(text), degree=10)


def test_another_encoding_a_missing_file_and_a_bad_degree_are_named(saved, tmp_path):
    with pytest.raises(UserError, match="is not UTF-8"):
        run(saved("person,date,mood\n李,2025-01-02,3", "gbk"), degree=10)
    with pytest.raises(UserError, match=r"Cannot read .*absent\.csv"):
        run(tmp_path / "absent.csv", degree=10)
    with pytest.raises(UserError, match="degree is -1"):
        run(saved(csv_of([3] * 20)), degree=-1)
