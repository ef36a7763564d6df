"""A Racetrack bot: get nearer the finish, slowly enough for any bend."""

TOP_SPEED = 2  # Raise this, and you will need to look ahead.


def get_move(obs: dict) -> str:
    return min(obs["moves"], key=cost)["move"]


def cost(outcome: dict) -> int:
    """Rates where a move leaves the car. Less is better."""
    if outcome["finish"]:
        return -1
    speed = max(abs(outcome["vx"]), abs(outcome["vy"]))
    reckless = outcome["crash"] or speed > TOP_SPEED
    return outcome["remaining"] + (1000 if reckless else 0)
