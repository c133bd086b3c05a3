"""Starts `serve` or `check`, as in `python _kaggle serve AGENT SCRATCH_FOLDER`."""

import importlib
import os
import sys


def main() -> None:
    # Python has put this folder on the search path. Its parent is needed there for the import, and
    # then neither may stay, or an agent could find modules that Kaggle does not have.
    sys.path.insert(0, os.path.dirname(sys.path.pop(0)))
    task, path, scratch_folder = sys.argv[1:]
    module = importlib.import_module(f"_kaggle.{task}")
    del sys.path[0]
    module.main(path, scratch_folder)


if __name__ == "__main__":
    main()
