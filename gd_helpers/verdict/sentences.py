"""What a verdict can say."""

from functools import partial
from typing import NamedTuple


class Verdict(NamedTuple):
    outcome: str
    sentence: str


converged, descending, bouncing, diverging, stalled = (
    partial(Verdict, outcome)
    for outcome in ["converged", "still descending", "bouncing", "diverging", "stalled"]
)

BEGAN_THERE = converged("The walker began at a minimum.")
ARRIVED = converged("The walker reached a minimum.")
CREPT_IN = converged("The walker reached a minimum, with no overshoot.")
SWUNG_IN = converged("The walker reached a minimum, overshooting on the way.")

NOT_STARTED = descending("The walker has not taken a step yet.")
FALLING = descending("The cost is falling, and the walker is not yet at a minimum.")
ZIGZAG = descending("The walker overshoots from side to side, but the cost falls.")
SETTLING = descending("The walker swings to and fro, but the swings will die away.")
UNEVEN = descending("The cost rises at times, but the walker is gaining ground.")
TOO_SOON = descending("The cost has not fallen steadily; it is too soon to say more.")
PASSING = descending("The walker is on level ground, but has not come to rest.")

REPEATING = bouncing("The walker jumps from side to side, and the jumps do not shrink.")
SWINGING = bouncing("The cost goes up and down, with no clear progress.")
NOISE = bouncing("This is the noise floor: each batch pulls its own way. A smaller α lowers it.")
WILD = bouncing("Some batches throw the cost far above its start. Try a smaller α.")

OVERFLOW = diverging("The numbers grew too large to hold. Try a smaller α.")
NO_BOTTOM = diverging("The cost fell until it overflowed: this way has no bottom.")
OFF_THE_HILL = diverging("The next step lands where the hill is not defined.")
GROWING = diverging("Each overshoot is larger than the last. Try a smaller α.")
CLIMBING = diverging("The cost is above where it began, and growing.")
THROWN = diverging("The batches throw the cost far above its start. Try a smaller α.")

PLATEAU = stalled("The ground is almost level here, but it is lower further on.")
FROZEN = stalled("The steps are too small to move the walker, though the ground slopes.")


def stuck_on(spot: str) -> Verdict:
    return stalled(f"The slope has all but vanished, but this is a {spot}.")


def stopped_short(distance: float | None) -> Verdict:
    gap = "" if distance is None else f", which is {distance:.2g} away"
    return stalled(f"The stopping rule fired short of a minimum{gap}.")
