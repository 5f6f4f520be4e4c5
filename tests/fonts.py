"""Builds fonts for scripts that no built-in font has."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def block_font(characters, family="Blocks"):
    """A TrueType font, in one weight, that draws each of the characters as a square."""
    names = {ord(character): f"u{ord(character):05X}" for character in sorted(set(characters)) if character > "\xff"}
    glyphs = {".notdef": _rectangle(400, 600), **{name: _rectangle(800, 800) for name in names.values()}}
    builder, file = FontBuilder(1000), io.BytesIO()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(sTypoAscender=880, sTypoDescender=-120, sCapHeight=700)
    builder.setupPost()
    builder.save(file)
    return file.getvalue()


def _rectangle(width, height):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in ((100, height), (100 + width, height), (100 + width, 0)):
        pen.lineTo(point)
    pen.closePath()
    return pen.glyph()
