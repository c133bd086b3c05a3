"""A small Link 4 bot that speaks the Universal Game Interface.

It wins if it can, blocks if it must, and otherwise plays near the centre. Rate it with:

    pegdrop link4 arena 'engine:python3 examples/bot.py' careful minimax
"""

import sys

COLUMNS = "abcdefg"
ROWS = 6
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)


def read_position(words):
    """The board after `startpos [moves ...]` or `fen ROWS SIDE N [moves ...]`.

    A board is seven lists of "r" and "y", bottom disc first.
    """
    board = [[] for _ in COLUMNS]
    if words[0] == "fen":
        for row in reversed(words[1].split("/")):
            cells = "".join("." * int(cell) if cell.isdigit() else cell for cell in row)
            for column, cell in zip(board, cells):
                column.extend(cell.strip("."))
    moves = words[words.index("moves") + 1 :] if "moves" in words else []
    for move in moves:
        column = int(move) - 1 if move.isdigit() else COLUMNS.index(move)
        board[column].append(players(board)[0])
    return board


def players(board):
    """The player to move, then the other."""
    return "ry" if sum(map(len, board)) % 2 == 0 else "yr"


def would_win(board, column, player):
    row = len(board[column])

    def run(across, up):
        x, y, length = column + across, row + up, 0
        while 0 <= x < len(board) and 0 <= y < len(board[x]) and board[x][y] == player:
            x, y, length = x + across, y + up, length + 1
        return length

    directions = ((1, 0), (0, 1), (1, 1), (1, -1))
    return any(run(across, up) + run(-across, -up) >= 3 for across, up in directions)


def choose(board):
    legal = [column for column in CENTRE_FIRST if len(board[column]) < ROWS]
    for player in players(board):
        for column in legal:
            if would_win(board, column, player):
                return column
    return legal[0]


def main():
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
