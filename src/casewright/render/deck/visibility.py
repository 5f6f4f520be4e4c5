"""Finds, in the SVG of a face, which parts of the card can be seen and which lack room.

Whatever a template does with a part, its letters keep the outline that `marked` in `look.typ` gave them.
Where that leaves a doubt, as under a picture, pixels settle it. Lengths are in points, from the top left corner.
"""

import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import combinations, pairwise, product
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

if TYPE_CHECKING:
    from PIL.Image import Image

PIECES = ("whole", "label", "terms", "number", "cost", "caption", "title", "corner", "room", "end", "inside")
"""In the order of `look.typ`. `corner` is the card's own number. The last three are dots: at the end of a block's room,
at the end of a face and of its room, and in two corners of the room of `card.inside`."""
Hindrance = Literal["edge", "clip", "cover", "size", "mirror", "ground"]

_TOLERANCE = 0.9
_LEAST_SIZE, _LEAST_SMALL_PRINT = 4.5, 3.5
_CLEAR_CONTRAST, _LEAST_CONTRAST = 0.25, 36
"""The first is in lightness from 0 to 1, and needs no second look. The second is in levels of a pixel."""
_DOT_HEIGHT = 3
_PICTURE_MARK, _OWN_PICTURE = "#01020304", re.compile("#02(....)04")
_LETTER_HEIGHT, _LETTER_WIDTH = 0.55, 0.3
"""In em. They are on the small side, so that parts which only touch do not count as overlapping."""
_NUMBER = re.compile(r"-?[0-9.]+")
_TAG = re.compile(r"<(/g|g|path|use)\b([^>]*)>((?<=/>)(?:<use[^>]*>)*)?")
_LETTER = re.compile(r' x="([^"]*)"')
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')
_CLIP = re.compile(r'<clipPath id="([^"]+)"><path d="([^"]*)"')
_GRADIENT = re.compile(r'Gradient id="(\w+)"[^>]*>((?:<stop[^>]*>)+)')
_STOP, _PLACED_GRADIENT = re.compile(r'stop-color="([^"]*)"'), re.compile(r'Gradient [^>]*id="(\w+)" href="#(\w+)"')
_STEP = re.compile(r"([Mmlhvcq])([^A-Za-z]*)")
_RECTANGLE = re.compile(r"M[^A-Za-z]+(m[^A-Za-z]+)?(c[^A-Za-z]+)?([hv][^A-Za-z]+(c[^A-Za-z]+)?){3,4}Z\s*")
_OPAQUE = re.compile(r"#[0-9a-f]{6}|ok(lab|lch)\(([0-9.]+)%[^/]*")

Matrix = tuple[float, float, float, float, float, float]
_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
Span = tuple[float, float]
"""The least and the most."""
Outline = tuple[tuple[float, float], ...]
_remembered = lru_cache(maxsize=512)
"""The faces of a deck share most of their shapes."""


class Part(NamedTuple):
    block: int
    """Its place in the body and then the foot."""
    piece: str


TITLE, CORNER = Part(0, "title"), Part(0, "corner")


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def beyond(self, limit: "_Box") -> float:
        """How far it reaches out of another."""
        return max(limit.left - self.left, limit.top - self.top, self.right - limit.right, self.bottom - limit.bottom)

    def shared(self, other: "_Box") -> "_Box":
        return _Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def around(self, other: "_Box") -> "_Box":
        return _Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def meets(self, other: "_Box") -> bool:
        return (
            min(self.bottom, other.bottom) - max(self.top, other.top) > _TOLERANCE
            and min(self.right, other.right) - max(self.left, other.left) > _TOLERANCE
        )

    def lies_in(self, outline: Outline) -> bool:
        """The outline is convex, and may run either way round."""
        distances = [
            ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length
            for (x0, y0), (x1, y1) in pairwise((*outline, outline[0]))
            if (length := math.hypot(x1 - x0, y1 - y0))
            for x in self[::2]
            for y in self[1::2]
        ]
        return min(distances, default=0) > -_TOLERANCE or max(distances) < _TOLERANCE


