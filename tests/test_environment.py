"""A build of the engine that fails. `.ci/arm` has one that succeeds, and one with no compiler."""

import sys

from scripts import environment


def test_a_failed_build_lets_the_bot_start_and_is_not_repeated(tmp_path, monkeypatch, capsys):
    (tmp_path / "Python.h").touch()
    monkeypatch.setattr(environment.sysconfig, "get_path", lambda _: tmp_path)
    monkeypatch.setattr(environment.shutil, "which", lambda name: name)
    monkeypatch.setattr(environment, "_VENV", tmp_path)
    monkeypatch.setattr(environment, "_PIP", (sys.executable, "-c", "exit('Out of memory')"))
    for _ in range(2):
        environment._build_engine()
    (log,) = tmp_path.glob("*.log")
    assert log.read_text() == "Out of memory\n"
    _began, failed = capsys.readouterr().err.splitlines()
    assert str(log) in failed
