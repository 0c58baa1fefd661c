"""Chapter 06's scene (line, path and cost curve; 97 points, 500 steps) drawn in other ways.

Each gets the same slider, the same size of picture and the same gd.descend.
"""

import io
import timeit

import ipywidgets as widgets
import numpy as np
from PIL import Image

import gd_helpers as gd

x, y = gd.datasets.population_profit()
hill = gd.LeastSquares(gd.with_ones(x), y)
ends, steps = np.array([4.0, 23.0]), np.arange(501)
across, up = np.linspace(-8, 4, 90), np.linspace(-0.5, 2.5, 90)
heights = np.log(hill.cost(np.reshape(np.meshgrid(across, up), (2, -1)))).reshape(90, 90)
NAMES = [
    ("Synthetic towns", "population (10,000s)", "profit ($10,000s)"),
    ("The cost map", "intercept θ₀", "slope θ₁"),
    ("The cost curve", "step", "cost J"),
]


def curves(alpha):
    run = gd.descend(hill, [0, 0], alpha, 500)
    return (ends, run.theta[0] + run.theta[1] * ends), run.path.T, (steps, run.costs)


def rate():
    rates = gd.live.ladder(1e-4, 0.02)
    return widgets.SelectionSlider(options=rates, value=0.01, description="α")


def with_slider(update, picture):
    slider = rate()
    slider.observe(lambda change: update(change.new), "value")
    update(slider.value)
    return widgets.VBox([slider, picture]).add_class("rival")


def empty():
    """No mathematics and no drawing: swap one ready-made 8 × 8 picture for another."""
    image, frames = widgets.Image(format="png"), {}
    for shade, alpha in enumerate(rate().options):
        Image.new("L", (8, 8), shade).save(png := io.BytesIO(), "png")
        frames[alpha] = png.getvalue()
    return with_slider(lambda alpha: setattr(image, "value", frames[alpha]), image)


def matplotlib_scene(plt, alpha):
    figure, axes = plt.subplots(1, 3, figsize=(9, 3.2), dpi=100)
    figure.subplots_adjust(0.07, 0.14, 0.98, 0.91, wspace=0.35)
    axes[0].plot(x, y, ".")
    axes[1].contourf(across, up, heights, 11)
    axes[1].contour(across, up, heights, 11, linewidths=0.6)
    axes[1].plot(*hill.minimum, "*")
    axes[2].axhline(hill.cost(hill.minimum), linestyle="--")
    axes[2].set_ylim(4, 35)
    for ax, (title, xlabel, ylabel) in zip(axes, NAMES, strict=True):
        ax.set(title=title, xlabel=xlabel, ylabel=ylabel)
    return figure, [ax.plot(*xy)[0] for ax, xy in zip(axes, curves(alpha), strict=True)]


def interact():
    import matplotlib.pyplot as plt

    plt.switch_backend("inline")

    def update(alpha):
        matplotlib_scene(plt, alpha)
        plt.show()

    return widgets.interactive(update, alpha=rate()).add_class("rival")


def ipympl():
    import matplotlib.pyplot as plt

    plt.switch_backend("ipympl")
    with plt.ioff():
        figure, lines = matplotlib_scene(plt, 0.01)

    def update(alpha):
        for line, xy in zip(lines, curves(alpha), strict=True):
            line.set_data(*xy)
        figure.canvas.draw_idle()

    return with_slider(update, figure.canvas)


def plotly():
    from plotly import graph_objects as go
    from plotly.subplots import make_subplots

    figure = go.FigureWidget(make_subplots(1, 3))
    figure.update_layout(width=900, height=320, showlegend=False, margin=dict.fromkeys("lrtb", 20))
    figure.add_scatter(x=x, y=y, mode="markers", row=1, col=1)
    figure.add_contour(x=across, y=up, z=heights, showscale=False, row=1, col=2)
    for column in 1, 2, 3:
        figure.add_scatter(mode="lines", row=1, col=column)

    def update(alpha):
        with figure.batch_update():
            for line, xy in zip(figure.data[2:], curves(alpha), strict=True):
                line.x, line.y = xy

    return with_slider(update, figure)


def bqplot():
    import bqplot as bq

    figures, lines = [], []
    for panel, view in enumerate(
        [((4, 23), (-5, 25)), ((-8, 4), (-0.5, 2.5)), ((0, 500), (4, 35))]
    ):
        scales = {k: bq.LinearScale(min=v[0], max=v[1]) for k, v in zip("xy", view, strict=True)}
        lines.append(bq.Lines(scales=scales))
        behind = []
        if panel == 0:
            behind = [bq.Scatter(x=x, y=y, scales=scales)]
        if panel == 1:  # bqplot has no contours
            coloured = {**scales, "color": bq.ColorScale()}
            behind = [bq.HeatMap(x=across, y=up, color=heights, scales=coloured)]
        axes = [bq.Axis(scale=scales["x"]), bq.Axis(scale=scales["y"], orientation="vertical")]
        size = {"width": "270px", "height": "320px"}
        figures.append(bq.Figure(marks=[*behind, lines[-1]], axes=axes, layout=size))

    def update(alpha):
        for line, xy in zip(lines, curves(alpha), strict=True):
            with line.hold_sync():
                line.x, line.y = xy

    return with_slider(update, widgets.HBox(figures))


def at_its_costliest(explorer):
    """Not a rival: set each control of one of ours to whichever value takes longest to draw."""

    def frame_time(value):
        explorer.set(**{name: value})
        return min(
            timeit.repeat(
                lambda: (explorer.scene.redraw(explorer.values), explorer.picture()),
                number=1,
                repeat=2,
            )
        )

    for name, control in explorer.controls.items():
        spread = np.unique(np.linspace(0, len(control.values) - 1, 7).astype(int))
        explorer.set(**{name: max((control.values[i] for i in spread), key=frame_time)})
    return explorer
