"""The real command, as a process of its own."""

import asyncio
import os
import socket
import subprocess
import sys

MOODCAST = [sys.executable, "-c", "from moodcast.bot.cli import main; main()"]


def environment(**settings):
    return os.environ | {f"MOODCAST_{name.upper()}": str(value) for name, value in settings.items()}


async def launch(*arguments, **settings):
    return await asyncio.create_subprocess_exec(
        *MOODCAST, *arguments, env=environment(**settings), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]
