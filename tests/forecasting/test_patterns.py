from datetime import date, timedelta

import numpy as np
import pytest

from moodcast.forecasting.patterns import MIN_DAYS, Pattern, find_patterns

START = date(2025, 1, 1)


def on(days) -> list[date]:
    return [START + timedelta(int(day)) for day in days]


def diary(moods) -> dict[date, float]:
    return dict(zip(on(range(len(moods))), np.clip(moods, 1, 5).tolist(), strict=True))


def ratings(rng, days):
    return rng.choice([1.0, 2.0, 3.0, 4.0, 5.0], days, p=[0.03, 0.06, 0.16, 0.55, 0.2])


def swings(rng, days, kept, count=1):
    values = rng.normal(size=(days, count))
    for day in range(1, days):
        values[day] = kept * values[day - 1] + np.sqrt(1 - kept**2) * values[day]
    return values


def keys(patterns) -> list:
    return [pattern.key for pattern in patterns]


def lifted(days, by, length=90):
    moods = np.random.default_rng(1).normal(3, 0.3, length)
    moods[days] += by
    return moods


def test_the_effect_is_the_plain_difference_of_means_over_recorded_days():
    moods = diary([4.5 if day % 5 == 0 else 3.0 for day in range(40)])
    assert find_patterns(moods, {"#gym": on(range(0, 100, 5))}) == [Pattern("#gym", 1.5, 8)]


def test_the_largest_effect_comes_first_and_any_hashable_is_a_key():
    moods = lifted(range(0, 90, 3), 0.8)
    moods[1::9] -= 1.5
    features = {("tag", "gym"): on(range(0, 90, 3)), 7: on(range(1, 90, 9)), None: on(range(0, 90, 7))}
    found = find_patterns(diary(moods), features)
    assert [(pattern.key, pattern.days) for pattern in found] == [(7, 10), (("tag", "gym"), 30)]
    assert [pattern.effect for pattern in found] == pytest.approx([-1.8, 1.05], abs=0.2)


@pytest.mark.parametrize(("length", "found"), [(0, []), (MIN_DAYS - 1, []), (MIN_DAYS, ["#gym"])])
def test_the_shortest_diary_that_shows_anything(length, found):
    gym = [0, 3, 4, 8, 10, 11]
    moods = diary([5 if day in gym else 2 for day in range(length)])
    assert keys(find_patterns(moods, {"#gym": on(gym)})) == found


def test_a_certain_but_trivial_effect_is_dropped():
    moods = diary([3.2 if day % 3 == 0 else 3.0 for day in range(90)])
    assert find_patterns(moods, {"#tea": on(range(0, 90, 3))}) == []


@pytest.mark.parametrize(("days", "found"), [([5, 25, 45, 85], 0), ([5, 25, 45, 65, 85], 1)])
def test_a_feature_needs_five_days_with_it_and_five_without(days, found):
    moods = diary(lifted(days, -2))
    assert len(find_patterns(moods, {"with": on(days)})) == found
    assert len(find_patterns(moods, {"without": on(set(range(90)) - set(days))})) == found


def test_an_unchanging_diary_shows_nothing():
    moods = diary([4] * 60)
    assert find_patterns(moods, {"#gym": on(range(0, 60, 4))}, {"morning": moods, "night": moods, "noon": {}}) == []


def test_a_mood_that_is_not_a_number_is_refused():
    with pytest.raises(ValueError, match="finite"):
        find_patterns(diary([3.0] * 20 + [np.nan]), {})


def test_of_features_on_nearly_the_same_days_the_tag_is_reported():
    gym = range(0, 90, 4)
    features = {"treadmill": on(gym), "sofa": on(set(range(90)) - set(gym)), "#gym": on(gym[2:])}
    assert keys(find_patterns(diary(lifted(gym, 1)), features, many={"treadmill", "sofa"})) == ["#gym"]


def test_the_order_of_the_input_does_not_matter():
    gym = range(0, 90, 4)
    moods, features = diary(lifted(gym, 1)), {"a": on(gym), "b": on(gym)}
    found = find_patterns(moods, features)
    assert keys(found) == ["a"]
    assert find_patterns(dict(reversed(moods.items())), dict(reversed(features.items()))) == found


def test_a_thousand_words_do_not_drown_a_tag():
    rng = np.random.default_rng(2)
    words = {word: on(rng.choice(90, 10, replace=False)) for word in range(1000)}
    moods = diary(2 * lifted(range(0, 90, 4), 0.23) - 3)
    features = {"#gym": on(range(0, 90, 4)), **words}
    assert keys(find_patterns(moods, features, many=words)) == ["#gym"]
    assert find_patterns(moods, features) == []


def test_good_evenings_are_one_pattern():
    usual = np.random.default_rng(3).uniform(2, 4, 30)
    parts = {"morning": diary(usual), "afternoon": diary(usual), "evening": diary(usual[:20] + 0.75)}
    assert find_patterns(diary(usual), {}, parts) == [Pattern("evening", pytest.approx(0.75), 20)]


def test_writing_at_night_only_on_bad_days_says_nothing_about_nights():
    moods = diary(lifted(range(0, 90, 4), -1.5))
    parts = {"morning": moods, "night": {day: moods[day] for day in on(range(0, 90, 4))}}
    assert find_patterns(moods, {}, parts) == []


@pytest.mark.parametrize("used", [5, 15, 24, 30])
def test_a_word_from_one_low_month_is_not_a_pattern(used):
    rng = np.random.default_rng(4)
    for _ in range(5):
        word = on(rng.choice(range(70, 100), used, replace=False))
        assert find_patterns(diary(lifted(range(70, 100), -1.5, 180)), {"exam": word}) == []


def test_shuffled_ratings_rarely_show_anything():
    rng = np.random.default_rng(5)
    features = {key: on(rng.choice(45, rng.integers(5, 20), replace=False)) for key in range(100)}
    shown = 0
    for _ in range(100):
        parts = {time: diary(ratings(rng, 45)) for time in ("morning", "afternoon", "evening")}
        shown += bool(find_patterns(diary(ratings(rng, 45)), features, parts, many=range(20, 100)))
    assert shown <= 5


def test_slow_swings_and_words_that_come_in_bursts_rarely_show_anything():
    rng = np.random.default_rng(6)
    features = {key: on(np.flatnonzero(use > 0.8)) for key, use in enumerate(swings(rng, 120, 0.9, 50).T)}
    moods = 3 + 0.6 * swings(rng, 120, 0.9, 40) + rng.normal(0, 0.4, (120, 40))
    assert sum(bool(find_patterns(diary(person), features)) for person in moods.T) <= 2
