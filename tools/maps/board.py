"""Writes a board in the form that resources/maps/README.md describes."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.maps.labels import Label, Point, Ring

MAPS = Path(__file__).parents[2] / "resources" / "maps"
CALLOUT_WIDTH, CALLOUT_HEIGHT = 72, 40

# For looking at the file by itself: the game paints with its own theme.
FILLS = {
    "#f9b872": "AK AZ CA HI ID NV OR UT WA",
    "#8fc3ee": "IA IL IN MI MN MT ND SD WI",
    "#9bd49a": "CO KS NE NM OK TX WY",
    "#f8e27c": "AL AR FL KY LA MO MS TN",
    "#f29a94": "DE GA MD NC OH PA SC VA WV",
    "#c4a7e7": "CT MA ME NH NJ NY RI VT",
}


@dataclass(frozen=True)
class Callout:
    corner: Point  # top left
    leader: tuple[Point, Point]  # from the state to the box


@dataclass(frozen=True)
class State:
    code: str
    rings: list[Ring]
    label: Label
    callout: Callout | None = None


def write_board(board_id: str, credit: str, states: list[State]) -> None:
    by_code = {state.code: state for state in states}
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 640"'
        ' stroke="#33303a" stroke-width="1.5" stroke-linejoin="round">',
        f"<!-- {credit} Written by tools/maps/{board_id}.py. -->",
    ]
    for fill, codes in FILLS.items():
        lines.append(f'<g fill="{fill}">')
        for code in codes.split():
            lines += _shapes(by_code[code])
        lines.append("</g>")
    lines.append("<g>")
    lines += (_leader(state.code, state.callout) for state in states if state.callout)
    lines.append('</g>\n<g fill="#fff" fill-opacity=".45" stroke="none">')
    for state in states:
        lines += _places(state.code, state.label)
    lines.append("</g>\n</svg>\n")
    (MAPS / f"{board_id}.svg").write_text("\n".join(lines), encoding="utf-8")


def _shapes(state: State) -> Iterator[str]:
    data = "".join("M" + " ".join(f"{x:g},{y:g}" for x, y in ring) + "Z" for ring in state.rings)
    yield f'<path id="{state.code}" d="{data}"/>'
    if state.callout:
        x, y = state.callout.corner
        size = f'width="{CALLOUT_WIDTH}" height="{CALLOUT_HEIGHT}" rx="9"'
        yield f'<rect id="{state.code}-callout" x="{x:g}" y="{y:g}" {size}/>'


def _leader(code: str, callout: Callout) -> str:
    (x1, y1), (x2, y2) = callout.leader
    return f'<line id="{code}-leader" x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}"/>'


def _places(code: str, label: Label) -> Iterator[str]:
    for part, (x, y), radius in (("spot", label.spot, label.radius), ("tag", label.tag, 2)):
        yield f'<circle id="{code}-{part}" cx="{x:g}" cy="{y:g}" r="{radius:g}"/>'
