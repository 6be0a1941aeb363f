"""ONNX Runtime and OpenVINO, each with its own defaults for one request at a time, in `f32`."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import numpy as np

from toyc.runtime.threads import thread_count

# Both would report their use to their makers, from the moment that they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
sys.modules["openvino_telemetry"] = None
onnxruntime, openvino = map(import_module, ("onnxruntime", "openvino"))

Network = Callable[..., np.ndarray]


def with_onnx_runtime(path: Path) -> Network:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count()
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    names = [each.name for each in session.get_inputs()]
    return lambda *arrays: session.run(None, dict(zip(names, arrays, strict=True)))[0]


def with_openvino(path: Path) -> Network:
    """Left to itself it would compute in `bf16`, where the processor has that."""
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": thread_count()}
    request = openvino.Core().compile_model(path, "CPU", settings).create_infer_request()
    return lambda *arrays: request.infer(arrays, share_inputs=True, share_outputs=True)[0]
