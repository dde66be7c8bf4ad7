"""Times one of the examples that come with Mesa, on a torus as monsterm's are. Reads its name and the turns."""
import functools
import json
import sys
import time

from mesa.discrete_space import OrthogonalMooreGrid
from mesa.examples.basic.boltzmann_wealth_model import model as boltzmann
from mesa.examples.basic.schelling import model as schelling


def share_alike(town):
    pairs = [agent.type == other.type for agent in town.agents for other in agent.cell.neighborhood.agents]
    return sum(pairs) / len(pairs)


schelling.OrthogonalMooreGrid = boltzmann.OrthogonalMooreGrid = functools.partial(OrthogonalMooreGrid, torus=True)
name, turns = sys.stdin.readline().split()
if name == "schelling":
    model = schelling.Schelling(width=51, height=51, density=0.95, homophily=0.8, seed=1)
else:
    model = boltzmann.BoltzmannWealth(n=10000, width=100, height=100, seed=1)
began = time.perf_counter()
for _ in range(int(turns)):
    model.step()
seconds = time.perf_counter() - began
outcome = share_alike(model) if name == "schelling" else model.compute_gini()
print(json.dumps({"seconds": seconds, "work": len(model.agents) * int(turns), "proof": round(1000 * outcome)}))
