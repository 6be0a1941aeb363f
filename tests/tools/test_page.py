"""The explorer's page, in real browsers."""

from functools import cache, partial
from html import escape

import pytest
from helpers import ROOT, SOAKING, output_of, some_of, tool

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
# Its kernels are shared, and its listings take several sheets.
LONG = "def main() {\n  var a = random(1, 40, 40);\n"
LONG += (
    "  a = tanh(a @ a\n    / 9);\n" * 40
    + "  print(max(a), sum(exp(a), axis=0), log(a), sin(a), cos(a), a**a);\n}\n"
)
PROGRAMS = {
    "<b>hostile": HOSTILE,
    "mismatch": MISMATCH,
    "unreadable": "def main() { $ }",
    "long": LONG,
}
WIDTHS = [390, 853, 1280]

IS_IN_VIEW = """each => {
  const box = each.getBoundingClientRect(), pane = each.closest(".code").getBoundingClientRect();
  return box.top >= pane.top - 1 && box.top + 15 <= pane.bottom;
}"""


# Follows each edge in steps of two pixels. Two edges may cross, but not stay together.
FAULTS_OF_A_GRAPH = """picture => {
  const faults = [], cells = new Map(), meetings = new Map();
  const boxes = [...picture.querySelectorAll(".node:not(.box) rect, .box text")].map(
    each => [each.getBBox(), each.parentNode.textContent]);
  picture.querySelectorAll(".edge").forEach((edge, number) => {
    for (let along = 2, end = edge.getTotalLength() - 2; along < end; along += 2) {
      const { x, y } = edge.getPointAtLength(along);
      for (const [box, name] of boxes)
        if (x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height)
          faults.push(`behind ${name}`);
      const cell = `${Math.floor(x / 2)} ${Math.floor(y / 2)}`, other = cells.get(cell) ?? number;
      const pair = `${other} ${number}`;
      if (other !== number) meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
      cells.set(cell, number);
    }
  });
  for (const [pair, count] of meetings) if (count > 12) faults.push(`merged ${pair}`);
  return [...new Set(faults)];
}"""

IN_FIREFOX = ["loops_branches", "keys_work", "both_sides", "text_stays"]
"""Words in the names of the tests that always run in both browsers. In `make soak`, all do."""


def pytest_generate_tests(metafunc):
    both = SOAKING or any(word in metafunc.function.__name__ for word in IN_FIREFOX)
    metafunc.parametrize("name_of_browser", ["chromium", "firefox-esr"] if both else ["chromium"])


@pytest.fixture(scope="module")
def launch():
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        firefox = partial(driver.firefox.launch, channel="moz-firefox")
        launchers = {"chromium": driver.chromium.launch, "firefox-esr": firefox}
        yield cache(lambda name: launchers[name](executable_path=tool(name)))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pages")


@pytest.fixture
def visit(launch, name_of_browser, folder):
    """Each page must also ask for nothing else, and raise no error."""
    page, faults = launch(name_of_browser).new_page(), []
    page.set_default_timeout(10_000)
    page.on("request", lambda asked: asked.url.startswith("file:") or faults.append(asked.url))
    page.on("pageerror", lambda error: faults.append(error))

    def open_page(name, address="", width=1280):
        file = folder / f"{name.removeprefix('<b>')}.html"
        if not file.exists():
            source = Source(name, PROGRAMS.get(name) or (ROOT / f"samples/{name}.toy").read_text())
            compilation = Compilation()
            compilation.context.assume_lanes(4)
            compilation.verify_each = False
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


