"""Zhang et al.'s baseline: a linear SVM for each emotion, over TF-IDF."""

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_union
from sklearn.svm import LinearSVC

from ...outputs import OUTPUTS
from ...words import Words
from ..dataset import Dataset

COST = 0.1


def svm_outputs(train: Dataset, asked: list[str], words: Words, joint: bool) -> np.ndarray:
    def emotion_words(text: str) -> list[str]:
        return [" ".join(phrase) for phrase in words.feature(words.split(text))] or [""]

    parts = [words.split, emotion_words] if joint else [words.split]
    vectorizer = make_union(*(TfidfVectorizer(analyzer=part, sublinear_tf=True) for part in parts))  # pyright: ignore[reportArgumentType]
    known, unknown = vectorizer.fit_transform(train.texts), vectorizer.transform(asked)
    outputs = np.full((len(asked), len(OUTPUTS)), -1.0)
    for column, labels in enumerate(train.targets.T):
        if set(labels) == {0, 1}:  # balanced weights stand in for oversampling
            svm = LinearSVC(C=COST, class_weight="balanced", random_state=0).fit(known, labels)
            outputs[:, column] = svm.decision_function(unknown)
    return outputs
