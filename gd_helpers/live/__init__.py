"""The machinery of an explorer: a picture, its controls and its report."""

from .controls import Button, Choice, Control, Slider, evenly, ladder
from .explorer import Explorer
from .panel import Panel
from .player import Player
from .report import Report, summary
from .still import Still
