"""int8 on ONNX Runtime."""

import os
from pathlib import Path

import numpy as np

from ..models.batches import Batching, Runner

BATCHING = Batching(tokens=512, overhead=16)  # larger batches add memory and delay, and no speed


def load(path: Path, threads: int) -> Runner:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")  # leave the cores to the bot between batches
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    names = [argument.name for argument in session.get_inputs()]
    return lambda arrays: np.asarray(session.run(None, dict(zip(names, arrays, strict=True)))[0])
