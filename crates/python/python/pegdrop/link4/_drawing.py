"""A board as an SVG picture, for notebooks. Lengths are in pixels."""

CELL_SIZE = 36
CORNER_RADIUS = 8
DISC_RADIUS = 14
RING_RADIUS = 8

FRAME_COLOR = "#1d4ed8"
RING_COLOR = "#8a6d00"
# The colours of an empty cell, the first player's disc and the second player's.
CELL_COLORS = ("#ffffff", "#e5383b", "#ffd23f")


def svg(rows: list[list[int]]) -> str:
    """Draws the cells in `rows`, which have the top row first."""
    width = CELL_SIZE * len(rows[0])
    height = CELL_SIZE * len(rows)
    size = f'width="{width}" height="{height}"'

    shapes = [f'<rect {size} rx="{CORNER_RADIUS}" fill="{FRAME_COLOR}"/>']
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            shapes.append(_cell(column, row, mark))

    view = f'viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>{"".join(shapes)}</svg>'


def _cell(column: int, row: int, mark: int) -> str:
    x = CELL_SIZE * column + CELL_SIZE // 2
    y = CELL_SIZE * row + CELL_SIZE // 2
    disc = f'<circle cx="{x}" cy="{y}" r="{DISC_RADIUS}" fill="{CELL_COLORS[mark]}"/>'
    if mark != 2:
        return disc
    # The second player's discs also have a ring, so that colour is not the only sign.
    ring = f'<circle cx="{x}" cy="{y}" r="{RING_RADIUS}" fill="none" stroke="{RING_COLOR}"/>'
    return disc + ring
