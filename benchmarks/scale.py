"""Time and peak memory at one size, and with ten times the tiles. Linux only."""

import os
import subprocess
import sys
import tempfile

JOBS = {  # The sides to try, what to prepare, and what to time.
    "`generate`": (1001, 3163, "", "ml.generate(n, n, seed=1)"),
    "`solve`": (1001, 3163, "maze", "ml.solve(maze)"),
    "`solve` by `astar`": (317, 1001, "maze", "ml.solve(maze, 'astar')"),
    "`analyze`": (1001, 3163, "maze", "ml.analyze(maze)"),
    "`show`, with heat": (
        *(1001, 3163, "maze; heat = ml.distances(maze); ml.show([[1]]).figure.canvas.draw()"),
        "ml.show(maze, heat=heat).figure.canvas.draw()",
    ),
    "`record` a flood fill": (31, 99, "maze", "assert not ml.record(ml.flood_fill, maze).error"),
    **{
        f"`load` a {form}": (1001, 3163, "", f"ml.load(f'{{n}}.{form}')")
        for form in ("txt", "csv", "png")
    },
}
PROGRAM = """
import time, mazelab as ml
def megabytes(name):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if name in line) / 1000
n = {n}
{prepare}
open("/proc/self/clear_refs", "w").write("5")  # Forget the peak so far.
before, began = megabytes("VmRSS"), time.perf_counter()
{work}
print(f"{{n}}x{{n}}: {{time.perf_counter() - began:.2f}} s, {{megabytes('VmHWM') - before:.0f}} MB")
"""
MAKE = """
import mazelab as ml
for n in 31, 99, 317, 1001, 3163:
    maze = ml.generate(n, n, "sidewinder", seed=1)
    for form in "txt", "csv", "png":
        ml.save(maze, f"{n}.{form}")
"""

with tempfile.TemporaryDirectory() as folder:

    def run(code):
        environment = os.environ | {"MAZELAB_PLAIN": "1", "MPLBACKEND": "agg"}
        command = [sys.executable, "-c", code]
        return subprocess.check_output(command, cwd=folder, env=environment, text=True).strip()

    run(MAKE)
    for name, (*sides, prepare, work) in JOBS.items():
        prepare = prepare.replace("maze", "maze = ml.load(f'{n}.txt')", 1)
        results = [run(PROGRAM.format(n=n, prepare=prepare, work=work)) for n in sides]
        print(f"| {name} | {' | '.join(results)} |", flush=True)
