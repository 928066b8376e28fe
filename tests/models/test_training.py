import copy

import numpy as np
import pytest
import torch
from torch import nn

from moodcast.bot.cli import main
from moodcast.inference import Analyzer
from moodcast.models.networks import BothWays
from moodcast.models.outputs import OUTPUTS, VALENCE
from moodcast.models.training import fit
from moodcast.models.training.corpora import Corpora
from moodcast.models.training.dataset import training_set
from moodcast.models.training.lexicon import read_lexicon
from moodcast.models.training.loss import MultiTaskLoss
from moodcast.models.words import Words


def test_train_goes_from_the_corpora_to_a_model_that_evaluate_measures(corpora, tiny_encoder, tmp_path, capsys):
    out = tmp_path / "model"
    places = [f"--corpora={corpora}", f"--encoder={tiny_encoder}", f"--out={out}"]
    main(["train", *places, "--limit=40", "--batch-tokens=80", "--device=cpu"])
    happy, sad = Analyzer(out, device="cpu").read(["test 7 so happy 开心", "test 8 very sad 难过"])
    assert happy.valence > 3.5 > 2.5 > sad.valence
    assert happy.emotions["joy"] > 0.5 > sad.emotions["joy"]

    capsys.readouterr()
    main(["evaluate", "--corpora", str(corpora), "--model", str(out)])
    rows = [line for line in capsys.readouterr().out.splitlines() if line[-1:].isdigit()]
    assert len(rows) == 16
    assert float(next(row for row in rows if row.startswith("emobank      valence")).split()[-1]) > 0.9


def test_no_dev_or_test_text_is_trained_on(corpora):
    texts = training_set(Corpora(corpora)).texts
    assert "train 1 so happy 开心" in texts
    assert not [text for text in texts if text == "in every split" or text.startswith(("dev", "test", "dtest", "b "))]


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(fit, "CHECKPOINT_SECONDS", 0)
    start, inputs = nn.Sequential(nn.Dropout(0.5), nn.Linear(4, 1)), torch.randn(20, 8, 4)

    def train(checkpoint, dies_at=None):
        torch.manual_seed(0)
        network = copy.deepcopy(start)

        def step_loss(step):
            if step == dies_at:
                raise KeyboardInterrupt
            return (network(inputs[step]) - 1).square().mean()

        fit.fit(network, [{"params": network.parameters(), "lr": 0.1}], step_loss, 20, tmp_path / checkpoint)
        return network[1].weight

    with pytest.raises(KeyboardInterrupt):
        train("broken.pt", dies_at=9)
    assert torch.equal(train("broken.pt", dies_at=3), train("whole.pt"))


def test_both_ways_is_a_bidirectional_gru_that_padding_does_not_reach():
    ours, theirs, states = (
        BothWays(nn.GRU, 4, 3),
        nn.GRU(4, 3, batch_first=True, bidirectional=True),
        torch.randn(1, 9, 4),
    )
    theirs.load_state_dict(
        ours.ahead.state_dict() | {f"{name}_reverse": w for name, w in ours.back.state_dict().items()}
    )
    assert torch.allclose(ours(states, torch.tensor([5])), theirs(states[:, :5])[0].mean(dim=1), atol=1e-6)


@pytest.mark.parametrize(("emotion", "pull"), [("joy", 1), ("sadness", -1), (None, 0)])
def test_the_dimension_label_loss_pulls_vad_toward_the_predicted_emotion(emotion, pull):
    means = torch.zeros(7, 3)
    means[:6, 0] = torch.tensor([-1, -1, -1, 1, -1, 0])
    outputs = torch.tensor([[9.0 if name == emotion else -9.0 for name in OUTPUTS[:6]] + [0, 0, 0]], requires_grad=True)
    MultiTaskLoss(means, 1.0, (1, 0, 0))(outputs, torch.full((1, 9), np.nan)).sum().backward()
    assert -outputs.grad[0, VALENCE].item() == pytest.approx(pull, abs=0.02)
    assert outputs.grad[0, :VALENCE].abs().sum() == 0


def test_the_joint_feature_keeps_lexicon_words_whole_and_is_emptied_at_a_contrast():
    words = Words(["心塞塞", "happy", "开心"], ["happy"])
    assert words.feature(words.split("很happy也很开心,却突然心塞塞")) == [["心塞塞"]]
    assert words.encode(words.split("happy, on the contrary fine"))[1] == [words.numbers["无"]]


def test_a_users_lexicon_is_read_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "words.csv").write_bytes('\ufeff開心,PA,5\r\n"Happy";1\r\n\r\n难过\tNB\r\n'.encode())
    assert read_lexicon(tmp_path / "words.csv") == {"开心", "happy", "难过"}
