"""What a learner sees: plain text anywhere, and something richer in a notebook."""

import re
from dataclasses import dataclass
from html import escape

# Colour goes only on borders and marks, so that text suits a light or a dark theme.
MARKS = {
    "right": ("✓", "#2e9e6b"),
    "solved": ("✓", "#2e9e6b"),
    "solved after seeing the solution": ("✓", "#3d8fd1"),
    "wrong": ("✗", "#d9662b"),
    "unattempted": ("○", "#8a8a8a"),
}
HEADINGS = {"right": "Right.", "wrong": "Not yet.", "unattempted": "Not attempted yet."}


@dataclass(frozen=True, repr=False)
class Verdict:
    status: str  # "unattempted", "wrong" or "right"
    summary: str
    diagnosis: str = ""  # the name of the mistake, where one was recognised
    evidence: str = ""  # the input that shows it, and what came back
    advice: str = ""

    @property
    def message(self) -> str:
        return "\n\n".join(filter(None, [self.summary, self.evidence, self.advice]))

    def __repr__(self) -> str:
        return f"{HEADINGS[self.status]} {self.message}"

    def _repr_html_(self) -> str:
        body = f"<b>{_mark(self.status)} {HEADINGS[self.status]}</b> {_prose(self.summary)}"
        if self.evidence:
            style = "margin:0.6em 0;white-space:pre-wrap;line-height:1.4;background:none"
            body += f'<pre style="{style}">{escape(self.evidence)}</pre>'
        if self.advice:
            body += f'<div style="margin-top:0.4em;opacity:0.8">{_prose(self.advice)}</div>'
        return _box(body, self.status)


@dataclass(frozen=True, repr=False)
class Note:
    """A hint or a solution."""

    markdown: str

    def __repr__(self) -> str:
        return self.markdown

    def _repr_markdown_(self) -> str:
        return self.markdown


@dataclass(frozen=True, repr=False)
class Progress:
    chapter: int
    standings: list[tuple[str, str]]  # each exercise's title, and how it stands

    @property
    def solved(self) -> int:
        return sum(standing.startswith("solved") for _, standing in self.standings)

    @property
    def heading(self) -> str:
        return f"Chapter {self.chapter}: {self.solved} of {len(self.standings)} exercises solved"

    def __repr__(self) -> str:
        return "\n".join([self.heading, *(f"  {title}: {how}" for title, how in self.standings)])

    def _repr_html_(self) -> str:
        rows = [f"{_mark(how)} {_prose(title)}: <i>{how}</i>" for title, how in self.standings]
        overall = "right" if self.solved == len(self.standings) else "unattempted"
        return _box("<br>".join([f"<b>{self.heading}</b>", *rows]), overall)


def _mark(status: str) -> str:
    sign, colour = MARKS[status]
    return f'<span style="color:{colour}">{sign}</span>'


def _prose(text: str) -> str:
    """Plain text with `code` in it. A dollar in a span of its own cannot open a formula."""
    return re.sub(r"`(.+?)`", r"<code>\1</code>", escape(text)).replace("$", "<span>$</span>")


def _box(body: str, status: str) -> str:
    edge = f"border-left:4px solid {MARKS[status][1]};background:rgba(128,128,128,0.08)"
    return f'<div style="{edge};padding:0.6em 1em;line-height:1.6;max-width:52em">{body}</div>'
