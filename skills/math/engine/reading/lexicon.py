"""Everyday words that have the shape of a product of variables, such as "put" and "hint"."""

_SHORT = """
    act add age ago aim air all am an ans any app are arm art as ask at ate bad bag bar be bed big bit box
    boy bus but buy by bye can cap car cat cup cut dad day did dog do dry due eat egg end erm far fee few
    fit fix fly for fun gap gas get go got guy had has hat he her hey hi him his hit hmm hot how huh ice idk
    if im in is it its ive job key kid law lay leg let lhs lie lol lot low man map may me men met mix mom
    mum my nah net new no nor not now odd of off oh oil ok old on one our out owe own pay pen per pet pie
    pig pin pls plz pm pot put ran red rhs row run sad sat saw say sea see set she sir sit sky so son sum
    sun tap tax tea the tho tin tip to too top toy try ugh um up ur us use van was wat way we wet who why
    win won wow yay yep yes yet yo you yup
"""
_LONG = """
    abort adopt almost basin begin begins below belt bent best blot blow chin chip chips chop city copy cost
    costs deny dirt dirty empty expand film first fist flow fort ghost glow hint hints know logs lost most
    rapid sing sink spin stand stands tacos tank tanks taught
"""

SHORT_WORDS = frozenset(_SHORT.split())
"""Beside a sign they are still products, as in `u + at`."""
LONG_WORDS = frozenset(_LONG.split())
