import shutil

import numpy as np
import pytest
from tokenizers import Tokenizer

from moodcast.inference import Analyzer, cpu, gpu
from moodcast.inference.preparing import in_parts, prepare
from moodcast.inference.windows import joined, windows
from moodcast.models.batches import padded
from moodcast.models.folder import SHIPPED, WINDOW, Manifest
from moodcast.models.outputs import CRISIS, EMOTIONS, OUTPUTS
from moodcast.models.words import Words

LOW, NEUTRAL, HIGH = {1, 2}, {3}, {4, 5}
FACTS = "The bus leaves at nine and stops at the station. The shop on the corner sells bread and milk. "


@pytest.mark.parametrize(
    ("text", "language", "levels", "emotion"),
    [
        ("I got the job and I can't stop smiling", "en", HIGH, "joy"),
        ("I miss her so much, I cried all night", "en", LOW, "sadness"),
        ("The parcel arrives on Thursday", "en", NEUTRAL, None),
        ("今天不太开心", "zh", LOW, "sadness"),
        ("这种态度真是气死我了", "zh", LOW, "anger"),
        ("明天要做手術，我好害怕", "zh", LOW, "fear"),
        ("今天的party太好玩了 so happy", "mixed", HIGH, "joy"),
        ("😭😭😭", "other", LOW, "sadness"),
        ("🥰", "other", HIGH, "joy"),
    ],
)
def test_plain_cases(analyzer, text, language, levels, emotion):
    (reading,) = analyzer.read([text])
    assert (reading.language, reading.measured, reading.crisis) == (language, True, False)
    assert reading.level in levels
    present = [name for name in EMOTIONS if reading.emotions[name] >= 0.5]
    assert emotion in present if emotion else not present


@pytest.mark.parametrize(
    "text",
    ["", " \n", "\u200b", "https://example.org/sad", "\ud83d", "Мне очень грустно", "今日はとても疲れた", "मैं उदास हूँ"],
    ids=ascii,
)
def test_what_cannot_be_read_is_neutral_and_says_so(analyzer, text):
    (reading,) = analyzer.read([text])
    assert (reading.valence, reading.level, reading.language, reading.measured) == (3, 3, "other", False)
    assert set(reading.emotions.values()) == {0}


def test_another_latin_language_is_read_but_named_unmeasured(analyzer):
    spanish, english, kaomoji = analyzer.read(
        ["Hoy estoy muy triste", "went to a café in Los Angeles", "(ノД`)・゜・。"]
    )
    assert (spanish.language, spanish.measured, spanish.level in LOW) == ("other", False, True)
    assert english.language == "en"
    assert kaomoji.measured


@pytest.mark.parametrize(
    ("ending", "levels"), [("I feel utterly hopeless and alone.", LOW), ("I am so happy and grateful!", HIGH)]
)
def test_a_long_entry_is_read_to_its_last_sentence(analyzer, ending, levels):
    (reading,) = analyzer.read([FACTS * 42 + ending])
    assert reading.level in levels


@pytest.mark.parametrize("length", [3, 128, 129, 242, 243, 1000])
def test_windows_cover_every_token(length):
    parts = windows(list(range(length)))
    assert {token for part in parts for token in part} == set(range(length))
    assert max(map(len, parts)) <= WINDOW


def test_one_window_is_enough_for_a_crisis():
    outputs = np.zeros((4, len(OUTPUTS)))
    outputs[:, CRISIS] = [-9, 4, -9, -7]
    assert joined(outputs, [3, 1])[:, CRISIS].tolist() == [4, -7]


def test_a_reading_does_not_depend_on_its_batch(analyzer):
    texts = ["ok", FACTS * 3, "", "我好sad", "What a wonderful, wonderful day!", "累"]
    for together, text in zip(analyzer.read(texts), texts, strict=True):
        (alone,) = analyzer.read([text])
        assert together.valence == pytest.approx(alone.valence, abs=0.03)
        assert together.emotions == pytest.approx(alone.emotions, abs=0.03)


def test_scripts_and_widths_read_the_same(analyzer):
    simplified, traditional, wide = analyzer.read(
        ["今天很难过, so sad", "今天很難過, so sad", "今天很难过， ｓｏ ｓａｄ"]
    )
    assert simplified == traditional == wide


def test_emotion_words_keep_their_negation_and_restart_at_a_contrast(analyzer):
    assert analyzer.emotion_words("I was angry but now I am not very happy") == ["not very happy"]
    assert analyzer.emotion_words("本来很害怕，但是现在不开心") == ["不开心"]
    assert analyzer.emotion_words("考試讓我焦慮，也不開心") == ["焦慮", "不開心"]
    assert analyzer.emotion_words("the bus leaves at nine") == []


