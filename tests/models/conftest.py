import csv
import json

import pytest
import torch
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from moodcast.models.folder import SHIPPED, TOKENIZER

HAPPY, SAD = "so happy 开心", "very sad 难过"


def texts(count, tag):
    """(text, is happy). The tag keeps the splits apart."""
    return [(f"{tag} {number} {HAPPY if number % 2 else SAD}", number % 2) for number in range(count)]


@pytest.fixture(scope="module")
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
        emobank += [[0, split, 2 + 2 * happy, 3 + happy, 3 + happy, text] for text, happy in rows]
        diary = [
            [f"{n:03}", n // 12, text, 2 * happy - 1 + n // 12 % 2, happy + n // 12 % 2]
            for n, (text, happy) in enumerate(texts(240, f"d{split}"))
        ]
        write(f"diary/{split}.csv", [["timestamp", "user_id", "text", "valence", "arousal"], *diary])
    write("emobank/emobank.csv", emobank)
    for half, first in (("a", 0), ("b", 30_000)):
        write(
            f"ewect/train_{half}.csv",
            [["id", "content", "label"]] + [[first, t, 0 if h else 3] for t, h in texts(40, half * 2)],
        )
    for name in ["words", *(f"{part}_{fold}" for part in ("cvas", "cvat") for fold in range(1, 6))]:
        header = ["Word" if name == "words" else "Text", "Valence_Mean", "Arousal_Mean"]
        write(f"chinese_emobank/{name}.tsv", [header] + [[t, 3 + 4 * h, 4 + h] for t, h in texts(20, name)])
    return folder


@pytest.fixture(scope="module")
def tiny_encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    tokenizer = Tokenizer.from_file(str(SHIPPED / TOKENIZER))
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 4, "num_attention_heads": 2}
    torch.manual_seed(0)
    bert = BertModel(BertConfig(vocab_size=tokenizer.get_vocab_size(), **sizes))
    torch.nn.init.normal_(bert.embeddings.word_embeddings.weight)  # they stay frozen, so words must stand out already
    bert.save_pretrained(folder)
    return folder
