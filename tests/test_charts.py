import io
import warnings
from datetime import date, timedelta

import pytest
from PIL import Image, ImageColor

from moodcast.bot.charts import day_chart, forecast_chart
from moodcast.bot.charts.canvas import LEVEL_COLOURS
from moodcast.bot.diary.days import Day, Outlook
from moodcast.bot.locales import LANGUAGES, wording
from moodcast.forecasting import forecast
from moodcast.models.outputs import DIMENSIONS, EMOTIONS

TODAY = date(2026, 3, 1)


def colours(png):
    return {colour[:3] for _, colour in Image.open(io.BytesIO(png)).getcolors(1 << 20)}


def levels_shown(png):
    found = colours(png)
    return {level for level in (1, 5) if ImageColor.getrgb(LEVEL_COLOURS[level]) in found}


@pytest.fixture(autouse=True)
def no_missing_glyph():
    with warnings.catch_warnings(action="error", category=UserWarning):
        yield


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_day_with_one_entry_shows_it(language):
    day = Day(TODAY, True, 1.2, None, [(25.5, 1.2)], dict.fromkeys(EMOTIONS, 0.0), dict.fromkeys(DIMENSIONS, 3.0))
    assert levels_shown(day_chart(day, wording(language))) == {1}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("days", "shown"), [(3, {5}), (30, {1, 5}), (200, {5})])
def test_the_forecast_chart_shows_the_last_weeks(language, days, shown):
    moods = {TODAY - timedelta(back): 5.0 for back in range(days)}
    if days > 3:
        moods[min(moods)] = 1.0
    outlook = Outlook(TODAY, moods, 4.0, forecast(moods))
    assert levels_shown(forecast_chart(outlook, None, wording(language))) == shown
