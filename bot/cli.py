"""Argument parsing. Each command's work is in commands/, and is imported only when it is run."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from .errors import UserError


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        "moodcast",
        description="A mood diary that you keep by chatting. With no command it runs the bot: "
        "on Telegram if there is a token, else in a local chat page.",
    )
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    score = commands.add_parser("score", help="print readings of texts")
    score.add_argument("texts", nargs="*", metavar="TEXT", help="default: each line of standard input")
    score.add_argument("--json", dest="as_json", action="store_true", help="print JSON Lines")

    train = commands.add_parser("train", help="train the models from the corpora (needs the train extra)")
    evaluate = commands.add_parser("evaluate", help="print the model's quality table (needs the train extra)")
    for command in (train, evaluate):
        command.add_argument(
            "--corpora", type=Path, default=Path("corpora"), help="missing files are downloaded (default: %(default)s)"
        )
    train.add_argument(
        "--out", type=Path, default=Path("runs/model"), help="the model folder to write (default: %(default)s)"
    )
    train.add_argument("--runs", type=Path, default=Path("runs"), help="where checkpoints go (default: %(default)s)")
    train.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    train.add_argument("--seed", type=int)
    train.add_argument("--limit", type=int, metavar="N", help="use N texts of each corpus, for a trial")
    train.add_argument("--batch-tokens", type=int, metavar="N", help="tokens in a batch")
    train.add_argument("--encoder", help="a BERT with a unigram tokenizer: a Hugging Face name or a folder")
    train.add_argument("--lexicon", metavar="FILE", help="emotion words, one a line, in place of the induced ones")
    evaluate.add_argument("--model", type=Path, help="a model folder (default: the one in use)")
    evaluate.add_argument("--split", choices=["dev", "test"], default="test")

    backtest = commands.add_parser("backtest", help="compare the forecast methods on a CSV of daily moods")
    backtest.add_argument("path", type=Path, metavar="FILE.csv", help="columns: date, mood and, optionally, person")
    backtest.add_argument("--degree", type=int, default=10, help="of the polynomial (default: %(default)s)")
    return top


def main(arguments: list[str] | None = None) -> None:
    options = vars(parser().parse_args(arguments))
    command = options.pop("command") or "run"
    try:
        import_module(f".commands.{command}", __package__).run(**options)
    except UserError as error:
        sys.exit(f"moodcast: {error}")
    except ModuleNotFoundError as error:
        if command not in ("train", "evaluate"):
            raise
        sys.exit(f"moodcast: {command} needs {error.name}. Install the train extra: pip install '.[train]'")
    except BrokenPipeError:
        sys.stdout = None  # or Python complains once more as it flushes
    except KeyboardInterrupt:
        sys.exit(130)
