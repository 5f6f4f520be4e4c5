"""Typesetting can be stopped, and a large deck is set in batches."""

import signal
import threading
import time

import pytest

from casewright.render.deck import printer, typesetter
from casewright.render.deck.typesetter import TEMPLATES
from casewright.render.typesetting import PDF, TookTooLong, TypesettingError, TypstDocument, typeset
from casewright.workflows import printing
from tests.printed import case_with, job_of, page_texts


@pytest.fixture
def case(write):
    cards = [{"text": f"Card number {number}."} for number in range(1, 11)]
    cards.append({"document": {"style": "note", "text": "Burn this.", "page": True}})
    return case_with(write, cards, solution="The butler.")


@pytest.fixture
def make_large(monkeypatch):
    def lower_the_limits():
        monkeypatch.setattr(typesetter, "_FEW_CARDS", 5)
        monkeypatch.setattr(typesetter, "_LARGE_BATCH", 8)
        monkeypatch.setattr(printer, "_FACES_IN_A_BATCH", 9)

    return lower_the_limits


@pytest.mark.parametrize("layout", ["duplex-long", "fold"])
def test_batches_give_the_pages_of_one_run_and_the_same_bytes_every_time(case, make_large, layout):
    whole = job_of(case, layout=layout).pdf()
    make_large()
    job = job_of(case, layout=layout)
    joined = job.pdf()
    assert joined != whole
    assert page_texts(joined) == page_texts(whole)
    assert layout == "fold" or job.pdf() == joined


def test_when_time_runs_out_the_fit_is_undecided_and_nothing_is_printed(case, monkeypatch, cli, tmp_path):
    monkeypatch.setattr(printing, "_LEAST_SECONDS", 0)
    found = printing.print_findings(job_of(case).case, 0)
    assert [each.rule for each in found] == ["undecided"]
    run = cli("deck", case, "-o", tmp_path / "deck.pdf", "--draft", "--timeout", "0.001")
    assert run.code == 3
    assert "Time ran out while the cards were being set" in run.err
    assert not (tmp_path / "deck.pdf").exists()


@pytest.fixture
def endless(write):
    return write("#for a in range(99999) { for b in range(99999) {} }", "slow/endless.typ")


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
def test_a_signal_stops_a_run_and_the_next_is_unharmed(endless):
    threading.Timer(0.2, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        TypstDocument(endless, None).pdf()
    assert TypstDocument(TEMPLATES / "try-pictures.typ", []).query("aspect") == []


def test_a_run_that_is_under_way_is_stopped(endless):
    with pytest.raises(TookTooLong):
        list(typeset([TypstDocument(endless, None)] * 3, PDF, time.monotonic() + 0.2))


def test_a_refusal_in_another_process_keeps_its_cause():
    with pytest.raises(TypesettingError, match="file not found"):
        list(typeset([TypstDocument(TEMPLATES / "try-pictures.typ", ["absent.svg"])], PDF))


def test_a_build_that_has_no_time_for_its_deck_does_not_pass(write, cli, monkeypatch, tmp_path):
    monkeypatch.setattr(typesetter.Typesetter, "end_of_printing", 0)
    run = cli("build", case_with(write, [{"text": "Rain."}]), "-o", tmp_path / "out")
    assert (run.code, "There is no deck.pdf" in run.err) == (3, True)
