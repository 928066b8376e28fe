"""A whole training run."""

from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from .. import folder
from ..graph import export
from ..language import writing_of
from ..networks import BertNetwork, LstmNetwork, predict
from ..ngrams import Ngrams
from ..text import lower_shouting, spell, tidy
from ..words import Words
from .bert import settle, train_bert
from .bilstm import encode_words, train_bilstm
from .calibrate import HeldOut, calibrate
from .copies import buried, switched
from .corpora import CRISIS_CORPORA, MOOD_CORPORA, Corpora
from .dataset import label_matrix, may_be_crisis, training_set, with_ordinary_texts_marked
from .distil import Teacher, taught
from .encoder import encode
from .fit import fingerprint
from .lexicon import induce, read_lexicon
from .linear import fit_ngrams
from .recipe import Recipe


class _Member(NamedTuple):
    network: BertNetwork
    tokenizer: Tokenizer
    ngrams: Ngrams
    earlier_stage: Path


def train(corpora: Corpora, recipe: Recipe, teacher: Teacher | None, runs: Path, out: Path, device: str) -> None:
    """Writes a model folder to `out`. The same recipe on the same data resumes from its checkpoints in `runs`."""
    own_lexicon = read_lexicon(Path(recipe.lexicon)) if recipe.lexicon else set()
    labelled = with_ordinary_texts_marked(training_set(corpora, MOOD_CORPORA | CRISIS_CORPORA, recipe.limit))
    random = np.random.default_rng(recipe.seed)
    data = labelled + switched(labelled, random) + buried(labelled, random)
    print(f"Training on {len(data.texts):,} texts, on {device}. Checkpoints: {runs}")
    lessons = taught(data, teacher, recipe.teacher_share, runs) if teacher else data

    members: list[_Member] = []
    for seed, encoder in enumerate(recipe.encoders, recipe.seed):
        network, tokenizer, earlier = train_bert(lessons, encoder, seed, recipe, runs, device)
        ngrams = fit_ngrams(_ids(tokenizer, labelled.texts), labelled.targets)
        members.append(_Member(network, tokenizer, ngrams, earlier))
    lexicon = own_lexicon or induce(labelled.only(MOOD_CORPORA), lambda texts: _read(members, texts))
    bilstm, words = train_bilstm(lessons.only(recipe.lstm_passes), lexicon, recipe, runs, device)
    for network, tokenizer, _, earlier in members:
        settle(network, tokenizer, earlier, lessons, recipe)
    calibration = calibrate(_read_dev(corpora, recipe.limit, members, bilstm, words))

    out.mkdir(parents=True, exist_ok=True)
    for number, (network, tokenizer, ngrams, _) in enumerate(members):
        files = folder.member_files(number)
        export(network.cpu(), ["tokens", "lengths"], out / files.graph)
        tokenizer.no_truncation()
        tokenizer.save(str(out / files.tokenizer), pretty=False)
        ngrams.save(out / files.ngrams)
    export(bilstm.cpu(), ["words", "lengths", "feature", "feature_lengths"], out / folder.BILSTM)
    words.save(out / folder.WORDS)
    name = fingerprint(calibration, *(np.fromfile(out / file, np.uint8) for file in folder.files(len(members))))
    described = [folder.Member(each.network.bert.config.to_diff_dict(), recipe.head) for each in members]
    folder.Manifest(name, described, calibration, asdict(recipe) | {"teacher": teacher and teacher.name}).save(out)
    print(f"Model {name} is in {out}")


def _read(members: list[_Member], texts: list[str]) -> np.ndarray:
    return np.mean([predict(each.network, encode(each.tokenizer, texts)) for each in members], axis=0)


def _ids(tokenizer: Tokenizer, texts: list[str]) -> list[list[int]]:
    return [ids for (ids,) in encode(tokenizer, texts)]


def _read_dev(
    corpora: Corpora, limit: int | None, members: list[_Member], bilstm: LstmNetwork, words: Words
) -> HeldOut:
    rows = [(name, example) for name in MOOD_CORPORA | CRISIS_CORPORA for example in corpora.load(name, "dev")[:limit]]
    tidied = [tidy(example.text) for _, example in rows]
    texts = [lower_shouting(spell(text)) for text in tidied]
    return HeldOut(
        corpus=np.array([name for name, _ in rows]),
        language=np.array([writing_of(text).code for text in tidied]),
        ordinary=np.array(
            [name in MOOD_CORPORA and not may_be_crisis(text) for (name, _), text in zip(rows, texts, strict=True)]
        ),
        labels=label_matrix([example for _, example in rows]),
        bert=_read(members, texts),
        ngrams=np.mean([each.ngrams(_ids(each.tokenizer, texts)) for each in members], axis=0),
        bilstm=predict(bilstm, encode_words(words, texts)),
    )
