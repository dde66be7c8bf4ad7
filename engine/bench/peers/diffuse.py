"""Diffusion on a torus, in NumPy. It reads the side and the number of turns."""

import json
import time

import numpy as np

side, turns = map(int, input().split())
SHARE = 0.5

# The grid has a border that mirrors the opposite edge, and no turn makes a new array. That is the quickest of the
# usual ways: eight calls of np.roll take several times as long.
padded = np.zeros((side + 2, side + 2))
heat = padded[1:-1, 1:-1]
heat[:] = np.arange(1, side + 1)[:, None] * np.arange(1, side + 1) % 7
columns = np.empty((side, side + 2))
blocks = np.empty((side, side))

began = time.perf_counter()
for _ in range(turns):
    padded[0], padded[-1] = padded[-2], padded[1]
    padded[:, 0], padded[:, -1] = padded[:, -2], padded[:, 1]
    np.add(padded[:-2], padded[2:], out=columns)
    columns += padded[1:-1]
    np.add(columns[:, :-2], columns[:, 2:], out=blocks)
    blocks += columns[:, 1:-1]
    blocks *= SHARE / 8
    heat *= 1 - SHARE - SHARE / 8
    heat += blocks
seconds = time.perf_counter() - began

print(json.dumps({"seconds": seconds, "work": side * side * turns, "proof": round(1e9 * float(heat[0, 0]))}))
