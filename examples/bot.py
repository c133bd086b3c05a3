"""A small Link 4 bot that speaks the Universal Game Interface.

It wins if it can, blocks if it must, and otherwise plays near the centre. Rate it with:

    pegdrop link4 arena 'engine:python3 examples/bot.py' careful minimax
"""

import sys

COLUMNS = "abcdefg"
ROWS = 6
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)

# A board is a list of seven columns. Each lists its discs, "r" or "y", from the bottom up.
Board = list[list[str]]


def read_position(words: list[str]) -> Board:
    """Returns the board after `startpos [moves ...]` or `fen ROWS SIDE N [moves ...]`."""
    board = read_fen_rows(words[1]) if words[0] == "fen" else [[] for _ in COLUMNS]
    moves = words[words.index("moves") + 1 :] if "moves" in words else []
    for move in moves:
        column = int(move) - 1 if move.isdigit() else COLUMNS.index(move)
        mover, _ = players(board)
        board[column].append(mover)
    return board


def read_fen_rows(rows: str) -> Board:
    """Returns the board in a FEN's rows. The top row is first, and a digit counts empty cells."""
    board: Board = [[] for _ in COLUMNS]
    for row in reversed(rows.split("/")):
        cells = "".join("." * int(cell) if cell.isdigit() else cell for cell in row)
        for column, cell in zip(board, cells):
            if cell != ".":
                column.append(cell)
    return board


def players(board: Board) -> tuple[str, str]:
    """Returns the player to move, and then the other one."""
    disc_count = sum(len(column) for column in board)
    return ("r", "y") if disc_count % 2 == 0 else ("y", "r")


def would_win(board: Board, column: int, player: str) -> bool:
    """Returns whether a disc of `player` in `column` would make four in a row."""
    row = len(board[column])

    def has_disc(x: int, y: int) -> bool:
        return 0 <= x < len(board) and 0 <= y < len(board[x]) and board[x][y] == player

    def count_neighbours(across: int, up: int) -> int:
        """Counts the player's discs that follow the new one in one direction."""
        count = 0
        while has_disc(column + (count + 1) * across, row + (count + 1) * up):
            count += 1
        return count

    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
        if count_neighbours(across, up) + count_neighbours(-across, -up) >= 3:
            return True
    return False


def choose(board: Board) -> int:
    """Returns the column to play, counted from 0."""
    legal = [column for column in CENTRE_FIRST if len(board[column]) < ROWS]
    # The bot looks for a win of its own first, and then for one of the opponent's to block.
    for player in players(board):
        for column in legal:
            if would_win(board, column, player):
                return column
    return legal[0]


def main() -> None:
    board = read_position(["startpos"])
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command == "ugi":
            print("id name example bot\nid author the pegdrop project\nugiok")
        elif command == "isready":
            print("readyok")
        elif command == "position":
            board = read_position(words)
        elif command == "go":
            print("bestmove", COLUMNS[choose(board)])
        elif command == "quit":
            return
        # Without this, the answer waits in a buffer and the bot loses on time.
        sys.stdout.flush()


if __name__ == "__main__":
    main()
