"""One function for each explorer in the course, in a module for each chapter."""

from .ch01 import first_descent, fog_game
from .ch02 import step_by_step, tangent
from .ch03 import learning_rate, steps_needed
from .ch04 import ascent, bumpy_start, many_walkers
from .ch05 import basins, compass, surface_walk
from .ch06 import fit_by_descent, fit_by_hand
from .ch07 import parameter_tracks, plane_by_hand
from .ch08 import raw_against_scaled, stretch_feature
from .ch09 import plateau_trap, stopping_rules
from .ch10 import batch_sizes, schedules
from .ch11 import momentum_map, race
from .ch12 import decision_boundary, sigmoid_by_hand, two_losses
from .ch13 import learn_curve, several_starts
from .ch14 import own_hill, own_table, sick_runs
