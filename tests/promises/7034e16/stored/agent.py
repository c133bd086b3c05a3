def rightmost(observation, configuration):
    """A Kaggle agent that plays the rightmost free column, and checks what it is told."""
    assert len(observation.board) == configuration.columns * configuration["rows"]
    assert observation["mark"] == 1 + observation.step % 2
    assert configuration.inarow >= 3
    assert configuration.actTimeout > 0
    assert observation.remainingOverageTime >= 0
    return max(column for column in range(configuration.columns) if observation.board[column] == 0)
