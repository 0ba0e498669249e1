"""A bot for Coil's arena: coil arena --pilot "exec:python3 examples/bot.py" --pilot greedy"""

import json
import sys
from typing import Any

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def choose(request: dict[str, Any]) -> str:
    """Takes the safe step that leads nearest to food."""
    board, head = request["board"], request["you"]["head"]
    width, height = board["width"], board["height"]
    bodies = [cell for snake in board["snakes"] for cell in snake["body"]]
    deadly = {(cell["x"], cell["y"]) for cell in bodies + board["hazards"]}

    def cost(move: str) -> tuple[bool, int]:
        x, y = head["x"] + STEPS[move][0], head["y"] + STEPS[move][1]
        if request["coil"]["edge"] == "wrap":
            x, y = x % width, y % height
        dies = (x, y) in deadly or not (0 <= x < width and 0 <= y < height)
        trips = [abs(x - food["x"]) + abs(y - food["y"]) for food in board["food"]]
        return dies, min(trips, default=0)

    return min(STEPS, key=cost)


# Standard output is only for moves. Print anything else with file=sys.stderr.
for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
