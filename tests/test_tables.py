"""Files as people save them give the same table as a clean one, or a clear message."""

import io
import subprocess
import sys
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from gd_helpers.tables import limits, read_table

CLEAN = "area,rooms,price\n50.5,2,1200\n61,3,1500.25\n72.25,3,-1750\n90,4,2100000\n"
VALUES = [[50.5, 2, 1200], [61, 3, 1500.25], [72.25, 3, -1750], [90, 4, 2100000]]
NAMES = ["area", "rooms", "price"]
HEADER, BODY = CLEAN.split("\n", 1)
MIXED = "gdp\tyear\n3,995.383\t2.013\n599.994\t2.010\n1,064.350\t0\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def read(content, **options):
    return read_table(
        io.BytesIO(content.encode() if isinstance(content, str) else content), **options
    )


def notes(table):
    return "\n".join(table.attrs["notes"])


def with_prices(*prices, text=CLEAN, separator=","):
    header, *rows = text.splitlines()
    starts = (row.rpartition(separator)[0] for row in rows)
    return "\n".join(
        [header, *(f'{s}{separator}"{p}"' for s, p in zip(starts, prices, strict=True))]
    )


def labelled(header, labels):
    return header + "\n" + "".join(f"{a},{b}\n" for a, b in zip(labels, BODY.split(), strict=True))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


