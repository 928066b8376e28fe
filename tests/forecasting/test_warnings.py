from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moodcast.forecasting import Kind, MoodWarning, Sensitivity, find_warnings, forecast, passed_on

START = date(2025, 1, 1)


def on(day: int) -> date:
    return START + timedelta(day)


def diary(moods, sd=0.0, seed=0) -> dict[date, float]:
    noisy = np.clip(moods + np.random.default_rng(seed).normal(0, sd, len(moods)), 1, 5)
    return {on(day): mood for day, mood in enumerate(noisy.tolist())}


def episodes(moods, **options) -> list[MoodWarning]:
    return [warning for warning in find_warnings(moods, **options) if warning.kind != Kind.OUTLOOK]


def test_steady_days_and_a_terrible_weekend_open_no_episode():
    assert find_warnings({}) == find_warnings(diary([3.5] * 100)) == []
    assert episodes(diary([3.5] * 50 + [1, 1] + [3.5] * 20)) == []


def test_a_lasting_fall_is_one_drop_that_says_since_when_and_from_what():
    assert find_warnings(diary([4] * 60 + [3] * 200)) == [MoodWarning(on(64), Kind.DROP, on(60), 4, 3)]


def test_a_crash_is_a_drop_by_its_third_day():
    assert episodes(diary([4] * 60 + [1] * 10)) == [MoodWarning(on(62), Kind.DROP, on(60), 4, 1)]


def test_a_very_low_start_is_a_low_without_any_baseline():
    assert find_warnings(diary([1.5] * 90)) == [MoodWarning(on(2), Kind.LOW, on(0), 3, 1.5)]


def test_a_baseline_that_has_sunk_gives_a_low():
    assert [warning.kind for warning in episodes(diary([2.35] * 60 + [2.2] * 30))] == [Kind.LOW]


def test_a_noisy_writer_at_the_middle_of_the_scale_is_not_warned_constantly():
    kinds = [warning.kind for seed in range(20) for warning in episodes(diary([3] * 365, 1.0, seed))]
    assert kinds.count(Kind.LOW) <= 2
    assert len(kinds) <= 2 * 20


def test_a_keener_setting_warns_sooner():
    moods = diary([4] * 60 + [3.8] * 30)
    assert [episodes(moods, sensitivity=setting)[0].day for setting in Sensitivity] == [on(70), on(68), on(66)]


def test_low_days_on_either_side_of_a_long_silence_do_not_add_up():
    assert episodes(diary([4] * 60 + [3] * 3) | {on(90 + day): 3.0 for day in range(3)}) == []


def test_an_episode_passes_on_the_fifth_recorded_day_near_the_baseline_and_never_through_silence():
    moods = diary([4] * 60 + [2.8] * 30)
    [drop] = episodes(moods)
    assert passed_on({}, drop) is passed_on(moods, drop) is None
    moods |= {on(day): 3.9 for day in (200, 203, 206, 209)}
    assert passed_on(moods, drop) is None
    assert passed_on(moods | {on(212): 3.9}, drop) == on(212)


def test_halfway_back_has_not_passed():
    moods = diary([4] * 60 + [2] * 20 + [2.9] * 100)
    assert passed_on(moods, episodes(moods)[0]) is None


def test_an_episode_that_outlasts_the_window_still_passes():
    moods = diary([4] * 60 + [2.8] * 300 + [4] * 10)
    window = {day: mood for day, mood in moods.items() if day >= on(190)}
    assert passed_on(window, episodes(moods)[0]) == on(364)


def test_a_noisy_three_month_low_passes_only_after_the_recovery_and_soon():
    delays = []
    for seed in range(40):
        moods = diary([3.7] * 60 + [2.7] * 90 + [3.7] * 60, 0.5, seed)
        passed = passed_on(moods, episodes(moods, after=on(59))[0])
        assert passed is not None
        delays.append((passed - on(149)).days)
    assert min(delays) > 0
    assert np.median(delays) <= 10


