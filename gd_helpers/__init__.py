"""Hills, ways down them, and pictures of the walk. `docs/reference.md` lists the public names."""

from . import datasets, explorers, landscapes, live, plots
from .accelerated import adam, backtracking, momentum, nesterov, rmsprop
from .descent import descend, end_points
from .effort import descend_on_budget
from .exercises import exercise, progress
from .explorers.any_hill import explore
from .forecast import fewest_steps
from .hills import Hill, finite_difference
from .least_squares import LeastSquares, exact_least_squares, with_ones
from .logistic import Logistic, sigmoid
from .methods import plain
from .network import Network
from .notebook import plot_costs, source
from .run import Run
from .sampling import constant, inverse_decay, step_decay, stochastic
from .scaling import Scaler
from .stopping import small_change, small_gradient, small_step
from .tables import NoBestFit, fit, read_table
