import io
import warnings
from datetime import date, timedelta

import numpy as np
import pytest
from PIL import Image, ImageColor

from moodcast.bot.charts import day_chart, forecast_chart, history_chart
from moodcast.bot.charts.canvas import LEVEL_COLOURS, Canvas
from moodcast.bot.diary.days import Day, Outlook
from moodcast.bot.diary.history import History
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


def test_five_days_with_no_entry_are_a_gap_in_the_line(monkeypatch):
    moods = {TODAY - timedelta(back): 3.0 for back in [0, 1, 7, 8]}
    monkeypatch.setattr(Canvas, "png", lambda canvas: [line.get_ydata() for line in canvas.figure.axes[0].lines])
    month = History(min(moods), TODAY, TODAY, moods, {}, {}, 3.0, min(moods))
    for lines in (
        forecast_chart(Outlook(TODAY, moods, 3.0, forecast(moods)), None, wording("en")),
        history_chart(month, "month", "mood", "", wording("en")),
    ):
        assert [False] * 2 + [True] * 5 + [False] * 2 in [np.isnan(line).tolist() for line in lines]
