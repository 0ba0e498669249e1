"""Cuts Coil's fonts from larger ones. `scripts/fonts` fetches those, and runs this."""

import argparse
import io
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont


@dataclass(frozen=True)
class Source:
    name: str
    package: str
    weight: str = "700Bold"
    # Outlines are rounded to this many thousandths of an em, which shrinks the download.
    grid: int = 4
    features: tuple[str, ...] = ()


QUICKSAND = Source("Quicksand", "quicksand", grid=1, features=("ccmp", "kern", "liga", "mark"))
NUNITO = Source("Nunito", "nunito", features=("kern", "mark"))
M_PLUS = Source("M PLUS Rounded 1c", "m-plus-rounded-1c")
NOTO = Source("Noto Sans", "noto-sans", grid=10)
# This font is taken in SemiBold, because its Bold is heavier than that of the others.
NOTO_CHINESE = Source("Noto Sans SC", "noto-sans-sc", "600SemiBold")

# Each source gives the characters that those before it lack. In order, those are chiefly Latin,
# Cyrillic, Greek, and the rare letters of all three.
ALPHABET_SOURCES = [QUICKSAND, NUNITO, M_PLUS, NOTO]
ALPHABET_RANGES = [
    (0x0020, 0x024F),  # Latin
    (0x02B9, 0x02BF),  # apostrophes that count as letters
    (0x0300, 0x052F),  # combining accents, Greek and Cyrillic
    (0x1E00, 0x1FFF),  # more accented Latin and Greek
    (0x2010, 0x2027),  # dashes, quotes and dots
]
ARROWS = "←↑→↓"
SIGNS = "\u202f‹›€№™−" + ARROWS

# Each language with a large script has a source, and the rows of its national character set that
# hold punctuation and the characters in everyday use.
LARGE_SCRIPTS = {
    "zh": (NOTO_CHINESE, "gb2312", [1, 3, *range(16, 56)]),
    "ja": (M_PLUS, "euc_jp", [1, 3, 4, 5, *range(16, 48)]),
}

ASCENT, DESCENT = 1000, -250


def is_large_script(character: str) -> bool:
    return character >= "\u2e80"


def is_greek_or_arrow(character: str) -> bool:
    return character in ARROWS or unicodedata.name(character, "").startswith("GREEK")


def national_characters(encoding: str, rows: Iterable[int]) -> set[str]:
    codes = (bytes([0xA0 + row, 0xA0 + cell]) for row in rows for cell in range(1, 95))
    return {code.decode(encoding, "ignore")[:1] for code in codes} - {""}


def cut(sources: Path, source: Source, characters: set[str]) -> TTFont:
    font = TTFont(next((sources / source.package / source.weight).glob("*.ttf")))
    options = subset.Options(hinting=False, layout_features=source.features, notdef_outline=True)
    options.drop_tables += ["BASE", "STAT", "gasp", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    subsetter.subset(font)
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        if glyph.numberOfContours > 0:
            glyph.coordinates /= source.grid
            glyph.coordinates.toInt()
            glyph.coordinates *= source.grid
            glyph.recalcBounds(font["glyf"])
            font["hmtx"][name] = (font["hmtx"][name][0], glyph.xMin)
    return font


def merge(sources: Path, characters: set[str]) -> TTFont:
    parts = []
    for source in ALPHABET_SOURCES:
        # M PLUS gives only Greek and arrows, which are often seen, because its rounded outlines are
        # twice the download.
        share = set(filter(is_greek_or_arrow, characters)) if source == M_PLUS else characters
        font = cut(sources, source, share)
        characters = characters - set(map(chr, font.getBestCmap()))
        parts.append(io.BytesIO())
        font.save(parts[-1])
    return Merger().merge(parts)


def draw_missing_glyph(font: TTFont) -> None:
    """Draws the box that the engine shows for every character that no font has."""
    pen = TTGlyphPen(None)
    outside = [(70, 0), (70, 700), (570, 700), (570, 0)]
    inside = [(160, 90), (480, 90), (480, 610), (160, 610)]
    for first, *rest in (outside, inside):
        pen.moveTo(first)
        for corner in rest:
            pen.lineTo(corner)
        pen.closePath()
    name = font.getGlyphOrder()[0]
    font["glyf"][name] = pen.glyph()
    font["hmtx"][name] = (640, 70)


def save(font: TTFont, family: str, notice: str, path: Path) -> None:
    draw_missing_glyph(font)
    # Every font gets the same metrics, so that a line keeps its baseline whichever draws it.
    head, lines, os2 = font["head"], font["hhea"], font["OS/2"]
    lines.ascent, lines.descent, lines.lineGap = ASCENT, DESCENT, 0
    os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap = ASCENT, DESCENT, 0
    os2.usWeightClass = 700
    font["name"].names = []
    full_name = f"{family} Bold"
    names = {0: notice, 1: family, 2: "Bold", 4: full_name, 6: f"{family.replace(' ', '')}-Bold"}
    for number, text in names.items():
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)
    font["post"].formatType = 3
    head.created = head.modified = 0
    font.recalcTimestamp = False
    path.parent.mkdir(parents=True, exist_ok=True)
    font.save(path)
    print(f"Made {path}: {len(font.getBestCmap())} characters, {path.stat().st_size} bytes")


