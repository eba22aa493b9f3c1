"""Fixtures for testing the installed package as a user meets it, in a folder of its own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def samples():
    return Path(__file__).parents[2] / "arc-data" / "samples"


@pytest.fixture
def command():
    """Runs the `arc-evolve` command that the wheel installed."""

    def run(*arguments):
        program = Path(sys.executable).with_name("arc-evolve")
        return subprocess.run(
            [program, *map(str, arguments)], capture_output=True, text=True, check=False
        )

    return run


@pytest.fixture
def write():
    def write_json(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))
        return path

    return write_json
