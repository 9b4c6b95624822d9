"""For the rare paths, which no match in the made-up language takes."""

import ast
import re

from scripts.messages import ROOT

SHOWS_ITS_FIRST_ARGUMENT = {"RefusedError", "Post", "Button", "embed", "private"}


def bare_texts(source):
    for call in ast.walk(ast.parse(source)):
        if not (isinstance(call, ast.Call) and call.args):
            continue
        if ast.unparse(call.func).split(".")[-1] in SHOWS_ITS_FIRST_ARGUMENT:
            first = call.args[0]
            for part in first.values if isinstance(first, ast.JoinedStr) else [first]:
                if isinstance(part, ast.Constant) and re.search("[a-z]{2}", str(part.value or "")):
                    yield part.value


def test_a_bare_text_is_found():
    source = 'Post(_("Fine")); reply.private(f"{name} wins"); raise RefusedError("Not now.")'
    assert list(bare_texts(source)) == [" wins", "Not now."]


def test_no_message_button_or_refusal_has_one():
    files = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]
    assert [text for file in files for text in bare_texts(file.read_text("utf-8"))] == []
