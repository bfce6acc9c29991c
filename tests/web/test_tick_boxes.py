import ast
from pathlib import Path

import quizkit.web


def test_no_checkbox_has_a_help_sign_since_a_press_on_it_would_tick_the_box():
    calls = [
        (file.name, node)
        for file in Path(quizkit.web.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("checkbox", "toggle")
    ]
    assert calls
    assert [name for name, call in calls if any(keyword.arg == "help" for keyword in call.keywords)] == []
