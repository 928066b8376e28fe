import logging

from telegram.error import NetworkError

from moodcast.bot.logs import failure, log, set_up_logging
from world import TOKEN


def test_a_traceback_shows_neither_the_token_nor_a_text(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    set_up_logging("DEBUG", TOKEN)
    private = "ze" + "bra"
    for error in (NetworkError(f"/bot{TOKEN}/a and /bot{TOKEN.replace(':', '%3A')}/b"), ValueError(private)):
        try:
            raise error
        except Exception:
            log.exception("It failed at %s. %s", TOKEN, failure(error))
    output = capsys.readouterr().err
    assert "NetworkError: /bot<token>/a and /bot<token>/b" in output
    assert "ValueError" in output
    assert private not in output
    assert TOKEN.partition(":")[2] not in output
