"""SGN pursuit in Mesa. Reads "side turns" and then an "x y" for the player and each monster."""
import json
import sys
import time

import mesa


class Monster(mesa.Agent):
    def step(self):
        x, y = self.pos
        px, py = self.model.player.pos
        to = (x + (px > x) - (px < x), y + (py > y) - (py < y))
        grid = self.model.grid
        if not grid.out_of_bounds(to) and grid.is_cell_empty(to):
            grid.move_agent(self, to)


class Chase(mesa.Model):
    def __init__(self, side, places):
        super().__init__(seed=1)
        self.grid = mesa.space.SingleGrid(side, side, torus=False)
        self.player = mesa.Agent(self)
        self.grid.place_agent(self.player, places[0])
        for place in places[1:]:
            self.grid.place_agent(Monster(self), place)

    def step(self):
        self.agents_by_type[Monster].do("step")


side, turns = map(int, sys.stdin.readline().split())
model = Chase(side, [tuple(int(n) - 1 for n in line.split()) for line in sys.stdin])
began = time.perf_counter()
for _ in range(turns):
    model.step()
seconds = time.perf_counter() - began
proof, monsters = 0, model.agents_by_type[Monster]
for monster in monsters:
    proof = (proof * 31 + (monster.pos[1] + 1) * side + monster.pos[0] + 1) % 1000000007
print(json.dumps({"seconds": seconds, "work": len(monsters) * turns, "proof": proof}))
