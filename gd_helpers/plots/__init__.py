"""Pictures of hills and walks. Each function draws on the Axes that it is given.

Labels are plain Unicode, never mathtext, which is not safe on the thread that moves sliders.
"""

from .backdrops import cost_axes, frame, hill_map, hill_profile, key, lowest_line, scatter, shade
from .marks import arrow, dots, fill, label, line, segments, star, walker
from .style import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PALETTE, PINK, SKY, number, tint
from .surface import Surface
from .trail import trail
from .walks import cost_curve, fitted_line, walk
