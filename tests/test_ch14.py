"""Chapter 14: any hill, any table, the sick runs, and the claims in the prose."""

import gc
import html
import math
import re
import weakref
from datetime import datetime

import numpy as np
import pandas as pd
import pytest
from browser import jupyter, needs_chromium
from driving import extremes, plotted, words
from ipywidgets.widgets import widget
from matplotlib.font_manager import fontManager
from scipy.optimize import minimize

import gd_helpers as gd
from gd_helpers.explorers import lettering

BIRDS = gd.datasets.penguins()


def bowl(t):
    return t[0] ** 2 + 5 * t[1] ** 2


def metal(radius):
    return 2 * math.pi * radius**2 + 660 / radius


def last_theta(explorer):
    end = plotted(explorer, 0, "path")[-1]
    return end[0] if "start" in explorer.controls else end


def view(explorer):
    ax = explorer.scene.sheets[0].ax
    return np.array([ax.get_xlim(), ax.get_ylim()][: 1 if "start" in explorer.controls else 2])


# ---- Any hill

MINIMA = {
    "quartic": (lambda t: t**4 - t, 2.0, 0.25 ** (1 / 3)),
    "bowl": (bowl, [3, 1], [0, 0]),
    "if": (lambda t: t * t / 2 if abs(t) < 1 else abs(t) - 0.5, 5, 0),
    "log": (lambda t: t * math.log(t), 2, 1 / math.e),
    "sqrt": (lambda t: -np.sqrt(1 - t[0] ** 2 - t[1] ** 2), [0.6, 0.6], [0, 0]),
    "huge": (lambda t: (t - 1e12) ** 2, 0, 1e12),
    "tiny": (lambda t: math.sin(1e6 * t), 1e-7, -math.pi / 2e6),
    "atoms": (
        lambda r: 1e-21 * ((3e-10 / r) ** 12 - (3e-10 / r) ** 6),
        5e-10,
        3e-10 * 2 ** (1 / 6),
    ),
    "list of one": (lambda t: (t[0] - 3) ** 2, [0], 3),
}


@pytest.mark.parametrize("name", MINIMA)
def test_defaults_reach_the_minimum_and_show_it(name):
    cost, start, minimum = MINIMA[name]
    explorer, journey = gd.explore(gd.Hill(cost), start), np.abs(np.subtract(start, minimum)).max()
    assert explorer.reports[0].headline == "Converged."
    assert last_theta(explorer) == pytest.approx(minimum, abs=1e-3 * journey)
    low, high = view(explorer).T
    assert np.all((low < minimum) & (minimum < high) & (high - low < 8 * journey))
    explorer.set(alpha=explorer.controls["alpha"].values[0])
    assert explorer.reports[0].headline == "Still descending."


@pytest.mark.parametrize(
    "cost", [lambda t: 3 * t, lambda t: math.exp(-t), math.log, lambda t: -t * t]
)
def test_a_hill_with_no_minimum_is_drawn_nearby_and_never_converges(cost):
    explorer = gd.explore(gd.Hill(cost), 1)
    assert explorer.reports[0].headline == "Still descending."
    assert 1 < np.ptp(view(explorer)) < 20


def test_other_valleys_are_in_view_and_the_default_does_not_bounce():
    explorer = gd.explore(gd.Hill(gd.landscapes.bumpy().cost), 5)
    assert view(explorer)[0, 0] < -5 and explorer.reports[0].headline == "Converged."


def test_undefined_ground_is_hatched_and_a_start_there_is_explained():
    explorer = gd.explore(gd.Hill(math.sqrt), 4)
    assert explorer.scene.sheets[0].ax.patch.get_hatch()
    explorer.set(start=-1)
    assert "Off the hill." in words(explorer)
    assert all("nan" not in words(explorer) for _ in extremes(explorer))


def test_least_squares_has_its_limit_marked():
    x, y = gd.datasets.population_profit()
    X = gd.with_ones(x)
    explorer = gd.explore(gd.LeastSquares(X, y), [0, 0])
    slider = explorer.controls["alpha"]
    (limit,) = [alpha for alpha in slider.values if "limit" in slider.text(alpha)]
    assert limit == pytest.approx(2 / np.linalg.eigvalsh(X.T @ X / len(y))[-1])
    assert slider.value < limit < slider.values[-1] and "stable for" in words(explorer)
    explorer.set(method="Adam")
    assert "stable for" not in words(explorer)


def test_view_rates_and_steps_can_be_set():
    hill = gd.Hill(bowl)
    explorer = gd.explore(hill, [3, 1], 0.03, 5, view=((-4, 4), (-2, 2)), alphas=(0.007, 0.7))
    assert view(explorer).tolist() == [[-4, 4], [-2, 2]]
    lowest, *_, highest = explorer.controls["alpha"].values
    assert (lowest, highest) == (0.007, 0.7)
    assert last_theta(explorer) == pytest.approx([3 * 0.94**5, 0.7**5])
    assert vars(hill) == vars(gd.Hill(bowl))


