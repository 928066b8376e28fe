"""PNG charts for a phone. Call them from one thread: matplotlib is not thread-safe."""

from .day import day_chart
from .forecast import forecast_chart

__all__ = ["day_chart", "forecast_chart"]
