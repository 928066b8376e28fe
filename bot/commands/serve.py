"""`moodcast serve`."""

import logging
import os
import signal
import site
import tempfile
import threading
from pathlib import Path

from ...models.folder import SHIPPED, Manifest
from ..errors import UserError
from ..settings import CONFIG, load_settings

NAME = "moodcast"
# With its statistics off, Ray still reports that they are off, unless it has no address to report to.
NO_STATISTICS = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_USAGE_STATS_REPORT_URL": "none"}


def run(host: str, port: int, replicas: int, cpus: int, gpus: float, cluster: str | None) -> None:
    settings = load_settings(CONFIG)
    if not settings.scoring_secret:
        raise UserError("Set MOODCAST_SCORING_SECRET, here and for the bot.")
    try:
        model = Manifest.load(settings.model or SHIPPED).name
    except (FileNotFoundError, ValueError) as error:
        raise UserError(f"The model cannot be loaded: {error}") from None

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(NO_STATISTICS if cluster else loopback_ray(Path(home)))  # read on import
        import ray
        from ray import serve

        from ...inference.deployment import application

        alone = {} if cluster else {"_node_ip_address": "127.0.0.1", "include_dashboard": False}
        try:
            ray.init(cluster or "local", log_to_driver=False, logging_level=logging.WARNING, **alone)
        except ConnectionError:
            raise UserError(f"There is no Ray cluster at {cluster}.") from None
        for kind, needed in {"CPU": replicas * cpus, "GPU": replicas * gpus}.items():
            if needed > (there := ray.cluster_resources().get(kind, 0)):
                raise UserError(f"The replicas need {needed:g} {kind}s, and Ray has {there:g}.")

        stopped = threading.Event()
        signal.signal(signal.SIGTERM, lambda *_: stopped.set())
        serve.start(proxy_location="HeadOnly", http_options={"host": host, "port": port})
        try:
            secret, folder = settings.scoring_secret.get_secret_value(), settings.model and settings.model.resolve()
            serve.run(application(secret, folder, replicas, cpus, gpus), name=NAME)
            print(f"Moodcast is serving model {model} at http://{host}:{port}. Replicas: {replicas}.", flush=True)
            stopped.wait()
        finally:
            serve.delete(NAME)  # and nothing else that the cluster serves
            ray.shutdown()


def loopback_ray(home: Path) -> dict[str, str]:
    """The environment in which Ray keeps to this machine, and lets in only those who can read `home`."""
    # Without this file Ray asks the clouds' metadata servers where it is, even with its statistics off.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    return NO_STATISTICS | {
        "HOME": str(home),
        "PYTHONUSERBASE": site.getuserbase(),
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on Linux too, this keeps it from looking outward for its address
        "RAY_AUTH_MODE": "token",
    }