def test_any_method_can_be_picked():
    def by_signs(hill, theta, alpha, shrink):
        while True:
            theta, alpha = theta - alpha * np.sign(hill.gradient(theta)), alpha * shrink
            yield theta

    hill = gd.Hill(bowl)
    explorer = gd.explore(hill, [3, 1], 0.02, 3, by_signs, shrink=0.5)
    assert explorer.values["method"] == "Your by_signs"
    assert last_theta(explorer) == pytest.approx([2.965, 0.965])
    for name in "Plain", "Momentum", "Nesterov", "RMSProp", "Adam", "Backtracking":
        explorer.set(method=name)
        run = gd.descend(hill, [3, 1], 0.02, 3, getattr(gd, name.lower()))
        assert plotted(explorer, 0, "path") == pytest.approx(run.path)


@pytest.mark.parametrize(
    ("cost", "gradient", "start", "said"),
    [
        (bowl, lambda t: [2 * t[0], 5 * t[1]], [3, 1], r"gives \(6, 5\).*measure \(6, 10\).*θ₁"),
        (lambda t: t**2, lambda t: -2 * t, 1, "gives −2.*measure 2.*sign is reversed"),
        (lambda t: t**2, lambda t: t**2, 2, "wrong"),  # right at the start, and nowhere else
        (lambda t: 1e-9 * t**2, lambda t: 2.02e-9 * t, 1, "wrong"),
        (lambda t: max(t, 0), lambda t: float(t > 0), 0, "matches"),
        (lambda t: t**3, lambda t: 3 * t**2, 0, "matches"),
        (lambda t: 1e9 + t * math.log(t), lambda t: math.log(t) + 1, 2, "matches"),
    ],
)
def test_a_supplied_gradient_is_checked(cost, gradient, start, said):
    assert re.search(said, words(gd.explore(gd.Hill(cost, gradient), start, steps=5)))


@pytest.mark.parametrize(
    ("hill", "start", "options", "said"),
    [
        (gd.Hill(sum), [1, 2, 3], {}, "one or two parameters, but this one has 3"),
        (gd.LeastSquares(*gd.datasets.five_points()), [0, 0], {}, "has 3"),
        (bowl, [1, 1], {}, "Wrap a function"),
        (gd.Hill(bowl), 1, {}, "one number for each parameter"),
        (gd.Hill(math.log), -1, {}, "fails at start"),
        (gd.Hill(abs), 1, {"view": (2, 3)}, "outside view"),
        (gd.Hill(bowl), [1, 1], {"view": (0, 3)}, "bottom, top"),
        (gd.Hill(abs), 1, {"alphas": (1, 0.1)}, "the lower first"),
        (gd.Hill(abs), 1, {"alphas": (0, 1)}, "above 0"),
        (gd.Hill(abs), 1, {"method": "adam"}, "method must be a function"),
    ],
)
def test_bad_input_is_explained(hill, start, options, said):
    with pytest.raises((TypeError, ValueError), match=said):
        gd.explore(hill, start, **options)


def test_the_well():
    best = minimize(lambda w: sum(math.dist(w, h) for h in [(0, 0), (4, 0), (1, 3)]), [2, 2])
    assert last_theta(gd.explorers.own_hill()) == pytest.approx(best.x, abs=1e-3)


# ---- Any table


@pytest.fixture
def explorer():
    made = gd.explorers.own_table()
    yield made
    made.close()


def message(explorer):
    return html.unescape(explorer.chooser.message.value)


def upload(explorer, text, name="mine.csv"):
    content = memoryview(text.encode())
    file = {"name": name, "type": "", "size": len(content), "last_modified": datetime.now()}
    explorer.chooser.upload.value = [file | {"content": content}]


def test_penguins_scaled_and_raw(explorer):
    x, y = BIRDS["flipper_length_mm"], BIRDS["body_mass_g"]
    line = np.polynomial.Polynomial.fit(x, y, 1)
    ends, heights = plotted(explorer, 0, "fit").T
    assert heights == pytest.approx(line(ends), rel=1e-5)
    assert plotted(explorer, 2, "residuals") == pytest.approx(np.c_[x, line(x) - y], abs=0.05)

    explorer.set(scaling="raw", alpha=2e-5)
    X, theta = gd.with_ones(x), np.zeros(2)
    for _ in range(200):
        theta -= 2e-5 * X.T @ (X @ theta - y) / len(y)
    cost = plotted(explorer, 1, "costs")[-1, 1]
    assert cost == pytest.approx(np.mean((X @ theta - y) ** 2) / 2)
    assert cost == pytest.approx(np.mean((line(x) - y) ** 2), rel=0.05)  # twice the lowest
    assert np.corrcoef(x, X @ theta - y)[0, 1] < -0.5  # the residuals still slope


