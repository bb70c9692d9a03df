"""grades.csv"""

import csv
import re
from pathlib import Path

from world.teaching.grading.marks import Check, Row, tidy

# Where a list is separated by semicolons, Excel starts a new cell at each one.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')
# Excel would turn 007 into 7, and 3-4 into a date. A plain number, such as a student's, survives.
_NUMBER_LIKE = re.compile(r"(?![1-9]\d{0,10}$)(?=.*\d)[\d\s.,/:%$()eE+-]+|true|false", re.IGNORECASE)


def write_spreadsheet(path: Path, checks: list[Check], rows: list[Row]) -> None:
    # The byte-order mark tells Excel that it is UTF-8.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        table = csv.writer(file)
        table.writerow(["student", *(as_text(check.name) for check in checks), "total", "note"])
        for row in rows:
            points = [*map(row.points_for, checks), row.total(checks)]
            reasons = [*(failure.aside for failure in row.failures), *map(str, row.failures)]
            note = " ".join(dict.fromkeys(filter(None, reasons)))
            table.writerow([as_text(row.student), *map(tidy, points), as_text(note)])


def as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from working a cell out."""
    words = re.sub(r"[\x00-\x1f\x7f]+ *", " ", words)
    return f"'{words}" if _NUMBER_LIKE.fullmatch(words) else _FORMULA.sub(r"\1'", words)
