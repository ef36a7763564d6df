"""A LightCycles bot: steer to the side with the most room."""

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
EMPTY = -1


def get_move(obs: dict) -> str:
    me = obs["players"][obs["you"]]

    def worth(move: str) -> tuple[int, bool]:
        dx, dy = STEPS[move]
        return room(obs, me["x"] + dx, me["y"] + dy), move == me["dir"]

    return max(STEPS, key=worth)


def room(obs: dict, x: int, y: int) -> int:
    """Counts the empty cells that can be reached from x, y."""
    seen = set()
    todo = [(x, y)]
    while todo:
        x, y = todo.pop()
        inside = 0 <= x < obs["width"] and 0 <= y < obs["height"]
        if inside and obs["grid"][y][x] == EMPTY and (x, y) not in seen:
            seen.add((x, y))
            todo += [(x + dx, y + dy) for dx, dy in STEPS.values()]
    return len(seen)
