"""Time each generator at two sizes, four times apart.    python benchmarks/generating.py"""

import time

import mazelab as ml

for name in ml.GENERATORS:
    times = []
    for side in (201, 401) if name in ("recursive_backtracker", "aldous_broder") else (501, 1001):
        start = time.perf_counter()
        ml.generate(side, side, name, seed=1)
        times.append(f"{side}x{side} {time.perf_counter() - start:.2f} s")
    print(f"{name:22}", *times, sep="   ")
