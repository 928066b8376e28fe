"""Fitting the n-gram model."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression, Ridge

from ..batches import Ids
from ..ngrams import Ngrams, ngrams_in
from ..outputs import DIMENSIONS, OUTPUTS
from .loss import POSITIVE_WEIGHT

MIN_TEXTS = 3
COST, RIDGE = 4.0, 2.0


def fit_ngrams(texts: Sequence[Ids], targets: np.ndarray) -> Ngrams:
    keys, counts = np.unique(ngrams_in(texts)[1], return_counts=True)
    keys, counts = keys[counts >= MIN_TEXTS], counts[counts >= MIN_TEXTS]
    weights, bias = np.zeros((len(keys), len(OUTPUTS))), np.zeros(len(OUTPUTS))
    ngrams = Ngrams(keys, (1 + np.log(len(texts) / counts)).astype(np.float16), weights, bias)
    rows, columns, values = ngrams.features(texts)
    features = csr_matrix((values, (rows, columns)))
    for column, name in enumerate(OUTPUTS):
        known = ~np.isnan(labels := targets[:, column])
        if name in DIMENSIONS:
            model = Ridge(RIDGE).fit(features[known], labels[known])
        else:
            model = LogisticRegression(
                C=COST, class_weight={0: 1, 1: POSITIVE_WEIGHT}, solver="liblinear", dual=True, random_state=0
            ).fit(features[known], labels[known] >= 0.5)
        weights[:, column], bias[column] = np.ravel(model.coef_), np.ravel(model.intercept_)[0]
    return replace(ngrams, weights=(np.round(weights * 64) / 64).astype(np.float16))  # coarse steps compress well
