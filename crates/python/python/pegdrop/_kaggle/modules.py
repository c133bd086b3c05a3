"""Keeping apart the modules of agents in different folders.

Two versions of an agent may each import a `model` of their own, but `sys.modules` holds only one
module of a name. So an agent's own modules are in there only while that agent runs.
"""

from __future__ import annotations

import contextlib
import pkgutil
import sys
from collections.abc import Iterator
from types import ModuleType

# Python has this list from version 3.10 on, and the command also runs on earlier ones.
STANDARD_MODULES: frozenset[str] = getattr(sys, "stdlib_module_names", frozenset())


class AgentModules:
    """The modules in an agent's `folder`."""

    def __init__(self, folder: str) -> None:
        self.names = {module.name for module in pkgutil.iter_modules([folder])}
        self.names -= {"__main__", *STANDARD_MODULES}
        # The modules that the agent has imported, kept here while it is not running.
        self.loaded: dict[str, ModuleType] = {}

    def forget(self) -> None:
        """Makes the next import of each module run it anew, so that it keeps no state."""
        self.loaded = {}

    @contextlib.contextmanager
    def in_use(self) -> Iterator[None]:
        """Inside this context, the names of these modules stand for them and for no others."""
        hidden = self._remove_from_sys_modules()
        sys.modules.update(self.loaded)
        try:
            yield
        finally:
            self.loaded = self._remove_from_sys_modules()
            sys.modules.update(hidden)

    def _remove_from_sys_modules(self) -> dict[str, ModuleType]:
        """Removes and returns every module that has one of these names, or lies under one."""
        present = {name for name in self.names if name in sys.modules}
        packages = [name for name in present if hasattr(sys.modules[name], "__path__")]
        # Looking at every module is slow, and only a package has any under it.
        if packages:
            prefixes = tuple(f"{package}." for package in packages)
            present.update(name for name in list(sys.modules) if name.startswith(prefixes))

        removed = {}
        for name in present:
            removed[name] = sys.modules.pop(name)
        return removed