@pytest.mark.parametrize("after", [None, on(154)])
def test_a_relapse_is_measured_against_the_days_before_the_long_low(after):
    relapse = episodes(diary([4] * 60 + [2.8] * 90 + [4] * 10 + [2.8] * 10), after=after)[-1]
    assert (relapse.since, relapse.usual) == (on(160), 4)


def test_days_up_to_after_raise_nothing_and_count_toward_nothing():
    moods = diary([4] * 60 + [3] * 20)
    assert find_warnings(moods, after=on(79)) == []
    assert episodes(moods, after=on(62)) == [MoodWarning(on(67), Kind.DROP, on(63), 4, 3)]


def test_a_change_of_source_alone_raises_nothing_but_a_later_fall_does():
    moods = diary([4.2] * 100 + [3.3] * 40 + [2.6] * 10)
    sources = {day: "daylio" if day < on(100) else "chat" for day in moods}
    assert episodes(moods)[0].since == on(100)
    [drop] = episodes(moods, sources=sources)
    assert (drop.since, drop.usual) == (on(140), pytest.approx(3.3))


def test_someone_who_alternates_between_sources_still_gets_a_drop():
    moods = diary([4.4, 3.4] * 30 + [3.7, 2.7] * 10)
    [drop] = episodes(moods, sources={day: ["rating", "chat"][i % 2] for i, day in enumerate(moods)})
    assert (drop.since, drop.usual - drop.recent) == (on(60), pytest.approx(0.7))


def test_an_outlook_is_raised_once_on_the_day_the_forecast_goes_below_the_threshold():
    days = [2.6] * 30 + [2.4] * 8 + [2.6, 2.4] * 10
    [outlook] = find_warnings(diary(days), sensitivity=Sensitivity.CALM)
    known = (outlook.day - START).days + 1
    lowest = [min(guess.mood for guess in forecast(diary(days[:count]))) for count in (known - 1, known)]
    assert lowest[0] >= 2.5 > lowest[1]
    assert (outlook.kind, outlook.since, outlook.recent) == (Kind.OUTLOOK, on(30), pytest.approx(2.4))
    assert find_warnings(diary(days), sensitivity=Sensitivity.CALM, threshold=2) == []


@pytest.mark.parametrize("after", [None, on(104)])
def test_no_outlook_joins_an_episode_or_follows_its_all_clear(after):
    moods = diary([3.2] * 30 + [2.6] * 10 + [1.2] * 60 + [3.2] * 30)
    assert Kind.OUTLOOK not in [warning.kind for warning in find_warnings(moods, after=after)]


def test_a_threshold_off_the_scale_is_named():
    with pytest.raises(ValueError, match="threshold"):
        find_warnings({}, threshold=float("nan"))


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(st.floats(1, 5), st.integers(1, 50)), min_size=1, max_size=8),
    st.sampled_from([0, 0.3, 1]),
    st.integers(0, 300).map(on),
    st.sampled_from(Sensitivity),
)
def test_warnings_come_from_the_past_alone_match_the_chart_and_never_overlap(spells, sd, cut, sensitivity):
    moods = diary([mood for mood, days in spells for _ in range(days)], sd)
    moods = {day: mood for day, mood in moods.items() if day.day % 6}
    found = find_warnings(moods, sensitivity=sensitivity)
    past = find_warnings({day: mood for day, mood in moods.items() if day <= cut}, sensitivity=sensitivity)
    assert [(w.day, w.kind, w.since) for w in past] == [(w.day, w.kind, w.since) for w in found if w.day <= cut]
    for warning, following in zip(found, [*found[1:], None], strict=False):
        shown = [mood for day, mood in moods.items() if warning.since <= day <= warning.day]
        assert warning.recent == pytest.approx(np.mean(shown))
        if following and warning.kind != Kind.OUTLOOK:
            assert (passed_on(moods, warning) or date.max) < following.day
