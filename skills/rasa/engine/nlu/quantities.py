"""Numbers, amounts, times and addresses, in the shape that Duckling gives them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from linkify_it import LinkifyIt
from price_parser import Price

from dialogue.text.numbers import spelt_numbers
from skills.rasa.engine.nlu.parse import Entity

SCALES = {"k": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9}
SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "week": 604800,
    "month": 2592000,
    "year": 31536000,
}
CURRENCIES = {
    "$": r"\$|dollars?|bucks?",
    "EUR": "€|euros?|eur",
    "£": "£|pounds?|quid",
    "¥": "¥|yen",
    "KRW": "₩|won|원",
    "INR": "₹|rupees?",
    "cent": "cents?",
    **{code: code for code in ("USD", "GBP", "CAD", "AUD", "CHF", "JPY", "CNY")},
}

_DIGITS = re.compile(
    rf"(?<![\w.,])(-?(?:\d{{1,15}}(?:[.,]\d{{1,15}}){{0,5}}|\.\d{{1,15}}))(?!\d)(?:\s?({'|'.join(SCALES)})\b)?"
    r"(st|nd|rd|th)?",
    re.IGNORECASE,
)
_CURRENCY = "|".join(CURRENCIES.values())
_CURRENCY_BEFORE = re.compile(r"([$€£¥₩₹]|\b(?:USD|EUR|GBP|CAD|AUD|CHF|JPY|CNY|INR))\s?$", re.IGNORECASE)
_CURRENCY_AFTER = re.compile(rf"\s?({_CURRENCY})(?![a-z\d])", re.IGNORECASE)
_UNIT_AFTER = re.compile(rf"[\s-]?({'|'.join(SECONDS)}|sec|min)s?\b", re.IGNORECASE)
_PHONE = re.compile(r"(?<![\w+])(?!\d{4}-\d\d-\d\d\b)\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?!\d)")


class Quantities:
    def __init__(self, dimensions: Sequence[str], locale: str | None, timezone: str | None) -> None:
        self._dimensions = dimensions
        self._language = (locale or "en")[:2].lower()
        self._links = LinkifyIt()
        self._times = None
        if "time" in dimensions:
            from skills.rasa.engine.nlu.times import Times

            self._times = Times(locale or "en", timezone)

    def find(self, text: str) -> list[Entity]:
        """Of two readings that overlap, the longer stands: "$20" is an amount, and not also a number."""
        found = [
            *self._addresses(text),
            *self._measures(text),
            *(self._times.find(text) if self._times else ()),
        ]
        kept: list[Entity] = []
        for entity in sorted(found, key=lambda entity: entity.start - entity.end):
            inside = any(other.overlaps(entity) and other.text != entity.text for other in kept)
            if entity.entity in self._dimensions and not inside:
                kept.append(entity)
        return sorted(kept, key=lambda entity: entity.start)

    def _addresses(self, text: str) -> Iterator[Entity]:
        for link in self._links.match(text) or ():
            kind = "email" if link.schema == "mailto:" else "url"
            yield duckling_entity(kind, link.raw.removeprefix("mailto:"), text, link.index, link.last_index)
        for match in _PHONE.finditer(text):
            yield duckling_entity("phone-number", re.sub(r"[^+\d]", "", match[0]), text, *match.span())

    def _measures(self, text: str) -> Iterator[Entity]:
        for amount, start, end, is_ordinal in self._numbers(text):
            value = int(amount) if amount.is_integer() else amount
            yield duckling_entity("ordinal" if is_ordinal else "number", value, text, start, end)
            if is_ordinal:
                continue
            before = _CURRENCY_BEFORE.search(text, max(start - 4, 0), start)
            after = _CURRENCY_AFTER.match(text, end)
            if sign := before or after:
                unit = next(
                    (u for u, p in CURRENCIES.items() if re.fullmatch(p, sign[1], re.I)), sign[1].upper()
                )
                span = before.start() if before else start, after.end() if after else end
                yield duckling_entity("amount-of-money", value, text, *span, unit=unit)
            elif period := _UNIT_AFTER.match(text, end):
                unit = next(name for name in SECONDS if name.startswith(period[1].casefold()))
                more = {
                    "unit": unit,
                    unit: value,
                    "normalized": {"value": value * SECONDS[unit], "unit": "second"},
                }
                yield duckling_entity("duration", value, text, start, period.end(), **more)

    def _numbers(self, text: str) -> Iterator[tuple[float, int, int, bool]]:
        digits = list(_DIGITS.finditer(text))
        for match in digits:
            point = "." if self._language == "en" and "." in match[1] else None
            if (amount := Price.fromstring(match[1], decimal_separator=point).amount) is not None:
                sign = -1 if match[1].startswith("-") else 1
                yield (
                    sign * float(amount) * SCALES.get((match[2] or "").lower(), 1),
                    *match.span(),
                    bool(match[3]),
                )
        yield from spelt_numbers(text, self._language)


def duckling_entity(kind: str, value: Any, text: str, start: int, end: int, **more: Any) -> Entity:
    details = (
        {"type": "interval", **more} if isinstance(value, dict) else {"type": "value", "value": value, **more}
    )
    return Entity(
        entity=kind,
        value=value,
        start=start,
        end=end,
        text=text[start:end],
        extractor="DucklingEntityExtractor",
        additional_info=details,
    )
