from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moodcast.forecasting import Entry, daily_moods, daily_sources, usual_mood

START = date(2025, 1, 1)


def on(day: int) -> date:
    return START + timedelta(day)


def wrote(day, levels, *, hour=8.0, every=30.0, rated=False, source="chat") -> list[Entry]:
    """Entries from `hour` on, `every` so many minutes."""
    start = day * 86400 + hour * 3600
    return [Entry(start + i * every * 60, on(day), level, rated, source) for i, level in enumerate(levels)]


def month_of(levels, source="chat") -> list[Entry]:
    return [entry for day in range(30) for entry in wrote(day, levels, source=source)]


def test_no_entries_make_no_days():
    assert daily_moods([]) == daily_sources([]) == {}


@pytest.mark.parametrize("level", [1, 3, 4.5])
def test_the_first_entry_is_its_day_and_a_silent_day_is_a_gap(level):
    assert daily_moods(wrote(0, [level]) + wrote(2, [2])) == {on(0): level, on(2): 2}


def test_a_writer_who_never_varies_has_that_mood():
    assert set(daily_moods(month_of([5] * 10)).values()) == {5}


def test_twenty_oks_do_not_drown_an_evening_of_despair():
    day = wrote(30, [3] * 20) + wrote(30, [1] * 5, hour=20, every=20)
    assert daily_moods(month_of([3, 3, 4]) + day)[on(30)] == pytest.approx(2.1, abs=0.02)  # the plain mean is 2.6


def test_a_grumblers_grumbles_count_for_little():
    day = wrote(30, [2, 2, 2, 4])
    assert daily_moods(month_of([2, 2, 2]) + day)[on(30)] > 3
    assert daily_moods(month_of([4, 4, 4]) + day)[on(30)] < 2.2


@pytest.mark.parametrize("every", [30, 0.2])
def test_one_sharp_remark_does_not_make_a_very_low_day(every):
    day = wrote(30, [3] * 20, every=every) + wrote(30, [1], hour=22)
    assert daily_moods(month_of([3, 3, 3]) + day)[on(30)] == pytest.approx(2.67, abs=0.01)


def test_one_burst_does_not_own_the_day():
    day = wrote(30, [4] * 6, every=90) + wrote(30, [1] * 40, hour=20, every=0.1)
    assert daily_moods(month_of([3, 4, 5]) + day)[on(30)] == pytest.approx(2.63, abs=0.02)  # the plain mean is 1.4


def test_the_writers_rating_outranks_any_number_of_readings():
    day = wrote(0, [5] * 25) + wrote(0, [2], rated=True, source="")
    assert daily_moods(day) == {on(0): 2.6}
    assert daily_sources(day) == {on(0): "rating"}


def test_a_days_source_is_the_one_with_most_of_its_weight():
    entries = wrote(0, [3], rated=True, source="daylio") + wrote(1, [3, 4]) + wrote(2, [4])
    entries += wrote(2, [3] * 12, source="group:12")
    assert daily_sources(entries) == {on(0): "daylio", on(1): "chat", on(2): "group:12"}


def test_what_is_unusual_is_judged_within_each_source():
    day = wrote(30, [2, 3, 4, 4])
    assert daily_moods(month_of([5, 5], source="old model") + day)[on(30)] == daily_moods(day)[on(30)]


def test_a_day_rests_on_the_180_days_before_it_and_no_more():
    def after_gap(gap):
        return daily_moods(wrote(0, [1] * 20) + wrote(gap, [1, 4]))[on(gap)]

    assert after_gap(181) == daily_moods(wrote(0, [1, 4]))[on(0)] != after_gap(180)


@pytest.mark.parametrize("level", [0, 5.1, float("nan")])
def test_a_level_off_the_scale_is_named(level):
    with pytest.raises(ValueError, match=r"2025-01-01 .* from 1 to 5"):
        daily_moods(wrote(0, [level]))


def test_the_usual_mood_needs_three_days():
    assert usual_mood({on(0): 3, on(1): 4}) is None
    assert usual_mood({on(0): 3, on(1): 4, on(5): 5}) == 4


entries = st.builds(
    lambda day, second, level, rated, source: Entry(day * 86400 + second, on(day), level, rated, source),
    st.integers(0, 5),
    st.integers(0, 5000),
    st.floats(1, 5),
    st.booleans(),
    st.sampled_from(["chat", "group:1"]),
)


@settings(max_examples=50, deadline=None)
@given(st.lists(entries, max_size=25))
def test_a_day_lies_among_its_entries_and_depends_on_neither_order_nor_later_days(diary):
    moods = daily_moods(diary)
    assert daily_moods(reversed(diary)) == pytest.approx(moods, abs=2e-6)
    for day, mood in moods.items():
        levels = [entry.level for entry in diary if entry.day == day]
        assert min(levels) - 1e-6 <= mood <= max(levels) + 1e-6
        assert daily_moods(entry for entry in diary if entry.day <= day)[day] == pytest.approx(mood, abs=2e-6)
