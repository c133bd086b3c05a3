"""An agent's file, which is run anew for each game in the way that Kaggle runs it."""

from __future__ import annotations

import codecs
import contextlib
import importlib
import os
import sys
import tempfile
import types
from collections.abc import Callable, Iterator
from importlib.machinery import PathFinder
from typing import Any

from . import archive
from .faults import FaultError, Problem
from .modules import STANDARD_MODULES, AgentModules


class Submission:
    """The agent in the Python file or the archive at `path`. An archive goes into `scratch_folder`.

    It is run as on Kaggle, except where a problem in `excused` has been found to prevent that. Each
    of those has the name that its sentence needs.
    """

    def __init__(self, path: str, scratch_folder: str) -> None:
        if archive.is_archive(path):
            path = archive.unpack(path, tempfile.mkdtemp(dir=scratch_folder))
        self.path = path
        self.folder = os.path.dirname(os.path.abspath(path))
        self.modules = AgentModules(self.folder)
        # The agent has a search path of its own, so that its changes reach nobody else.
        self.search_path = list(sys.path)
        self.excused: dict[Problem, str] = {}

        with open(path, "rb") as file:
            source = file.read()
        self.code = compile(self._decoded(source), path, "exec", dont_inherit=True)
        if b"numpy" in source:
            # Many agents import it only in their first move, which would be too late to seed it.
            with contextlib.suppress(ImportError):
                importlib.import_module("numpy.random")

    def _decoded(self, source: bytes) -> str | bytes:
        if not source.startswith(codecs.BOM_UTF8):
            with contextlib.suppress(UnicodeDecodeError):
                return source.decode("utf-8")
        self.excused[Problem.ENCODING] = ""
        # `compile` finds every encoding but this one by itself.
        is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return source.decode("utf-16") if is_utf16 else source

    def load(self) -> Callable[..., Any]:
        """Runs the file with fresh variables and fresh modules of its own, and returns its agent.

        Libraries stay imported, which is what makes this quick. The file's exceptions pass through.
        """
        variables: dict[str, Any] = {}
        if Problem.NO_MODULE in self.excused:
            module = types.ModuleType(f"kaggle_agent_{id(self)}")
            sys.modules[module.__name__] = module
            variables = vars(module)
        if Problem.FILE_NAME in self.excused:
            variables["__file__"] = os.path.abspath(self.path)

        self.modules.forget()
        with self.running():
            sys.path.append(self.folder)
            try:
                exec(self.code, variables)
            finally:
                # Like Kaggle, this removes the last folder, even if the agent has added that.
                sys.path.pop()
        return self._last_function(variables)

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """The context in which any code of the agent runs."""
        outer_search_path = list(sys.path)
        extra_folders = self._other_folders() if Problem.LATE_IMPORT in self.excused else []
        sys.path[:] = extra_folders + self.search_path
        try:
            with self.modules.in_use():
                yield
        finally:
            # An agent may add a folder each time that it is loaded, and one copy is enough.
            self.search_path = list(dict.fromkeys(sys.path))
            sys.path[:] = outer_search_path

    def _other_folders(self) -> list[str]:
        """Where Python would find modules if it ran the file as a script."""
        return [self.folder, os.getcwd()]

    def _last_function(self, variables: dict[str, Any]) -> Callable[..., Any]:
        callables = {name: value for name, value in variables.items() if callable(value)}
        names = [name for name, value in callables.items() if _may_be_agent(name, value)]
        if not names:
            raise FaultError("its file has no function")
        last_name = list(callables)[-1]
        if last_name != names[-1]:
            self.excused[Problem.LAST_CALLABLE] = last_name
        agent: Callable[..., Any] = callables[names[-1]]
        return agent

    def diagnose(self, error: Exception) -> tuple[Problem, str] | None:
        """The problem that has caused `error`, with its name, if it is one that can be excused."""
        if isinstance(error, NameError) and "'__file__'" in str(error):
            return Problem.FILE_NAME, ""
        if isinstance(error, ImportError) and error.name:
            package = error.name.partition(".")[0]
            is_elsewhere = not isinstance(error, ModuleNotFoundError) or package == error.name
            if is_elsewhere and PathFinder.find_spec(package, self._other_folders()):
                return Problem.LATE_IMPORT, package
        # Without a module of its own, the file's classes seem to belong to this one.
        if "on builtins" in str(error) or "module 'builtins'" in str(error):
            return Problem.NO_MODULE, ""
        return None


def _may_be_agent(name: str, value: Any) -> bool:
    """Whether the callable `value` is neither a class nor imported from the standard library."""
    module_name = str(getattr(value, "__module__", ""))
    is_standard = module_name.partition(".")[0] in STANDARD_MODULES
    is_imported = is_standard and getattr(sys.modules.get(module_name), name, None) is value
    return not isinstance(value, type) and not is_imported
