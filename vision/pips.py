"""Where the pips of a die lie."""

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PATTERNS: dict[int, list[tuple[int, int]]] = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
