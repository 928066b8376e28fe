"""Argument parsing. Each command's work is in commands/, and is imported only when it is run."""

import argparse
import math
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from .errors import UserError

EXTRAS = {"train": "train", "evaluate": "train", "serve": "ray"}
TABLES = ["five-levels", "code-switched", "vote", "vad", "ensemble"]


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
    _add_training_options(train)
    evaluate.add_argument("--model", type=Path, help="a model folder (default: the one in use)")
    evaluate.add_argument("--split", choices=["dev", "test"], default="test")

    backtest = commands.add_parser("backtest", help="compare the forecast methods on a CSV of daily moods")
    backtest.add_argument("path", type=Path, metavar="FILE.csv", help="columns: date, mood and, optionally, person")
    backtest.add_argument("--degree", type=int, default=10, help="of the polynomial (default: %(default)s)")

    backup = commands.add_parser("backup", help="make an encrypted copy of the diaries, also while the bot runs")
    restore = commands.add_parser("restore", help="put a backup in their place, while the bot is stopped")
    health = commands.add_parser("health", help="fail unless the bot is running and keeping up")
    for command in (backup, restore):
        command.add_argument("path", type=Path, metavar="FILE")
    for command in (backup, restore, health):
        command.add_argument("--local", action="store_true", help="the local chat's, and not the Telegram bot's")
    commands.add_parser("doctor", help="check the token, the key, the disk, the model and the GPU")

    add = commands.add_parser("serve", help="run scoring on Ray Serve (needs the ray extra)").add_argument
    add("--host", default="127.0.0.1", help="default: %(default)s")
    add("--port", type=_at_least(1), default=8766, help="default: %(default)s")
    add("--replicas", type=_at_least(1), default=1, metavar="N")
    add("--cpus", type=_at_least(1), default=1, metavar="N", help="for each replica")
    add("--gpus", type=_at_least(0.0), default=0, metavar="SHARE", help="for each replica, such as 1 or 0.25")
    add("--cluster", metavar="HOST:PORT", help="a running Ray cluster (default: start one here, on loopback)")
    return top


def _add_training_options(train: argparse.ArgumentParser) -> None:
    add = train.add_argument
    add("--out", type=Path, default=Path("runs/model"), help="the model folder to write (default: %(default)s)")
    add("--runs", type=Path, default=Path("runs"), help="where checkpoints go (default: %(default)s)")
    add("--device", choices=["auto", "cpu", "cuda"], default="auto")
    add("--seed", type=_at_least(0))
    add("--limit", type=_at_least(1), metavar="N", help="use N texts of each corpus")
    add("--passes", type=_at_least(0.05), metavar="X", help="go over the texts X times as often as usual")
    add("--batch-tokens", type=_at_least(1), metavar="N", help="tokens in a batch")
    add("--window", type=_at_least(8), metavar="N", help="read the first N tokens of a training text")
    add("--encoder", dest="encoders", action="append", help="a Hugging Face name or a folder; repeat for an ensemble")
    add("--head", choices=["none", "bilstm", "bigru"], help="the layer above the encoder")
    add("--frozen-layers", type=_at_least(0), metavar="N", help="leave the encoder's lowest N layers as they are")
    add("--lexicon", metavar="FILE", help="emotion words, one a line, in place of the induced ones")
    add = train.add_mutually_exclusive_group().add_argument
    add("--teacher", type=Path, metavar="FOLDER", help="distil this model")
    add("--table", choices=TABLES, help="print one of the papers' tables, and write no model")
    train.add_argument("--seeds", type=_at_least(1), default=1, metavar="N", help="to average a table over")
    train.add_argument(
        "--folds", type=_at_least(2), default=5, metavar="K", help="of each member in the ensemble table"
    )


def _at_least(least: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := type(least)(text)) < math.inf:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return value

    return number


def main(arguments: list[str] | None = None) -> None:
    options = vars(parser().parse_args(arguments))
    command = options.pop("command") or "run"
    try:
        import_module(f".commands.{command}", __package__).run(**options)
    except UserError as error:
        sys.exit(f"moodcast: {error}")
    except ModuleNotFoundError as error:
        if not (extra := EXTRAS.get(command)):
            raise
        sys.exit(f"moodcast: {command} needs {error.name}. Install the {extra} extra: pip install '.[{extra}]'")
    except BrokenPipeError:
        sys.stdout = None  # or Python complains once more as it flushes
    except KeyboardInterrupt:
        sys.exit(130)
