"""The HTML report in a real browser."""

import shutil

import pytest
from output import reports

from eval_consistency.output import write_report

NAMES = ("chromium", "chromium-browser", "google-chrome")
BROWSER = next(filter(None, map(shutil.which, NAMES)), None)
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium or Chrome on PATH")


@pytest.fixture(scope="module")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def visit(browser, tmp_path):
    """Open a report, and check that it asks for nothing else and raises no complaint."""
    path = tmp_path / "report.html"

    def open_page(report, language="en", **options):
        write_report(report, None, language, path)
        page = browser.new_page(offline=True, **options)
        events = []
        for event in ("request", "console", "pageerror", "dialog"):
            page.on(event, lambda happened: events.append(getattr(happened, "url", happened)))
        page.goto(path.as_uri())
        assert events == [path.as_uri()]
        return page

    return open_page


def test_the_page_shows_bubbles_marks_charts_and_suggestions(visit):
    page = visit(reports.failing())
    assert page.locator(".bubble.user").first.inner_text() == "dinner tonight?"
    assert page.locator("mark").all_inner_texts() == ["As an AI"]
    track, filled = (
        rect.bounding_box()["width"] for rect in page.locator(".bar").first.locator("rect").all()
    )
    assert filled / track == pytest.approx(12.8 / 20, abs=0.01)
    heights = [point.bounding_box()["y"] for point in page.locator(".line-chart circle").all()]
    assert sorted(range(4), key=heights.__getitem__) == [2, 1, 0, 3]
    assert "Add “yesss”" in page.locator("ol li").first.inner_text()


@pytest.mark.parametrize(("scheme", "light"), [("light", True), ("dark", False)])
def test_the_page_follows_the_colour_scheme(visit, scheme, light):
    page = visit(reports.passing(), color_scheme=scheme)
    paper, ink = page.evaluate(
        r"['backgroundColor', 'color'].map(key => +getComputedStyle(document.body)[key].match(/\d+/)[0])"
    )
    assert (paper > 200, ink < 60) == (light, light)


@pytest.mark.parametrize("report", [reports.failing(), reports.saying("W" * 3000)])
def test_nothing_overflows_a_phone(visit, report):
    page = visit(report, "zh", viewport={"width": 320, "height": 640})
    edges = page.evaluate(
        "[...document.querySelectorAll('main *')].map(e => e.getBoundingClientRect().right)"
    )
    assert max(edges) <= 320


def test_a_reply_stays_text_and_the_policy_stops_any_script(visit):
    text = '</p><script>document.title="ran"</script><img src="x.png">'
    page = visit(reports.saying(text))
    assert page.locator(".bubble").last.inner_text() == text
    page.evaluate("""document.body.append(Object.assign(document.createElement('script'),
                     {textContent: 'document.title = "ran"'}))""")
    assert page.title() != "ran"
