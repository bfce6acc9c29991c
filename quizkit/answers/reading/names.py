"""The names an answer may use: constants, functions and the question's variables, in all their spellings."""

import re
from functools import lru_cache

from quizkit.answers.verdict import Unreadable, ambiguous
from quizkit.phrases import listed

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi "
    "chi psi omega"
)
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεζηθικλμνξοπρστυφχψω", strict=True))
GREEK |= {name.title(): letter.upper() for name, letter in GREEK.items()}
_SPELLED = str.maketrans({letter: name for name, letter in GREEK.items()})

SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_CONSTANTS = {"pi": "pi", "π": "pi", "e": "e"} | dict.fromkeys(["inf", "infinity", "infinite", "infty", "oo"], "inf")

TRIGONOMETRIC = [name + h for name in ("sin", "cos", "tan", "sec", "csc", "cot") for h in ("", "h")]
_OF_ONE = ["sqrt", "cbrt", "exp", "ln", "log10", "log2", "abs", "sign", "floor", "ceil", "factorial", "gamma"]

# Looked for only in a word that has no other reading, since a stored key may have erf for e*r*f.
_LAST_RESORT = {"erf": "erf", "erfc": "erfc", "Phi": "Phi", "Φ": "Phi"}

# The fewest and the most arguments of each function.
ARITY: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(_OF_ONE + TRIGONOMETRIC + ["a" + name for name in TRIGONOMETRIC], (1, 1)),
    **dict.fromkeys(["binomial", "beta", "root", "pow"], (2, 2)),
    **dict.fromkeys(["min", "max"], (2, None)),
    **dict.fromkeys(_LAST_RESORT.values(), (1, 1)),
    "log": (1, 2),
}
_SYNONYMS = (
    {"arc" + name: "a" + name for name in TRIGONOMETRIC}
    | {"ar" + name: "a" + name for name in TRIGONOMETRIC if name.endswith("h")}
    | dict.fromkeys(["binom", "choose", "comb", "ncr"], "binomial")
    | {"sgn": "sign", "ceiling": "ceil", "cosec": "csc", "cosech": "csch", "arccosec": "acsc"}
)

Meaning = tuple[str, str]  # "variable", "constant" or "function", and which one

_BUILT_IN: dict[str, Meaning] = {
    **{spelling: ("constant", name) for spelling, name in _CONSTANTS.items()},
    **{name: ("constant", name) for name in SCALES},
    **{name: ("function", name) for name in ARITY if name not in _LAST_RESORT},
    **{spelling: ("function", name) for spelling, name in _SYNONYMS.items()},
}
_EVERY_NAME = _BUILT_IN | {spelling: ("function", name) for spelling, name in _LAST_RESORT.items()}
_CASED: dict[str, Meaning] = {"Γ": ("function", "gamma"), "C": ("function", "binomial"), "B": ("function", "beta")}
_LONGEST_WORD = 60
_BASED_LOG = re.compile(r"log(?:2|10)(?![0-9])")

LETTER = "A-Za-zΑ-Ωα-ω"
WORD = re.compile(rf"[{LETTER}][{LETTER}0-9_]*")
_STEM = re.compile(r"([A-Za-z]+?)(?:_?(\d\w*|bar|hat)|_(\w+))?")


def stem_and_suffix(name: str) -> tuple[str, str]:
    """Split `mu0`, `μ_0` or `xbar` into a stem, with Greek letters spelled out, and what is attached to it."""
    spelled = name.translate(_SPELLED).replace("lamda", "lambda")  # SymPy's spelling
    match = _STEM.fullmatch(spelled)
    return (match[1], match[2] or match[3] or "") if match else (spelled, "")


def _spellings(name: str) -> set[str]:
    stem, suffix = stem_and_suffix(name)
    stems = {stem, GREEK.get(stem, stem)}
    suffixes = {suffix, GREEK.get(suffix, suffix)}
    return {stem + joint + suffix for stem in stems for suffix in suffixes for joint in ("", "_" if suffix else "")}


