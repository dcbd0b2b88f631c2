import copy
import dataclasses
import pickle
from xml.etree import ElementTree

import chess
import chess.variant
import numpy as np
import pytest
import steinitz

PAWN_UP = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"
STACKS = [
    *(("chess", name) for name in ["standard", "fast", "classic", "material"]),
    *(("janggi", name) for name in ["standard", "parametric", "classic", "material"]),
]


@pytest.mark.parametrize(("game", "stack"), STACKS)
@pytest.mark.parametrize("view", ["side", "white", "black"])
def test_scores_are_the_commands(game, stack, view, command, fens):
    words = ["eval", "--file", "-", "--game", game, "--stack", stack, "--perspective", view]
    told = [line["score"] for line in command(*words, fens=fens[game])]
    make = getattr(steinitz, stack)
    ev = make() if stack in ["fast", "parametric"] else make(game)
    assert (ev.game, ev.stack) == (game, stack)
    assert [ev.evaluate(fen, view) for fen in fens[game]] == told
    assert ev.evaluate_many(fens[game], view).tolist() == told


def test_the_default_view_is_the_side_to_move():
    ev = steinitz.material()
    assert (ev.evaluate(PAWN_UP), ev.evaluate_many([PAWN_UP])[0]) == (-100, -100)


def test_a_board_is_read_as_its_fen(boards, fens):
    ev = steinitz.standard()
    assert [ev.evaluate(board) for board in boards] == ev.evaluate_many(fens["chess"]).tolist()
    for board in boards[::7]:
        assert ev.explain(board).fen == ev.explain(board.shredder_fen()).fen


def test_a_bitboard_may_be_any_kind_of_integer():
    ev = steinitz.standard()
    assert ev.evaluate(changed(pawns=np.uint64(chess.Board().pawns))) == ev.evaluate(chess.Board())


@pytest.mark.parametrize(
    "fen",
    [
        "r2k3r/8/8/8/8/8/8/R2K3R w KQkq - 0 1",
        "4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9",
    ],
)
def test_stale_rights_mean_what_python_chess_says(fen):
    board = chess.Board(fen)
    assert steinitz.standard().assess(board).fen == board.fen()


@pytest.mark.parametrize("game", ["chess", "janggi"])
def test_assessments_and_explanations_are_the_commands(game, command, fens):
    ev, some = steinitz.standard(game), fens[game][::20]
    for fen, told in zip(some, command("assess", "--file", "-", "--game", game, fens=some), strict=True):
        ours = dataclasses.asdict(ev.assess(fen))
        assert all(theme.pop("title") for theme in ours["themes"])
        told["wdl"] = tuple(told["wdl"])
        told["men"] = {man["square"]: man["score"] for man in told["men"]}
        del told["line"]
        assert {key: ours[key] for key in told} == told
    [told], ours = command("explain", "--game", game, some[3]), ev.explain(some[3])
    assert [(t.name, t.score, t.squares) for t in ours.terms] == [
        (t["name"], t["score"], t["squares"]) for t in told["terms"]
    ]
    assert ours.term("material").white[0] > 0
    assert "material" in str(ours)


def test_results_draw_themselves_even_after_pickling():
    ev = steinitz.standard()
    for result in [ev.assess(PAWN_UP), ev.explain(PAWN_UP)]:
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
        assert result.to_html().startswith("<!DOCTYPE html>")
        for twin in [pickle.loads(pickle.dumps(result)), copy.deepcopy(result)]:
            assert (twin, twin.to_svg()) == (result, result.to_svg())
    assert ev.assess(PAWN_UP).theme("material").score > 0


def changed(**attributes):
    board = chess.Board()
    vars(board).update(attributes)
    return board


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("", "."),
        ("\ud800", "surrogate"),
        (b"\xff", "utf-8"),
        (None, "NoneType"),
        (float("nan"), "float"),
        (chess.BaseBoard(), "BaseBoard"),
        (chess.Board(None), "empty"),
        (chess.Board("4k3/4R3/8/8/8/8/8/4K3 w - - 0 1"), "in check"),
        (chess.variant.CrazyhouseBoard(), "crazyhouse"),
        (changed(pawns=-1), "bad attribute"),
        (changed(knights=1), "overlap"),
        (changed(ep_square=64), "en passant"),
    ],
)
def test_a_bad_board_raises_its_cause(board, cause):
    ev = steinitz.standard()
    for call in [ev.evaluate, ev.explain, ev.assess]:
        with pytest.raises(ValueError, match=cause):
            call(board)
    for call in [ev.evaluate_many, ev.explain_many, ev.assess_many]:
        with pytest.raises(ValueError, match=f"^index 2: .*{cause}"):
            call([PAWN_UP, chess.Board(), board, "also bad", None])


def test_bad_names_list_the_good_ones():
    for call, cause in [
        (lambda: steinitz.standard("go"), "chess or janggi"),
        (lambda: steinitz.Evaluator("fast", game="janggi"), "parametric"),
        (lambda: steinitz.standard(rules="janggi"), "chess960"),
        (lambda: steinitz.standard().evaluate(PAWN_UP, "red"), "side, white or black"),
        (lambda: steinitz.standard("janggi").evaluate(chess.Board()), "Janggi FEN"),
        (lambda: steinitz.standard().assess(PAWN_UP).theme("luck"), "king_safety"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_a_mended_fen_warns_at_the_callers_line():
    ev, stale = steinitz.standard(), "4k3/8/8/8/8/8/8/4K2R w KQ"
    with pytest.warns(UserWarning, match="castling") as one:
        ev.evaluate(stale)
    with pytest.warns(UserWarning, match="^index 1:.*castling") as many:
        ev.evaluate_many([PAWN_UP, stale, stale])
    assert [warning.filename for warning in [*one, *many]] == [__file__] * 2
