"""Times the language server's findings and completion. Run: python -m benchmarks.lsp"""

import asyncio
import gc
import statistics
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from lsprotocol import types
from pytest_lsp import LanguageClient, make_test_lsp_client

from benchmarks.generate import investigation
from benchmarks.generate_mechanics import done_by, with_mechanics
from casewright.workspace.loading import load

RUNS = 21
SECONDS_BETWEEN_KEYS = 0.25


class Typist:
    def __init__(self, client: LanguageClient, folder: str, case: object) -> None:
        self.client, self.path, self.version = client, Path(folder, "case.yaml"), 0
        self.text, self.document = (
            yaml.safe_dump(case, sort_keys=False),
            types.TextDocumentIdentifier(self.path.as_uri()),
        )
        self.path.write_text(self.text, "utf-8")
        item = types.TextDocumentItem(self.document.uri, "yaml", 0, self.text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    async def type(self, text: str) -> None:
        """Until the first findings for it have come."""
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.document.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        while (
            await self.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        ).version != self.version:
            pass

    async def complete_a_card(self) -> None:
        row, line = next((at, line) for at, line in enumerate(self.text.splitlines()) if " card: " in line)
        asked = types.CompletionParams(self.document, types.Position(row, line.index(":") + 2))
        assert (await self.client.text_document_completion_async(asked)).items

    def close(self) -> None:
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document))


async def main() -> None:
    client = make_test_lsp_client()
    await client.start_io(sys.executable, "-m", "casewright", "lsp", "--notes")
    await client.initialize_session(types.InitializeParams(types.ClientCapabilities()))
    slow = done_by(with_mechanics(1, 560), "<= day 1 12:00")
    for measure, case in ((_findings, investigation(1, 56)), (_findings, investigation(1, 560)), (_completion, slow)):
        with TemporaryDirectory() as folder:
            typist = Typist(client, folder, case)
            await typist.complete_a_card()
            print(f"{len(case['cards'])} cards: {await measure(typist)}")
            typist.close()
    await client.shutdown_session()
    await client.stop()


async def _findings(typist: Typist) -> str:
    """Each key changes the logic, so it cancels a proof and starts a new one."""
    loading, findings = [], []
    for run in range(RUNS):
        await asyncio.sleep(SECONDS_BETWEEN_KEYS)
        findings.append(
            await _timed(typist.type(typist.text.replace("\ncards:\n", f"\ncards:\n  n{run}: {{todo: true}}\n")))
        )
        began = time.perf_counter()
        assert load(typist.path).case
        loading.append(time.perf_counter() - began)
    return _compared("findings after a key", findings, "loading", loading)


async def _completion(typist: Typist) -> str:
    await asyncio.sleep(1)
    beside = [await _timed(typist.complete_a_card()) for _ in range(RUNS)]
    assert not typist.client.diagnostics[typist.document.uri], "The proof ended too soon."
    await typist.type(f"{typist.text}invalid: so there is no proof\n")
    await asyncio.sleep(1)
    alone = [await _timed(typist.complete_a_card()) for _ in range(RUNS)]
    return _compared("completion beside a slow proof", beside, "one alone", alone)


async def _timed(work: Awaitable[None]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


def _compared(what: str, times: list[float], base: str, base_times: list[float]) -> str:
    own, other = statistics.median(times), statistics.median(base_times)
    return f"{what} {own * 1000:.0f} ms, {own / other:.1f} times {base}"


if __name__ == "__main__":
    gc.set_threshold(1_000_000)  # As the command does.
    asyncio.run(main())
