"""The Analyzer as a Ray Serve deployment. Needs the `ray` extra."""

import asyncio
import secrets
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ray import serve
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from .analyzer import MAX_CHARACTERS, Analyzer, Device
from .reading import Reading
from .remote import PIECE, READINGS, Request, log

REQUESTS_IN_BATCH = 16
MAX_BYTES = 6 * PIECE * MAX_CHARACTERS  # as JSON escapes


class Replica:
    def __init__(self, secret: str, folder: Path | None, device: Device, threads: int) -> None:
        self._authorization = f"Bearer {secret}".encode()
        self._analyzer = Analyzer(folder, device=device, threads=threads)

    async def __call__(self, http: HttpRequest) -> Response:
        """Nothing is raised from here, since Ray would log it, and an error can quote a text."""
        if not secrets.compare_digest(http.headers.get("Authorization", "").encode(), self._authorization):
            return Response(status_code=401)
        if int(http.headers.get("Content-Length", MAX_BYTES + 1)) > MAX_BYTES:
            return Response(status_code=413)
        try:
            request = Request.model_validate_json(await http.body())
        except ValidationError:
            return Response(status_code=400)
        if request.model != self._analyzer.model:
            return Response(status_code=409)
        if len(request.texts) > PIECE or any(len(text) > MAX_CHARACTERS for text in request.texts):
            return Response(status_code=413)
        try:
            readings = await self._read(request.texts)  # pyright: ignore
        except Exception as error:
            log.error("Texts could not be read: %s", type(error).__name__)
            return Response(status_code=500)
        return Response(READINGS.dump_json(readings), media_type="application/json")

    # A batch is whatever came while the last one was read, so a lone request never waits.
    @serve.batch(max_batch_size=REQUESTS_IN_BATCH, batch_wait_timeout_s=0)
    async def _read(self, requests: list[list[str]]) -> list[list[Reading]]:
        readings = iter(await asyncio.to_thread(self._analyzer.read, [text for texts in requests for text in texts]))
        return [list(islice(readings, len(texts))) for texts in requests]


def application(secret: str, folder: Path | None, replicas: int, cpus: int, gpus: float) -> Any:
    """`cpus` and `gpus` are for each replica."""
    deployment = serve.deployment(
        Replica,
        num_replicas=replicas,
        max_ongoing_requests=2 * REQUESTS_IN_BATCH,
        ray_actor_options={"num_cpus": cpus, "num_gpus": gpus},
        logging_config={"enable_access_log": False},
    )
    return deployment.bind(secret, folder, "cuda" if gpus else "cpu", cpus)  # pyright: ignore[reportFunctionMemberAccess]
