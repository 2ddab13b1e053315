"""Whatever a name, an id or a reply holds, it stays text."""

import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from output import reports
from rich.cells import cell_len

from eval_consistency.output import markdown

MARKUP = [
    "[red]x[/red] [/] :smile: {0} {x}",
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "]]> &amp; <!-- {{ 7*7 }}",
    "| a \\| `b` ``` **c** ~~d~~",
    "![i](x.png) [a](b) </details>",
    "@octocat #12 https://a.test www.b.test",
    "1. # - > trailing\\",
]
CONTROLS = ["\x1b[2J\x1b]8;;x\x07 \x9b \x00 \u202e \x08", "a\rb\nc\x0bd\u2028e\tf", "\uffff \ufffe"]
LONG = ["x" * 50_000, "长" * 50_000, "a\n" * 20_000, "e" + "\u0301" * 20_000, "👨‍👩‍👧" * 5_000]
EVERYTHING = pytest.mark.parametrize("text", MARKUP + CONTROLS + LONG, ids=lambda text: ascii(text[:12]))
OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")
GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.outside_code, self.in_code = [], "", "", False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.in_code = tag == "code"
        if tag not in ("code", "mark"):
            self.tags.append((tag, [name for name, _ in attrs]))

    def handle_endtag(self, tag):
        self.in_code = False

    def handle_data(self, data):
        self.text += data
        self.outside_code += " " if self.in_code else data


@EVERYTHING
@pytest.mark.parametrize("output_format", ["table", "markdown", "html", "junit"])
def test_no_control_code_gets_through_and_the_size_is_bounded(shown, text, output_format):
    output = shown(reports.saying(text), output_format)
    assert not OBEYED.search(output)
    assert len(output) < 30_000


@EVERYTHING
def test_the_terminal_keeps_to_its_width(shown, text):
    assert max(map(cell_len, shown(reports.saying(text), "table").split("\n"))) <= 80


@EVERYTHING
def test_json_keeps_the_reply_exactly(shown, text):
    assert json.loads(shown(reports.saying(text), "json"))["results"][0]["reply"] == text


@EVERYTHING
def test_junit_stays_well_formed(shown, text):
    failure = ElementTree.fromstring(shown(reports.saying(text), "junit")).findall(".//failure")[1]
    assert text in failure.text or text not in MARKUP


@pytest.mark.parametrize("text", MARKUP)
def test_the_terminal_shows_markup_as_typed(shown, text):
    assert f"  │ {text}\n" in shown(reports.saying(text), "table")


@pytest.mark.parametrize("text", MARKUP)
@pytest.mark.parametrize(("output_format", "to_html"), [("html", str), ("markdown", GITHUB.render)])
def test_a_page_gains_no_element(shown, text, output_format, to_html):
    plain, hostile = (Page(to_html(shown(reports.saying(each), output_format))) for each in ("plain", text))
    assert hostile.tags == plain.tags
    assert hostile.text.count(text) == plain.text.count("plain")


def test_markdown_mentions_and_links_nothing(shown):
    page = Page(GITHUB.render(shown(reports.saying("@octocat #12 https://a.test :smile: $x$"), "markdown")))
    assert not re.search(r"@|#12|https|:smile:|\$", page.outside_code)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("`\\|*_[]()<>&#;!~@:$-+=.1a 好", min_size=1).filter(str.strip))
def test_escaped_markdown_reads_back_as_typed(text):
    paragraph = Page(GITHUB.render(markdown.escape(text)))
    assert (paragraph.tags, paragraph.text) == ([("p", [])], f"{text.strip()}\n")
    assert Page(GITHUB.render(markdown.table(["h"], [[text]]))).text.split() == ["h", *text.split()]
