import numpy as np
import pytest
import torch

from moodcast.bot.cli import TABLES, main
from moodcast.models.networks import BertNetwork, predict
from moodcast.models.training.encoder import encode, load_encoder
from moodcast.models.training.papers import tables
from moodcast.models.training.papers.frozen import Upper
from moodcast.models.training.papers.voting import least_correlated, majority
from moodcast.models.training.recipe import Recipe


@pytest.fixture
def table(corpora, tiny_encoder, tmp_path_factory, capsys):
    def table(name, *options):
        places = [f"--corpora={corpora}", f"--encoder={tiny_encoder}", f"--runs={tmp_path_factory.getbasetemp()}"]
        main(["train", f"--table={name}", *places, "--device=cpu", "--limit=200", *options])
        header, _, *rows = (
            [cell.strip() for cell in line[1:-1].split("|")] for line in capsys.readouterr().out.splitlines()
        )
        return {row[0]: dict(zip(header[1:], row[1:], strict=True)) for row in rows}

    return table


def test_the_command_offers_every_table():
    assert list(tables.TABLES) == TABLES


def test_five_levels(table):
    rows = table("five-levels", "--passes=6")
    errors = {name: float(row["Level error"]) for name, row in rows.items()}
    assert max(errors["LSTM"], errors["Bi-LSTM"], errors["BERT"]) < errors["The commonest level"]


def test_code_switched_with_two_seeds_and_the_vote(table):
    rows = table("code-switched", "--seeds=2", "--passes=16")
    assert list(rows) == ["SVM", "LSTM", "Bi-LSTM"]
    # The made-up texts show two of the five emotions.
    assert {cell for row in rows.values() for cell in row.values()} == {"0.400 ± 0.000"}
    assert table("vote", "--passes=16")["Bi-LSTM alone"]["Macro-F1"] == "0.400"


def test_vad_has_each_distance_on_each_view(table):
    rows = table("vad")
    assert len(rows) == 8
    assert len({tuple(row.values()) for row in rows.values()}) == 8


def test_the_ensemble_chooses_three_members_and_a_second_run_trains_nothing(table, monkeypatch):
    rows = table("ensemble", "--folds=2", "--passes=60")
    assert [row["chnsenticorp: chosen"] for row in rows.values()].count("1.000") == 3
    assert float(rows["Vote of the chosen"]["chnsenticorp: folds averaged"]) > 0.9
    monkeypatch.delattr(torch.optim, "AdamW")
    assert table("ensemble", "--folds=2", "--passes=60") == rows


def test_reading_the_frozen_layers_once_changes_no_output(tiny_encoder):
    texts = ["so happy", "今天很难过, very sad indeed", "ok"]
    bert, tokenizer = load_encoder(str(tiny_encoder), texts, Recipe())
    network = BertNetwork(bert, "bigru").eval()
    whole = predict(network, encode(tokenizer, texts))
    upper = Upper(bert, encode(tokenizer, texts), frozen_layers=3)
    network.bert = upper.fresh()
    assert predict(network, upper.inputs) == pytest.approx(whole, abs=1e-5)


def test_only_one_of_two_members_that_agree_is_chosen():
    members = np.random.default_rng(0).random((4, 200, 3))
    members[2] = members[0] + 0.01
    assert least_correlated(members) in ([0, 1, 3], [1, 2, 3])


def test_the_majority_outvotes_a_sure_member_and_the_mean_settles_a_tie():
    outvoted, tied = [[1, 0, 0], [0.4, 0.6, 0], [0.4, 0.6, 0]], [[0.5, 0.2, 0.3], [0.2, 0.5, 0.3], [0, 0, 1]]
    assert majority(np.stack([outvoted, tied], axis=1)).tolist() == [1, 2]
