"""Solves ARC puzzles by evolving readable programs, on a CPU.

`solve` takes one task and `solve_many` takes any number; `score` and `write_submission` take their
results. A `Program` is called on a grid like a function.
"""

from arc_evolve._inputs import load
from arc_evolve._native import VERSION, Candidate, Program, Result, Task
from arc_evolve._solve import solve, solve_many
from arc_evolve._submission import Score, score, write_submission

__version__ = VERSION

__all__ = [
    "Candidate",
    "Program",
    "Result",
    "Score",
    "Task",
    "load",
    "score",
    "solve",
    "solve_many",
    "write_submission",
]
