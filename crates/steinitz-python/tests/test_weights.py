import pickle

import pytest
import steinitz

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


def test_a_tune_writes_the_commands_file(root, command, tmp_path):
    train, held = root / "examples/data/train.txt", root / "examples/data/validation.txt"
    options = {"epochs": 3, "patience": 0, "seed": 5, "freeze": "tempo", "score_share": 0.5}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    flags += ["--stack", "fast", "--from-scratch", "--validation", held]
    [told] = command("tune", train, *flags, "--out", tmp_path / "command.toml")

    ev, epochs = steinitz.fast(), []
    earlier = ev.assess(FEN)
    picture = earlier.to_svg()
    options["progress"] = lambda epoch, *_: epochs.append(epoch)
    tuned = ev.tune(train, validation=held, from_scratch=True, **options)
    ev.save(tmp_path / "python.toml")
    assert (tmp_path / "python.toml").read_text() == (tmp_path / "command.toml").read_text()
    assert (tuned.validation_loss, epochs) == (told["validation_loss"], [1, 2, 3])
    assert earlier.to_svg() == picture != ev.assess(FEN).to_svg()
    [told] = command("eval", FEN, "--weights", tmp_path / "python.toml")
    for twin in [steinitz.load(tmp_path / "command.toml"), pickle.loads(pickle.dumps(ev))]:
        assert twin.evaluate(FEN) == told["score"]


@pytest.mark.parametrize("game", ["chess", "janggi"])
def test_samples_teach_a_known_value(game, fens):
    scores = steinitz.material(game).evaluate_many(fens[game], "white")
    ev = steinitz.material(game)
    samples = steinitz.Samples(fens[game], scores=1.5 * scores, results=[None] * len(scores))
    tuned = ev.tune(samples, holdout=0, regularization=0)
    assert tuned.training_positions == len(scores)
    assert tuned.training_loss < tuned.history[0][0] / 20


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (steinitz.Samples([FEN, "x"], results=[1, 1]), {}, "index 1"),
        (steinitz.Samples([FEN, FEN], results=[1, 2]), {}, "index 1.*from 0 to 1"),
        (steinitz.Samples([FEN, FEN], results=[1, "1-0"]), {}, "index 1.*not a number"),
        (steinitz.Samples([FEN, FEN], results=[1]), {}, "`results` ends before"),
        (steinitz.Samples([FEN], results=[float("nan")]), {}, "neither"),
        (steinitz.Samples(FEN, results=[1]), {}, "iterable"),
        (steinitz.Samples([]), {}, "no positions"),
        ([(FEN, 1)], {}, "Samples"),
        (steinitz.Files("x", score_unit="miles"), {}, "score_unit"),
        ("x", {"only": ["luck"]}, "no weight is called `luck`"),
        ("x", {"epochs": -1}, "epochs"),
        ("x", {"holdout": 0.9}, "holdout"),
        ("x", {"threads": 0}, "threads"),
    ],
)
def test_bad_data_and_options_raise_their_cause(data, options, cause):
    with pytest.raises(ValueError, match=cause):
        steinitz.material().tune(data, **options)


def test_a_bad_line_is_named_or_skipped(tmp_path):
    path = tmp_path / "data.txt"
    path.write_text(f"{FEN} | 1.0\n" * 20 + "8/8/8/8/8/8/8/8 w - - 0 1 | 1.0\n")
    with pytest.raises(ValueError, match=r"data\.txt, line 21"):
        steinitz.material().tune(path)
    with pytest.warns(UserWarning, match="line 21"):
        tuned = steinitz.material().tune(steinitz.Files(path, skip_bad_lines=True), holdout=0)
    assert tuned.training_positions == 20


def test_bad_weight_files(tmp_path):
    path = tmp_path / "weights.toml"
    with pytest.raises(FileNotFoundError, match=r"weights\.toml"):
        steinitz.load(path)
    with pytest.raises(OSError, match="nowhere"):
        steinitz.fast().save(tmp_path / "nowhere/weights.toml")
    for text, cause in [("format = 1\ngame =", "line 2"), ('format=1\ngame="chess"\nstack="mine"', "mine")]:
        path.write_text(text)
        with pytest.raises(ValueError, match=rf"weights\.toml: .*{cause}"):
            steinitz.load(path)
    path.write_text('format = 1\r\ngame = "janggi"\r\nstack = "material"\r\n', encoding="utf-16")
    with pytest.warns(UserWarning, match="keeps its defaults"):
        assert steinitz.load(path, rules="janggimodern").rules == "janggimodern"
