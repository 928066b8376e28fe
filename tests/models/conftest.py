import csv
import json

import pytest
import torch
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

from moodcast.models.folder import SHIPPED

HAPPY, SAD = "so happy 开心", "very sad 难过"


def texts(count, tag):
    """(text, is happy). The tag keeps the splits apart."""
    return [(f"{tag} {number} {HAPPY if number % 2 else SAD}", number % 2) for number in range(count)]


@pytest.fixture(scope="session")
def corpora(tmp_path_factory):
    """Every corpus in its own format, with made-up texts."""
    folder = tmp_path_factory.mktemp("corpora")

    def write(name, contents):
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        with path.open("w", encoding="utf-8", newline="") as file:
            if isinstance(contents, str):
                file.write(contents)
            else:
                csv.writer(file, delimiter="\t" if name.endswith(".tsv") else ",").writerows(contents)

    def posts(tag):
        for text, happy in texts(60, tag):
            marks = {"Happiness": happy, "Sadness": not happy, "Anger": 0, "Fear": 0, "Surprise": 0}
            tags = "".join(f"<{name}>\n{'FT'[mark]}\n</{name}>" for name, mark in marks.items())
            yield f'<Tweet id="0">{tags}<Content>\n{text} 啊\n</Content></Tweet>\n'

    write("nlpcc/train.txt", "".join(posts("a")))
    write("nlpcc/dev.txt", "".join(posts("b")))
    write("goemotions/labels.txt", "love\ngrief\n")
    emobank = [["id", "split", "V", "A", "D", "text"]]
    for split in ("train", "dev", "test"):
        rows = texts(40, split)
        write(f"goemotions/{split}.tsv", [[text, 1 - happy, "id"] for text, happy in [*rows, ("in every split", 1)]])
        for language in ("chn", "eng"):
            write(
                f"brighter/{language}_{split}.csv", [["text", "joy", "sadness"]] + [[t, 2 * h, 1 - h] for t, h in rows]
            )
        for part in ("usual", "virus"):
            write(
                f"ewect/{part}_{split}.json",
                json.dumps([{"content": t, "label": ["sad", "happy"][h]} for t, h in rows]),
            )
        emobank += [[text, split, 2 + 2 * happy, 3 + happy, 3 + happy, text] for text, happy in rows]
        diary = [
            [
                f"2025-01-{n % 12 // 2 + 1:02} 1{n % 2}:00:00",
                n // 12,
                text,
                2 * happy - 1 + n // 12 % 2,
                happy + n // 12 % 2,
            ]
            for n, (text, happy) in enumerate(texts(240, f"d{split}"))
        ]
        write(f"diary/{split}.csv", [["timestamp", "user_id", "text", "valence", "arousal"], *diary])
        write(f"chnsenticorp/{split}.tsv", [["label", "text_a"]] + [[happy, text] for text, happy in rows])
    write("emobank/emobank.csv", emobank)
    write("emobank/reader.csv", emobank)
    write("emobank/writer.csv", emobank[:1] + emobank[4:])
    write("sos/train.tsv", [["id", "label", "comment"]] + [[n, n // 2 % 2, f"我想离开这个世界 {n}"] for n in range(80)])
    said = ["['I want to die, and have for a while.']", "['Suicide is never the only way out.']"]
    users = [[n, said[n % 2].replace(".", f" {n}."), ["Ideation", "Supportive"][n % 2]] for n in range(40)]
    write("cssrs/users.csv", [["User", "Post", "Label"], *users])
    for half, first in (("a", 0), ("b", 30_000)):
        write(
            f"ewect/train_{half}.csv",
            [["id", "content", "label"]] + [[first, t, 0 if h else 3] for t, h in texts(40, half * 2)],
        )
    for name in ["words", *(f"{part}_{fold}" for part in ("cvas", "cvat") for fold in range(1, 6))]:
        header = ["Word" if name == "words" else "Text", "Valence_Mean", "Arousal_Mean"]
        write(f"chinese_emobank/{name}.tsv", [header] + [[t, 3 + 4 * h, 4 + h] for t, h in texts(20, name)])
    return folder


def save_encoder(folder, model, config, width):
    tokenizer = Tokenizer.from_file(str(SHIPPED / "tokenizer.json"))
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes = {"hidden_size": width, "intermediate_size": 64, "num_hidden_layers": 4, "num_attention_heads": 2}
    torch.manual_seed(0)
    bert = model(config(vocab_size=tokenizer.get_vocab_size(), **sizes))
    torch.nn.init.normal_(bert.embeddings.word_embeddings.weight)  # they stay frozen, so words must stand out already
    bert.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return save_encoder(tmp_path_factory.mktemp("encoder"), BertModel, BertConfig, 32)


@pytest.fixture(scope="session")
def wider_roberta(tmp_path_factory):
    return save_encoder(tmp_path_factory.mktemp("encoder"), XLMRobertaModel, XLMRobertaConfig, 48)
