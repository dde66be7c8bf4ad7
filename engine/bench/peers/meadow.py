"""The wolves, sheep and grass of the map meadow100, in Mesa."""
import collections
import json
import time

import mesa

SIDE, TURNS, REGROW = 100, 100, 10


class Animal(mesa.Agent):
    def __init__(self, model, place, energy):
        super().__init__(model)
        self.energy = energy
        model.grid.place_agent(self, place)

    def die(self):
        self.model.grid.remove_agent(self)
        self.remove()

    def step(self):
        model = self.model
        if self.pos is None:
            return
        model.work += 1
        model.grid.move_agent(self, self.random.choice(model.grid.get_neighborhood(self.pos, moore=True)))
        self.energy += self.gain - 1 if self.feed() else -1
        if self.energy <= 0:
            self.die()
        elif self.random.random() < self.breeds:
            self.energy /= 2
            type(self)(model, self.pos, self.energy)


class Sheep(Animal):
    gain, breeds = 5, 0.4

    def feed(self):
        model = self.model
        if self.pos not in model.grass:
            return False
        model.grass.remove(self.pos)
        model.due[model.steps + REGROW].append(self.pos)
        return True


class Wolf(Animal):
    gain, breeds = 13, 0.2

    def feed(self):
        for other in self.model.grid.get_cell_list_contents([self.pos]):
            if isinstance(other, Sheep):
                other.die()
                return True
        return False


class Meadow(mesa.Model):
    def __init__(self):
        super().__init__(seed=1)
        self.grid = mesa.space.MultiGrid(SIDE, SIDE, torus=False)
        self.work, self.grass, self.due = 0, set(), collections.defaultdict(list)
        cells = [(x, y) for x in range(SIDE) for y in range(SIDE)]
        for cell in cells:
            if self.random.random() < 0.5:
                self.grass.add(cell)
            else:
                self.due[self.random.randint(1, REGROW)].append(cell)
        for race, cell in zip([Sheep] * 1000 + [Wolf] * 500, self.random.sample(cells, 1500)):
            race(self, cell, self.random.randint(1, 2 * race.gain))

    def step(self):
        self.agents.do("step")
        self.grass.update(self.due.pop(self.steps, []))


model = Meadow()
began = time.perf_counter()
for _ in range(TURNS):
    model.step()
print(json.dumps({"seconds": time.perf_counter() - began, "work": model.work, "proof": len(model.agents)}))
