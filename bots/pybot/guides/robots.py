"""A Robots bot: load what fits, and walk to the nearest thing to do."""

from collections import deque

STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}


def get_move(obs: dict) -> str:
    load = [p for p in obs["packages"] if p["carrier"] == obs["you"]]
    room = obs["capacity"] - sum(p["weight"] for p in load)
    lying = [p for p in obs["packages"] if p["carrier"] is None]
    fitting = [p for p in lying if p["weight"] is None or p["weight"] <= room]

    if ids := [str(p["id"]) for p in load if p["dest"] == obs["at"]]:
        return "1 Drop " + " ".join(ids)
    if ids := [str(p["id"]) for p in fitting if p["at"] == obs["at"]]:
        return "1 Pick " + " ".join(ids)

    goals = [p["dest"] for p in load] or [p["at"] for p in fitting] + obs["unexplored"]
    step = first_step(obs, {(x, y) for x, y in goals})
    return f"1 Move {step}" if step else "1 Drop"


def first_step(obs: dict, goals: set[tuple[int, int]]) -> str:
    """Finds the way to the nearest goal, or "" if there is none."""
    start = tuple(obs["at"])
    first = {start: ""}
    todo = deque([start])
    while todo:
        here = todo.popleft()
        if here in goals:
            return first[here]
        for step, (dx, dy) in STEPS.items():
            x, y = here[0] + dx, here[1] + dy
            inside = 1 <= x <= obs["width"] and 1 <= y <= obs["height"]
            if inside and obs["rows"][y - 1][x - 1] in ".@" and (x, y) not in first:
                first[x, y] = first[here] or step
                todo.append((x, y))
    return ""