class _Area(NamedTuple):
    """Around something that is painted."""

    box: _Box
    lightness: Span | None
    """None for a picture, or a paint that lets another through."""
    is_solid: bool
    """Whether it fills its box."""
    picture: "tuple[Image, _Box] | None" = None
    """The pixels of one of the template's own, and where all of them would lie."""

    def shades(self, box: _Box) -> tuple[float, float, float, float] | None:
        """Its least and most lightness and opacity in a place, from 0 to 1, if they are known."""
        if self.picture is None:
            return None if self.lightness is None else (*self.lightness, self.is_solid, 1)
        pixels, (left, top, right, bottom) = self.picture
        across, down = pixels.width / (right - left), pixels.height / (bottom - top)
        xs, ys = ((x - left) * across for x in box[::2]), ((y - top) * down for y in box[1::2])
        (x0, x1), (y0, y1) = ((max(math.floor(low), 0), math.ceil(high)) for low, high in (xs, ys))
        part = pixels.crop((x0, y0, max(min(x1, pixels.width), x0 + 1), max(min(y1, pixels.height), y0 + 1)))
        (darkest, lightest), (thinnest, thickest) = cast(Any, part.getextrema())
        return _grey(darkest), _grey(lightest), thinnest / 255, thickest / 255


@dataclass
class Run:
    """Letters of one part that stand side by side."""

    part: Part
    box: _Box
    size: float
    is_level: bool
    clip: _Box
    matrix: Matrix
    letters: list[float]
    """Where each begins along its line, before `matrix`."""
    doubt: Hindrance | None
    """What may keep them from being read, though only pixels can tell."""
    covers: list[_Box] = field(default_factory=list)


@dataclass
class Sight:
    """What a face shows of its parts."""

    heights: dict[Part, float] = field(default_factory=dict)
    """Of each part that is on it at all."""
    tops: dict[int, float] = field(default_factory=dict)
    """Where each block begins."""
    hindrances: dict[Part, Hindrance] = field(default_factory=dict)
    """Why a part cannot be read, wholly or in part."""
    excess: float = 0
    """How much more room the parts need, where they leave their own or run into each other."""
    letters: Counter[int] = field(default_factory=Counter)
    """How many each block shows."""
    doubts: list[Run] = field(default_factory=list)
    has_number: bool = False
    """Whether a front has the card's number. It is looked for only if no printed back has it."""


def look_at(svg: str, width: float, height: float, unheld: frozenset[Part], pictures: Sequence["Image"]) -> Sight:
    """Of the `unheld`, it is only noted whether they are there. `pictures` are those that `fit.typ` was told of."""
    card, sight, parts = _Box(0, 0, width, height), Sight(), dict[Part, list[Run]]()
    for run in _runs(svg, pictures):
        parts.setdefault(run.part, []).append(run)
    ends = {part.block: parts.pop(part) for part in list(parts) if part.piece == "room"}
    sight.has_number = any(run.box.beyond(card) <= _TOLERANCE for run in parts.pop(CORNER, ()))
    if len(dots := parts.pop(Part(0, "end"), [])) == 2:
        sight.excess = max(dots[0].box.bottom - _DOT_HEIGHT - dots[1].box.bottom, 0)
    seen = list[tuple[Part, _Box, float]]()
    for part, runs in parts.items():
        top, bottom = min(run.box.top for run in runs), max(run.box.bottom for run in runs)
        sight.heights[part] = bottom - top
        if part.piece != "title":
            sight.tops[part.block] = min(top, sight.tops.get(part.block, top))
        if part in unheld:
            continue
        level = [run.box for run in runs if run.is_level]
        # Nothing belongs between the lines of a block, but the pieces of a lead may share theirs.
        seen += (
            (part, box, bottom) for box in ([reduce(_Box.around, level)] if level and part.piece == "whole" else level)
        )
        if any(a * d > b * c for a, b, c, d, _, _ in (run.matrix for run in runs)):
            sight.hindrances[part] = "mirror"
        if part.piece != "title":
            sight.letters[part.block] += sum(len(run.letters) for run in runs)
            sight.doubts += (run for run in runs if run.doubt and run.letters)
            if max(run.size for run in runs) < (_LEAST_SIZE if part.piece == "whole" else _LEAST_SMALL_PRINT):
                sight.hindrances[part] = "size"
        begins_well = True
        for run in runs:
            limits: dict[Hindrance, float] = {"edge": run.box.beyond(card), "clip": run.box.beyond(run.clip)}
            limits["cover"] = max((bottom - cover.top for cover in run.covers), default=0)
            for hindrance in (each for each, excess in limits.items() if excess > _TOLERANCE):
                sight.hindrances.setdefault(part, hindrance)
                begins_well &= run.box.top > top or part.piece == "title"
                if begins_well:  # Then it only lacks room.
                    sight.excess = max(sight.excess, limits[hindrance])
        if part.piece not in ("title", "caption") and part.block in ends and runs[0].is_level:
            sight.excess = max(sight.excess, bottom - max(dot.box.bottom for dot in ends[part.block]))
    for (part, box, bottom), (other, other_box, _) in combinations(seen, 2):
        if part != other and box.meets(other_box):
            sight.excess = max(sight.excess, bottom - other_box.top)
    sight.excess = sight.excess if sight.excess > _TOLERANCE else 0
    return sight


