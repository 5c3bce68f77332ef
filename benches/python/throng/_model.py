"""Agent models."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import AnyPath, gpu, seed_of, whole

_TYPES = {"f32": np.float32, "i32": np.int32, "u32": np.uint32}


class Model:
    """A built-in model, or the path of a model's TOML or folder, with any of its parameters changed."""

    def __init__(self, source: AnyPath, /, **parameters: float) -> None:
        self._native = _native.Model(source, {name: float(value) for name, value in parameters.items()})

    @property
    def parameters(self) -> dict[str, float]:
        return self._native.parameters()

    @property
    def fields(self) -> list[str]:
        return [name for name, _, _ in self._native.fields()]


class Census(NamedTuple):
    """Means for one agent: the agents that its search reads, and those of them within the radius."""

    candidates: float
    neighbours: float


class Simulation:
    """A model's agents on the GPU. `simulation["position"]` reads a field by id, and assigning to it writes one.

    `agents` is their number, or a first array for each of some fields. `size` gives the space's sides, which
    otherwise follow from the model's density.
    """

    def __init__(
        self,
        model: Model,
        agents: int | dict[str, ArrayLike],
        *,
        size: Sequence[float] | None = None,
        seed: int = 1,
        adapter: str | None = None,
    ) -> None:
        arrays = agents if isinstance(agents, dict) else {}
        count = (
            max((len(np.atleast_1d(each)) for each in arrays.values()), default=0)
            if isinstance(agents, dict)
            else agents
        )
        self._count = whole("agents", count, 1)
        self._fields = model._native.fields()
        sides = None if size is None else list(size)
        self._native = _native.Simulation(gpu(adapter), model._native, self._count, seed_of(seed), sides)
        for name, values in arrays.items():
            self[name] = values

    @property
    def steps(self) -> int:
        """How many it has taken."""
        return self._native.steps()

    @property
    def size(self) -> tuple[float, ...]:
        """The space's length along each axis, from the origin."""
        return tuple(self._native.size())

    def step(self, count: int = 1) -> None:
        for _ in range(whole("count", count, 0)):
            self._native.step()

    def arrays(self) -> dict[str, NDArray[Any]]:
        """A copy of every field. An integer position comes as float64, in the model's lengths."""
        table = np.frombuffer(self._native.values()).reshape(self._count, -1)
        arrays: dict[str, NDArray[Any]] = {}
        first = 0
        for name, scalar, width in self._fields:
            values = table[:, first] if width == 1 else table[:, first : first + width]
            arrays[name] = values.astype(np.float64 if (name, scalar) == ("position", "i32") else _TYPES[scalar])
            first += width
        return arrays

    def _shape(self, name: str) -> tuple[int, ...]:
        widths = {known: width for known, _, width in self._fields}
        if name not in widths:
            raise _native.InputError(f"unknown field {name!r}; expected one of {', '.join(widths)}")
        return (self._count,) if widths[name] == 1 else (self._count, widths[name])

    def __getitem__(self, name: str) -> NDArray[Any]:
        """It is read-only, since a change to it would not reach the GPU. Assign a changed copy instead."""
        self._shape(name)
        values = self.arrays()[name]
        values.flags.writeable = False
        return values

    def __setitem__(self, name: str, values: ArrayLike) -> None:
        shape = self._shape(name)
        try:
            spread = np.broadcast_to(np.asarray(values, dtype=np.float64), shape)
        except ValueError as error:
            raise _native.InputError(f"`{name}` needs numbers of the shape {shape}: {error}") from None
        self._native.set_field(name, spread.tobytes())

    def census(self) -> Census:
        """What the next step's search will read and find."""
        return Census(*self._native.census())

    def check(self) -> float:
        """Tries the next step against all pairs, and returns the largest difference or raises MismatchError."""
        return self._native.check()
