"""Times the language server against loading a case. Run: python -m benchmarks.lsp"""

import asyncio
import gc
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from lsprotocol import types
from pytest_lsp import LanguageClient, make_test_lsp_client

from benchmarks.generate import investigation
from casewright.workspace.loading import load

KEYS = 21
SECONDS_INTO_PROOF = 0.25


async def main() -> None:
    client = make_test_lsp_client()
    await client.start_io(sys.executable, "-m", "casewright", "lsp")
    await client.initialize_session(types.InitializeParams(types.ClientCapabilities()))
    print("cards   loading   findings after a key   completion beside the proof")
    for cards in (56, 560):
        with TemporaryDirectory() as folder:
            path = Path(folder, "case.yaml")
            path.write_text(yaml.safe_dump(investigation(1, cards), sort_keys=False), "utf-8")
            loading, findings, completion = await _typing(client, path)
        print(f"{cards:5} {loading * 1000:6.0f} ms {findings / loading:15.1f} times {completion * 1000:26.0f} ms")
    await client.shutdown_session()
    await client.stop()


async def _typing(client: LanguageClient, path: Path) -> list[float]:
    """Each key changes the logic, so that it cancels a proof and starts a new one. Gives the medians."""
    text, uri, times = path.read_text("utf-8"), path.as_uri(), []
    row, line = next((at, line) for at, line in enumerate(text.splitlines()) if " card: " in line)
    document = types.TextDocumentIdentifier(uri)
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "yaml", 0, text)))
    for version in range(1, KEYS + 1):
        await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
        typed = text.replace("\ncards:\n", f"\ncards:\n  new-{version}: {{todo: true}}\n")
        change = [types.TextDocumentContentChangeWholeDocument(typed)]
        began = time.perf_counter()
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), change)
        )
        while (await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)).version != version:
            pass
        findings = time.perf_counter() - began

        began = time.perf_counter()
        assert load(path).case
        loading = time.perf_counter() - began

        await asyncio.sleep(max(SECONDS_INTO_PROOF - loading, 0))
        began = time.perf_counter()
        cursor = types.Position(row + 1, line.index(":") + 2)
        assert (await client.text_document_completion_async(types.CompletionParams(document, cursor))).items
        times.append((loading, findings, time.perf_counter() - began))
    client.text_document_did_close(types.DidCloseTextDocumentParams(document))
    return [statistics.median(each) for each in zip(*times, strict=True)]


if __name__ == "__main__":
    gc.set_threshold(1_000_000)  # As the command does.
    asyncio.run(main())