def is_in_view(locator):
    box = locator.bounding_box()
    pane = locator.locator("xpath=ancestor::*[@class='code']").bounding_box()
    return all(
        pane[start] <= box[start] + box[size] / 2 <= pane[start] + pane[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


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


@pytest.mark.parametrize("width", some_of(WIDTHS, 0))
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
    assert listing["width"] >= min(width - 16, 550)  # Firefox has a scroll bar.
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


def test_both_sides_of_a_comparison_show_their_own_lit_code(visit):
    page = visit("kmeans", "step=convert-to-llvm")
    page.keyboard.press("c")
    page.select_option("#other", "inline")
    choose(page, "source", "argmin")
    sides = [page.locator(each) for each in ("#beside", "#listing")]
    assert sides[0].bounding_box()["x"] < sides[1].bounding_box()["x"]
    assert any("toy.argmin" in text for text in texts(page, "#beside .removed.lit"))
    assert any("llvm.fcmp" in text for text in texts(page, "#listing .added.lit"))
    assert all(side.locator(".lit").first.evaluate(IS_IN_VIEW) for side in sides)
    page.set_viewport_size({"width": 390, "height": 800})
    assert [side.is_visible() for side in sides] == [False, True]
    page.click("[data-side=beside]")
    assert [side.is_visible() for side in sides] == [True, False]
    assert sides[0].locator(".lit").first.evaluate(IS_IN_VIEW)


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


@pytest.mark.parametrize("width", some_of(WIDTHS, 0))
def test_the_code_of_a_line_is_brought_into_view_and_counted(visit, width):
    page = visit("softmax", width=width)
    choose(page, "source", "exp(scores")
    turn_to(page, "asm")
    lit = page.locator("#listing .lit")
    assert texts(page, "#count") == [f"{lit.count()} lines"]
    assert lit.nth(0).evaluate(IS_IN_VIEW)
    page.click("#previous")
    _, last, _, runs, lines, _ = texts(page, "#count")[0].replace(",", "").split()
    assert 1 < int(last) == int(runs) < int(lines) == lit.count()
    assert page.locator("#listing .cursor.lit").evaluate(IS_IN_VIEW)
    page.click("#next")
    assert texts(page, "#count")[0].startswith("run 1 of")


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
        assert any("affine.for" in text for text in lit)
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
    here = cursor.evaluate("e => e.item.line.lineage")
    page.keyboard.press("i")
    page.keyboard.press("ArrowRight")
    assert texts(page, "#title")[0].startswith("buffer-hoisting")
    assert cursor.evaluate("e => e.item.line.lineage") == here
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


@pytest.mark.parametrize(
    ("name", "step"),
    some_of(
        [
            ("softmax", "toy-fuse"),
            ("mandelbrot", "toy-fuse"),
            ("mandelbrot", "llvm-opt"),
            ("kmeans", "mlir"),
        ],
        0,
    ),
)
def test_no_edge_of_a_graph_is_hidden_or_merged(visit, name, step):
    pictures = visit(name, f"step={step}&view=graph").locator("#listing svg").all()
    assert pictures
    assert [fault for each in pictures for fault in each.evaluate(FAULTS_OF_A_GRAPH)] == []


def test_loops_branches_and_groups_differ_in_a_graph(visit):
    page = visit("mandelbrot", "step=llvm-opt&view=graph")
    ends = """edge => [0, edge.getTotalLength()].map(along => edge.getPointAtLength(along).y)
        .concat(edge.getBBox().width)"""
    turns = [each.evaluate(ends) for each in page.locator(".back").all()]
    assert turns and all(start > end and width > 10 for start, end, width in turns)
    assert any(start - end < 50 for start, end, _ in turns)  # A loop of one block.
    turn_to(page, "toy-fuse")
    style = "each => ['stroke', 'strokeDasharray'].map(n => getComputedStyle(each)[n]).join()"
    kinds = [page.locator(f".{kind} > rect").first for kind in ("loop", "branch", "group")]
    assert len({each.evaluate(style) for each in kinds}) == 3


def test_a_graph_fits_zooms_and_scrolls_to_what_is_lit(visit):
    page = visit("kmeans", "step=toy-fuse&view=graph", width=853)
    is_too_wide = "pane => pane.scrollWidth > pane.clientWidth"
    for _ in range(5):
        page.keyboard.press("+")
    assert page.locator("#listing").evaluate(is_too_wide)
    for words in "argmin", "print(nearest":
        choose(page, "source", words)
        assert is_in_view(page.locator(".node.lit:not(.box)").first)
    page.keyboard.press("f")
    assert not page.locator("#listing").evaluate(is_too_wide)


def test_a_long_program_is_all_there_a_sheet_at_a_time(visit):
    page = visit("long", "step=asm&line=61")
    assert page.evaluate("listing.sheets.flatMap(each => each.items).length") > 1000
    assert page.locator("#listing .line").count() <= 1000
    seen = set()
    for _ in range(page.evaluate("listing.runs().length")):
        page.keyboard.press("n")
        seen.add(page.input_value("#listing-sheet"))
        if any("fmadd" in text or "mulpd" in text for text in texts(page, "#listing .lit")):
            break
    else:
        pytest.fail("the thirtieth product was not followed to its kernel")
    assert "@main" in seen and len(seen) > 1
    page.select_option("#listing-sheet", "@toyrt.entry")
    assert texts(page, "#listing .line")[0] == "toyrt.entry:"


def test_a_shared_kernel_and_its_call_are_lit(visit):
    lit = texts(visit("long", "step=toy-outline-kernels&line=61"), "#listing .lit")
    assert sum("call @kernel" in text for text in lit) == 1
    assert sum("toy.matmul" in text for text in lit) == 1


@pytest.mark.parametrize(
    ("step", "remark", "made"),
    [
        ("toy-fuse", "fused into", "toy.fused"),
        ("one-shot-bufferize", "global", "memref.global"),
        ("affine-tile-products", "micro-kernel", "memref.alloca"),
    ],
)
def test_a_remark_lights_what_the_pass_made(visit, step, remark, made):
    page = visit("large_constant" if "global" in remark else "long", f"step={step}")
    page.locator("#remarks button", has_text=remark).first.click()
    assert any(made in text for text in texts(page, "#listing .lit"))


def test_a_step_of_the_schedule_leads_to_its_loops(visit):
    page = visit("long", "step=schedule")
    choose(page, "listing", '"step.pack"')
    assert texts(page, "#beside-side h3") == ["affine-tile-products"]
    lit = texts(page, "#beside .lit")
    assert "affine.for" in lit[0] and not any("mulf" in text for text in lit)
    assert any("store" in text for text in lit)


def test_what_llvm_has_left_alone_is_said_and_not_changed(visit):
    page = visit("softmax", "step=llvm-opt")
    assert "changed nothing" in texts(page, "#purpose")[0]
    page.locator("#remarks button", has_text="@toy.main is left unoptimised, because").click()
    assert texts(page, "#listing .lit")[0].startswith("define internal i32 @toy.main(")
    assert "not vectorised" in texts(visit("softmax", "step=func-mark-cold"), "#remarks")[0]


def test_a_profile_puts_times_beside_their_lines(visit, folder):
    text = "def main() {\n  var a = random(1, 99, 99);\n\n  print(max(a @ a));\n}"
    assert "GFLOP/s" in output_of("toyc", "profile", "-", "--html", folder / "p.html", stdin=text)
    assert ["s " in each for each in texts(visit("p"), ".time")] == [
        False,
        True,
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("width", some_of([1024, 1280], 0))
def test_the_arrows_stay_put_and_skip_idle_steps(visit, width):
    page, places, titles = visit("fusion", width=width), set(), []
    while not titles or not titles[-1].startswith("asm"):
        places.add(tuple(page.locator("#later").bounding_box().values()))
        page.keyboard.press("ArrowRight")
        titles += texts(page, "#title")
        assert "`" not in texts(page, "#purpose")[0]
        assert "changed nothing" not in texts(page, "#purpose")[0] or texts(page, "#remarks button")
    assert len(places) == 1 and 10 < len(titles) < page.locator("#menu option").count() - 5


def test_keys_work_after_a_click_and_after_a_menu(visit):
    page = visit("fusion", "step=cse", width=1024)
    page.click("[data-view=diff]")
    page.keyboard.press("Enter")
    assert texts(page, "#views [aria-pressed=true]") == ["Diff"]
    assert page.evaluate("document.activeElement.id") == "listing"
    page.focus("#menu")
    page.select_option("#menu", "toy-fuse")
    for key in "l", "ArrowDown":
        page.keyboard.press(key)
    assert texts(page, "#views [aria-pressed=true]") == ["Listing"]
    assert texts(page, "#title")[0].startswith("toy-fuse") and texts(page, "#listing .cursor")


def test_a_remarks_place_is_scrolled_to_sideways(visit):
    page = visit("kmeans", "step=toy-fuse")
    buttons = page.locator("#remarks button").all()
    by_column = sorted(buttons, key=lambda each: int(each.text_content().split()[0].split(":")[1]))
    for button in by_column[-1], by_column[0]:
        button.click()
        assert is_in_view(page.locator(".column"))
