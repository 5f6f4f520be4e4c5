"""How long a large Twine story takes to import, and how soon one beyond the limits is refused."""

import html
import tempfile
from pathlib import Path

from benchmarks.measure import casewright

PROSE = "The rain has not let up, and //nobody// in the village will say a word. " * 5


def passages(count: int, links: int = 2) -> dict[str, str]:
    return {
        f"Room {room}": PROSE + "".join(f"\n[[Door {door}->Room {(room + door) % count}]]" for door in range(links))
        for room in range(count)
    }


def twee(story: dict[str, str]) -> str:
    return "".join(f":: {name}\n{text}\n\n" for name, text in story.items())


def page(story: dict[str, str]) -> str:
    parts = (f'<tw-passagedata name="{name}">{html.escape(text)}</tw-passagedata>' for name, text in story.items())
    return f"<tw-storydata>{''.join(parts)}</tw-storydata>"


def main() -> None:
    stories = {
        "1,000 passages": passages(1000),
        "10,001 passages": passages(10_001),
        "54,000 links": passages(9000, links=6),
        "50,001 macros": {"Start": "".join(f'(link-goto: "Room {room}")' for room in range(50_001))},
        "19 MB of markup": {"Start": "*a" * 9_500_000},
        "21 MB": {"Start": "a " * 10_500_000},
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, story in stories.items():
            for suffix, write in ((".twee", twee), (".html", page)):
                path, case = Path(folder, f"story{suffix}"), Path(folder, "case.yaml")
                path.write_text(write(story), encoding="utf-8")
                case.unlink(missing_ok=True)
                run = casewright("import", path, "-o", case)
                outcome = "imported" if case.exists() else "refused"
                print(f"{name:16} {suffix} {outcome:9} {run.seconds:5.2f} s {run.megabytes:4.0f} MB")


if __name__ == "__main__":
    main()
