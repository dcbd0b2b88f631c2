"""Hand-crafted evaluation of chess and Janggi, which explains its scores and can be tuned.

>>> import steinitz
>>> ev = steinitz.standard()
>>> ev.evaluate("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1") > 100
True
>>> ev.assess("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1").verdict
'White is winning'

Scores are centipawns. Bad input raises ValueError with the cause.
"""

from ._boards import Board, Perspective, Position
from ._data import Files, Samples
from ._evaluator import Evaluator
from ._native import VERSION as _VERSION
from ._results import Assessment, Explanation, Reason, Term, Theme, Tuned
from ._stacks import classic, fast, load, material, parametric, standard

__version__: str = _VERSION

__all__ = [
    "Assessment",
    "Board",
    "Evaluator",
    "Explanation",
    "Files",
    "Perspective",
    "Position",
    "Reason",
    "Samples",
    "Term",
    "Theme",
    "Tuned",
    "classic",
    "fast",
    "load",
    "material",
    "parametric",
    "standard",
]