FORMS = {  # each with words that its notes must contain
    "clean": (CLEAN, None),
    "semicolons": (CLEAN.replace(",", ";"), None),
    "tabs": (CLEAN.replace(",", "\t"), None),
    "bars": (CLEAN.replace(",", "|"), None),
    "spaces": (CLEAN.replace(",", "   ").replace("\n", " \n  "), None),
    "comma and space": (CLEAN.replace(",", ", "), None),
    "comma and tab": (CLEAN.replace(",", ",\t"), None),
    "numpy header": ("# " + CLEAN.replace(",", " "), None),
    "numpy header with commas": ("# " + CLEAN, None),
    "windows": (CLEAN.replace("\n", "\r\n"), None),
    "byte order mark": ("\ufeff" + CLEAN.replace("area", '"area"'), None),
    "old mac": (CLEAN.replace("\n", "\r"), None),
    "no last line end": (CLEAN.strip(), None),
    "blank lines": ("\n" + CLEAN.replace("\n", "\n\n"), None),
    "trailing separators": (CLEAN.replace("\n", ",,\n"), None),
    "trailing separators in data": (HEADER + "\n" + BODY.replace("\n", ",\n"), None),
    "trailing separator in header": (HEADER + ",\n" + BODY, None),
    "empty row": (CLEAN.replace("61", ",,\n61") + ",,\n,,\n", "1 row with no values"),
    "decimal commas": (EUROPEAN, "decimal"),
    "decimal commas and spaces": (EUROPEAN.replace(";", " "), "decimal"),
    "thousands": (with_prices("1,200", "1,500.25", "-1,750", "2,100,000"), "1,000"),
    "lakhs": (with_prices("1,200", "1,500.25", "-1,750", "21,00,000"), "1,000"),
    "swiss": (with_prices("1'200", "1’500.25", "−1'750", "2'100'000"), "1'000"),
    "dollars": (with_prices("$1,200", " $ 1,500.25 ", "($1,750)", "$2,100,000"), "$"),
    "percent": (with_prices("1200%", "1500.25 %", "-1750%", "2100000%"), "12% as 12"),
    "euros": (
        with_prices("1.200 €", "1.500,25 €", "1.750-", "2.100.000 €", text=EUROPEAN, separator=";"),
        "€",
    ),
    "french": (
        with_prices("1 200", "1\xa0500,25", "-1\u202f750", "2100000", text=EUROPEAN, separator=";"),
        "thousand",
    ),
    "title": ("Houses sold, 2024\n\n" + CLEAN, "Houses sold"),
    "padded title": ("Houses,,\nYear,2024,\n" + CLEAN, "2 lines above"),
    "title with many commas": ("Houses, flats, huts, boats\n" + CLEAN, "Houses"),
    "title with a stray quote": ('"Houses\n' + CLEAN, "Houses"),
    "groups above names": ("size,size,money\n" + CLEAN, "size"),
    "units below names": (HEADER + "\n(m²),(count),€\n" + BODY, "m²"),
    "sep line": ("sep=;\n" + CLEAN.replace(",", ";"), "sep="),
    "code fence": (f"```csv\n{CLEAN}```\n", "below"),
    "source": (CLEAN + "\nSource: Land Registry, Leeds, April, 2016, 2017\n", "Source"),
    "source on two lines": (CLEAN + '"Source: us,\nand them"\n', "Source"),
    "source in the last column": (CLEAN + "\n,,From the Land Registry\n", "Registry"),
    "tabs that line cells up": (CLEAN.replace(",", "\t").replace("61", "61\t"), None),
    "total": (CLEAN + "Total,12,2100950.25\n", "Total"),
    "index": (labelled("," + HEADER, range(4)), "labels the rows"),
    "index saved twice": (
        labelled(",Unnamed: 0," + HEADER, ["0,0", "1,1", "2,2", "3,3"]),
        "labels",
    ),
    "named rows": (labelled(HEADER, "abcd"), "labels the rows"),
    "numbered rows": (labelled(HEADER, [1, 2, 5, 9]), "labels the rows"),
    "workbook": (workbook(data=[NAMES, *VALUES]), None),
    "workbook with margins": (
        workbook(data=[["Houses"], [], *([None, *row] for row in [NAMES, *VALUES]), ["By us"]]),
        "Houses",
    ),
    "workbook with a cover": (workbook(cover=[["Read me"]], data=[NAMES, *VALUES]), "'data'"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_table_and_says_what_it_took(form, capsys, tmp_path):
    content, said = FORMS[form]
    table = read(content)
    assert list(table) == NAMES
    assert table.to_numpy().tolist() == VALUES
    assert said in notes(table) if said else not notes(table)
    assert capsys.readouterr().out.strip() == notes(table)
    (tmp_path / "saved").write_bytes(content.encode() if isinstance(content, str) else content)
    pd.testing.assert_frame_equal(read_table(tmp_path / "saved"), table)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [(e, "面积 $<b>") for e in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"]]
    + [("cp1252", name) for name in ["Größe €", "Größe", "créée", "area m²", "année"]],
)
@pytest.mark.parametrize("repeats", [1, 500])
def test_encodings(encoding, name, repeats):
    table = read((CLEAN.replace("area", name) + BODY * (repeats - 1)).encode(encoding))
    assert list(table) == [name, "rooms", "price"]
    assert table.to_numpy().tolist() == VALUES * repeats


def test_surprises_far_down_a_long_file():
    rows = "1.5,2,Leeds\n" * 300_000
    table = read(
        f'x,y,town\n{rows}2.5,"£1,200",Köln\n\nSource: us, them, all, 1\n'.encode("cp1252")
    )
    assert len(table) == 300_001
    assert table.iloc[-1].tolist() == [2.5, 1200, "Köln"]
    assert table["y"].sum() == 601_200


@pytest.mark.parametrize("above", ["", "\ufeff", "Houses\n", "Houses sold\n\n"])
@pytest.mark.parametrize("separator", ",; \t")
def test_no_header(above, separator, tmp_path):
    (tmp_path / "saved").write_bytes((above + BODY.replace(",", separator)).encode())
    table = read_table(tmp_path / "saved")
    assert list(table) == [0, 1, 2]
    assert table.to_numpy().tolist() == VALUES


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("country,2015,2016\nChad,776,693\nPeru,6229,6205\n", ["country", "2015", "2016"], 2),
        ("2000,2010\n776,693\n6229,6205\n", ["2000", "2010"], 2),
        ("country,2015\nChad,776.5\nPeru,6229.1\n", ["country", "2015"], 2),
        ("place,GDP,\n,2015,2016\nChad,776,693\nPeru,6229,6205\n", ["2015", "2016"], 2),
        ("1990,1991\n1985,1999\n2001,2004\n", [0, 1], 3),
        ("a,b\n2000,1900\n3.5,4.5\n5.5,6\n", ["a", "b"], 3),
        ("a,b,c\n0,1,2\n3.5,4.5,1\n5.5,6.5,2\n", ["a", "b", "c"], 3),
        (",0,1\n0,1.5,2.5\n1,3.5,4.5\n", ["0", "1"], 2),
        ("Year,2020\n\nname,score\nAl,3\nBo,4\nCy,5\n", ["name", "score"], 3),
        ("x,x,\n1,2,3\n4,5,6\n", ["x", "x (2)", "column 3"], 2),
        ('"area\n(m²)",y\n1,2\n3,4\n', ["area (m²)", "y"], 2),
        ("name,x\nAl,\nBo,2\nCy,3\nDi,NA\n", ["name", "x"], 4),
        ("Report, 2020\nname,x\nAl,3\nBo,4\nCy,5\n\nOur office, 2020\n", ["name", "x"], 3),
        ("x\ty\n1.234\t7\n5.678\t8\n", ["x", "y"], 2),
        ("?,2\n3,4\n5,6\n", [0, 1], 3),
        ("road\tx\nRoute 66\t1\nRoute 101\t2\n", ["road", "x"], 2),
        ('x,remark\n1,"one\ntwo"\n2,fine\n3,"three\nfour"\n', ["x", "remark"], 3),
        ("x,y,remark\n1,2\n3,4\n5,6,late\n", ["x", "y", "remark"], 3),
        ("rank,x,y\n#1,2,3\n#2,4,5\n", ["rank", "x", "y"], 2),
    ],
)
def test_names_and_rows_are_told_apart(text, names, rows):
    table = read(text)
    assert (list(table), len(table)) == (names, rows)


