"""Finds units after numbers. Pint converts them, and is loaded only when two units differ."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from skills.common.lazy import Lazy
from skills.math.engine.verdict import UndecidableError

MAX_FACTORS = 8
UNCHANGED = Fraction(1), Fraction(0)
MONEY = frozenset({"dollar", "cent", "euro", "won", "sterling", "penny"})

# A list of our own, since Pint would also take "a", "x" and "pi" for units. Each entry is in Pint's spelling.
_SYMBOLS = (
    "m km cm mm dm μm nm pm g kg mg μg s ms μs ns min h L mL dL cL μL N kN mN MN J kJ mJ MJ GJ W kW mW MW GW "
    "Wh kWh MWh V kV mV μV A kA mA μA Ω kΩ MΩ mΩ C mC μC nC F mF μF nF pF H mH T mT Wb K Pa kPa hPa "
    "MPa GPa bar atm mmHg Hz kHz MHz GHz eV keV MeV GeV mol mmol cal kcal ha ft yd mi lb oz gal mph rpm "
    "kB MB GB TB Mg M mM μM nM Bq kBq MBq Gy Sv mSv lm lx psi kDa"
)
_PREFIXED_NAMES = (
    "meter gram second liter newton joule watt volt ampere amp ohm coulomb farad pascal hertz mole byte"
)
_NAMES = (
    "minute hour day week month year inch foot yard mile pound ounce stone gallon pint tonne acre hectare "
    "kelvin calorie molar"
)
_OTHER_SPELLINGS = {
    "L": "l",
    "mL": "ml cc",
    "s": "sec secs",
    "min": "mins",
    "h": "hr hrs",
    "year": "yr yrs",
    "inch": "in inches",
    "ft": "feet",
    "lb": "lbs",
    "kW": "KW Kw",
    "kΩ": "kohm kohms kOhm kilohm kilohms",
    "MΩ": "Mohm Mohms MOhm megohm megohms",
    "km": "kms Km KM",
    "cm": "cms CM",
    "μm": "um",
    "μF": "uF",
    "kg": "kgs Kg KG kilo kilos",
    "km/h": "kph kmh kmph",
    "m/s": "mps",
    "N*m": "Nm",
    "N*s": "Ns",
    "degC": "°C celsius Celsius",
    "degF": "°F fahrenheit Fahrenheit",
    "dollar": "$ dollar dollars USD",
    "cent": "cent cents ¢",
    "euro": "€ euro euros",
    "won": "₩ won",
    "sterling": "£ GBP quid",
    "penny": "pence penny pennies",
}
_PREFIXES = ("", "kilo", "centi", "milli", "micro", "nano", "mega", "giga")
_UNITS = (
    {symbol: symbol for symbol in _SYMBOLS.split()}
    | {
        spelling + plural: name
        for name in [*_NAMES.split(), *(p + base for base in _PREFIXED_NAMES.split() for p in _PREFIXES)]
        for spelling in (name, name.replace("meter", "metre").replace("liter", "litre"))
        for plural in ("", "s")
    }
    | {spelling: unit for unit, spellings in _OTHER_SPELLINGS.items() for spelling in spellings.split()}
)
_RUN_TOGETHER = {
    first + second: (first, second)
    for first, second in map(
        str.split, ("m s", "N m", "km h", "kg m", "g cm", "J kg", "N kg", "J K", "W m", "J s")
    )
}
"""In `ms^-1` the power belongs to the second alone."""
_ALSO_PRODUCTS = frozenset(
    {
        "mg",
        "mV",
        "mA",
        "kT",
        "mL",
        "ml",
        "kA",
        "Mg",
        "mM",
        "nM",
        "Gy",
        "Sv",
        "lm",
        "lx",
        "psi",
        "Nm",
        "pm",
        "in",
    }
)

_LETTERS = r"(?:°\s*[CF]|μ\s?[A-Za-zΩ]|[A-Za-zΩ]+|[$€£₩¢])"
_AFTER_NUMBER = re.compile(r"(?:(?<=[\d)}π])|(?<=pi))(\s*)(?=[A-Za-zΩμ°$€£₩¢])")
_PIECE = re.compile(
    rf"(\s*/\s*\(?|\s+per\s+|[\s*.]*)(?:(square|sq\.?|cubic)\s+)?({_LETTERS})"
    r"(?:\s*\^\s*(?:[({]\s*(-?\d)\s*[)}]|(-?\d))|([23])\b|\s+(squared|cubed))?"
)
_AFTER_UNIT = re.compile(r"\s*(?:$|[,;.)\]=<>≈±+\-!?]|\\pm|\\approx)|\s+(?:\d|[A-Za-z]{2}|[가-힣])")
_UNIT_FRACTION = re.compile(r"\\[dt]?frac\{\s*([A-Za-z]+)\s*\}\{\s*([A-Za-z]+)\s*(\^\{?\d\}?)?\s*\}$")
_LEADING_CURRENCY = re.compile(r"([$€£₩])\s*(-?[\d,]*\.?\d+)")
_COUNTED = {name: f"{name}s" for name in ("day", "week", "month", "year", "hour", "mile", "yard", "pint")}
_COUNTED |= {"inch": "inches", "gram": "g", "foot": "ft"}
_WORD_POWERS = {"square": 2, "sq": 2, "sq.": 2, "squared": 2, "cubic": 3, "cubed": 3}


class Marked(NamedTuple):
    text: str
    """With each unit as `⟦km h^-1⟧`."""
    certain: bool
    """A unit such as "km" can't be a product of variables, as "m" or "m g" can."""
    spaced: bool


