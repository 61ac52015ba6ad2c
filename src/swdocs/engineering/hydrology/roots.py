"""Solves an equation in one unknown, such as a depth or a flow."""

from collections.abc import Callable

_MAX_ITERATIONS = 100
_TOLERANCE = 1e-9


def find_root(function: Callable[[float], float], low: float, high: float) -> float:
    """Return where an increasing function crosses zero, or the nearer bound if it does not.

    This is Ridders' method, which keeps the root bracketed as bisection does but needs far fewer trials.
    """
    at_low, at_high = function(low), function(high)
    if at_low >= 0:
        return low
    if at_high <= 0:
        return high
    root = low
    for _ in range(_MAX_ITERATIONS):
        middle = (low + high) / 2
        at_middle = function(middle)
        root = middle - (middle - low) * at_middle / (at_middle**2 - at_low * at_high) ** 0.5
        at_root = function(root)
        if abs(at_root) <= _TOLERANCE or high - low <= _TOLERANCE * abs(high):
            break
        for trial, value in ((middle, at_middle), (root, at_root)):
            if value < 0 and trial > low:
                low, at_low = trial, value
            elif value > 0 and trial < high:
                high, at_high = trial, value
    return root
