"""What the checks know of English words. The lists are model-written."""

import re
from functools import lru_cache


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


SUBJECT_OF = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
OBJECT_OF = {subject.lower(): object_ for object_, subject in SUBJECT_OF.items()}
PRONOUNS = {
    form: forms.split()[0]
    for forms in (
        "i me my myself",
        "you your yourself",
        "he him his himself",
        "she her herself",
        "it its itself",
        "we us our ourselves",
        "they them their themselves",
    )
    for form in forms.split()
}
SEXES = {"he": word_set("he his him himself"), "she": word_set("she her hers herself")}
THIRD_PERSONS = word_set("he she they it")
NARRATING = {"first": "I", "second": "You"}
NARRATORS_WORDS = {"first": word_set("i my me we our us"), "second": word_set("you your")}
TITLES = word_set(
    "mr mrs ms miss dr doctor sir lady lord king queen prince princess duke duchess count countess "
    "captain commander inspector detective professor sergeant lieutenant colonel general major officer "
    "agent aunt uncle father mother sister brother old young little"
)
HONORIFICS = word_set("mr mrs ms dr sir lord lady")
FEMALE = word_set(
    "mrs ms miss lady queen princess duchess countess aunt mother sister daughter wife woman girl widow "
    "witch maid bride grandmother niece nun heiress actress waitress hostess mistress postmistress empress "
    "priestess governess landlady granddaughter girlfriend mum mom mama grandma madam dame female"
)
MALE = word_set(
    "mr sir lord king prince duke count uncle father brother son husband man boy wizard groom grandfather "
    "nephew monk widower gentleman emperor grandson boyfriend dad papa grandpa lad fisherman male"
)
ANYBODY = word_set("man woman boy girl figure person group creature voice")
EXTRAS = word_set("stranger child guard soldier")
BODY = word_set(
    "hand arm leg ankle wrist finger face cheek lip forehead head hair neck throat chest heart shoulder back "
    "side foot knee jaw tooth eye gaze ear flesh skin body claw fist"
)
THINGS = word_set(
    "boat ship vessel ferry yacht trawler schooner sloop brig barge frigate steamer submarine lugger cutter "
    "starship spaceship freighter shuttle airship plane car truck van bus train tractor motorbike wagon "
    "town city village hamlet country kingdom empire island river lake sea mountain valley forest wood moor "
    "marsh desert planet moon station colony port harbor street road bridge district farm estate mine reef "
    "house inn pub tavern bar cafe café restaurant hotel shop bakery castle tower fortress manor mill school "
    "hospital prison church temple theatre theater lighthouse building club company firm newspaper factory "
    "sword dagger knife axe bow gun rifle spear blade weapon ring necklace jewel gem diamond crown amulet "
    "stone book map key bell clock violin cello piano guitar painting statue tree oak storm disease drug "
    "wine poison machine engine telescope place"
)
PERSONAL = word_set(
    "say ask reply answer whisper shout murmur mutter speak tell exclaim explain add insist plead beg smile "
    "grin laugh chuckle nod frown shrug glare stare look think wonder know feel want decide walk step kneel"
)
"""What only a person does."""
SPEAKING = word_set(
    "say ask reply answer whisper shout murmur mutter exclaim cry call demand snap add yell plead beg insist"
)
LIGHT = word_set("be have do get go come make take say tell ask try want look see turn know thing way time")
"""Words too common to point to one event."""
FEATURES = word_set("eye voice face hair lip smile gaze cheek hand finger brow expression")
GESTURES = word_set(", shake nod clear close narrow roll clench purse tilt")
"""After these, a part of the body is the doer's own."""
WRITING = word_set(
    "scene conversation dialogue dialog passage paragraph chapter story monologue flashback epilogue "
    "prologue prose tone pacing pov viewpoint tense reader description twist cliffhanger subtext adverb "
    "bit sentence"
)
"""What a writer calls the writing itself."""
NOVELISTS = word_set("novel novelist prose")
WORKS = word_set("story novel book tale fiction write writing")
ORDERS = word_set(
    "write describe show give make have let keep add introduce bring continue carry go do draft tell start "
    "begin open end finish use put reveal focus include avoid try need want"
)
NEGATIONS = word_set("not n't n’t never")
REFUSALS = word_set("refuse fail unable without")
ACHIEVEMENTS = word_set("manage begin start proceed")
HEDGES = word_set("almost nearly if unless could might would should may must")
DEATHS = word_set("die perish drown")
KILLINGS = word_set("kill murder slay execute behead assassinate strangle drown")
REPOSE = word_set("be have lie lay fall slump collapse crumple remain die sink float rest")
MUTUAL = word_set("look see watch kiss hug embrace love meet greet smile know tell ask say hold face marry")

_SYNONYMS = (
    "steal snatch swipe pilfer filch pocket",
    "take grab seize snatch",
    "give hand pass present",
    "kill murder slay assassinate",
    "hit strike punch slap smack",
    "attack assault ambush",
    "chase pursue hunt",
    "follow trail tail shadow",
    "rescue save",
    "free release",
    "catch capture seize trap",
    "arrest apprehend",
    "find discover uncover unearth",
    "see spot notice glimpse",
    "watch observe",
    "hide conceal stash",
    "tell inform",
    "ask question",
    "beg plead implore",
    "shout yell scream cry",
    "cry weep sob",
    "hug embrace",
    "love adore",
    "hate loathe despise detest",
    "trick deceive fool dupe",
    "forgive pardon",
    "defeat beat vanquish",
    "break shatter smash",
    "destroy wreck ruin",
    "throw hurl toss fling",
    "push shove",
    "pull drag haul tug",
    "run race sprint dash rush",
    "flee escape",
    "leave depart abandon",
    "jump leap spring",
    "climb scale",
    "close shut slam",
    "repair fix mend",
    "heal cure",
    "buy purchase",
    "build construct",
    "die perish",
    "help assist aid",
    "protect shield defend guard",
    "frighten scare terrify",
    "wake awaken rouse",
    "begin start",
    "cut slice slash",
    "examine inspect study",
    "reject refuse decline",
)


def same_action(one: str, other: str) -> bool:
    return one == other or other in _near(one)


@lru_cache(maxsize=1024)
def _near(verb: str) -> frozenset[str]:
    return frozenset(word for group in map(str.split, _SYNONYMS) if verb in group for word in group)


@lru_cache(maxsize=8192)
def lemma(word: str, part_of_speech: str) -> str:
    from lemminflect import getLemma

    word = word.lower()
    if part_of_speech == "NOUN":
        word = re.sub(r"(?<=\w{3})our(?=s?$)", "or", word)  # A harbour is a harbor.
    if part_of_speech not in ("VERB", "AUX", "NOUN"):
        return word
    return str(next(iter(getLemma(word, "NOUN" if part_of_speech == "NOUN" else "VERB")), word))


@lru_cache(maxsize=8192)
def verb_forms(verb: str, tag: str) -> tuple[str, ...]:
    """The spellings of a verb's Penn Treebank form, such as VBD, the past."""
    from lemminflect import getInflection

    return tuple(getInflection(verb, tag)) or (verb,)


def is_plural(noun: str) -> bool:
    from lemminflect import getLemma

    return noun.lower() in ("people", "police") or noun.lower() not in getLemma(noun.lower(), "NOUN")[:1]


@lru_cache(maxsize=8192)
def dictionary_parts(word: str) -> frozenset[str]:
    """The open parts of speech that a dictionary gives the word. Most names have none."""
    from lemminflect import getAllLemmas

    return frozenset(getAllLemmas(word.lower()))
