"""Fights that are set up in a file."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import AnyPath, gpu, seed_of, whole


class Scenario:
    """A scenario file, played a tick at a time. It belongs to the thread that made it."""

    def __init__(
        self, path: AnyPath, *, rules: AnyPath | None = None, seed: int | None = None, adapter: str | None = None
    ) -> None:
        self._native = _native.Scenario(gpu(adapter), path, rules, None if seed is None else seed_of(seed))

    @property
    def tick(self) -> int:
        """How many have been played. There are 60 to a second."""
        return self._native.tick()

    def step(self, ticks: int = 1) -> bool:
        """Returns False if the scenario's time was up before all of them were played."""
        return all(self._native.step() for _ in range(whole("ticks", ticks, 0)))

    def bodies(self) -> dict[str, NDArray[Any]]:
        """The `id`, `kind`, `team`, `position` (east and north, in metres) and `health` of each living monster, by id."""
        table = np.frombuffer(self._native.bodies()).reshape(-1, 6)
        return {
            "id": table[:, 0].astype(np.uint32),
            "kind": np.array(self._native.kinds())[table[:, 1].astype(int)],
            "team": table[:, 5].astype(np.uint8),
            "position": table[:, 2:4],
            "health": table[:, 4],
        }

    def result(self) -> dict[str, Any]:
        """The fight so far, as `throng run --json` gives it."""
        return dict(json.loads(self._native.summary()))
