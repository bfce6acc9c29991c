"""What a student is shown of how their text was read."""

from collections.abc import Callable, Container, Iterable, Sequence

from quizkit.answers.reading.latex import latex
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Reading


def preview(trees: Sequence[Node], join: Callable[[Iterable[str]], str], lookalikes: Container[str] = ()) -> Reading:
    """The trees typeset and laid out by `join`, with a note on any notation that is easily misunderstood."""
    steps = [node for tree in trees for node in tree.steps()]
    notes = []
    if any(node.op == "log" and len(node.args) == 1 for node in steps):
        notes.append("log is the natural logarithm. For another base, type log10 or log2.")
    if any(map(_resembles_scientific_notation, steps)):
        notes.append("e is 2.718… here. For a power of ten, leave out the ^, as in 2.5e-3.")
    return Reading(join(latex(tree, lookalikes) for tree in trees), " ".join(notes))


def _resembles_scientific_notation(node: Node) -> bool:
    """As 2.5e^-3 does."""
    return node.form == "joined" and node.args[0].op == "number" and node.args[1].is_plain_power_of("constant", "e")
