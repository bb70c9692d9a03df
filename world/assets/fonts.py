"""The one typeface: Source Sans Pro, which has Latin, Greek, Cyrillic and arrows."""

from pathlib import Path

import font_source_sans_pro


def font_file(weight: str = "Semibold") -> Path:
    return Path(font_source_sans_pro.font_files_ttf[f"SourceSansPro{weight}"])
