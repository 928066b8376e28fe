"""From the corpora to a model folder. Needs the `train` extra."""
