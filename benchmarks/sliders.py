"""From key press or click to new picture, in real JupyterLab and Chromium. Run it alone.

python benchmarks/sliders.py              chapter 06's scene against its rivals, then every explorer
python benchmarks/sliders.py scene        the scene alone
python benchmarks/sliders.py basins ...   these explorers
"""

import sys
from pathlib import Path
from statistics import median

import numpy as np

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))
from browser import jupyter, slider  # noqa: E402
from driving import EXPLORERS  # noqa: E402

STOPWATCH = (HERE / "stopwatch.js").read_text()
SETUP = f"import sys; sys.path.insert(0, {str(HERE)!r}); import rivals, gd_helpers as gd"
ROUNDS = 12  # the scene's contenders take turns, so that a slow spell hits them all


def show(lab, call):
    """Run `call` as the only output in the notebook, and return its element."""
    model = f"{lab.PANEL}.content.widgets[1].model.sharedModel"
    lab.page.evaluate(f"call => {model}.setSource(call)", call)
    lab.run_all()
    root = lab.page.locator(".rival, .gd-explorer").first
    root.wait_for()
    lab.page.wait_for_timeout(700)
    return root


def wait(page, root, act, settle=0):
    """Milliseconds from `act` to the new picture, or None if it does not change.

    Rivals that draw in several goes are given time to `settle`, and timed to the last.
    """
    root.evaluate(STOPWATCH)
    act()
    page.wait_for_timeout(90)  # stay off the processor while the frame is made
    for _ in range(8):
        if page.evaluate("stopwatch.changed.length"):
            page.wait_for_timeout(settle)
            acted, changed = page.evaluate("[stopwatch.acted, stopwatch.changed]")
            return changed[-1 if settle else 0] - acted[0]
        page.wait_for_timeout(60)
    return None


