"""How the player and the walls can look. Those that are not free are the prizes."""

from typing import NamedTuple


class Look(NamedTuple):
    glyph: str  # Two columns wide in a terminal.
    plain: str  # The same in ASCII.
    color: str
    free: bool = True


PLAYERS = {
    "classic": Look("Ｐ", "P ", "#a3126b"),
    "face": Look("🙂", ":)", "#c98a00"),
    "mouse": Look("🐭", "<:", "#6b7280"),
    "robot": Look("🤖", "[]", "#1976d2"),
    "cat": Look("🐱", "^^", "#d9480f", free=False),
    "turtle": Look("🐢", "@>", "#2e7d32", free=False),
    "rocket": Look("🚀", "=>", "#c62828", free=False),
    "crown": Look("👑", "WW", "#c98a00", free=False),
}
WALLS = {
    "stone": Look("██", "##", "#5b6472"),
    "hedge": Look("▓▓", "%%", "#2e7d32"),
    "brick": Look("▞▞", "==", "#a8452b"),
    "ice": Look("▒▒", "//", "#3b82b8"),
    "forest": Look("🌲", "AA", "#1b4d24", free=False),
    "water": Look("🌊", "~~", "#14508c", free=False),
    "fire": Look("🔥", "&&", "#6b1d0e", free=False),
}
PRIZES = {
    name: f"the {name} {part}"
    for part, looks in (("player", PLAYERS), ("walls", WALLS))
    for name, look in looks.items()
    if not look.free
}