@pytest.mark.parametrize(
    ("texts", "error"),
    [("one string", TypeError), ([None], TypeError), (["x" * 100_001], ValueError)],
    ids=["string", "None", "long"],
)
def test_bad_input_is_refused(analyzer, texts, error):
    with pytest.raises(error, match="text"):
        analyzer.read(texts)


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="not a model folder"):
        Analyzer(tmp_path)


def test_the_gpu_back_end_agrees_with_the_cpu_one():
    """In fp16, on the CPU if there is no card."""
    import torch

    device = "cuda" if torch.cuda.is_available() else "cpu"
    texts = ["我好sad", "What a wonderful day!", "nothing much, just 上班 as usual"]
    tokens = padded([[text.ids] for text in Tokenizer.from_file(str(SHIPPED / "tokenizer.json")).encode_batch(texts)])
    bert = gpu.Gpu(device).load_bert(SHIPPED / "bert.onnx", Manifest.load(SHIPPED).members[0])
    assert np.abs(bert(tokens) - cpu.load(SHIPPED / "bert.onnx", 1)(tokens)).mean() < 0.08
    words = Words.load(SHIPPED / "words.json")
    inputs = padded([words.encode(words.split(text)) for text in texts])
    bilstm = gpu.Gpu(device).load_bilstm(SHIPPED / "bilstm.onnx", len(words.numbers))
    assert np.abs(bilstm(inputs) - cpu.load(SHIPPED / "bilstm.onnx", 1)(inputs)).mean() < 0.02


def test_the_gpu_back_end_reuses_a_shape_and_reads_a_large_batch_alike():
    import torch

    device = "cuda" if torch.cuda.is_available() else "cpu"
    bert = gpu.Gpu(device).load_bert(SHIPPED / "bert.onnx", Manifest.load(SHIPPED).members[0])
    texts = [[[0, 900 + number, 2]] for number in range(gpu.GRAPHED_ROWS + 1)]
    one_by_one = np.concatenate([bert(padded([text])) for text in texts[:3]])
    assert one_by_one == pytest.approx(bert(padded(texts))[:3], abs=0.03)
    assert np.abs(one_by_one[0] - one_by_one[1]).max() > 0.05


def test_other_processes_prepare_a_large_job_alike():
    chunks = [["我好sad", "I want to kill myself"], ["😀"], ["Hoy estoy muy triste"]]
    assert list(gpu.Gpu("cpu").each(list, chunks)) == [prepare(chunk) for chunk in chunks]


def test_a_damaged_manifest_is_named(tmp_path):
    (tmp_path / "model.json").write_text('{"name": "half"}')
    with pytest.raises(ValueError, match=r"model\.json is not as"):
        Analyzer(tmp_path)


@pytest.mark.parametrize(
    "text", ["not feeling great today", "today was not a good day", "状态不是很好", "感觉不怎么好"]
)
def test_a_negated_good_word_reads_low(analyzer, text):
    assert analyzer.read([text])[0].level in LOW


def test_capitals_read_as_the_words_do(analyzer):
    low, high = analyzer.read(["EVERYTHING IS RUINED AND NOBODY CARES", "WE PASSED THE AUDITION"])
    assert (low.level in LOW, high.level in HIGH) == (True, True)


def test_the_weights_fit_their_budget():
    sizes = [path.stat().st_size for path in SHIPPED.iterdir()]
    assert max(sizes) < 50e6
    assert sum(sizes) < 60e6


def test_a_large_job_is_read_in_parts_and_comes_back_in_order(analyzer):
    texts = ["I feel wonderful" + " today" * (number % 7) if number % 3 else "我好难过" for number in range(200)]
    assert len(in_parts({row: len(text.encode()) for row, text in enumerate(texts)}, cpu.Cpu.part_bytes)) > 2
    assert [reading.level in HIGH for reading in analyzer.read(texts)] == [bool(number % 3) for number in range(200)]
    assert analyzer.read([]) == []


def test_a_model_folder_that_is_replaced_meanwhile_changes_no_reading(analyzer, tmp_path):
    running = Analyzer(shutil.copytree(SHIPPED, tmp_path / "model"), device="cpu", threads=2)
    (tmp_path / "model" / "bert.onnx").write_bytes(b"half an upgrade")
    texts = ["What a wonderful day!", FACTS] * 40
    assert [each.level for each in running.read(texts)] == [each.level for each in analyzer.read(texts)]
