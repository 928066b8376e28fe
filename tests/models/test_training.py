import copy
import re

import numpy as np
import pytest
import torch
from torch import nn

from moodcast.bot.cli import main
from moodcast.inference import Analyzer, cpu, gpu
from moodcast.models.batches import padded
from moodcast.models.folder import Manifest, member_files
from moodcast.models.language import writing_of
from moodcast.models.networks import Recurrent
from moodcast.models.outputs import CRISIS, OUTPUTS, VALENCE
from moodcast.models.text import normalise
from moodcast.models.training import fit
from moodcast.models.training.copies import buried, switched
from moodcast.models.training.corpora import CRISIS_CORPORA, MOOD_CORPORA, Corpora
from moodcast.models.training.dataset import Dataset, training_set, with_ordinary_texts_marked
from moodcast.models.training.distil import Teacher, taught
from moodcast.models.training.lexicon import read_lexicon
from moodcast.models.training.loss import DimensionLabelLoss
from moodcast.models.words import Words

PLAIN = ["test 7 so happy 开心", "test 8 very sad 难过"]


def train(corpora, out, *options):
    places = [f"--corpora={corpora}", f"--out={out}", f"--runs={out.parent}"]
    main(["train", *places, "--limit=40", "--batch-tokens=160", "--device=cpu", *options])
    return out


@pytest.fixture(scope="module")
def ensemble(corpora, tiny_encoder, wider_roberta, tmp_path_factory):
    out = tmp_path_factory.mktemp("runs") / "ensemble"
    return train(corpora, out, f"--encoder={tiny_encoder}", f"--encoder={wider_roberta}", "--head=bilstm")


def test_train_goes_from_the_corpora_to_an_ensemble_that_evaluate_measures(corpora, ensemble, capsys):
    happy, sad = Analyzer(ensemble, device="cpu").read(PLAIN)
    assert happy.valence > 3.5 > 2.5 > sad.valence
    assert happy.emotions["joy"] > 0.5 > sad.emotions["joy"]

    main(["evaluate", "--corpora", str(corpora), "--model", str(ensemble)])
    figures = {" ".join(line.split()[:-2]): line.split()[-1] for line in capsys.readouterr().out.splitlines() if line}
    assert float(figures["emobank valence r"]) > 0.9
    assert float(figures["sos in crisis, flagged"]) == 1
    assert {"diary day, weighted, to mean rating", "written hard right, sarcasm"} <= set(figures)


def test_the_gpu_back_end_reads_each_member_of_an_ensemble_as_the_cpu_one_does(ensemble):
    """In fp16, on the CPU if there is no card."""
    tokens = padded([[[0, 500, 900, 2]], [[0, 7000, 2]]])
    for number, member in enumerate(Manifest.load(ensemble).members):
        path = ensemble / member_files(number).graph
        on_gpu = gpu.Gpu("cuda" if torch.cuda.is_available() else "cpu").load_bert(path, member)
        assert on_gpu(tokens) == pytest.approx(cpu.load(path, threads=1)(tokens), abs=0.05)


def test_an_ensemble_is_distilled_into_one_small_encoder(corpora, ensemble, tiny_encoder):
    student = train(corpora, ensemble.parent / "student", f"--encoder={tiny_encoder}", f"--teacher={ensemble}")
    manifest = Manifest.load(student)
    assert (len(manifest.members), manifest.recipe["teacher"]) == (1, Manifest.load(ensemble).name)
    happy, sad = Analyzer(student, device="cpu").read(PLAIN)
    assert happy.valence > 3.5 > 2.5 > sad.valence


def test_a_teacher_fills_missing_labels_and_softens_known_ones(tmp_path):
    targets = np.full((1, len(OUTPUTS)), np.nan)
    targets[0, [0, VALENCE]] = 1
    even_odds = np.full((1, len(OUTPUTS)), np.log(2))
    data = Dataset(["a text"], targets, np.array(["nlpcc"]))
    (lesson,) = taught(data, Teacher("name", lambda _: even_odds), 0.6, tmp_path).targets
    assert lesson[[0, 1, VALENCE, VALENCE + 1]] == pytest.approx([0.7, 0.5, 0.4 + 0.6 * np.log(2), np.log(2)])


def test_no_dev_or_test_text_is_trained_on(corpora):
    texts = training_set(Corpora(corpora), MOOD_CORPORA | CRISIS_CORPORA).texts
    assert "train 1 so happy 开心" in texts
    assert not [text for text in texts if re.match(r"in every split|(dev|d?test|b) \d+ [sv]", text)]
    unseen = [each.text for name in ("written hard", "written crisis") for each in Corpora(corpora).load(name, "test")]
    assert len(unseen) > 1000
    assert set(texts).isdisjoint(map(normalise, unseen))


