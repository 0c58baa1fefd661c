"""Say in plain words how a run ended, claiming no more than the run shows."""

from .ground import CLOSE
from .judge import judge
from .sentences import Verdict
