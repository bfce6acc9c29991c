"""Our own words for a quiz file that cannot be read as TOML. Python's are meant for someone who knows its grammar."""

import re

_QUOTES = 'Put text in straight quotation marks, as in title = "Week 3"'
_TWICE = "This is given twice. A list of settings, such as [[questions]], takes double brackets"
# By the start of Python's message.
_ADVICE = {
    "Cannot": _TWICE,
    "Duplicate": _TWICE,
    "Invalid date": "There is no such date",
    "Invalid value": f"The value is missing or cannot be read. {_QUOTES}, and write true and false in small letters",
    "Expected newline": f"Something follows the value. {_QUOTES}, a date as 2027-03-15 and a number as 0.5",
    "Expected ']": "Close the heading with as many brackets as open it, as in [[questions]]",
    "Unclosed array": "A list needs commas between its entries, and a ] at its end",
    "Unclosed inline": "Settings in braces need commas between them, and a } on the same line",
    "Illegal character '\\n'": "The closing quotation mark is missing. Text of several lines takes three at each end",
    "Found invalid character '\\n'": "The closing quotation mark is missing",
    "Unterminated": "A closing quotation mark is missing",
    'Expected "': "A closing quotation mark is missing",
    "Illegal": "There is an invisible character here. Type the line again",
    "Found": "There is an invisible character here. Type the line again",
    "Unescaped": "Write each backslash twice, or put the text in single quotation marks",
    "Escaped": "Write each backslash twice, or put the text in single quotation marks",
    "Invalid hex": "Write each backslash twice, or put the text in single quotation marks",
    "Exceeds": "A number has too many digits",
    "maximum recursion": "It has too many brackets inside one another",
}
_OTHERWISE = "Write each setting as name = value, with no space in the name, and begin a comment with #"


def explained(error: Exception, toml: str) -> str:
    message, where = str(error), ""
    if found := re.search(r"\(at line (\d+), column \d+\)$", message):
        line = toml.split("\n")[int(found[1]) - 1].strip()
        where = f" at line {found[1]}, “{line[:80]}”"
    elif message.endswith("(at end of document)"):
        where = " at its end"
    advice = next((words for start, words in _ADVICE.items() if message.startswith(start)), _OTHERWISE)
    return f"The quiz file is not valid TOML{where}. {advice}."