def mark_units(text: str) -> Marked | None:
    """`None` if no number in the text is followed by a unit."""
    text = _LEADING_CURRENCY.sub(r"\2 \1", text)
    if "frac" in text:
        text = _UNIT_FRACTION.sub(r"\1/\2\3", text)
    pieces, position, certain, spaced = [], 0, False, False
    for candidate in _AFTER_NUMBER.finditer(text):
        if candidate.start() >= position and (found := _unit_at(text, candidate.end())):
            unit, spellings, end = found
            pieces += [text[position : candidate.start()], f" ⟦{unit}⟧ "]
            position, spaced = end, spaced or bool(candidate[1])
            certain |= any(
                (len(each) > 1 or not each.isalpha() or not each.isascii())
                and (bool(candidate[1]) or each not in _ALSO_PRODUCTS)
                for each in spellings
            )
    return Marked("".join([*pieces, text[position:]]), certain, spaced) if pieces else None


def read_unit(text: str) -> str | None:
    """The unit that makes up the whole of `text`."""
    found = _unit_at(text, 0)
    return found[0] if found and found[2] == len(text) else None


def is_unit(spelling: str) -> bool:
    return spelling in _UNITS


def _unit_at(text: str, position: int) -> tuple[str, list[str], int] | None:
    factors: list[str] = []
    spellings: list[str] = []
    below = bracketed = False
    while len(factors) < MAX_FACTORS and (piece := _PIECE.match(text, position)):
        joint, before, letters, *after = piece.groups()
        spelling = letters.replace(" ", "")
        unit = _UNITS.get(spelling) or (_UNITS.get(spelling.lower()) if len(spelling) > 3 else None)
        unit = unit or ("radian" if spelling == "rad" else None)
        if "-" in piece[0] and spelling in _RUN_TOGETHER:
            first, unit = _RUN_TOGETHER[spelling]
            factors, joint = [*factors, first], " "
        if unit is None or (factors and (not joint or spelling == "in")):
            break
        below |= "/" in joint or "per" in joint
        bracketed |= "(" in joint
        written = before or next(filter(None, after), "1")
        power = (_WORD_POWERS.get(written) or int(written)) * (-1 if below else 1)
        factors.append(unit if power == 1 else f"{unit}^{power}" if unit.isalpha() else f"({unit})^{power}")
        spellings.append(spelling)
        position = piece.end()
    position += bracketed and text[position : position + 1] == ")"
    if not factors or factors == ["radian"] or not _AFTER_UNIT.match(text, position):
        return None
    return " ".join(factors), spellings, position


def _load_registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry(non_int_type=Fraction)
    for currency in MONEY - {"cent", "penny"}:
        registry.define(f"{currency} = [{currency}]")
    registry.define("cent = dollar / 100")
    registry.define("penny = sterling / 100")
    return registry


_registry = Lazy(_load_registry)


def unit_label(unit: str) -> str:
    """As people write it: `km/h` for `km h^-1`, and `min` for `minute`."""
    factors = []
    for factor in unit.split():
        name, _, power = factor.partition("^")
        if name in _COUNTED:
            name = name if power else _COUNTED[name]
        elif len(name) > 4 and name.isalpha() and name not in MONEY:
            name = _registry.get().get_symbol(name)
        size = power.lstrip("-")
        factors.append(
            ("/" if power[:1] == "-" else " ") + name + (f"^{size}" if size not in ("", "1") else "")
        )
    return "".join(factors).strip()


@lru_cache(maxsize=1024)
def conversion(source: str, target: str) -> tuple[Fraction, Fraction] | None:
    """The scale and offset that take a value from one unit to another, if they measure the same thing."""
    if source == target:
        return UNCHANGED
    if "radian" in source + target and "Hz" in source + target:
        return None  # To Pint both are 1/s, but they differ by 2π.
    import pint

    quantity = _registry.get().Quantity
    try:
        zero, one = (Fraction(quantity(Fraction(n), source).to(target).magnitude) for n in (0, 1))
    except pint.DimensionalityError:
        return None
    except (pint.PintError, KeyError, ArithmeticError):
        raise UndecidableError("unexpected", found=source) from None
    return one - zero, zero