def unseen(doubts: Iterable[Run], lettered: bytes, blank: bytes) -> dict[Part, Hindrance]:
    """The parts in which some letters in a row change no pixel. The PNG files have a pixel to a point."""
    from PIL import Image, ImageChops

    bands = ImageChops.difference(*(Image.open(io.BytesIO(png)).convert("RGB") for png in (lettered, blank))).split()
    ink = reduce(ImageChops.lighter, bands).point(lambda level: level >= _LEAST_CONTRAST)
    lost = {}
    for run in doubts:
        em = run.size / _stretch(run.matrix)
        for first, last in zip(run.letters, run.letters[min(2, len(run.letters) - 1) :], strict=False):
            box = _bounds(run.matrix, tuple(product((first, last + em / 2), (-0.2 * em, 0.7 * em))))
            left, top, right, bottom = map(round, box)
            if run.doubt and not ink.crop((left, top, right + 1, bottom + 1)).getbbox():
                lost[run.part] = run.doubt
    return lost


def _runs(svg: str, pictures: Sequence["Image"]) -> list[Run]:
    drawing, _, definitions = svg.partition("<defs")
    clips, runs, areas = dict(_CLIP.findall(definitions)), list[Run](), list[_Area]()
    gradients = _gradients(definitions)
    groups = [(_IDENTITY, _Box(-math.inf, -math.inf, math.inf, math.inf), list[Outline]())]
    for tag, written, more_letters in _TAG.findall(drawing):
        if tag == "/g":
            groups.pop()
            continue
        (matrix, clip, outlines), attributes = groups[-1], _attributes(written)
        matrix = _transformed(matrix, attributes.get("transform", ""))
        is_level, fill = _is_level(matrix), attributes.get("fill", "")
        if tag == "g" and not written.endswith("/"):
            if path := clips.get(attributes.get("clip-path", "")[5:-1]):
                clip = clip.shared(_bounds(matrix, _points(path)))
                if "c" in path or not is_level:  # It cuts off more than its box does.
                    outlines = [*outlines, _placed(matrix, _points(path))]
            groups.append((matrix, clip, outlines))
        elif tag == "path" and (area := _painted(attributes, matrix, clip, pictures, gradients)):
            areas.append(area)
            for run in (run for run in runs if area.box.meets(run.box)):
                if area.box.bottom - area.box.top <= run.size / 2:
                    continue  # It is a rule.
                if area.is_solid and area.lightness is not None:
                    run.covers.append(area.box)
                elif not (shades := area.shades(run.box)) or shades[3] > _CLEAR_CONTRAST:
                    run.doubt = "cover"
        elif tag == "use" and attributes.get("stroke-miterlimit") == "7.5" and not re.fullmatch("#.{6}00", fill):
            piece, high, low = bytes.fromhex(attributes["stroke"][1:7])
            part, size = Part(high * 256 + low, PIECES[piece]), float(attributes["stroke-width"]) * 100
            letters = list(map(float, _LETTER.findall(written + more_letters)))
            ends = min(letters), max(letters) + _LETTER_WIDTH * size
            box = _bounds(matrix, tuple(product(ends, (0, _LETTER_HEIGHT * size))))
            if part.piece == "inside" and runs and runs[-1].part == part:
                box = box.around(runs.pop().box)
            if fill == _PICTURE_MARK:  # These dots mark a picture, which is as good as large letters.
                size, letters = 3 * size, []
            doubt: Hindrance | None = None if _stands_out(box, _lightness(fill), areas) else "ground"
            doubt = doubt if all(map(box.lies_in, outlines)) else "clip"
            runs.append(Run(part, box, size * _stretch(matrix), is_level, clip, matrix, letters, doubt))
    return runs


def _painted(
    path: dict[str, str], matrix: Matrix, clip: _Box, pictures: Sequence["Image"], gradients: dict[str, Span | None]
) -> _Area | None:
    """A thick line counts as an area."""
    fill, is_level, reach = path.get("fill", "none"), _is_level(matrix), float(path.get("stroke-width", 0)) / 2
    if (fill == "none" and reach < 1.5) or not (points := _points(path["d"])):
        return None
    if fill == "none":
        points = tuple((x + side, y + side) for x, y in points for side in (-reach, reach))
        return _Area(clip.shared(_bounds(matrix, points)), _span([path["stroke"]]), False)
    if (mark := _OWN_PICTURE.fullmatch(fill)) and is_level and min(matrix[0], matrix[3]) > 0:
        (index, fit), box = bytes.fromhex(mark[1]), _bounds(matrix, points)
        if index < len(pictures) and box.meets(box):
            whole = _fitted(pictures[index].size, _bounds(_IDENTITY, points), fit)
            whole = _bounds(matrix, (whole[:2], whole[2:]))
            return _Area(clip.shared(box).shared(whole), None, False, (pictures[index], whole))
    is_solid = is_level and bool(_RECTANGLE.fullmatch(path["d"]))
    return _Area(clip.shared(_bounds(matrix, points)), gradients.get(fill) or _span([fill]), is_solid)


