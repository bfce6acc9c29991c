"""Describes what programs can call: `python -m tests.promises.interface > released/COMMIT/interface.json`."""

import importlib
import inspect
import json
import pkgutil

import typer

import quizkit
import quizkit.numerics
from quizkit.cli import app


def offered():
    """Each public name of `quizkit` and `quizkit.numerics`, and each public member of their classes."""
    found = {f"quizkit.{name}": getattr(quizkit, name) for name in quizkit.__all__}
    for listed in pkgutil.iter_modules(quizkit.numerics.__path__, "quizkit.numerics."):
        for name, thing in vars(importlib.import_module(listed.name)).items():
            if getattr(thing, "__module__", None) == listed.name or name.isupper():
                found[f"{listed.name}.{name}"] = thing
    for name, thing in list(found.items()):
        if inspect.isclass(thing):
            fields = dict.fromkeys(getattr(thing, "__dataclass_fields__", ()))
            members = fields | {member: getattr(thing, member, None) for member in dir(thing)}
            found |= {f"{name}.{member}": each for member, each in members.items() if not hasattr(tuple, member)}
    return {name: thing for name, thing in found.items() if "._" not in name}


def parameters(thing):
    """Each as "name kind default". Something that cannot be called has none."""
    if not callable(thing):
        return []
    return [
        f"{each.name} {each.kind.name.lower()} {'required' if each.default is each.empty else repr(each.default)}"
        for each in inspect.signature(thing).parameters.values()
    ]


def commands(command=None, name="quizkit"):
    """Each command's arguments in order, and its flags, with whether each is needed."""
    command = command or typer.main.get_command(app)
    found = {name: {"arguments": [], "flags": {}}}
    for each in command.params:
        if each.param_type_name == "argument":
            found[name]["arguments"].append(each.required)
        else:
            use = "switch" if each.is_flag else "required" if each.required else "optional"
            found[name]["flags"] |= dict.fromkeys([*each.opts, *each.secondary_opts], use)
            found[name]["flags"] |= {f"${each.envvar}": use} if each.envvar else {}
    for word, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{name} {word}")
    return found


def as_json(table):
    """One entry a line."""
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items()) + "\n}"


if __name__ == "__main__":
    names = {name: parameters(thing) for name, thing in offered().items()}
    print(f'{{"names": {as_json(names)}, "commands": {as_json(commands())}}}')
