import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.linear_model import LinearRegression, LogisticRegression

import gd_helpers as gd
from gd_helpers.tables import NoBestFit, fit, prepare, read_table

HOUSES = ["X2 house age", "X3 distance to the nearest MRT station"]
LONGLEY = [-3482258.63459582, 15.0618722713733, -0.035819179292591, -2.02022980381683]
LONGLEY += [-1.03322686717359, -0.0511041056535807, 1829.15146461355]
ANSWERS = {
    "ex1data1.txt": (1, [0], [-3.8957808783, 1.1930336442]),
    "ex1data2.txt": (2, None, [89597.909543, 139.210674, -8738.019112]),
    "ex2data1.txt": (2, None, [-25.1613336, 0.2062317, 0.2014716]),
    "Norris.dat": ("y", None, [-0.262323073774029, 1.00211681802045]),
    "Longley.dat": ("y", None, LONGLEY),
    "GPA.csv": ("univ_GPA", None, [1.096823282, 0.6748299034]),
    "Advertising.csv": ("Sales", None, [2.938889369, 0.04576464546, 0.1885300169, -0.001037493042]),
    "Auto.csv": ("mpg", "horsepower", [39.93586102, -0.1578447334]),
    "ex0.txt": (2, None, [3.007743243, 0, 1.695322642]),
    "LabeledTianjinRentHouseInfo.csv": ("月租", ["面积"], [1103.560276, 1.082700454]),
    "real_estate_valuation.xlsx": (
        "Y house price of unit area",
        HOUSES,
        [49.88558576, -0.2310265835, -0.007208620143],
    ),
}


def numbers(model):
    return [model.intercept, *model.coefficients]


@pytest.fixture
def houses():
    random = np.random.default_rng(0)
    area, rooms = random.uniform(40, 200, 30), random.integers(1, 6, 30)
    price = 5000 + 120 * area - 300 * rooms
    return pd.DataFrame({"area": area, "rooms": rooms, "town": "Leeds", "price": price})


@pytest.mark.parametrize("file", ANSWERS)
def test_reference_answers(reference_data, file):
    target, features, expected = ANSWERS[file]
    table = read_table(reference_data / file)
    model = fit(table, target, features, classify=file == "ex2data1.txt")
    np.testing.assert_allclose(numbers(model), expected, rtol=3e-7)
    assert model.run.outcome == "converged"


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scikit_learn_on_any_scale(seed):
    random = np.random.default_rng(seed)
    n = random.integers(1, 7)
    Z = random.normal(size=(60, n)) + random.normal(size=(60, 1)) * 10 ** random.uniform(-1, 3)
    y = (Z @ random.normal(size=n) + random.normal(size=60)) * 10.0 ** random.integers(-9, 9)
    scales = 10.0 ** random.integers(-8, 8, n)
    model = fit(np.column_stack([Z * scales, y]), target=n)
    theirs = LinearRegression().fit(Z, y)
    np.testing.assert_allclose(numbers(model), [theirs.intercept_, *theirs.coef_ / scales], 1e-6)
    assert model.run.outcome == "converged"


def test_every_row_of_a_long_table_counts_the_same():
    x = np.linspace(0, 3, 40_000)
    slope, intercept = np.polyfit(x, np.exp(x), 1)
    model = fit({"x": x, "y": np.exp(x)}, "y")
    np.testing.assert_allclose(numbers(model), [intercept, slope], rtol=1e-9)
    assert model.run.costs[0] == pytest.approx(np.mean(np.exp(x) ** 2) / 2)


def test_a_huge_offset_does_not_hide_the_slopes(houses):
    houses["area"] = houses["area"].round()
    houses["price"] = 1e9 + houses["area"] + 2 * houses["rooms"]
    np.testing.assert_allclose(numbers(fit(houses, "price")), [1e9, 1, 2], rtol=1e-6)


def test_powers_of_the_year():
    year = np.arange(1990.0, 2021)
    y = np.sin(year / 5)
    model = fit({"t": year, "t²": year**2, "t³": year**3, "y": y}, "y")
    expected = np.polynomial.Polynomial.fit(year, y, 3).convert().coef
    np.testing.assert_allclose(numbers(model), expected, rtol=1e-6)
    assert "nearly repeat" in repr(model)


def test_an_unconverged_run_is_not_an_answer(houses):
    with pytest.raises(NoBestFit, match="not converged after 3 steps"):
        fit(houses, "price", steps=3)


def test_report_tells_what_was_left_out(houses):
    houses.loc[[3, 7], "area"] = np.nan, np.inf
    before = houses.copy()
    model = fit(houses, "price")
    np.testing.assert_allclose(numbers(model), [5000, 120, -300])
    assert model.data.left_out.tolist() == [3, 7]
    for words in ["28 of 30 rows", "2 in 'area'", "3, 7", "'town'", "+120 × area", "exact answer"]:
        assert words in repr(model)
    pd.testing.assert_frame_equal(houses, before)


