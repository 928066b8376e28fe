from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moodcast.forecasting import Method, backtest, forecast, trend

START = date(2025, 1, 1)


def on(day: int) -> date:
    return START + timedelta(day)


def diary(moods) -> dict[date, float]:
    return {on(day): float(np.clip(mood, 1, 5)) for day, mood in enumerate(moods)}


def noise(days, sd, seed=0):
    return np.random.default_rng(seed).normal(0, sd, days)


def test_the_first_forecast_comes_after_three_days_and_is_wide():
    assert forecast(diary([3, 3])) == []
    first, later = forecast(diary([3] * 3)), forecast(diary([3] * 60))
    assert [guess.day for guess in first] == [on(day) for day in range(3, 10)]
    assert {guess.mood for guess in first} == {3}
    assert first[0].high - first[0].low > 1
    assert 0 < later[0].high - later[0].low < 0.4


def test_after_a_bad_day_mood_is_expected_back():
    week = forecast(diary([*(3.8 + noise(60, 0.3)), 1.5]))
    assert 3.0 < week[0].mood < week[6].mood == pytest.approx(3.8, abs=0.1)
    assert week[0].high - week[0].low < week[6].high - week[6].low


def test_the_persons_own_rhythm_overtakes_the_populations():
    seesaw = [2, 4] * 80
    assert forecast(diary(seesaw[:4]))[0].mood > 3
    assert forecast(diary(seesaw))[0].mood < 2.6


def test_after_a_silence_the_forecast_starts_tomorrow_at_the_personal_level():
    moods = diary([4] * 54 + [2] * 6)
    assert forecast(moods)[0].mood < 3
    tomorrow = forecast(moods, today=on(130))[0]
    assert (tomorrow.day, tomorrow.mood) == (on(131), pytest.approx(3.8, abs=0.03))
    assert forecast(moods, today=on(10)) == forecast(moods)


def test_only_the_last_180_days_count():
    recent = list(3.5 + noise(180, 0.4))
    assert forecast(diary([1] * 50 + recent)) == forecast(diary([5] * 50 + recent))


def test_the_polynomial_continues_the_last_17_days():
    moods = diary([5] * 10 + [2 + 0.1 * day for day in range(17)])
    assert [guess.mood for guess in forecast(moods, 2, method=Method.POLYNOMIAL, degree=1)] == pytest.approx([3.7, 3.8])
    assert forecast(diary([3.3] * 17), method=Method.POLYNOMIAL)[6].mood == pytest.approx(3.3)


@pytest.mark.parametrize("mood", [float("nan"), float("inf"), 0, 5.01])
def test_a_mood_off_the_scale_is_named(mood):
    with pytest.raises(ValueError, match=r"2025-01-02 .* from 1 to 5"):
        forecast({on(0): 3, on(1): mood})


@pytest.mark.parametrize("horizon", [0, -1, 2.5, 181])
def test_a_bad_horizon_is_named(horizon):
    with pytest.raises(ValueError, match="horizon"):
        forecast({}, horizon)


def test_the_trend_covers_every_calendar_day():
    assert trend(diary([3, 4])) == {}
    assert trend({on(0): 2, on(1): 2.5, on(4): 4}) == pytest.approx(diary([2, 2.5, 3, 3.5, 4]))


def test_the_trend_follows_a_dip_but_invents_none_inside_a_gap():
    dip = diary([2 + ((day - 15) / 10) ** 2 for day in range(31)])
    assert trend(dip) == pytest.approx(dip)
    ends = {on(day): 4 - 0.1 * day for day in range(10)} | {on(90 + day): 3.1 + 0.1 * day for day in range(10)}
    assert trend(ends)[on(50)] == pytest.approx(3.55)


def test_the_backtest_ranks_the_methods_and_the_band_holds_about_four_days_in_five():
    result = backtest([diary(3.3 + noise(150, 0.5, seed)) for seed in range(3)])
    tomorrow = {score.method: score for score in result.scores if score.ahead == 1}
    assert (result.people, result.days, tomorrow["reverting"].forecasts) == (3, 450, 3 * 136)
    assert tomorrow["last day"].relative == 1
    assert tomorrow["reverting"].relative == pytest.approx(0.74, abs=0.05)
    assert tomorrow["reverting"].in_band == pytest.approx(0.8, abs=0.08)
    assert tomorrow["polynomial, degree 10"].error > 3 * tomorrow["reverting"].error


def test_the_backtest_waits_for_a_writer_who_returns_after_a_year():
    result = backtest([diary([3] * 14) | {on(400 + day): 3.0 for day in range(5)}])
    assert {(score.ahead, score.forecasts, score.relative) for score in result.scores} == {(1, 2, None)}


@settings(max_examples=60, deadline=None)
@given(
    st.dictionaries(st.integers(0, 200).map(on), st.floats(1, 5), max_size=30),
    st.sampled_from(Method),
    st.integers(0, 30),
    st.integers(0, 2000).map(on),
)
def test_forecasts_and_trends_stay_on_the_scale(moods, method, degree, today):
    for guess in forecast(moods, method=method, degree=degree, today=today):
        assert 1 <= guess.low <= guess.mood <= guess.high <= 5
        assert guess.low < guess.high
    assert all(1 <= mood <= 5 for mood in trend(moods, degree).values())
