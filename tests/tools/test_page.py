"""The explorer's page, in a real browser."""

from html import escape

import pytest
from helpers import ROOT, tool

from toyc.driver.compilation import Compilation
from toyc.explorer import page as explorer
from toyc.explorer.trace import trace
from toyc.support.diagnostics import Source

HOSTILE = """# </script><img src=x onerror="document.title='run'"> <!-- {{data}} {{page.js}}
def scale(x) {
  return x / 3;
}
def main() {
  print("<b>", max(scale(random(1, 100))));
}
"""
MISMATCH = (
    "def add(a, b) {\n  return a + b;\n}\ndef main() {\n  print(add([1, 2], [1, 2, 3]));\n}\n"
)
PROGRAMS = {"<b>hostile": HOSTILE, "mismatch": MISMATCH, "unreadable": "def main() { $ }"}
WIDTHS = [390, 853, 1280]

IS_IN_VIEW = """each => {
  const box = each.getBoundingClientRect(), pane = each.closest(".code").getBoundingClientRect();
  return box.top >= pane.top - 1 && box.top + 15 <= pane.bottom;
}"""


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=tool("chromium"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pages")


@pytest.fixture
def visit(browser, folder):
    """Each page must also ask for nothing else, and raise no error."""
    page, faults = browser.new_page(color_scheme="light"), []
    page.set_default_timeout(10_000)
    page.on("request", lambda asked: asked.url.startswith("file:") or faults.append(asked.url))
    page.on("pageerror", lambda error: faults.append(error))

    def open_page(name, address="", width=1280):
        file = folder / f"{name.removeprefix('<b>')}.html"
        if not file.exists():
            source = Source(name, PROGRAMS.get(name) or (ROOT / f"samples/{name}.toy").read_text())
            compilation = Compilation()
            compilation.context.assume_lanes(4)
            file.write_text(explorer.render(source, trace(source, compilation, "asm")))
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(f"{file.as_uri()}#{address}")
        return page

    yield open_page
    page.close()
    assert faults == []


def texts(page, selector):
    return [text.strip() for text in page.locator(selector).all_text_contents()]


def turn_to(page, step):
    if page.locator("nav").is_visible():
        page.locator("nav").get_by_role("button", name=step, exact=True).click()
    else:
        page.select_option("#menu", step)


def choose(page, pane, words):
    page.locator(f"#{pane} .line", has_text=words).first.click(position={"x": 70, "y": 8})


def view(page):
    return [texts(page, each) for each in ("#title", ".lit", ".cursor", "[aria-pressed=true]")]


def test_users_text_stays_text(visit):
    page = visit("<b>hostile")
    assert page.title() == "<b>hostile"
    assert texts(page, "#source .line")[0] == HOSTILE.partition("\n")[0]
    assert page.locator("img, b").count() == 0


def test_a_line_is_followed_both_ways(visit):
    page = visit("<b>hostile")
    choose(page, "source", "x / 3")
    for step, words in [
        ("ast", "BinOp: /"),
        ("mlir", "toy.div"),
        ("llvm-opt", "fdiv"),
        ("asm", "div"),
    ]:
        turn_to(page, step)
        lit = "\n".join(texts(page, "#listing .lit"))
        assert words in lit
        assert "print" not in lit.lower()
    turn_to(page, "toy-to-affine")
    choose(page, "listing", "arith.divf")
    assert [text[:6] for text in texts(page, "#source .lit")] == ["return", "print("]


@pytest.mark.parametrize("width", WIDTHS)
def test_the_address_holds_the_view(visit, width):
    page = visit("fusion", width=width)
    turn_to(page, "cse")
    choose(page, "source", "return sum")
    without_diff = view(page)
    page.click("[data-view=diff]")
    with_diff = view(page)
    assert with_diff != without_diff
    assert [text[:12] for text in texts(page, ".removed")] == ["%3 = toy.sub", "%4 = toy.mul"]
    assert [text[:19] for text in texts(page, ".added")] == ["%3 = toy.mul %2, %2"]
    page.reload()
    assert view(page) == with_diff
    page.go_back()
    assert view(page) == without_diff


@pytest.mark.parametrize("width", WIDTHS)
def test_the_layout_fits(visit, width):
    page = visit("kmeans", "step=affine-super-vectorize", width)
    source, listing = (page.locator(pane).bounding_box() for pane in ("#source", "#listing"))
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert (source["x"] == listing["x"]) == (width == 390)
    assert listing["width"] >= min(width, 550)
    assert listing["height"] > 350


def test_it_works_in_a_notebooks_frame(visit, folder):
    page, text = visit("fusion"), escape((folder / "fusion.html").read_text())
    page.goto("about:blank")
    page.set_content(f'<iframe sandbox="allow-scripts" width=900 height=640 srcdoc="{text}">')
    frame = page.frame_locator("iframe")
    frame.locator("#later").click()
    assert frame.locator("#title").text_content().startswith("inline")


def test_a_mistaken_address_shows_the_start(visit):
    assert texts(visit("fusion", "step=none&row=-4&view=x"), "#title")[0].startswith("mlir")


def test_any_two_steps_side_by_side(visit):
    page = visit("fusion", "step=toy-to-affine")
    page.keyboard.press("c")
    page.select_option("#other", "inline")
    assert texts(page, ".heading .line") == ["inline", "toy-to-affine"]
    assert any("toy.mul" in text for text in texts(page, ".pair > .removed:first-child"))
    assert any("arith.mulf" in text for text in texts(page, ".pair > .added:last-child"))
    page = visit("fusion", "step=llvm-opt&view=compare")
    assert texts(page, ".heading .line") == ["llvm", "llvm-opt"]
    assert all(page.locator(kind).count() for kind in (".same", ".added", ".removed"))


@pytest.mark.parametrize("width", WIDTHS)
def test_an_error_comes_first_and_whole(visit, width):
    page = visit("mismatch", width=width)
    assert texts(page, "#culprit") == ["The pass toy-shape-inference failed"]
    assert "do not broadcast" in texts(page, "#error")[0]
    box = page.locator("#error").bounding_box()
    assert box["y"] + box["height"] < page.locator("#source").bounding_box()["y"]
    assert page.locator("#error").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert [text[:6] for text in texts(page, ".wrong")] == ["return", "print("]


def test_a_program_that_does_not_parse(visit):
    assert "unreadable:1:14: error" in texts(visit("unreadable"), "#error")[0]


@pytest.mark.parametrize("width", WIDTHS)
def test_the_code_of_a_line_is_brought_into_view_and_counted(visit, width):
    page = visit("softmax", width=width)
    choose(page, "source", "exp(scores")
    turn_to(page, "asm")
    lit = page.locator("#listing .lit")
    assert texts(page, "#count") == [f"{lit.count()} lines"]
    assert lit.nth(0).evaluate(IS_IN_VIEW)
    assert lit.nth(5).evaluate(IS_IN_VIEW)
    page.click("#previous")
    assert texts(page, "#count") == [f"{lit.count()} of {lit.count()} lines"]
    assert lit.last.evaluate(IS_IN_VIEW)
    page.click("#next")
    assert texts(page, "#count")[0].startswith("1 of")


def test_each_remark_shows_its_own_loop(visit):
    page = visit("kmeans", "step=affine-super-vectorize")
    assert "affine-super-vectorize" in texts(page, "nav .remarked")
    assert page.locator("#source .line").nth(3).evaluate("e => e.matches('.remarked')")
    seen, line = set(), page.locator("#source .line").nth(3).text_content()
    remarks = [
        each for each in page.locator("#remarks button").all() if each.text_content()[:2] == "4:"
    ]
    for remark in remarks:
        remark.click()
        lit = texts(page, "#listing .lit")
        seen.add(tuple(lit))
        assert "affine.for" in lit[0]
        assert lit[-1].startswith("}")
        column = int(remark.text_content().split()[0].partition(":")[2])
        assert texts(page, ".column") == [line[column - 1]]
    assert len(seen) == len(remarks) > 1


def test_the_keyboard_is_enough(visit):
    page = visit("kmeans", "step=toy-to-affine")
    tabs = 0
    while page.evaluate("document.activeElement.id") != "listing":
        page.keyboard.press("Tab")
        tabs += 1
    assert tabs <= 6
    page.keyboard.press("Home")
    for _ in range(40):
        page.keyboard.press("ArrowDown")
    cursor = page.locator("#listing .cursor")
    assert cursor.get_attribute("data-gutter") == "41"
    assert cursor.evaluate(IS_IN_VIEW)
    assert page.locator("#source .lit").count()
    here = cursor.evaluate("e => e.line.lineage")
    page.keyboard.press("ArrowRight")
    assert texts(page, "#title")[0].startswith("buffer-hoisting")
    assert cursor.evaluate("e => e.line.lineage") == here
    page.keyboard.press("Shift+ArrowRight")
    assert page.locator("#listing").evaluate("e => e.scrollLeft") > 0
    page.keyboard.press("w")
    assert page.locator("#listing").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_new_step_starts_at_its_first_change(visit):
    page = visit("kmeans", "step=toy-to-affine")
    page.locator("#listing").evaluate("e => e.scrollTop = 1e6")
    turn_to(page, "affine-super-vectorize")
    assert page.locator("#listing .changed").first.evaluate(IS_IN_VIEW)
    turn_to(page, "affine-loop-interchange")
    assert "changed nothing" in texts(page, "#purpose")[0]
    assert "vector registers" in texts(page, "#stage")[0]


def test_panes_resize_and_hide(visit):
    page = visit("fusion")
    divider = page.locator("#divider").bounding_box()
    page.mouse.move(divider["x"] + 3, 300)
    page.mouse.down()
    page.mouse.move(600, 300)
    page.mouse.up()
    assert page.locator("#source").bounding_box()["width"] == pytest.approx(600, abs=5)
    page.keyboard.press("s")
    page.keyboard.press("e")
    assert page.locator("#listing").bounding_box()["width"] == 1280
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.keyboard.press("t")
    assert page.evaluate(background) != light


def test_the_uses_of_a_value_light_up_in_its_function_alone(visit):
    page = visit("fusion")
    page.locator("#listing .value", has_text="%0").first.hover()
    assert texts(page, ".used") == ["%0", "%0"]


def test_graphs(visit):
    page = visit("fusion", "step=toy-fuse&view=graph")
    box = page.locator(".box rect").bounding_box()

    def is_boxed(name):
        node = page.locator(".node", has_text=name).first.bounding_box()
        return box["y"] < node["y"] < box["y"] + box["height"]

    assert [is_boxed(name) for name in ("toy.sub", "toy.sum", "toy.print")] == [True, True, False]
    for step in ("convert-scf-to-cf", "llvm-opt"):
        turn_to(page, step)
        assert texts(page, "figcaption")[0].startswith("control flow of @")
        assert page.locator(".edge").count() >= page.locator(".node").count() > 3
