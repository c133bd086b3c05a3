"""Runs a Kaggle ConnectX agent on Kaggle's terms, with the standard library alone.

The Python package imports this folder. The `pegdrop` command embeds it, and runs it as a program.

- `terms` has what an agent is told: its observation, its configuration and its time.
- `submission` reads an agent's file or archive, and `modules` keeps its own modules apart.
- `player` calls the agent, and `faults` has the words for what can go wrong.
- `serve` plays an agent for another process, and `check` asks such a process for some games.
"""