def test_copies_keep_their_labels_and_a_doubtful_post_is_not_taught_as_safe():
    texts = ["今天真的很开心,和朋友在公园里走了一下午", "真的好想死", "我不想再撑了"]
    targets = np.full((3, len(OUTPUTS)), np.nan)
    targets[0, VALENCE], targets[2, CRISIS] = 1, 1
    data = with_ordinary_texts_marked(Dataset(texts, targets, np.array(["ewect usual"] * 2 + ["written crisis"])))
    np.testing.assert_equal(data.targets[:, CRISIS], [0, np.nan, 1])
    mixed = switched(data, np.random.default_rng(0))
    assert writing_of(mixed.texts[0]).code == "mixed"
    assert mixed.targets[0, VALENCE] == 1
    longer = buried(data, np.random.default_rng(0))
    assert (set(longer.texts[0].split()), longer.targets[0, CRISIS]) == ({texts[0], texts[2]}, 1)


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(fit, "CHECKPOINT_SECONDS", 0)
    start, inputs = nn.Sequential(nn.Dropout(0.5), nn.Linear(4, 1)), torch.randn(20, 8, 4)

    def run(checkpoint, dies_at=None):
        torch.manual_seed(0)
        network = copy.deepcopy(start)

        def step_loss(step):
            if step == dies_at:
                raise KeyboardInterrupt
            return (network(inputs[step]) - 1).square().mean()

        fit.fit(network, [{"params": network.parameters(), "lr": 0.1}], step_loss, 20, tmp_path / checkpoint)
        return network[1].weight

    with pytest.raises(KeyboardInterrupt):
        run("broken.pt", dies_at=9)
    assert torch.equal(run("broken.pt", dies_at=3), run("whole.pt"))


def test_both_ways_is_a_bidirectional_gru_that_padding_does_not_reach():
    ours, theirs, states = (
        Recurrent(nn.GRU, 4, 3),
        nn.GRU(4, 3, batch_first=True, bidirectional=True),
        torch.randn(1, 9, 4),
    )
    theirs.load_state_dict(
        ours.ahead.state_dict() | {f"{name}_reverse": w for name, w in ours.back.state_dict().items()}
    )
    assert torch.allclose(ours(states, torch.tensor([5])), theirs(states[:, :5])[0].mean(dim=1), atol=1e-6)


@pytest.mark.parametrize(("emotion", "pull"), [("joy", 1), ("sadness", -1), (None, 0)])
def test_the_dimension_label_loss_pulls_vad_toward_the_predicted_emotion(emotion, pull):
    means = np.zeros((7, 3))
    means[:6, 0] = [-1, -1, -1, 1, -1, 0]
    outputs = torch.tensor([[9.0 if name == emotion else -9.0 for name in OUTPUTS[:6]] + [0] * 4], requires_grad=True)
    DimensionLabelLoss(means, 1.0, (1, 0, 0))(outputs).sum().backward()
    assert -outputs.grad[0, VALENCE].item() == pytest.approx(pull, abs=0.02)
    assert outputs.grad[0, :VALENCE].abs().sum() == 0


@pytest.mark.parametrize("distance", ["euclidean", "cosine", "kl"])
def test_each_distance_is_least_at_the_predicted_emotions_mean(distance):
    means = np.random.default_rng(0).normal(size=(7, 3))
    joyful = [[9.0 if name == "joy" else -9.0 for name in OUTPUTS[:6]] + [*vad, 0] for vad in means.tolist()]
    assert DimensionLabelLoss(means, 1, distance=distance)(torch.tensor(joyful)).argmin() == OUTPUTS.index("joy")


def test_the_joint_feature_keeps_lexicon_words_whole_and_is_emptied_at_a_contrast():
    words = Words(["心塞塞", "happy", "开心"], ["happy"])
    assert words.feature(words.split("很happy也很开心,却突然心塞塞")) == [["心塞塞"]]
    assert words.encode(words.split("happy, on the contrary fine"))[1] == [words.numbers["无"]]


def test_a_users_lexicon_is_read_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "words.csv").write_bytes('\ufeff開心,PA,5\r\n"Happy";1\r\n\r\n难过\tNB\r\n'.encode())
    assert read_lexicon(tmp_path / "words.csv") == {"开心", "happy", "难过"}
