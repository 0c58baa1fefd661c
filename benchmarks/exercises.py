"""How long a check takes, for every coding exercise: its solution, and each listed mistake."""

from timeit import repeat

from gd_helpers.exercises.catalogue import every_exercise
from gd_helpers.exercises.coding import Code

times = {}
for exercise in every_exercise():
    if isinstance(exercise, Code):
        unknown = [lambda *inputs: 12345.0]  # matches no mistake, so it is compared with them all
        for answer in [exercise.answer, *(m.function for m in exercise.mistakes), *unknown]:
            best = min(repeat(lambda e=exercise, a=answer: e.check(a), number=1, repeat=3))
            times[exercise.name] = max(best, times.get(exercise.name, 0))

slowest = max(times, key=times.get)
print(f"{len(times)} exercises; the slowest check is {slowest}, {1000 * times[slowest]:.0f} ms")