def _fitted(size: tuple[int, int], box: _Box, fit: int) -> _Box:
    """Where a picture lies that covers a box (0), is contained in it (1) or is stretched to it (2)."""
    scales = (box.right - box.left) / size[0], (box.bottom - box.top) / size[1]
    across, down = scales if fit == 2 else ((max, min)[fit](scales),) * 2
    x, y = (box.left + box.right - size[0] * across) / 2, (box.top + box.bottom - size[1] * down) / 2
    return _Box(x, y, x + size[0] * across, y + size[1] * down)


def _stands_out(box: _Box, lightness: float | None, areas: list[_Area]) -> bool:
    """Whether letters differ clearly from all that may lie beneath them."""
    for area in reversed(areas):
        if area.box.meets(box):
            if lightness is None or not (shades := area.shades(box)):
                return False
            darkest, lightest, thinnest, thickest = shades
            if thickest and darkest - _CLEAR_CONTRAST < lightness < lightest + _CLEAR_CONTRAST:
                return False
            if thinnest == 1 and box.beyond(area.box) < _TOLERANCE:
                break
    return True


def _gradients(definitions: str) -> dict[str, Span | None]:
    """The lightness of each, by how a fill names it."""
    if "Gradient" not in definitions:
        return {}
    spans = {name: _span(_STOP.findall(stops)) for name, stops in _GRADIENT.findall(definitions)}
    return {f"url(#{name})": spans.get(source) for name, source in _PLACED_GRADIENT.findall(definitions)}


def _span(paints: Sequence[str]) -> Span | None:
    known = [each for each in map(_lightness, paints) if each is not None]
    return (min(known), max(known)) if len(known) == len(paints) else None


@_remembered
def _lightness(paint: str) -> float | None:
    if not (colour := _OPAQUE.fullmatch(paint)):
        return None
    if colour[2]:
        return float(colour[2]) / 100
    red, green, blue = bytes.fromhex(paint[1:])
    return _grey(0.3 * red + 0.6 * green + 0.1 * blue)


def _grey(level: float) -> float:
    """About its lightness in Oklab."""
    return float((level / 255) ** 0.73)


def _is_level(matrix: Matrix) -> bool:
    return abs(matrix[1]) + abs(matrix[2]) < 0.001


def _stretch(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) or math.ulp(1)


@_remembered
def _attributes(written: str) -> dict[str, str]:
    return dict(_ATTRIBUTE.findall(written))


@_remembered
def _transformed(outer: Matrix, transform: str) -> Matrix:
    """Typst writes one `translate`, `scale` or `matrix`."""
    if not (values := [float(each) for each in _NUMBER.findall(transform)]):
        return outer
    if transform.startswith("translate"):
        values = [1, 0, 0, 1, *values, 0]
    elif transform.startswith("scale"):
        values = [values[0], 0, 0, values[-1], 0, 0]
    (a, b, c, d, e, f), (g, h, i, j, k, m) = outer, values[:6]
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


@_remembered
def _points(path: str) -> Outline:
    """Where each line and curve of a path ends. After the first, Typst gives each from the one before."""
    x = y = 0.0
    steps, points = _STEP.findall(path), []
    for (step, written), (following, _) in zip(steps, [*steps[1:], ("", "")], strict=True):
        values = [float(each) for each in _NUMBER.findall(written)]
        across, down = (values[0], 0) if step == "h" else (0, values[0]) if step == "v" else values[-2:]
        x, y = (across, down) if step == "M" else (x + across, y + down)
        if following != "m":
            points.append((x, y))
    return tuple(points)


def _placed(matrix: Matrix, points: Outline) -> Outline:
    a, b, c, d, e, f = matrix
    return tuple((a * x + c * y + e, b * x + d * y + f) for x, y in points)


@_remembered
def _bounds(matrix: Matrix, points: Outline) -> _Box:
    xs, ys = zip(*_placed(matrix, points), strict=True)
    return _Box(min(xs), min(ys), max(xs), max(ys))
