"""A bound on the work of one calculation, so that a runaway formula is refused quickly."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .errors import RuleError

MAX_STEPS = 300_000

_steps_left: ContextVar[list[int] | None] = ContextVar("steps_left", default=None)


@contextmanager
def budget(steps: int = MAX_STEPS) -> Iterator[None]:
    """Count the steps of a calculation. One that runs inside another shares its count."""
    if _steps_left.get() is not None:
        yield
        return
    token = _steps_left.set([steps])
    try:
        yield
    except RecursionError:
        raise RuleError("the formulas call each other too deeply") from None
    finally:
        _steps_left.reset(token)


def spend(steps: int) -> None:
    left = _steps_left.get()
    if left is not None:
        left[0] -= steps
        if left[0] < 0:
            raise RuleError("the calculation takes too many steps")
