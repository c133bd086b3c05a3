"""Keeping apart the modules of agents in different folders.

Two versions of an agent may each import a `model` of their own, and Python keeps one to a name.
"""

import contextlib
import os
import pkgutil
import sys
from collections.abc import Iterator
from types import ModuleType


class Neighbours:
    """The modules beside the file at `path`."""

    def __init__(self, path: str) -> None:
        self.folder = os.path.dirname(os.path.abspath(path))
        self.names = {module.name for module in pkgutil.iter_modules([self.folder])}
        self.names -= {"__main__", *sys.stdlib_module_names}
        self.loaded: dict[str, ModuleType] = {}

    @contextlib.contextmanager
    def importable(self) -> Iterator[None]:
        """Meanwhile, their names stand for them alone."""
        hidden = self._take_out()
        sys.modules.update(self.loaded)
        sys.path.insert(0, self.folder)
        try:
            yield
        finally:
            sys.path.remove(self.folder)
            self.loaded = self._take_out()
            sys.modules.update(hidden)

    def _take_out(self) -> dict[str, ModuleType]:
        present = {name for name in self.names if name in sys.modules}
        # Looking at every module is slow, and only a package has any under it.
        if packages := tuple(f"{n}." for n in present if hasattr(sys.modules[n], "__path__")):
            present.update(name for name in list(sys.modules) if name.startswith(packages))
        return {name: sys.modules.pop(name) for name in present}
