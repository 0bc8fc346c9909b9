"""Test results as JUnit XML."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from dialogue.skill import Tested

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def junit_xml(results: Sequence[Tested]) -> bytes:
    root = Element("testsuites")
    failures = sum(result.failure is not None for result in results)
    suite = SubElement(root, "testsuite", name="parlour", tests=str(len(results)), failures=str(failures))
    for result in results:
        case = SubElement(
            suite, "testcase", name=result.name, classname=str(result.file), time=f"{result.seconds:.3f}"
        )
        if result.failure is not None:
            SubElement(case, "failure", message=result.failure.partition("\n")[0]).text = result.failure
    return _NOT_XML.sub("?", tostring(root, encoding="unicode")).encode()
