"""int8 on ONNX Runtime."""

import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

from ..models.batches import Batching, Runner
from ..models.folder import Member
from .preparing import Read, prepare
from .reading import Reading

MOST_THREADS = 16  # by default; more would only wait for Python's lock


class Cpu:
    """A small job is spread over the cores. In a large one each core reads its own part, which is a third faster."""

    batching = Batching(tokens=512, overhead=16)  # larger batches add memory and delay, and no speed
    part_bytes = 3000

    def __init__(self, threads: int, lean: bool) -> None:
        self._lean = lean
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        self._threads = threads or min(cores, MOST_THREADS)
        self._cores = threading.Semaphore(self._threads)  # shared by jobs that run side by side
        self._here, self._loading = threading.local(), threading.Lock()

    def load_bert(self, path: Path, _: Member) -> Runner:
        if self._lean or self._threads == 1:
            return load(path, 1)
        path = path.resolve()
        on_all_cores, written = load(path, self._threads), path.stat().st_mtime_ns

        @cache
        def on_one_core() -> Runner:
            """A second copy takes 50 MB, so it waits for a large job. By then an upgrade may have replaced the file."""
            same = path.exists() and path.stat().st_mtime_ns == written
            return load(path, 1) if same else on_all_cores

        def run(arrays: list[np.ndarray]) -> np.ndarray:
            if not getattr(self._here, "has_one_core", False):
                return on_all_cores(arrays)
            with self._loading:
                runner = on_one_core()
            return runner(arrays)

        return run

    def load_bilstm(self, path: Path, _: int) -> Runner:
        return load(path, 1)

    def each(self, read: Read, parts: list[list[str]]) -> Iterable[list[Reading]]:
        def on_one_core(part: list[str]) -> list[Reading]:
            self._here.has_one_core = True
            with self._cores:
                return read(prepare(part))

        with ThreadPoolExecutor(self._threads, "moodcast-reading") as threads:  # none is kept, so a process can fork
            return list(threads.map(on_one_core, parts))


def load(path: Path, threads: int) -> Runner:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # with ever new shapes it only holds memory
    options.add_session_config_entry("session.force_spinning_stop", "1")  # leave the cores to the bot between batches
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    names = [argument.name for argument in session.get_inputs()]
    return lambda arrays: np.asarray(session.run(None, dict(zip(names, arrays, strict=True)))[0])
