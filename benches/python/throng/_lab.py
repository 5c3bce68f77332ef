"""The lab's measurements and reports."""

import json
from collections.abc import Iterable
from typing import Any

from . import _native
from ._arguments import AnyPath, gpu, seed_of, whole
from ._model import Model


def bench(
    workloads: str | Model | Iterable[str | Model],
    sizes: int | Iterable[int],
    *,
    ticks: int | None = None,
    repeats: int | None = None,
    seed: int = 1,
    report: AnyPath | None = None,
    adapter: str | None = None,
) -> dict[str, Any]:
    """Times each workload or model at each size, and returns what `throng bench --json` prints.

    With `report`, it also writes a page and a table into that folder.
    """
    loads = [workloads] if isinstance(workloads, str | Model) else workloads
    request = (
        0 if ticks is None else whole("ticks", ticks, 1),
        0 if repeats is None else whole("repeats", repeats, 1),
        seed_of(seed),
    )
    results = _native.time_loads(
        gpu(adapter),
        [load._native if isinstance(load, Model) else load for load in loads],
        [whole("size", size, 1) for size in (sizes if isinstance(sizes, Iterable) else [sizes])],
        request,
        report,
    )
    return dict(json.loads(results))


def load_results(*paths: AnyPath, report: AnyPath | None = None) -> dict[str, Any]:
    """Joins files of results from any version, as `throng report --json` does."""
    return dict(json.loads(_native.join_results(paths, report)))
