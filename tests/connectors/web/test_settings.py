"""Settings as operators write them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.channels import configured_connectors
from agent.config import Config
from connectors.web.palette import DARK_SURFACE, LIGHT_SURFACE, Palette, contrast
from dialogue.errors import ParlourError


@pytest.fixture
def settings(tmp_path):
    def read(line):
        (tmp_path / "config.yml").write_text(f"skills: {{}}\nconnectors:\n  web:\n    {line}\n", "utf-8")
        return configured_connectors(Config.load(tmp_path / "config.yml"))[0][1]

    return read


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("colour: #aa0000", "with the quotes"),
        ("color: '#aa0000'", 'did you mean "colour"?'),
        ("origins: [clinic.example]", "such as https://clinic.example"),
        ("origins: [https://clinic.example/chat]", "no path"),
        ("labels: {sned: Go}", 'did you mean "send"?'),
        ("labels: {download: 'Get {name}'}", "no placeholder {name}"),
        ("logo: config.yml", "should be a picture"),
    ],
)
def test_a_mistake_is_named_with_its_line(settings, line, cause):
    with pytest.raises(ParlourError, match=rf"config.yml:4: .*{re.escape(cause)}"):
        settings(line)


def test_origins_and_colours_are_put_as_a_browser_needs_them(settings):
    origins = settings("origins: [HTTPS://Clinic.example:443/, 'http://bücher.example:8080']").origins
    assert origins == ["https://clinic.example", "http://xn--bcher-kva.example:8080"]
    assert settings("colour: '#F80'").colour == "#ff8800"


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@given(st.binary(min_size=3, max_size=3))
def test_any_brand_colour_gives_readable_text(channels):
    palette = Palette.of(f"#{channels.hex()}")
    assert contrast(palette.brand, palette.on_brand) >= 4.5
    assert contrast(palette.light_ink, LIGHT_SURFACE) >= 4.5
    assert contrast(palette.dark_ink, DARK_SURFACE) >= 4.5
