"""Agent models and crowd fights on the GPU, with NumPy arrays."""

from ._lab import bench, load_results
from ._model import Census, Model, Simulation
from ._native import DeviceError, Error, InputError, MismatchError
from ._scenario import Scenario

__all__ = [
    "Census",
    "DeviceError",
    "Error",
    "InputError",
    "MismatchError",
    "Model",
    "Scenario",
    "Simulation",
    "bench",
    "load_results",
]