class Names:
    """What each word means in one question. Variables shadow constants and functions."""

    def __init__(self, variables: tuple[str, ...]) -> None:
        self.variables = variables
        claims: dict[str, list[str]] = {}
        for name in variables:
            for spelling in _spellings(name):
                claims.setdefault(spelling, []).append(name)
        # Where x1 and x_1 are both declared, each keeps only the spellings that punctuate it as declared.
        self._declared: dict[str, Meaning] = {}
        for spelling, rivals in claims.items():
            owners = rivals if len(rivals) == 1 else [name for name in rivals if ("_" in name) == ("_" in spelling)]
            if len(owners) == 1:
                self._declared[spelling] = ("variable", owners[0])
        # Such as x1 beside x_1. Both would be typeset with a subscript.
        self.lookalikes = {name for name in variables if "_" not in name and len(claims.get(name, ())) > 1}
        self._declared |= {name: ("variable", name) for name in variables}
        self._longest = max(map(len, [*self._declared, *_BUILT_IN]))

    def declares(self, word: str) -> bool:
        return word in self._declared

    def meaning(self, word: str) -> Meaning | None:
        return self._declared.get(word) or _CASED.get(word) or self._built_in(word)

    def _built_in(self, word: str) -> Meaning | None:
        if word == "Π" or (word == "E" and self.declares("e")):
            return None
        return _BUILT_IN.get(word.lower())

    def split(self, word: str, at: int) -> list[tuple[str, Meaning]]:
        """Read joined names such as `np` or `klnp`. Digits after a function, as in `ln2`, are left unread."""
        if meaning := self.meaning(word):
            return [(word, meaning)]
        if len(word) > _LONGEST_WORD:
            raise self.unknown(word, at)
        readings = self._readings(word, _BUILT_IN) or self._readings(word, _EVERY_NAME)
        if not readings and word.lower() in _LAST_RESORT:
            return [(word, _EVERY_NAME[word.lower()])]
        if not readings:
            raise self.unknown(word, at)
        if len(readings) > 1 and len(readings[0]) == len(readings[1]):
            first, second = ("*".join(piece for piece, _ in reading) for reading in readings)
            raise ambiguous(word, first, second, at)
        return readings[0]

    def _readings(self, word: str, built_in: dict[str, Meaning]) -> list[list[tuple[str, Meaning]]]:
        """The two readings with the fewest names, found from the end of the word backwards."""
        best: dict[int, list[list[tuple[str, Meaning]]]] = {len(word): [[]]}
        for start in reversed(range(len(word))):
            found = []
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                following = word[end : end + 1]
                if not (end in best or following.isdigit()):
                    continue
                piece = word[start:end]
                meaning = self._declared.get(piece) or built_in.get(piece)
                if meaning is None or meaning == ("constant", "inf"):
                    continue
                if following.isdigit():
                    if meaning[0] == "function" and piece.isalpha() and not _BASED_LOG.match(word, start):
                        found.append([(piece, meaning)])
                else:
                    found += [[(piece, meaning), *rest] for rest in best[end]]
            if found:
                best[start] = sorted(found, key=len)[:2]
        return best.get(0, [])

    def unknown(self, word: str, at: int) -> Unreadable:
        if alike := [name for name in self.variables if name.lower() == word.translate(_SPELLED).lower()]:
            advice = f"Capitals matter: did you mean {alike[0]}?"
        elif self.variables:
            advice = f"You can use {listed(self.variables)}."
        else:
            advice = "Use numbers only, with no units, letters or words."
        return Unreadable("unknown-name", f"“{word}” is not a known name. {advice}", at)


@lru_cache(maxsize=1024)
def names_for(variables: tuple[str, ...]) -> Names:
    return Names(variables)


NO_VARIABLES = names_for(())