def licence_of(sources: Path, source: Source) -> list[str]:
    """Returns a source's copyright line, and the text of its licence."""
    return (sources / source.package / "LICENSE_FONT").read_text("utf-8").split("\n", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path)
    parser.add_argument("locales", type=Path)
    parser.add_argument("fonts", type=Path)
    arguments = parser.parse_args()
    sources, fonts = arguments.sources, arguments.fonts
    locales = {path.stem: path.read_text("utf-8") for path in arguments.locales.glob("*.ftl")}
    if not locales:
        parser.error(f"{arguments.locales} holds no translations")

    def notice(*used: Source) -> str:
        return "\n".join(f"{each.name}: {licence_of(sources, each)[0].strip()}" for each in used)

    alphabets = {chr(code) for first, last in ALPHABET_RANGES for code in range(first, last + 1)}
    alphabets |= {each for text in [SIGNS, *locales.values()] for each in text}
    # This adds each capital's small letter, since some African ones are outside the ranges.
    alphabets |= set("".join(alphabets).lower())
    alphabets = {
        each
        for each in alphabets
        if not is_large_script(each) and unicodedata.category(each) not in ("Cc", "Cn")
    }
    rounded = merge(sources, alphabets)
    save(rounded, "Coil Rounded", notice(*ALPHABET_SOURCES), fonts / "CoilRounded-Bold.ttf")

    for language, (source, encoding, rows) in LARGE_SCRIPTS.items():
        wanted = national_characters(encoding, rows)
        wanted.update(*(text for tag, text in locales.items() if tag.split("-")[0] == language))
        font = cut(sources, source, set(filter(is_large_script, wanted)))
        save(
            font, f"Coil {language.upper()}", notice(source), fonts / f"by-language/{language}.ttf"
        )

    # One font has the languages' own names, so that Settings can list them without their fonts.
    lines = (line for text in locales.values() for line in text.splitlines())
    own_names = "".join(line for line in lines if line.startswith("language-name"))
    font = cut(sources, NOTO_CHINESE, set(filter(is_large_script, own_names)))
    save(font, "Coil Names", notice(NOTO_CHINESE), fonts / "CoilNames-Bold.ttf")

    (fonts / "OFL.txt").write_text(
        "Coil's fonts are cut from the fonts below. They have other names because the licence\n"
        "reserves some of the original ones for the unchanged fonts.\n\n"
        f"{notice(*ALPHABET_SOURCES, NOTO_CHINESE)}\n{licence_of(sources, QUICKSAND)[1]}",
        "utf-8",
    )


if __name__ == "__main__":
    main()
