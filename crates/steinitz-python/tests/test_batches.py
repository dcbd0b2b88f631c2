import faulthandler
import itertools
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import chess
import numpy as np
import pytest
import steinitz


@pytest.mark.parametrize("game", ["chess", "janggi"])
def test_columns_are_those_of_single_calls(game, fens):
    ev, some = steinitz.standard(game), fens[game][::5]
    for table, parts in [
        (ev.explain_many(some), [ev.explain(fen).terms for fen in some]),
        (ev.assess_many(some), [ev.assess(fen).themes for fen in some]),
    ]:
        rows = [dict(zip(table.dtype.names, row, strict=True)) for row in table.tolist()]
        assert rows == [{part.name: part.score for part in row} for row in parts]
    for table in [ev.explain_many(some, "side"), ev.assess_many(some, "side")]:
        assert [sum(row) for row in table.tolist()] == ev.evaluate_many(some).tolist()


def test_any_iterable_will_do(fens):
    ev, some = steinitz.fast(), fens["chess"][:50]
    for boards in [tuple(some), iter(some), np.array(some), np.array(some, dtype=bytes)]:
        assert ev.evaluate_many(boards).tolist() == [ev.evaluate(fen) for fen in some]
    assert ev.evaluate_many([]).shape == ev.assess_many([])["space"].shape == (0,)
    assert ev.evaluate_many(some).flags.writeable
    for lone in [some[0], chess.Board()]:
        with pytest.raises(ValueError, match="iterable of boards"):
            ev.evaluate_many(lone)


def test_a_generator_may_move_one_board():
    def walk():
        board = chess.Board()
        for move in ["e4", "d5", "exd5", "Qxd5"]:
            board.push_san(move)
            yield board

    assert steinitz.material().evaluate_many(walk(), "white").tolist() == [0, 0, 100, 0]


def test_a_long_batch_keeps_its_order_and_its_indices(fens):
    ev, many = steinitz.fast(), fens["chess"] * 60
    scores = np.tile([ev.evaluate(fen) for fen in fens["chess"]], 60)
    with ThreadPoolExecutor() as pool:
        for found in pool.map(lambda n: ev.evaluate_many(many, threads=n), [1, 2, None]):
            assert np.array_equal(found, scores)
    many[150_001] = many[150_900] = many[153_000] = "bad"
    with pytest.raises(ValueError, match="^index 150001:"):
        ev.evaluate_many(many)


@pytest.fixture
def ctrl_c():
    """A background job starts with Ctrl-C ignored. A call that ignores it ends the whole run."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()
    signal.signal(signal.SIGINT, earlier)


@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize("call", ["evaluate_many", "explain_many", "assess_many", "tune"])
def test_ctrl_c_stops_a_call_that_would_not_end(call, root):
    """The timer's thread can only run if the call lets go of the interpreter's lock."""
    ev = steinitz.fast()
    before = ev.evaluate("startpos moves e4")
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        if call == "tune":
            ev.tune(root / "examples/data/train.txt", epochs=10**7, patience=0)
        else:
            getattr(ev, call)(itertools.repeat(chess.STARTING_FEN))
    assert ev.evaluate("startpos moves e4") == before