def test_choosing_columns(explorer):
    explorer.chooser.features.value = (0, 1)
    explorer.chooser.target.value = 2
    X = gd.with_ones(np.c_[BIRDS["bill_length_mm"], BIRDS["bill_depth_mm"]])
    y = BIRDS["flipper_length_mm"]
    expected = np.c_[y, X @ np.linalg.lstsq(X, y)[0]]
    assert plotted(explorer, 0, "predictions") == pytest.approx(expected, rel=1e-4)
    explorer.chooser.target.value = 0  # which was a feature
    assert re.search("bill_length_mm = [^×]* × bill_depth_mm, where J", words(explorer))


def test_an_upload_is_read_noted_and_let_go(explorer):
    live, table = len(widget._instances), weakref.ref(explorer._table)
    upload(explorer, "size;price\n1,5;4\n2,5;6\n?;7\n4,5;10\n")
    assert "price = 1 + 2 × size" in words(explorer)
    assert "decimal" in message(explorer) and "Left out 1 row" in message(explorer)
    assert explorer.chooser.upload.value == ()
    gc.collect()
    assert len(widget._instances) <= live and table() is None


def test_errors_are_shown_and_the_picture_is_kept(explorer, tmp_path):
    before = explorer.picture().tobytes()
    for text, said in [
        ("", "empty"),
        ("a,b\nx,1\ny,2\n", "numeric columns"),
        ("a,b\n1,2\n1,3\n1,5\n", "'a' is constant"),
        ("a,b\n1,2\n2,3\noops,5\n4,7\n", "'oops'"),
    ]:
        upload(explorer, text)
        assert said in message(explorer) and "still shows body_mass_g" in message(explorer)
    explorer.chooser.path.value = f'"{tmp_path / "late.csv"}"'
    assert "There is no file 'late.csv'" in message(explorer)
    assert explorer.picture().tobytes() == before
    (tmp_path / "late.csv").write_text("1 3\n2 5\n4 9\n")
    explorer.chooser.open.click()
    assert "column 1 = 1 + 2 × column 0" in words(explorer) and "alert" not in message(explorer)


def test_a_file_opens_on_columns_with_no_stray_word(explorer):
    upload(explorer, "hours,sleep,score,age\n1,9,41,20\n2,7,55,21\nsix,5,74,old\n8,7,88,30\n")
    assert "score =" in words(explorer) and "× sleep" in words(explorer)
    assert "'six'" in message(explorer) and "alert" not in message(explorer)


def test_each_sick_run_arrives_untreated():
    explorer = gd.explorers.sick_runs()
    explorer.set(case="B", times=30, slopes="measured")
    explorer.controls["case"].value = "C"
    assert "α = 0.004" in words(explorer) and explorer.values["slopes"] == "as written"


def test_closing_leaves_no_widgets():
    before = set(widget._instances)
    gd.explorers.own_table().close()
    assert set(widget._instances) <= before


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("fonts", ["all", "only matplotlib's"])
def test_names_appear_as_typed_or_by_a_readable_label(fonts, monkeypatch, request):
    if fonts != "all":
        own = [font for font in fontManager.ttflist if "mpl-data" in font.fname]
        monkeypatch.setattr(fontManager, "ttflist", own)
    lettering._families_for.cache_clear()
    request.addfinalizer(lettering._families_for.cache_clear)
    odd = r"$\oops$ <b>"
    explorer = gd.explorers.own_table({odd: [1, 2, 4], "月租": [3, 5, 8]})
    ax = explorer.scene.sheets[0].ax
    assert explorer.picture() and ax.get_xlabel() == odd
    assert html.escape(odd) in explorer.report and "月租 = " in words(explorer)
    if fonts == "all" and any("CJK" in font.name for font in fontManager.ttflist):
        assert ax.get_ylabel() == "月租"
    elif fonts != "all":
        assert ax.get_ylabel() == "column 2" and "“月租”" in message(explorer)


def test_a_large_table_is_fitted_whole_and_drawn_in_part():
    x, noise = np.random.default_rng(0).normal(size=(2, 50_000))
    y = 1e9 + 3 * x + noise
    y[123] += 40
    explorer = gd.explorers.own_table(pd.DataFrame({"x": x, "y": y}))
    errors = np.polynomial.Polynomial.fit(x, y, 1)(x) - y
    residuals = plotted(explorer, 2, "residuals")[:, 1]
    assert len(residuals) == 400 and residuals.min() == pytest.approx(errors[123], abs=1e-3)
    assert explorer.reports[0].headline == "Converged."
    explorer.set(alpha=0.05)  # θ is right to four digits, and the line misses every point
    assert explorer.reports[0].headline == "Still descending."