@pytest.mark.parametrize(
    ("text", "y"),
    [
        ("x,y\n1,2.013\n2,1.985\n", [2.013, 1.985]),
        ("x\ty\n1.5\t2.013\n2\t1.985\n", [2.013, 1.985]),
        ("x\ty\n3,995.383\t2.013\n2\t4.125\n", [2.013, 4.125]),
        ("x\ty\n3,995.383\t2,013\n2\t1,985\n", [2013, 1985]),
    ],
)
def test_the_rest_of_the_table_settles_three_places(text, y):
    assert read(text)["y"].tolist() == y


def test_a_column_with_units_says_why_it_is_text():
    table = read("bill,town,y\n39.1 mm,Leeds,1\n40.3 mm,York,2\n")
    assert notes(table) == "Kept as text because of the cell '39.1 mm': 'bill'."


def test_missing_marks_text_and_dates():
    text = "day,x,y\n2024-01-02,?,1\n03.01.2024,NA,2\n4/1/2024,,-999\n5 Jan,4,lost\n6 Jan,5,3\n"
    table = read(text, missing=["lost", -999])
    assert table["day"].tolist() == ["2024-01-02", "03.01.2024", "4/1/2024", "5 Jan", "6 Jan"]
    np.testing.assert_array_equal(table["x"], [np.nan, np.nan, np.nan, 4, 5])
    np.testing.assert_array_equal(table["y"], [1, 2, np.nan, np.nan, 3])
    assert "3 in 'x', 2 in 'y'" in notes(table)


@pytest.mark.parametrize("cells", ["$5 €6", "5% 0.06", "1,5 2.5", "5 about6", "5 10²", "5 1-2"])
def test_a_column_that_cannot_be_trusted_stays_as_written(cells):
    one, other = cells.split()
    table = read(f"x;y\n1;{one}\n2;{one}\n3;{other}\n")
    assert table["y"].tolist() == [one, one, other]
    assert "Kept as text" in notes(table) and repr(other) in notes(table)