def test_constant_and_repeated_features(houses):
    houses = houses.assign(one=0.1, feet=houses.area * 10.7639, both=houses.area + houses.rooms)
    model = fit(houses, "price", ["one", "area", "feet", "rooms", "both", "area"])
    np.testing.assert_allclose(numbers(model), [5000, 0, 120, 0, -300, 0, 0])
    assert "'one' is constant" in repr(model)
    assert "'feet' can be worked out from 'area', so" in repr(model)
    assert "'both' can be worked out from 'area', 'rooms'" in repr(model)
    assert fit(houses, "price", "one").intercept == pytest.approx(houses.price.mean())


def test_predictions_from_every_kind_of_row(houses):
    model = fit(houses, "price", ["rooms", "area"])
    for rows in ([2, 100], [[2, 100]], {"area": 100, "rooms": 2}, {"area": [100], "rooms": [2]}):
        np.testing.assert_allclose(model.predict(rows), 16400)
    np.testing.assert_allclose(model.predict(houses), houses.price)
    np.testing.assert_allclose(model.predict(houses.iloc[4]), houses.price[4])
    line = fit({"x": [0, 1, 2], "y": [1, 3, 5]}, "y")
    np.testing.assert_allclose(line.predict([10, 20, np.nan]), [21, 41, np.nan])
    assert line.predict(10) == pytest.approx(21)
    with pytest.raises(ValueError, match="one number for 'rooms', 'area'"):
        model.predict([1, 2, 3])


@pytest.mark.parametrize("label", [2015, "2015"])
@pytest.mark.parametrize("typed", [2015, "2015"])
def test_years_as_numbers_or_text(label, typed):
    assert fit({"x": [0, 1, 2], label: [1, 3, 5]}, typed).coefficients == pytest.approx([2])


@pytest.mark.parametrize(
    ("change", "target", "features", "message"),
    [
        ({}, "Prise", None, "no column 'Prise'. Did you mean 'price'"),
        ({}, "price", ["town"], "'town' holds text, such as 'Leeds' in row 0"),
        ({"area": ["$5"] * 29 + ["big"]}, "price", None, "such as 'big' in row 29"),
        ({"day": pd.Timestamp("2024-01-02")}, "price", ["day"], "such as 2024-01-02"),
        ({}, "price", ["price"], "is the target"),
        ({"area": "a", "rooms": "b"}, "price", None, "no numeric columns"),
        ({"area": [1, 2] + [None] * 28}, "price", None, "complete rows: 2 of 30.*28 in 'area'"),
        ({"price": 7}, "price", None, "nothing to predict"),
        ({"area": 1e200}, "price", None, "Rescale 'area'"),
    ],
)
def test_errors_name_the_cause(houses, change, target, features, message):
    with pytest.raises(ValueError, match=message):
        fit(houses.assign(**change), target, features)


@pytest.mark.parametrize("scaled", [True, False])
def test_the_prepared_hill_is_the_hill_of_all_the_rows(houses, scaled):
    data = prepare(houses, "price")
    X = gd.with_ones(houses[["area", "rooms"]])
    whole = gd.LeastSquares(gd.Scaler(X).standardise(X) if scaled else X, houses.price)
    theta = np.array([3.0, -2, 5])
    assert data.hill(scaled).cost(theta) == pytest.approx(whole.cost(theta))
    np.testing.assert_allclose(data.hill(scaled).gradient(theta), whole.gradient(theta))


@pytest.mark.parametrize("likeness", [0, 1000])
def test_classifier_agrees_with_scikit_learn(likeness):
    random = np.random.default_rng(0)
    Z = random.normal(size=(200, 2))
    y = random.random(200) < expit(Z @ [1, -2] + 0.5)
    X = Z + likeness * Z[:, :1] + 50
    model = fit({"a": X[:, 0], "b": X[:, 1], "won": y}, "won", classify=True)
    theirs = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-13).fit(X, y)
    np.testing.assert_allclose(numbers(model), [*theirs.intercept_, *theirs.coef_[0]], rtol=1e-6)
    np.testing.assert_allclose(model.predict(X), theirs.predict_proba(X)[:, 1], rtol=1e-6)
    assert f"{theirs.score(X, y):.1%}" in repr(model)


def test_classifier_needs_zeros_and_ones(houses):
    with pytest.raises(ValueError, match="'rooms' must be 0 or 1"):
        fit(houses, "rooms", "area", classify=True)


@pytest.mark.parametrize("seed", range(40))
def test_separable_exactly_when_a_linear_program_says_so(seed):
    random = np.random.default_rng(seed)
    X = random.integers(0, 3, size=(14, 2))  # few values, so that rows often lie on the boundary
    y = np.r_[0, 1, random.random(12) < expit(2 * (X[2:, 0] - X[2:, 1]))]
    signed = gd.with_ones(X) * (2 * y - 1)[:, None]
    total_margin = -linprog(-signed.sum(axis=0), -signed, np.zeros(14), bounds=(-1, 1)).fun
    if total_margin > 1e-6:
        with pytest.raises(NoBestFit, match="separable.*no best θ"):
            fit(np.column_stack([X, y]), 2, classify=True)
    else:
        assert fit(np.column_stack([X, y]), 2, classify=True).distance < 1e-9
