"""The schema and every query. Times are Unix seconds; a day is the person's day (see diary/calendar.py)."""
