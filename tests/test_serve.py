"""Scoring on Ray Serve."""

import asyncio
import contextlib
import logging
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from moodcast.bot.commands.serve import loopback_ray
from moodcast.inference.remote import RemoteAnalyzer, ServiceFault
from world.days import FINE
from world.process import free_port, launch

SECRET = "a-secret-that-both-sides-share"
CLUSTER = """
import signal
from ray.cluster_utils import Cluster

cluster = Cluster()
for _ in range(2):
    cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False)
print(cluster.address, flush=True)
signal.pause()
"""


def remote(port, secret=SECRET):
    return RemoteAnalyzer(f"http://127.0.0.1:{port}", secret, None, device="cpu", threads=1)


@pytest.fixture
def two_nodes(monkeypatch):
    """A real cluster on 127.0.0.1. Gives its address, its nodes and the folder with its logs."""
    with tempfile.TemporaryDirectory() as home:  # short, since sockets go in it
        shared = {"RAY_AUTH_TOKEN": secrets.token_hex(), "RAY_TMPDIR": home}
        for name, value in (loopback_ray(Path(home)) | shared).items():
            monkeypatch.setenv(name, value)
        with psutil.Popen([sys.executable, "-c", CLUSTER], stdout=subprocess.PIPE, text=True) as cluster:
            try:
                address = next(line for line in cluster.stdout if line.startswith("127.0.0.1:")).strip()
                yield address, [child for child in cluster.children() if child.name() == "raylet"], Path(home)
            finally:
                for process in (*cluster.children(recursive=True), cluster):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.kill()


def replicas(node):
    return [process for process in node.children(recursive=True) if "ServeReplica" in " ".join(process.cmdline())]


async def test_on_two_nodes_a_replica_dies_under_load_and_no_entry_is_lost(stopped_world, analyzer, two_nodes):
    (address, nodes, logs), port, world = two_nodes, free_port(), stopped_world
    service = await launch("serve", f"--cluster={address}", f"--port={port}", "--replicas=2", scoring_secret=SECRET)
    try:
        await asyncio.wait_for(service.stdout.readuntil(b"is serving"), 240)
        assert [len(replicas(node)) for node in nodes] == [1, 1]
        sockets = [each for node in nodes for child in (node, *node.children()) for each in child.net_connections()]
        assert {each.raddr.ip.removeprefix("::ffff:") for each in sockets if each.raddr} == {"127.0.0.1"}

        world.analyzer = remote(port)
        for theirs, ours in zip(world.analyzer.ask(FINE), analyzer.read(FINE), strict=True):
            assert theirs.valence == pytest.approx(ours.valence, abs=0.03)
        with pytest.raises(ServiceFault, match="does not accept"):
            remote(port, "not-the-secret-at-all").ask(FINE)
        other = remote(port)
        other.model = "another"
        with pytest.raises(ServiceFault, match="another model"):
            other.ask(FINE)

        await world.start()
        alice = await world.writer()
        for number in range(600):
            alice.sends(f"zebra {number} {FINE[number % len(FINE)]}")
        await world.until(lambda: len(world.telegram.updates) < 400)
        replicas(nodes[1])[0].kill()
        await world.settle()
        assert await world.rows("SELECT count(*), count(valence) FROM entries") == [(600, 600)]
        assert len(await asyncio.to_thread(world.analyzer.ask, FINE)) == len(FINE)
        assert not [log for log in logs.rglob("*") if log.is_file() and b"zebra" in log.read_bytes()]
    finally:
        service.terminate()
        await service.communicate()


async def test_while_the_service_is_down_entries_are_read_here(stopped_world, caplog):
    stopped_world.analyzer = remote(free_port())
    await stopped_world.start()
    alice = await stopped_world.writer()
    await alice.says("What a wonderful day")
    await alice.says("And a wonderful evening")
    assert await stopped_world.rows("SELECT valence > 3.5 FROM entries") == [(1,), (1,)]
    (warning,) = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert "read here for now" in warning


async def test_serve_needs_a_secret():
    service = await launch("serve")
    assert b"MOODCAST_SCORING_SECRET" in (await service.communicate())[0]
    assert service.returncode == 1
