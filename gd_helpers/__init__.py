"""Hills, ways down them, and pictures of the walk. `docs/reference.md` lists the public names."""

from . import datasets, explorers, landscapes, live, plots
from .descent import descend, end_points
from .hills import Hill, finite_difference
from .least_squares import LeastSquares, exact_least_squares, with_ones
from .methods import plain
from .notebook import plot_costs, source
from .run import Run
from .sampling import constant, inverse_decay, step_decay, stochastic
from .scaling import Scaler
from .stopping import small_change, small_gradient, small_step
from .logistic import Logistic, sigmoid
