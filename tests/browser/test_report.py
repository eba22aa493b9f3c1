"""The HTML report, used in headless Chromium as a reader would use it.

The records get programs and predictions of our choosing, so nothing depends on the search.
"""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
ODD_ID = '<img src="//example.invalid/x" onerror="alert(1)"> & #100%'
PAIR = {"input": [[1, 0, 2], [1, 0, 0]], "output": [[2, 0, 1], [0, 0, 1]]}
MIRROR = "background(black) | objects(plain) | each(mirror(left_right)) | union"
BLUE = [0x00, 0x74, 0xD9, 0xFF]


def arc_evolve(*arguments):
    command = ["cargo", "run", "--quiet", "--locked", "--", *map(str, arguments)]
    subprocess.run(command, cwd=ROOT, check=True)


def solution(program, fits, *grids):
    scores = {"bits": 20, "pairs_right": int(fits), "guess": not fits}
    candidates = [{"grid": grid, "program": program, "confidence": 0.4, **scores} for grid in grids]
    progress = [
        {"generation": 0, "evaluations": 1, "bits": 90, "wrong_cells": 4},
        {"generation": 7, "evaluations": 9, "bits": 20, "wrong_cells": 0},
    ]
    tests = [{"candidates": candidates}]
    return {"program": program, "fits": fits, "tests": tests, "progress": progress}


def write_report(folder, records):
    lines = (json.dumps(record) + "\n" for record in records)
    (folder / "results.jsonl").write_text("".join(lines))
    arc_evolve("report", folder)
    return folder / "report.html"


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    """A record as the solver writes it."""
    folder = tmp_path_factory.mktemp("run")
    (folder / "task.json").write_text(json.dumps({"train": [PAIR], "test": [PAIR]}))
    arc_evolve("--task", folder / "task.json", "--out", folder, "--evaluations", 100)
    return json.loads((folder / "results.jsonl").read_text().splitlines()[-1])


@pytest.fixture(scope="module")
def report(record, tmp_path_factory):
    changes = {
        "a-right": solution(MIRROR, True, PAIR["input"], PAIR["output"]),
        "b-wrong": solution("mirror(left_right)", True, PAIR["input"]),
        "c-unsolved": solution("rotate(halfway)", False),
        ODD_ID: {**solution(None, False), "task": None, "error": ODD_ID},
    }
    records = ({**record, **change, "id": name} for name, change in changes.items())
    return write_report(tmp_path_factory.mktemp("report"), records)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, report):
    """The open report. A test fails if the page logs, throws, or loads anything."""
    page, faults = browser.new_page(), []

    def check(request):
        if not request.url.split("#")[0].endswith("/report.html"):
            faults.append(request.url)

    page.on("request", check)
    for event in ["console", "pageerror", "dialog"]:
        page.on(event, lambda fault: faults.append(fault))
    page.goto(report.as_uri())
    yield page
    page.close()
    assert faults == []


def expect_shown(page, *ids):
    expect(page.locator(".card:visible bdi")).to_have_text(list(ids))


def test_the_overview_has_the_scores(page):
    expect(page.locator("#scores b")).to_contain_text(["33.3%", "0.0%", "1 of 3"])
    expect(page.locator("#overview .chart path")).to_have_count(2)
    expect(page.locator("#usage button").first).to_have_text("mirror2")


def test_the_gallery_filters_and_searches(page):
    expect_shown(page, ODD_ID, "a-right", "b-wrong", "c-unsolved")
    for status, task in [("fits but wrong", "b-wrong"), ("unsolved", "c-unsolved")]:
        page.get_by_role("radio", name=status).check()
        expect_shown(page, task)
    page.get_by_role("radio", name="all").check()
    page.get_by_label("Operation").select_option("mirror")
    expect_shown(page, "a-right", "b-wrong")
    page.keyboard.press("/")
    page.keyboard.type("Objects")
    expect_shown(page, "a-right")


def test_a_task_shows_its_attempts_and_rivals(page):
    page.get_by_role("link", name="a-right").click()
    expect(page.locator("#program")).to_contain_text("Treat black as the background.")
    verdicts = ["3x2", "4 cells wrong", "right", "3x2"]
    expect(page.locator("#attempts small")).to_have_text(verdicts)
    expect(page.locator(".rival")).to_have_count(2)
    expect(page.locator("#progress .chart path")).to_have_count(2)

    # The input and the first attempt are one grid, so only the marks tell them apart.
    canvases = page.locator("#attempts canvas")
    images = canvases.evaluate_all("all => all.map(it => it.toDataURL())")
    assert images[0] != images[1] and images[2] == images[3]
    corner = "it => [...it.getContext('2d').getImageData(2, 2, 1, 1).data]"
    assert canvases.first.evaluate(corner) == BLUE


def test_keys_and_clicks_step_through_the_program(page):
    page.get_by_role("link", name="a-right").click()
    panel = page.locator(".panel:visible")
    expect(panel).to_contain_text("starts from")
    page.keyboard.type("jjjk")
    expect(panel).to_contain_text("Split into objects")
    expect(panel.locator("canvas:visible")).to_have_count(4)
    page.get_by_role("button", name="result").click()
    expect(panel.locator("small.right")).to_have_count(2)


def test_keys_move_between_the_tasks_that_are_shown(page):
    page.locator("#usage button", has_text="mirror").click()
    page.get_by_role("link", name="a-right").click()
    for key, task in [("Right", "b-wrong"), ("Right", "b-wrong"), ("Left", "a-right")]:
        page.locator("h1").wait_for()
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator("h1 bdi")).to_have_text(task)
    page.keyboard.press("Escape")
    expect_shown(page, "a-right", "b-wrong")


def test_the_digits_switch_redraws_the_cells(page):
    page.get_by_role("link", name="a-right").click()
    canvas, image = page.locator("#pairs canvas").first, "it => it.toDataURL()"
    plain = canvas.evaluate(image)
    page.keyboard.press("d")
    assert canvas.evaluate(image) != plain
    page.get_by_label("Digits").uncheck()
    assert canvas.evaluate(image) == plain


def test_an_odd_id_stays_text_and_has_a_link(page):
    link = page.locator(".card").first.evaluate("it => it.href")
    page.goto(link)
    page.reload()
    expect(page.locator("h1 bdi")).to_have_text(ODD_ID)
    expect(page.locator("#task p.wrong")).to_have_text(ODD_ID)
    expect(page.locator("img")).to_have_count(0)


def test_a_thousand_large_tasks_stay_under_15_mb(page, record, tmp_path):
    cells = random.Random(0)

    def noise():
        return [cells.choices(range(10), k=30) for _ in range(30)]

    def large(number):
        pairs = [{"input": noise(), "output": noise()} for _ in range(4)]
        found = solution("split_colours | reverse | union", False, noise(), noise())
        task = {"train": pairs[:3], "test": pairs[3:]}
        return {**record, **found, "id": f"task-{number}", "task": task}

    report = write_report(tmp_path, map(large, range(1000)))
    assert report.stat().st_size < 15_000_000
    page.goto(f"{report.as_uri()}#task=task-999")
    expect(page.locator("#steps")).to_contain_text("Some steps or inputs are left out")
