"""You et al.'s ensemble: average each member's folds, choose members that differ, and let them vote."""

from itertools import combinations

import numpy as np

VOTERS = 3


def chances(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def least_correlated(members: np.ndarray) -> list[int]:
    """Of chances (members, texts, classes), the voters with the lowest mean Pearson correlation between them."""
    correlations = np.corrcoef(members.reshape(len(members), -1))
    groups = combinations(range(len(members)), min(VOTERS, len(members)))
    return list(min(groups, key=lambda group: correlations[np.ix_(group, group)].sum()))


def majority(members: np.ndarray) -> np.ndarray:
    """Each text's class. The mean chance settles a tie."""
    votes = np.eye(members.shape[2])[members.argmax(axis=2)].sum(axis=0)
    return (votes + members.mean(axis=0) / 2).argmax(axis=1)
