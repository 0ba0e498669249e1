"""examples/bot.py with two mistakes mended: it keeps out of dead ends, and away from heads."""

import json
import sys
from typing import Any

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
Cell = tuple[int, int]


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """Takes the step that leads nearest to food, of those that are safe and leave enough room."""
    board, you = request["board"], request["you"]
    width, height = board["width"], board["height"]
    bodies = [cell for snake in board["snakes"] for cell in snake["body"]]
    deadly = {(cell["x"], cell["y"]) for cell in bodies + board["hazards"]}

    def step(cell: Cell, move: str) -> Cell:
        x, y = cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]
        return (x % width, y % height) if request["coil"]["edge"] == "wrap" else (x, y)

    def room(move: str) -> set[Cell]:
        """The cells that this move leads to, up to as many as the snake is long."""
        reached: set[Cell] = set()
        waiting = [step(head, move)]
        while waiting and len(reached) < you["length"]:
            x, y = cell = waiting.pop(0)
            if cell not in reached and cell not in deadly and 0 <= x < width and 0 <= y < height:
                reached.add(cell)
                waiting += [step(cell, way) for way in STEPS]
        return reached

    # A rival that is at least as long survives a meeting of heads, or dies with us.
    contested = set()
    for snake in board["snakes"]:
        if snake["id"] != you["id"] and snake["length"] >= you["length"]:
            contested |= {step((snake["head"]["x"], snake["head"]["y"]), way) for way in STEPS}

    def cost(move: str) -> tuple[int, bool, int]:
        x, y = step(head, move)
        trips = [abs(x - food["x"]) + abs(y - food["y"]) for food in board["food"]]
        return -len(room(move)), (x, y) in contested, min(trips, default=0)

    head = (you["head"]["x"], you["head"]["y"])
    move = min(STEPS, key=cost)
    cells = sorted(room(move))
    return {
        "move": move,
        "shout": f"Room for {len(cells)} of {you['length']}",
        "marks": [{"x": x, "y": y} for x, y in cells],
    }


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
