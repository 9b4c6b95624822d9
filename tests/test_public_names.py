"""Ruff finds attributes that begin with an underscore. These are the other private names."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
# discord.py's that look public, but that its manual leaves out.
UNDOCUMENTED = {
    "dispatch", "gateway", "http", "parsers", "to_component_dict", "to_components", "to_dict",
    "warn_dave", "warn_nacl", "ws",
}  # fmt: skip


def private_names(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) | ast.FunctionDef(name=name) if name in UNDOCUMENTED:
                yield name
            case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                if any(len(part) > 1 and part[0] == "_" != part[1] for part in name.split(".")):
                    yield name
            case ast.Call(ast.Name("getattr" | "setattr"), [_, ast.Constant(str(name)), *_]):
                if name.startswith("_") or name in UNDOCUMENTED:
                    yield name


def test_each_way_to_a_private_name_is_found():
    source = "from a._b import c\nfrom a import _d\nbot.http.get()\ngetattr(e, '_f')"
    assert set(private_names(source)) == {"a._b", "_d", "http", "_f"}


def test_the_source_uses_none():
    files = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]
    sources = {file: file.read_text("utf-8") for file in files}
    found = [
        (file, name)
        for file, source in sources.items()
        for name in private_names(source)
        if name not in UNDOCUMENTED or "discord" in source or "bot.chat" in source
    ]
    assert files
    assert found == []
