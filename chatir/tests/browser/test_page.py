"""`chatir serve` in Chromium, with the real encoder. CHATIR names the command to test."""

import os
import shutil
import subprocess
from collections.abc import Iterator

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

COLOURS = ["blue", "green", "red", "yellow"]
MARKUP = "<img src=x onerror=alert(1)> \"&amp;'"


@pytest.fixture(scope="module")
def address(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    photos = tmp_path_factory.mktemp("photos")
    for name, colour in [*zip(COLOURS, COLOURS, strict=True), (MARKUP, "black")]:
        disc = Image.new("RGB", (900, 600), "white")
        ImageDraw.Draw(disc).circle((450, 300), 250, fill=colour)
        disc.save(photos / f"{name}.png")
    command = [os.environ["CHATIR"], "serve", str(photos), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[1]
        finally:
            server.terminate()


@pytest.fixture
def page(address: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        yield page


def say(page: Page, text: str) -> None:
    page.get_by_role("textbox").fill(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def press(page: Page, button: str) -> None:
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()


def matches(page: Page) -> list[str]:
    return page.locator("#matches li").all_inner_texts()


def test_an_answer_reorders_the_photos_and_can_be_undone(page: Page) -> None:
    say(page, "a circle")
    before, question = matches(page), page.locator("label").inner_text()
    last = next(name for name in reversed(before) if name.removesuffix(".png") in COLOURS)

    say(page, last.removesuffix(".png"))
    assert matches(page)[0] == last
    assert page.locator("label").inner_text() != question

    press(page, "Undo")
    assert (matches(page), page.locator("label").inner_text()) == (before, question)


def test_ten_doubts_end_the_search_and_change_nothing(page: Page) -> None:
    say(page, "a green circle")
    before = matches(page)
    for _ in range(10):
        press(page, "don't know")
    expect(page.get_by_text("No more questions.")).to_be_visible()
    assert len(set(page.locator("#rounds li").all_inner_texts())) == 10
    assert matches(page) == before
    assert before[0] == "green.png"


def test_a_suggestion_is_an_answer(page: Page) -> None:
    say(page, "a circle")
    suggestion = page.locator("#suggestions button").first.inner_text()
    press(page, suggestion)
    expect(page.locator("#rounds b")).to_have_text(suggestion)


def test_thumbnails_load_and_lead_to_the_photo(page: Page) -> None:
    say(page, "a red circle")
    widths = page.locator("#matches img").evaluate_all("all => all.map(it => it.naturalWidth)")
    assert widths == [400] * 5
    with page.expect_navigation():
        page.get_by_role("link", name="red.png").click()
    assert page.locator("img").evaluate("it => it.naturalWidth") == 900


def test_typed_text_and_file_names_stay_text(page: Page) -> None:
    say(page, MARKUP)
    say(page, MARKUP)
    expect(page.locator("#caption")).to_have_text(MARKUP)
    expect(page.locator("#rounds b")).to_have_text(MARKUP)
    assert f"{MARKUP}.png" in matches(page)
    expect(page.locator("img")).to_have_count(5)
