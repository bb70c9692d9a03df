"""index.html: one file, with its pictures inside it and no scripts."""

import base64
from pathlib import Path

import jinja2

from world.teaching.grading.marks import Check, Row, tidy


def write_page(path: Path, title: str, checks: list[Check], rows: list[Row], strays: list[str]) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"tidy": tidy, "embedded": _embedded}
    totals = [row.total(checks) for row in rows]
    page = templates.get_template("page.html").generate(
        title=title,
        checks=checks,
        rows=rows,
        strays=strays,
        most=sum(check.points for check in checks),
        mean=round(sum(totals) / len(totals), 1),
        passes=[sum(row.has_passed(check) for row in rows) for check in checks],
    )
    # A piece at a time, so that only one picture is in memory.
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(page)


def _embedded(picture: Path) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(picture.read_bytes()).decode()}"
