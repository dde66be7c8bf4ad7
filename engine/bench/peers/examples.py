"""Times one of the examples that come with Mesa. Reads its name and the number of turns."""
import json
import sys
import time

from mesa.examples.basic.boltzmann_wealth_model.model import BoltzmannWealth
from mesa.examples.basic.schelling.model import Schelling

name, turns = sys.stdin.readline().split()
if name == "schelling":
    model = Schelling(width=51, height=51, density=0.95, homophily=0.8, seed=1)
else:
    model = BoltzmannWealth(n=10000, width=100, height=100, seed=1)
began = time.perf_counter()
for _ in range(int(turns)):
    model.step()
seconds = time.perf_counter() - began
print(json.dumps({"seconds": seconds, "work": len(model.agents) * int(turns)}))
