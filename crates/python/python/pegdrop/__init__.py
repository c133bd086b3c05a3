"""Exact solvers for Link 4 (Connect Four) and Mastermind, and an arena for bots."""

from . import link4, mastermind
from ._native import VERSION as __version__

__all__ = ["__version__", "link4", "mastermind"]
