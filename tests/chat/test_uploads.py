"""One member's or server's uploads hold up nobody else's."""

import asyncio
import threading

from bot.formats import files
from bot.formats.sheets import reader
from bot.formats.zips import write_zip
from bot.imports.posts import previews
from tests.harness import Sim, refusal, text_of
from tests.imports.test_history import RATINGS, Office
from tests.study.conftest import coached  # noqa: F401

SHEET = f"{RATINGS}Ann,1600,5\n"


async def test_no_upload_is_read_in_the_bots_own_process(coached, monkeypatch):  # noqa: F811
    sim = coached
    monkeypatch.delattr(files, "kind_of")
    monkeypatch.delattr(reader, "read_tabs")
    crowded = write_zip((f"{number}.txt", b"\n" * 2**14) for number in range(1000))
    asked = await sim.slash(sim.ann, "analyse", file=("all.zip", crowded))
    assert "holds no match file" in refusal(asked)
    await Office(sim).bring(f"{SHEET}{',' * 259}x\n")


async def test_a_reader_that_fails_keeps_no_place(sim, monkeypatch, error_log):
    office = Office(sim)
    with monkeypatch.context() as patch:
        patch.setattr(previews, "read_sheet_confined", lambda *_, **__: next(iter(())))
        assert "went wrong" in text_of(await office.preview(SHEET))
    error_log.pop()
    await office.bring(SHEET)


async def test_a_queue_of_uploads_holds_up_no_other_member_or_server(sim, monkeypatch):
    other, read = Sim(sim.env, sim.make_bot, sim.dice), []
    first, second, third, foreign = sim.admin(), sim.admin(), sim.admin(), other.admin()
    others_read = threading.Event()

    def slowly(data, *rest):
        read.append(data)
        if {b"second", b"foreign"} <= set(read):
            others_read.set()
        assert others_read.wait(10)
        return reader.read_sheet(data, *rest)

    def upload(where, who, data):
        return sim.run(who, where.channel, "director import", {"file": ("a.csv", data)})

    monkeypatch.setattr(previews, "read_sheet_confined", slowly)
    await asyncio.gather(
        *(upload(sim, first, b"first") for _ in range(4)),
        upload(sim, second, b"second"),
        upload(sim, third, b"third"),
        upload(other, foreign, b"foreign"),
    )
    assert (sorted(read[:3]), len(read)) == ([b"first", b"foreign", b"second"], 7)


async def test_one_servers_previews_push_out_only_its_own(sim, monkeypatch):
    monkeypatch.setattr(previews, "_ROWS_HELD", 40)
    monkeypatch.setattr(previews, "read_sheet_confined", reader.read_sheet)
    quiet, busy = Office(Sim(sim.env, sim.make_bot, sim.dice)), Office(sim)
    waiting = await quiet.preview(SHEET)
    for _ in range(3):
        await busy.preview(SHEET)
    await sim.click(quiet.director, "Confirm", waiting)
    assert "Imported." in text_of(waiting)