@needs_chromium
def test_upload_in_jupyterlab_up_to_the_stated_limit(tmp_path):
    rows = "".join(f"{i % 97},{2 * (i % 97) + 1},{'z' * 990}\n" for i in range(10_000))
    file = tmp_path / "big.csv"
    file.write_text("$a$ <b>,$月租$,padding\n" + rows, encoding="utf-8")
    assert 9.95e6 < file.stat().st_size <= 10e6
    with jupyter() as lab:
        lab.open_cells("import gd_helpers as gd\ngd.explorers.own_table()")
        lab.run_all()
        shown = lab.explorer("own_table")
        with lab.page.expect_file_chooser() as dialog:
            shown.get_by_text("Upload, at most 10 MB").click()
        dialog.value.set_files(file)
        shown.get_by_text("$月租$ = 1 + 2 × $a$ <b>").wait_for()
        assert shown.locator("select[multiple] option").count() == 1
        assert shown.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)")


# ---- The sick runs, and the prose


def test_sick_runs_answer_the_experiments():
    explorer = gd.explorers.sick_runs()

    def share_left(**settings):
        explorer.set(**{"times": 1, "slopes": "as written", **settings})
        costs = plotted(explorer, 1, "costs")[:, 1]
        return costs[-1] / costs[0]

    assert share_left(case="A") > 1 > 0.02 > share_left(times=0.1)
    assert min(share_left(case="B"), share_left(times=0.1), share_left(times=0.01)) > 1
    assert 1 > share_left(slopes="measured") > 0.3 > 1e-4 > share_left(slopes="measured", times=30)
    assert 1 > share_left(case="C") > 0.5 > 1e-4 > share_left(times=50)
    assert share_left(case="D") == pytest.approx(share_left(slopes="measured"))
    assert share_left(times=1.5) > 1 > share_left(times=0.3) > share_left()

    steps = np.array([0, 1, 2, 3, 4, 20, 40])
    path, costs = plotted(explorer, 0, "path")[steps], plotted(explorer, 1, "costs")[steps, 1]
    assert path == pytest.approx(np.c_[-4 * 0.992**steps, (-0.6) ** steps])
    printed = re.findall(r"-?\d+\.\d\d", gd.exercise("diagnose").question.replace("−", "-"))
    assert np.array(printed, float) == pytest.approx(np.r_[path.T.ravel(), costs], abs=0.005)


def test_the_tin_and_the_paddock():
    tin = gd.explore(gd.Hill(metal), 8, view=(1, 9))
    assert last_theta(tin) == pytest.approx((165 / math.pi) ** (1 / 3), rel=1e-4)
    assert plotted(gd.explore(gd.Hill(metal), -2), 1, "costs")[:, 1].max() < 0
    paddock = gd.explore(gd.Hill(lambda w: gd.exercise("paddock").answer(w, 100)), 5)
    assert plotted(paddock, 0, "path")[-1] == pytest.approx([25, -1250], rel=1e-4)


def test_the_wrong_gradient_still_lowers_the_cost():
    explorer = gd.explore(gd.Hill(bowl, lambda t: [2 * t[0], 5 * t[1]]), [3, 1])
    assert np.all(np.diff(plotted(explorer, 1, "costs")[:, 1]) < 0)


def test_claims_about_the_penguins():
    length, depth, mass = (BIRDS[n] for n in ("bill_length_mm", "bill_depth_mm", "body_mass_g"))
    theta = np.linalg.lstsq(gd.with_ones(np.c_[length, depth]), BIRDS["flipper_length_mm"])[0]
    task = gd.exercise("fit_a_table")
    assert task.answer == pytest.approx(theta @ [1, 45, 15], rel=1e-5)
    assert "swapped" in task.judge(theta @ [1, 15, 45]).message
    assert "intercept" in task.judge(theta @ [0, 45, 15]).message

    errors, gentoo = (
        np.polyval(np.polyfit(depth, mass, 1), depth) - mass,
        BIRDS["species"] == "Gentoo",
    )
    assert (
        np.polyfit(depth, mass, 1)[0] < 0
        and errors[gentoo].mean() < -400 < 200 < errors[~gentoo].mean()
    )
    assert depth[gentoo].mean() < depth.mean() and mass[gentoo].mean() > mass.mean()
    for species in set(BIRDS["species"]):
        kind = BIRDS["species"] == species
        assert np.polyfit(depth[kind], mass[kind], 1)[0] > 0
