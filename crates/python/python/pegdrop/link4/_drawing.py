"""A board as a picture, for notebooks."""

CELL = 36
FRAME = "#1d4ed8"
# By mark. The second player's discs also have a ring, so colour is not the only sign.
FILLS = ("#ffffff", "#e5383b", "#ffd23f")


def svg(rows: list[list[int]]) -> str:
    width, height = CELL * len(rows[0]), CELL * len(rows)
    shapes = [f'<rect width="{width}" height="{height}" rx="8" fill="{FRAME}"/>']
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            centre = f'cx="{CELL * column + CELL // 2}" cy="{CELL * row + CELL // 2}"'
            shapes.append(f'<circle {centre} r="14" fill="{FILLS[mark]}"/>')
            if mark == 2:
                shapes.append(f'<circle {centre} r="8" fill="none" stroke="#8a6d00"/>')
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(shapes)}</svg>'
