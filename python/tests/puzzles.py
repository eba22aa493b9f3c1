"""Small generated tasks, and ways to compare what runs make of them."""

import json
from pathlib import Path

import numpy as np

# Enough work to find a mirror.
BUDGET = 3000


def noise(seed, width=5, height=3):
    return np.random.default_rng(seed).integers(10, size=(height, width)).tolist()


def mirror_task(seed=0):
    """A task whose rule is to mirror the input left to right."""
    grids = [noise((seed, number), width=4 + number) for number in range(4)]
    pairs = [{"input": grid, "output": [row[::-1] for row in grid]} for grid in grids]
    return {"train": pairs[:3], "test": pairs[3:]}


def impossible_task(seed=0):
    """A task that no program fits, as its two outputs have one input."""
    pairs = [{"input": noise(seed), "output": noise((seed, number))} for number in (1, 2, 3)]
    return {"train": pairs[:2], "test": pairs[2:]}


def ragged_task():
    task = mirror_task()
    task["train"][1]["input"][2].pop()
    return task


def untimed(records):
    """Records by id, without the one field that differs between equal runs."""
    return {record["id"]: record | {"seconds": None} for record in records}


def returned(results):
    return untimed(result.to_dict() for result in results.values())


def saved(folder):
    return untimed(map(json.loads, Path(folder, "results.jsonl").read_text().splitlines()))
