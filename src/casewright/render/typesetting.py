"""The one way to Typst: no system fonts, no clock, and no files but those handed over."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from casewright.findings.errors import UsageError


class TypesettingError(UsageError):
    """Typst refused the document, as it may for a damaged font."""


@dataclass(frozen=True)
class Document:
    """A template and what it sets. The template reads `json("data.json")`, so a user's text is never code."""

    template: Path
    """It may import the other `.typ` files of its folder."""
    data: object
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Pictures and fonts, by plain file name. Typst finds a font by its ending, `.ttf` or `.otf`."""

    def pdf(self) -> bytes:
        return self._compiled(format="pdf", timestamp=0, pdf_tags=False)[0]

    def pngs(self, dpi: float) -> list[bytes]:
        """One picture a page."""
        return self._compiled(format="png", ppi=dpi)

    def query(self, label: str) -> list[Any]:
        """The value of each `#metadata(..)<label>`, in order."""
        import typst

        with self._staged() as arguments:
            values: list[Any] = json.loads(typst.query(selector=f"<{label}>", field="value", **arguments))
        return values

    def _compiled(self, **options: Any) -> list[bytes]:
        import typst

        with self._staged() as arguments:
            pages: bytes | list[bytes] = typst.compile(**arguments, **options)
        return pages if isinstance(pages, list) else [pages]

    @contextmanager
    def _staged(self) -> Iterator[dict[str, Any]]:
        """Typst follows links out of its root, so the root is a folder of copies."""
        import typst

        with TemporaryDirectory(prefix="casewright-") as name:
            root, main = Path(name), Path(name, self.template.name)
            for source in self.template.parent.glob("*.typ"):
                shutil.copyfile(source, root / source.name)
            for file, content in {**self.files, "data.json": json.dumps(self.data).encode()}.items():
                (root / file).write_bytes(content)
            try:
                yield {"input": main, "root": root, "font_paths": [name], "ignore_system_fonts": True}
            except typst.TypstError as error:
                raise TypesettingError(f"The pages could not be set: {error.message}.") from error
