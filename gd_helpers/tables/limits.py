"""How large a table may be."""

MOST = {
    "bytes": 2_000_000_000,
    "cells": 100_000_000,
    "columns": 10_000,
    "characters": 130_000,  # in a line; the csv module stops at 131,072 in a cell
    "features": 500,
}


def check_size(what: str, count: int, unit: str) -> None:
    if count > MOST[unit]:
        raise ValueError(
            f"{what} has at least {count:,} {unit}, and the limit is {MOST[unit]:,}. "
            "Use a part of it."
        )
