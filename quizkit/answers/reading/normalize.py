"""The one normalizing step: pasted Unicode and everyday LaTeX become the plain notation that the grammar reads.

Whatever is not recognized is left where it is, so that it is refused by name and never dropped.
"""

import re
import unicodedata

from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.reading.names import ARITY, GREEK, NO_VARIABLES
from quizkit.answers.verdict import Unreadable

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\u2061\u2066\u2069\ufe0e\ufe0f\ufeff"
LEFT_BAR = "⎸"  # a bar that can only open, so that nested ones pair as their LaTeX says
_CHARACTERS = (
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys("−‐‑‒–—―﹣➖˗", "-")
    | dict.fromkeys("×·⋅∙•∗✕✖⨯⨉・\u2062", "*")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("≃≅∼≐", "≈")
    | dict.fromkeys("∣│", "|")
    | dict.fromkeys("≤⩽", "<=")
    | {"∜": r"\root[4]", "➕": "+", "’": "'", "ˆ": "^", "⟨": "(", "⟩": ")"}
    | {"。": ".", "、": ",", "٫": ".", "٪": "%", "∆": "Δ", "ɛ": "ε", "ŷ": "yhat", "ȳ": "ybar", "⊤": "T"}
    | {"ᴇ": "E", "х": "x", "♾": "∞", "【": "[", "】": "]", "ᐟ": "/", "≔": "="}
    | dict.fromkeys("≥⩾", ">=")
    | dict.fromkeys("…⋯", "...")
    | {"\u0302": "hat", "\u0304": "bar", "\u0305": "bar"}
)
_COMMANDS = (
    GREEK
    | {"var" + name: GREEK[name] for name in ("epsilon", "theta", "rho", "sigma", "phi")}
    | dict.fromkeys(["left", "right", "displaystyle", "textstyle", "boxed", "!"], "")
    | {size + side: "" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")}
    | dict.fromkeys(["quad", "qquad", ",", ";", ":", " "], " ")
    | dict.fromkeys(["times", "cdot", "ast"], "*")
    | dict.fromkeys(["frac", "dfrac", "tfrac", "cfrac"], r"\frac")
    | dict.fromkeys(["binom", "dbinom", "tbinom"], r"\binom")
    | dict.fromkeys(["vert", "rvert", "mid"], "|")
    | dict.fromkeys(["approx", "sim", "simeq"], "≈")
    | dict.fromkeys(["le", "leq"], "<=")
    | dict.fromkeys(["dots", "ldots", "cdots"], "...")
    | dict.fromkeys("()[]", "$")
    | {"sqrt": "√", "infty": "∞", "lvert": LEFT_BAR}
    | {"div": "/", "pm": "±", "in": "∈", "to": " to ", "top": "T", "%": "%", "{": "{", "}": "}", "\\": ";", "_": "_"}
    | {"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "langle": "(", "rangle": ")", "ell": "l"}
    | {"lbrack": "[", "rbrack": "]", "lbrace": "{", "rbrace": "}", "circ": "°", "degree": "°", "lt": "<", "Pr": "P"}
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿᵃᵇᶜᵈᵉᶠᵏᵐᵖʳˢᵗˣʸᶻᵀᐟ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉ₐₑᵢⱼₖₘₙₚₛₜₓ"
_TEXT = r"\\(?:text|textrm|textbf|mathrm|mathit|mathbf|mathbb|boldsymbol|operatorname) ?"

_FOREIGN = re.compile(
    rf"""(?P<small_fraction>[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+)
    |(?P<power>\^[0-9]|\^\{{[-\w]+\}}|[²³])(?P<late_index>_[A-Za-z0-9]|_\{{\w+\}}|[{_LOWERED}]+)
    |(?P<raised>[{_RAISED}]+)
    |(?P<lowered>[{_LOWERED}]+)
    |(?P<raised_point>(?<![\d.,])0·(?=\d))
    |[ ]?_\{{(?:{_TEXT.replace(" ", "[ ]")}\{{(?P<text_index>\w+)\}}|[ ]?(?P<index>[\w.]+)[ ]?)\}}
    |{_TEXT.replace(" ", "[ ]")}\{{(?P<text>[^{{}}]*)\}}
    |\\(?:overline|bar)\{{(?P<recurring>[0-9]{{1,30}})\}}
    |(?P<accented>(?:[0-9][\u0304\u0305]){{1,30}}|[0-9]\u0307(?:[0-9]{{1,29}}\u0307)?)
    |\\(?P<accent>hat|widehat|bar|overline)(?:\{{(?P<braced>\\?[A-Za-z]+)\}}|[ ]?(?P<bare>\\[A-Za-z]+|[A-Za-z]))
    |\\[dt]?frac(?:[ ]?(?P<top>\d)|[ ](?P<letter>[a-z]))[ ]?(?P<bottom>[0-9a-z])?
    |(?P<root>\\sqrt[ ]?(?=\[))
    |\\(?P<matrix>begin|end)\{{(?:(?:[pbB]|small)?matrix\}}|array\}}(?:\{{[lcr ]+\}})?)
    |(?P<spaced_row>\\\\\[[0-9.]+(?:e[mx]|pt|[cm]m)\])
    |(?P<left_bar>\\(?:left|[bB]igg?l)[ ]?(?:\||\\vert(?![A-Za-z])))
    |\\(?P<command>[A-Za-z]+|.)
    |(?P<comma>\{{,\}})
    |[^ -~]""",
    re.VERBOSE,
)
_SIMPLE_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_MAY_BE_FOREIGN = re.compile(r"[^ -\[\]-z|~]|\^[0-9]_")  # a quick test, since most text is plain already


def normalize(typed: str) -> str:
    """Rewrite the text in plain notation, refusing it if it is too long to look at."""
    if len(typed) > MAX_LENGTH:
        raise Unreadable("too-long", f"An answer can have at most {MAX_LENGTH:,} characters.")
    return _FOREIGN.sub(_plain, typed) if _MAY_BE_FOREIGN.search(typed) else typed


def explain(error: Unreadable, typed: str) -> str:
    """The error's message, pointing at the position in the text as it was typed."""
    if error.at is None:
        return error.message
    at, growth = error.at, 0
    for match in _FOREIGN.finditer(typed):
        if match.start() + growth > at:
            break
        plain = _plain(match)
        if match.start() + growth + len(plain) > at:
            at = match.start() + growth
            break
        growth += len(plain) - len(match[0])
    return f"At character {at - growth + 1}: {error.message}"


def _plain(match: re.Match[str]) -> str:
    found = match[0]
    match match.lastgroup:
        case None:
            return _character(found)
        case "command":
            return _command(match["command"])
        case "raised":
            return f"^({_letters(found)})"
        case "late_index":  # a name keeps its index, as in \sigma^2_n
            return _FOREIGN.sub(_plain, match["late_index"] + " " + match["power"])
        case "lowered":
            return f"_{_letters(found)} "
        case "small_fraction":
            return r"\frac{" + _letters(found).replace("/", "}{") + "}"
        case "index" | "text_index":
            return f"_{_letters(match[match.lastgroup])} "
        case "text":
            inner = _SIMPLE_COMMAND.sub(lambda command: _command(command[1]), _letters(match["text"]))
            return inner if len(inner) == 1 else f" {inner} "
        case "braced" | "bare":
            name = match[match.lastgroup].lstrip("\\")
            return " " + GREEK.get(name, name) + ("hat" if "hat" in match["accent"] else "bar")
        case "top" | "letter" | "bottom":
            return r"\frac" + "".join(f"{{{part}}}" for part in match.group("top", "letter", "bottom") if part)
        case "recurring" | "accented":  # a bar over the digits that recur, or a dot over the first and the last
            return "".join(filter(str.isdigit, match[match.lastgroup])) * 3 + "..."
        case "root":
            return r"\root"
        case "matrix":
            return "(" if match["matrix"] == "begin" else ")"
        case "spaced_row":
            return ";"
        case "left_bar":
            return LEFT_BAR
        case "comma":
            return ","
    return found  # 0·5 may be a raised decimal point, so it must not become a product


def _command(name: str) -> str:
    if name in _COMMANDS:
        return _COMMANDS[name]
    if len(name) > 1 and name != "choose" and (name in ARITY or NO_VARIABLES.meaning(name)):
        return f" {name}" if name == "log" else f" {name} "  # \log keeps hold of its base
    return "\\" + name


def _letters(text: str) -> str:
    return "".join(map(_character, text))


def _character(character: str) -> str:
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    # Full-width, bold and italic forms have a plain equivalent. Circled digits and the like only seem to.
    plain = unicodedata.normalize("NFKC", character)
    if len(plain) != 1 or unicodedata.decomposition(character).startswith("<circle>") or character in "ºª":
        return character
    return _CHARACTERS.get(plain, plain)
