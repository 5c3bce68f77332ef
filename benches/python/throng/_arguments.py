"""What every part of the package is given."""

from functools import cache
from os import PathLike

from . import _native

AnyPath = str | PathLike[str]


@cache
def gpu(adapter: str | None) -> _native.Gpu:
    """Each is opened once, so that its pipelines are built once."""
    return _native.Gpu(adapter)


def whole(name: str, value: float, least: int, most: int = 2**32 - 1) -> int:
    """It takes 1e5, as people type it."""
    if not least <= value <= most or value != int(value):
        raise _native.InputError(f"`{name}` is {value}, and must be a whole number from {least} to {most}")
    return int(value)


def seed_of(value: int) -> int:
    return whole("seed", value, 0, 2**64 - 1)
