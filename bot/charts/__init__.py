"""PNG charts for a phone, and the PDF report. Call them from one thread: matplotlib is not thread-safe."""

from .day import day_chart
from .forecast import forecast_chart
from .history import history_chart
from .report import report_pdf

__all__ = ["day_chart", "forecast_chart", "history_chart", "report_pdf"]
