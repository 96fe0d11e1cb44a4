"""Cut the embedded fonts from Debian's packages. See README.md beside this file."""

from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

SOURCE = Path("/usr/share/fonts/opentype/inter")
MONO = Path("/usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-Medium.ttf")
RANGES = [
    (0x0020, 0x007E), (0x00A1, 0x00AC), (0x00AE, 0x017F),  # Latin
    (0x1EA0, 0x1EF9),  # Vietnamese
    (0x0384, 0x03CE),  # Greek
    (0x0400, 0x045F),  # Cyrillic
    (0x2070, 0x2089),  # Superscripts and subscripts
]
LETTERS = "ȘșȚțƠơƯưƏəҐґҒғҚқҢңҮүҰұҺһӘәӨөₙ"
SIGNS = "–—‘’‚“”„…•€№′″←↑→↓↔⇒⇔−√≤≥≠≈∞∑∏∫∂∆∅ℓ"
CHARACTERS = "".join(chr(code) for first, last in RANGES for code in range(first, last + 1))
CHARACTERS += LETTERS + SIGNS


def use_tabular_digits(font):
    """fontdue applies no OpenType features, so `tnum` goes into the character map."""
    gsub = font["GSUB"].table
    tabular = {}
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for table in gsub.LookupList.Lookup[index].SubTable:
                    tabular.update(getattr(table, "ExtSubTable", table).mapping)
    for table in font["cmap"].tables:
        for code in map(ord, "0123456789"):
            if code in table.cmap:
                table.cmap[code] = tabular.get(table.cmap[code], table.cmap[code])


def scale_to_thousand_units(font):
    """Some PostScript printers take any font to have 1,000 units to the em."""
    scale = 1000 / font["head"].unitsPerEm
    # `scale_upem` rounds each relative step of an outline, and the errors add up. A pen does not.
    pens = {}
    for name, glyph in font.getGlyphSet().items():
        pens[name] = T2CharStringPen(None, None)
        glyph.draw(TransformPen(pens[name], (scale, 0, 0, scale, 0, 0)))
    scale_upem(font, 1000)

    # The tabular digits must still be of one width after the rounding.
    metrics, glyph_of = font["hmtx"], font.getBestCmap()
    for digit in "123456789":
        name = glyph_of[ord(digit)]
        metrics[name] = (metrics[glyph_of[ord("0")]][0], metrics[name][1])

    top = font["CFF "].cff.topDictIndex[0]
    top.FontMatrix = [0.001, 0, 0, 0.001, 0, 0]
    for name, pen in pens.items():
        outline = pen.getCharString(top.Private, top.GlobalSubrs)
        outline.program.insert(0, metrics[name][0] - top.Private.nominalWidthX)
        top.CharStrings[name] = outline


def use_cff_outlines(font):
    """The PDF writer embeds CFF outlines only."""
    glyphs = font.getGlyphSet()
    outlines = {}
    for name in font.getGlyphOrder():
        pen = T2CharStringPen(glyphs[name].width, glyphs)
        glyphs[name].draw(pen)
        outlines[name] = pen.getCharString()
    del font["glyf"], font["loca"]
    builder = FontBuilder(font=font)
    builder.isTTF = False
    builder.setupCFF(font["name"].getDebugName(6), {}, outlines, {})
    builder.setupMaxp()


def keep_only(font, characters):
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True,
                             notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)


for name in ["Inter-Medium.otf", "Inter-Bold.otf"]:
    font = TTFont(SOURCE / name, recalcTimestamp=False)
    use_tabular_digits(font)
    keep_only(font, CHARACTERS)
    scale_to_thousand_units(font)
    font.save(Path(__file__).with_name(name))

font = TTFont(MONO, recalcTimestamp=False)
keep_only(font, "".join(map(chr, range(0x20, 0x7F))))
use_cff_outlines(font)
font.save(Path(__file__).with_name("JetBrainsMono-Medium.otf"))
