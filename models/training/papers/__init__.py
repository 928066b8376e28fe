"""The four papers' methods, each measured on one task."""
