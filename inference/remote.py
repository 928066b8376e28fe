"""An Analyzer that asks a scoring service, and reads for itself while that is down."""

import logging
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError

from .analyzer import Analyzer, Device
from .reading import Reading

PIECE, AT_ONCE = 32, 32  # texts in a request, and requests in flight, so that every replica has work
TIMEOUT, RETRY_AFTER = 10, 10  # seconds
SERVICE = "the scoring service"
READINGS = TypeAdapter(list[Reading])

log = logging.getLogger("moodcast")


class Request(BaseModel):
    model: str  # the service must have the same one, since stored readings name theirs
    texts: list[str]


class ServiceFault(Exception):
    """Its message quotes no text."""


class RemoteAnalyzer(Analyzer):
    def __init__(self, url: str, secret: str, folder: Path | None, *, device: Device, threads: int) -> None:
        super().__init__(folder, device=device, threads=threads, lean=True)
        self._own_device, self.device = self.device, SERVICE
        # Never through a proxy from the environment: that one is for Telegram.
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
        self._client = httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT, trust_env=False)
        self._threads = ThreadPoolExecutor(AT_ONCE, "moodcast-remote")
        self._retry_at = 0.0

    def read(self, texts: Iterable[str]) -> list[Reading]:
        texts = list(texts)
        if time.monotonic() >= self._retry_at:
            self.device = SERVICE
            try:
                pieces = (texts[start : start + PIECE] for start in range(0, len(texts), PIECE))
                return [reading for readings in self._threads.map(self.ask, pieces) for reading in readings]
            except ServiceFault as fault:
                log.warning("The scoring service cannot be used, so texts are read here for now: %s", fault)
                self.device, self._retry_at = self._own_device, time.monotonic() + RETRY_AFTER
        return super().read(texts)

    def ask(self, texts: list[str]) -> list[Reading]:
        try:
            response = self._client.post("", content=Request(model=self.model, texts=texts).model_dump_json())
            if not response.is_success:
                causes = {401: "it does not accept scoring_secret", 409: "it serves another model than this bot's"}
                raise ServiceFault(causes.get(response.status_code, f"it answers {response.status_code}"))
            return READINGS.validate_json(response.content)
        except (httpx.HTTPError, ValidationError) as error:
            raise ServiceFault(type(error).__name__) from None
