"""The networks, their training and evaluation, and the shipped weights."""
