"""Entries, days and the nightly job."""
