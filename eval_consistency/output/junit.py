"""JUnit XML, for a CI test view. Any text may go in: what XML forbids is spelt out."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal
from xml.etree import ElementTree

from msgspec import Struct

from eval_consistency.support.console import printable

_ILLEGAL = re.compile("[\ud800-\udfff\ufffe\uffff]")


class JUnitCase(Struct, frozen=True):
    """`message` and `detail` go with a failure or a skip; `kind` is the failure's type."""

    name: str
    outcome: Literal["passed", "failure", "skipped"] = "passed"
    message: str = ""
    detail: str = ""
    kind: str = ""
    output: str = ""
    warning: str = ""
    seconds: float | None = None


class JUnitSuite(Struct, frozen=True):
    name: str
    cases: Sequence[JUnitCase]
    properties: dict[str, str] = {}
    warning: str = ""


def junit_xml(suites: Iterable[JUnitSuite]) -> bytes:
    root = ElementTree.Element("testsuites", name="persona-eval")
    for suite in suites:
        element = _add(root, "testsuite", name=suite.name)
        if suite.properties:
            properties = _add(element, "properties")
            for name, value in suite.properties.items():
                _add(properties, "property", name=name, value=value)
        for case in suite.cases:
            _add_case(element, suite.name, case)
        if suite.warning:
            _add(element, "system-err", suite.warning)
        element.attrib |= _counts(element, tests="testcase", failures="failure", skipped="skipped")
    root.attrib |= _counts(root, tests="testcase", failures="failure")
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _add_case(suite: ElementTree.Element, classname: str, case: JUnitCase) -> None:
    time = "" if case.seconds is None else f"{case.seconds:.3f}"
    element = _add(suite, "testcase", classname=classname, name=case.name, time=time)
    if case.outcome != "passed":
        _add(element, case.outcome, case.detail, type=case.kind, message=case.message)
    for tag, text in (("system-out", case.output), ("system-err", case.warning)):
        if text:
            _add(element, tag, text)


def _counts(element: ElementTree.Element, **tags: str) -> dict[str, str]:
    return {name: str(len(element.findall(f".//{tag}"))) for name, tag in tags.items()} | {"errors": "0"}


def _add(parent: ElementTree.Element, tag: str, text: str = "", **values: str) -> ElementTree.Element:
    attributes = {name: _legal(value) for name, value in values.items() if value}
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = _legal(text)
    return element


def _legal(text: str) -> str:
    return _ILLEGAL.sub(lambda found: ascii(found[0])[1:-1], printable(text))