def presses(page, root, handle, count, settle=0):
    """Walk along the slider to values not yet visited, so that no cache can help."""
    handle.focus()
    now, top = (float(handle.get_attribute(f"aria-value{part}")) for part in ("now", "max"))
    room = int(max(now, top - now))
    keys = ["ArrowLeft", "ArrowRight"][:: 1 if now > top - now else -1]
    times = [
        wait(page, root, lambda i=i: page.keyboard.press(keys[i // room % 2]), settle)
        for i in range(count)
    ]
    return [time for time in times if time]


def scene(lab, rivals):
    calls = {"ours": "gd.explorers.fit_by_descent()"} | {n: f"rivals.{n}()" for n in rivals}
    times = {name: [] for name in calls}
    for _ in range(ROUNDS):
        for name, call in calls.items():
            root = show(lab, call)
            settle = 150 * (name in ("ipympl", "plotly", "bqplot"))
            times[name].append(median(presses(lab.page, root, slider(root, "α"), 11, settle)))
    print("\n| Chapter 06's scene | ms | ÷ ours | Rounds slower than ours |")
    print("|---|---|---|---|")
    for name, rounds in times.items():
        ratios = np.divide(rounds, times["ours"])  # within a round, since the machine drifts
        row = f"{name} | {median(rounds):.1f} | {median(ratios):.2f} | {(ratios > 1).sum()}"
        print(f"| {row} |", flush=True)
    return {name: median(rounds) for name, rounds in times.items()}


def every_input(page, root, count):
    """{input: median ms} for each slider, the picture, Step, each button and each choice."""

    def click(element, x=0.5, y=0.5):
        box = element.bounding_box()
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        page.wait_for_timeout(20)
        return wait(page, root, lambda: (page.mouse.down(), page.mouse.up()))

    times = {}
    for control in root.locator(".widget-slider:visible").all():
        handle = control.locator(".noUi-handle")
        times[control.locator("label").inner_text()] = presses(page, root, handle, count)
    for picture in root.locator(".gd-draggable").all():
        for x in 0.2, 0.5, 0.8:  # until we find a panel that takes clicks
            if click(picture, x, 0.3):
                times["click"] = [click(picture, x + i / 60, 0.4 + i / 40) for i in range(1, count)]
                break
    for button in root.locator(".gd-controls > button, .gd-player button:text('Step')").all():
        if button.is_visible():
            times[button.inner_text()] = [click(button) for _ in range(count)]
    for choice in root.locator(".gd-choice:visible").all():
        for option in choice.locator("button:not(.mod-active)").element_handles():
            times[option.inner_text().strip()] = [click(option)]
    return {name: median(filter(None, ms)) for name, ms in times.items() if any(ms)}


def play(page, root):
    """The longest gap between frames as a multiple of the usual one, and frames after Pause."""
    if not root.locator(".gd-player:visible").count():
        return "–"
    root.get_by_role("button", name="Reset").click()
    root.get_by_role("button", name="Play").click()
    page.wait_for_timeout(100)
    root.evaluate(STOPWATCH)
    page.wait_for_timeout(1200)
    root.locator(".gd-player button").nth(3).click()
    page.wait_for_timeout(250)
    # Go by the report: a walker that has arrived draws the same picture at every step.
    acted, changed = page.evaluate("[stopwatch.acted, stopwatch.reported]")
    gaps = np.diff([time for time in changed if time < acted[0]])
    return f"{np.max(gaps) / np.median(gaps):.1f}×, {sum(t > acted[0] + 100 for t in changed)}"


def fast_drag(lab):
    page, root = lab.page, show(lab, "gd.explorers.fit_by_descent()")
    box = slider(root, "step").bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + 8)
    root.evaluate(STOPWATCH)
    page.mouse.down()
    page.mouse.move(root.bounding_box()["x"], box["y"] + 8, steps=100)
    page.mouse.up()
    page.wait_for_timeout(250)  # less than the rest before the sharp frame
    acted, changed = page.evaluate("[stopwatch.acted, stopwatch.changed]")
    assert "step 0" in root.locator(".gd-report").inner_text()
    late = sum(time > acted[-1] for time in changed)
    print(f"\nA drag of 100 moves drew {len(changed)} frames, {late} of them after the last move.")


def explorers(lab, names, interact):
    print("\n| Explorer | Typical input, ms | ÷ empty | Slowest input | ms | Play |")
    print("|---|---|---|---|---|---|")

    def round_trips():
        root = show(lab, "rivals.empty()")
        return presses(lab.page, root, slider(root, "α"), 10)

    rows = []
    for name in names:
        call, before = f"gd.explorers.{name}()", round_trips()
        times = every_input(lab.page, show(lab, call), 5)
        typical, empty = median(times.values()), median(before + round_trips())
        root = show(lab, f"rivals.at_its_costliest({call})")
        times |= {f"{k}, costliest": ms for k, ms in every_input(lab.page, root, 3).items()}
        slowest = max(times, key=times.get)
        rows.append((typical, typical / empty, times[slowest]))
        row = f"{name} | {typical:.0f} | {typical / empty:.2f} | {slowest} | {times[slowest]:.0f}"
        print(f"| {row} | {play(lab.page, show(lab, call))} |", flush=True)
    typical, over_empty, _ = np.median(rows, axis=0)
    print(f"\nMedian: {over_empty:.2f} × empty, {interact / typical:.1f}× faster than interact.")
    print(f"The slowest input: {np.max(rows, axis=0)[2] / interact:.2f} of interact's time.")


if __name__ == "__main__":
    names = [name for name in sys.argv[1:] or EXPLORERS if name != "scene"]
    whole = len(sys.argv) == 1 or "scene" in sys.argv
    with jupyter() as lab:
        lab.open_cells(SETUP, "")
        times = scene(lab, ["empty", "interact", *["ipympl", "plotly", "bqplot"] * whole])
        fast_drag(lab)
        if names:
            lab.open_cells(SETUP, "")
            explorers(lab, names, times["interact"])