@pytest.mark.parametrize(
    ("text", "message", "settled", "first_row"),
    [
        ("x;y\n1;250.000\n2;310.500\n", "'250.000'.*decimal=", {"decimal": ","}, [1, 250000]),
        ("x\ty\n1\t1,250\n2\t3,500\n", "'1,250'.*decimal=", {"decimal": "."}, [1, 1250]),
        ("gdp,debt\n2015,2016\n3,4\n5,6\n", "skip=1", {"skip": 1}, [3, 4]),
        ("x\n3,45\n2,7\n", 'separator=";"', {"separator": ";"}, [3.45]),
        ("x\ty\n1\t950\n2\t1.205\n", "'1.205'.*decimal=", {"decimal": ","}, [1, 950]),
        (MIXED, "'2.013' could be 2.013 or 2013", {"decimal": ","}, [3995.383, 2013]),
        (MIXED, "'2.013' could be 2.013 or 2013", {"decimal": "."}, [3995.383, 2.013]),
        ('x,y\n"3,995.383",2.013\n5.5,2.010\n', "'2.013'", {"decimal": ","}, [3995.383, 2013]),
        ("x\ty\n2.013\t7\n2.014\t8\n", "'2.013'.*decimal=", {"decimal": ","}, [2013, 7]),
        ("1,2,3\n1.5,2.5,3.5\n", "header=", {"header": False}, [1, 2, 3]),
        ("dose,10,20\n1,2,3\n4,5,6\n", "header=", {"header": True}, [1, 2, 3]),
        ("Al,2000\nBo,3500\nCy,900\n", "header=", {"header": False}, ["Al", 2000]),
        ("x,y\n2104,399,900\n1600,329,900\n", "2 names.*3 cells", {"header": True}, [399, 900]),
        ("Houses, Leeds\n1,2,3,4\n5,6,7,8\n", "header=False", {"header": False}, [1, 2, 3, 4]),
    ],
)
def test_ambiguity_names_the_argument_that_settles_it(text, message, settled, first_row):
    with pytest.raises(ValueError, match=message):
        read(text)
    assert read(text, **settled).iloc[0].tolist() == first_row


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("name,town\nAl,Leeds\n", "no column of numbers"),
        ("x,y\n", "no column of numbers"),
        (CLEAN + "1,2,3,4\n" + BODY, "Line 6 has 4 cells"),
        (CLEAN + BODY * 100 + "1,2,3,4\n" + BODY, "Line 406 has 4 cells"),
        (CLEAN + "1,2,3,4\n", "Line 6 has 4 cells"),
        ("x y z\n1 2 3\n4 6\n7 8 9\n", "Line 3 has 2 cells"),
        ("x y z\n1 2 3\n7 8 9\n4 6\n", "Line 4 has 2 cells"),
        ('x,y,z\n1,2,a\n3,4,"b\n5,6,c\n', "never closed"),
        ('x,y,z\n1,2,a\n3,4,"\n5,6,c\n7,8,"\n9,1,d\n', "stray quotation"),
        (b"\xd0\xcf\x11\xe0 and so on", "xls"),
        (b"PK\x03\x04 cut short", "damaged workbook"),
        (np.random.default_rng(0).bytes(5000), "neither text"),
        ("1," * 70_000, "limit"),
        ("1," * 20_000, "limit is 10,000"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_bad_files_name_the_cause(content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


@pytest.mark.parametrize("wrong", [{"header": 0}, {"separator": "; "}, {"decimal": ";"}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))} must be"):
        read(CLEAN, **wrong)


def test_paths_and_open_files(tmp_path, monkeypatch, capsys):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    path = tmp_path / "my houses.csv"
    path.write_text(EUROPEAN)
    with path.open("rb") as file:
        for source in (path, str(path), "~/my houses.csv", file, file):
            assert read_table(source, quiet=True).to_numpy().tolist() == VALUES
    assert not capsys.readouterr().out
    with pytest.raises(FileNotFoundError, match="'flats.csv' in the folder"):
        read_table(tmp_path / "flats.csv")


def test_workbook_sheets_dates_and_numbers_stored_as_text():
    rows = [["day", "x", "y"], [pd.Timestamp("2024-01-02"), 1.234, "2,5"], [None, 5.678, "3,5"]]
    content = workbook(first=[NAMES, *VALUES], second=rows)
    assert list(read(content)) == NAMES
    assert read(content, sheet="second")[["x", "y"]].values.tolist() == [[1.234, 2.5], [5.678, 3.5]]
    with pytest.raises(ValueError, match="no sheet 'third'.*'first', 'second'"):
        read(content, sheet="third")


def test_size_limits(monkeypatch):
    monkeypatch.setitem(limits.MOST, "bytes", 100_000)
    with pytest.raises(ValueError, match="The file.*limit is 100,000"):
        read(CLEAN * 2000)
    packed = io.BytesIO(workbook(data=VALUES))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", " " * 200_000)
    with pytest.raises(ValueError, match="Unpacked.*limit is 100,000"):
        read(packed.getvalue())
    monkeypatch.setitem(limits.MOST, "cells", 10)
    for content in (CLEAN, workbook(data=VALUES)):
        with pytest.raises(ValueError, match="cells, and the limit is 10"):
            read(content)


@pytest.mark.parametrize("seed", range(60))
def test_whatever_pandas_writes_comes_back(seed):
    random = np.random.default_rng(seed)
    shape = random.integers(3, 30), random.integers(2, 6)
    values = (random.normal(size=shape) * 10.0 ** random.integers(-2, 7, shape[1])).round(4)
    values[random.integers(shape[0]), random.integers(shape[1])] = np.nan
    header = bool(random.integers(2))
    text = (
        pd.DataFrame(values)
        .add_prefix("x")
        .to_csv(
            sep=random.choice(list(",;\t ")),
            decimal=random.choice(list(".,")),
            na_rep=random.choice(["NA", "?"]),
            header=header,
            index=header and bool(random.integers(2)),
            index_label=False,
        )
    )
    np.testing.assert_allclose(read(text).to_numpy(), values, rtol=1e-14)


def test_heavy_libraries_wait_until_a_table_is_read():
    code = (
        "import sys, gd_helpers.tables; print({'pandas', 'chardet', 'openpyxl'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_imf_export(reference_data):
    column = read_table(reference_data / "gdp_per_capita.csv")["2015"]
    assert (column.count(), column.sum()) == (187, pytest.approx(2354509.782, abs=1e-6))
