"""Programs may leave out the rules and get open buraco. The project's own code never does."""

import ast
import inspect
from importlib.util import resolve_name

import pytest

from games import rules

from .site import ROOT

SOURCES = [
    path
    for package in ("benchmarks", "bots", "buracowise", "games", "lobby")
    for path in sorted((ROOT / package).rglob("*.py"))
    if "migrations" not in path.parts
]
ASSUMED = {
    "Meld": "rules",
    "Position": "rules",
    "Rules": "name",
    "deal": "rules",
    "find_meld": "rules",
    "read_meld": "rules",
    "read_rules": "name",
    "read_start": "rules",
    "write_record": "rules",
}
"""The public names that assume open buraco, each with the argument that says otherwise."""


def spellings(tree, package):
    """How this module writes each name in `ASSUMED`."""
    found = {name: name for name in ASSUMED} if package == "games.rules" else {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                if f"{source}.{alias.name}".startswith("games.rules"):
                    local = alias.asname or alias.name
                    found |= {f"{local}.{name}": name for name in ASSUMED}
                    found |= {local: alias.name} if alias.name in ASSUMED else {}
    return found


def omissions(source, package):
    """The lines that leave the rules out of a call, or pass such a function on, as to `map`."""
    tree = ast.parse(source)
    names = spellings(tree, package)
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if name := names.get(ast.unparse(call.func)):
            parameters = list(inspect.signature(getattr(rules, name)).parameters)
            given = parameters[: len(call.args)] + [keyword.arg for keyword in call.keywords]
            is_unpacked = any(isinstance(each, ast.Starred) for each in call.args)
            if ASSUMED[name] not in given and not is_unpacked:
                yield call.lineno
        if any(names.get(ast.unparse(each), "").islower() for each in call.args):
            yield call.lineno


def with_open_as_default(source):
    """The functions and classes that give a parameter or a field open buraco's rules."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            defaults = [*node.args.defaults, *node.args.kw_defaults]
        elif isinstance(node, ast.ClassDef):
            defaults = [each.value for each in node.body if isinstance(each, ast.AnnAssign)]
        else:
            continue
        if any("OPEN" in ast.unparse(each).split(".") for each in defaults if each):
            yield node.name


def test_every_call_passes_its_rules():
    assert [
        f"{path.relative_to(ROOT)}:{line}"
        for path in SOURCES
        for line in omissions(path.read_bytes(), ".".join(path.parent.relative_to(ROOT).parts))
    ] == []


def test_only_the_public_names_have_open_buraco_as_a_default():
    assert [
        f"{path.relative_to(ROOT)}: {name}"
        for path in SOURCES
        for name in with_open_as_default(path.read_bytes())
        if name not in ASSUMED or not path.is_relative_to(ROOT / "games" / "rules")
    ] == []


@pytest.mark.parametrize(
    "source",
    [
        "from games import rules; rules.deal(secret, seeds, 1)",
        "from .. import rules; rules.read_start(start)",
        "from ..rules.melds import find_meld as find; find(cards)",
        "from games.rules import read_meld; map(read_meld, melds)",
    ],
)
def test_an_omission_is_noticed(source):
    assert list(omissions(source, "games.views")) == [1]
