"""Gives freed memory back to the system."""

import ctypes
import sys


def release_freed() -> None:
    """The GNU C library keeps what PDFium freed after a heavy sheet, and cannot use it for the binder."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
