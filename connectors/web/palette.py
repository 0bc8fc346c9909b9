"""Derives readable colours from an operator's brand colour, by WCAG 2's contrast ratio."""

from colorsys import hls_to_rgb, rgb_to_hls

from pydantic import BaseModel

READABLE = 4.5
# The surfaces of widget/theme.css that give text the least contrast.
LIGHT_SURFACE, DARK_SURFACE = "#e4e8ea", "#2c353b"
WHITE, BLACK = "#ffffff", "#000000"


class Palette(BaseModel):
    brand: str
    on_brand: str
    light_ink: str
    """The brand colour as text in the light theme."""
    dark_ink: str

    @classmethod
    def of(cls, brand: str) -> "Palette":
        return cls(
            brand=brand,
            on_brand=WHITE if contrast(brand, WHITE) >= READABLE else BLACK,
            light_ink=_readable(brand, LIGHT_SURFACE, towards=0),
            dark_ink=_readable(brand, DARK_SURFACE, towards=1),
        )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, surface: str, towards: float) -> str:
    """The same hue, with its lightness moved as little as will do."""
    hue, own, saturation = rgb_to_hls(*_channels(colour))
    steps = (hls_to_rgb(hue, own + (towards - own) * step / 20, saturation) for step in range(21))
    shades = ("#" + bytes(round(255 * channel) for channel in step).hex() for step in steps)
    return next(shade for shade in shades if contrast(shade, surface) >= READABLE)


def _channels(colour: str) -> list[float]:
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    channels = _channels(colour)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
