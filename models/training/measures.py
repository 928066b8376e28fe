"""How well predictions match labels."""

import numpy as np


def macro_f1(true: np.ndarray, said: np.ndarray) -> float:
    """Both are (texts, classes), true where a text is of a class."""
    return float(np.mean(2 * (true & said).sum(axis=0) / np.maximum(true.sum(axis=0) + said.sum(axis=0), 1)))


def pearson(first: np.ndarray, second: np.ndarray) -> float:
    return np.corrcoef(first, second)[0, 1]


def composite(true: np.ndarray, said: np.ndarray, writers: np.ndarray) -> float:
    """SemEval-2026's measure: the Fisher-z mean of the r between writers and the mean r within a writer."""
    each = [(true[writers == writer], said[writers == writer]) for writer in np.unique(writers)]
    within = np.mean([pearson(own, ours) for own, ours in each if own.std() > 0 and ours.std() > 0])
    between = pearson(np.array([own.mean() for own, _ in each]), np.array([ours.mean() for _, ours in each]))
    return np.tanh((np.arctanh(within) + np.arctanh(between)) / 2)
