"""Put someone's own words on an axis, whatever their script or their length."""

from functools import lru_cache
from unicodedata import east_asian_width

from matplotlib.axis import Axis
from matplotlib.font_manager import fontManager
from matplotlib.ft2font import FT2Font

USUAL = "DejaVu Sans"  # comes with matplotlib
ROOM = 28  # letters that fit along an axis


def can_draw(text: str) -> bool:
    return bool(_families_for(_shortened(text)))


def name_axis(axis: Axis, text: str) -> None:
    text = _shortened(text)
    axis.label.set(text=text, family=_families_for(text), parse_math=False)


def _shortened(text: str) -> str:
    text, used = " ".join(text.split()), 0.0
    for i, letter in enumerate(text):
        used += 1.8 if east_asian_width(letter) in "WF" else 1.25 if letter.isupper() else 1
        if used > ROOM:
            return text[: i - 1] + "…"
    return text


@lru_cache
def _families_for(letters: str) -> list[str]:
    """Fonts that between them have all these letters, or none. matplotlib tries them in turn."""
    # Last Resort has a box for every letter. Chinese fonts, marked SC, have the others' too.
    fonts = [f for f in fontManager.ttflist if f.weight == 400 and "Last Resort" not in f.name]
    fonts.sort(key=lambda f: (f.name != USUAL, f.style != "normal", " SC" not in f.name, f.name))
    families, lacking = [USUAL], set(letters)
    for font in fonts:
        face = FT2Font(font.fname)
        if found := {letter for letter in lacking if face.get_char_index(ord(letter))}:
            families, lacking = [*families, font.name], lacking - found
        if not lacking:
            return families
    return []
