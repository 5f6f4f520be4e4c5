"""Times `export` and `import`, and how soon a spreadsheet that is too large is refused."""

import csv
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import xlsxwriter

from benchmarks.measure import casewright

LOW_WATER = Path(__file__).parent.parent / "cases/low-water"


def rows(cards: int, leads: int) -> Iterator[list[object]]:
    yield ["Card", "Text", "Lead", "Go to"]
    for card in range(1, cards + 1):
        for lead in range(leads):
            first = ["", ""] if lead else [card, f"What card {card} has to say."]
            yield [*first, f"Choice {lead}", (card + lead) % cards + 1]


def write_sheets(folder: Path) -> None:
    for name, cards in (("560", 560), ("10001", 10_001)):
        with xlsxwriter.Workbook(folder / f"{name}.xlsx", {"constant_memory": True}) as workbook:
            sheet = workbook.add_worksheet()
            for line, row in enumerate(rows(cards, 5)):
                sheet.write_row(line, 0, row)
    with xlsxwriter.Workbook(folder / "far.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "Card")
        sheet.write("CL1048576", "stray")
    with (folder / "long.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows(100_000, 5))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A command's peak memory counts what its parent held, so this process stays small.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_sheets, folder).result()
        book, case = folder / "low-water.xlsx", ("-o", folder / "case.yaml", "--force")
        jobs = {
            "Export Low Water": ("export", LOW_WATER, "-o", book),
            "Import it again": ("import", book, *case),
            "Import 560 cards with 2,800 leads": ("import", folder / "560.xlsx", *case),
            "Refuse 10,001 cards with 50,005 leads": ("solve", folder / "10001.xlsx"),
            "Refuse a CSV file of 500,000 rows": ("solve", folder / "long.csv"),
            "Refuse two cells a million rows apart": ("solve", folder / "far.xlsx"),
        }
        for job, arguments in jobs.items():
            measured = casewright(*arguments)
            print(f"| {job} | {measured.seconds:.1f} s | {measured.megabytes:.0f} MB |")


if __name__ == "__main__":
    main()
