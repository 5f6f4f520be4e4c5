"""An editor as the tests play it. It counts columns by itself, so that it shares no fault with the server."""

import asyncio
import re
from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path

CASE = """\
format: 1
kind: investigation
title: The Burnt Loaf
include: cards/*.yaml
timeline: {start: 6:00, end: 8:00}
start: bakery
tokens: {coin: 1}
places: {yard: {name: The yard}}
cards:
  bakery:
    title: The bakery
    text: "🔥 烟从门里冒出来\u2028[[milkman]] is outside."
    leads:
      - {label: 🥛 问送奶工, card: milkman, minutes: 15}
      - {label: 🗝️ 打开仓库, requires: bicycle, card: store, until: 7:00, minutes: 30}

  # The last card.
  end: {text: Name the firebug.}
finale: end
unknowns:
  culprit: {options: [rival, miller], truth: rival}
  hour: {options: [dawn, noon], truth: dawn}
facts:
  glove: culprit != miller
questions:
  who: {ask: "Who lit it?", finds: culprit}
"""
STREET = """\
cards:
  milkman: {title: 🥛 The *milkman*, text: 他看见了 a red bicycle., reveals: bicycle}
  store: {title: The flour store, text: A glove lies here., reveals: glove}
"""


class Editor:
    """In a text that is given to it, `¦` marks the cursor."""

    def __init__(self, client, encoding, folder):
        self.client, self.folder, self.texts, self.versions = client, folder, {}, {}
        self.codec, self.unit = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2)}[encoding]

    def uri(self, name):
        return from_fs_path(str(self.folder / name))

    def name(self, uri):
        return Path(to_fs_path(uri)).relative_to(self.folder).as_posix()

    def document(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def text(self, name):
        return self.texts[name] if name in self.texts else (self.folder / name).read_bytes().decode()

    def type(self, name, marked=None):
        """Opens the file or changes it, and gives the arguments of a request at the cursor."""
        marked = self.text(name) if marked is None else marked
        text, version = marked.replace("¦", ""), self.versions.get(name, 0) + 1
        if name not in self.texts:
            item = types.TextDocumentItem(self.uri(name), "yaml", version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        else:
            document = types.VersionedTextDocumentIdentifier(version, self.uri(name))
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        self.texts[name], self.versions[name] = text, version
        return {"text_document": self.document(name), "position": self.after(marked.partition("¦")[0])}

    def at(self, name, marked):
        """The cursor, in a piece of the file."""
        text, piece = self.text(name), marked.replace("¦", "")
        assert text.count(piece) == 1, piece
        position = self.after(text[: text.index(piece) + marked.index("¦")])
        return {"text_document": self.document(name), "position": position}

    def close(self, name):
        del self.texts[name]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    def after(self, text):
        rows = text.split("\n")
        return types.Position(len(rows) - 1, len(rows[-1].encode(self.codec)) // self.unit)

    def offset(self, name, position):
        rows = re.split("(?<=\n)", self.text(name))
        row = rows[position.line].encode(self.codec)
        assert position.character * self.unit <= len(row)
        return len("".join(rows[: position.line]) + row[: position.character * self.unit].decode(self.codec))

    def covered(self, name, span):
        return self.text(name)[self.offset(name, span.start) : self.offset(name, span.end)]

    def edited(self, name, edits):
        text = self.text(name)
        for edit in sorted(edits, key=lambda each: each.range.start, reverse=True):
            text = (
                text[: self.offset(name, edit.range.start)] + edit.new_text + text[self.offset(name, edit.range.end) :]
            )
        return text

    def apply(self, edit):
        for step in edit.document_changes or ():
            if isinstance(step, types.CreateFile):
                self.type(self.name(step.uri), "")
            else:
                name = self.name(step.text_document.uri)
                self.type(name, self.edited(name, step.edits))
        for uri, edits in (edit.changes or {}).items():
            self.type(self.name(uri), self.edited(self.name(uri), edits))

    async def complete(self, cursor):
        found = await self.client.text_document_completion_async(types.CompletionParams(**cursor))
        return found and found.items

    async def hover(self, cursor):
        found = await self.client.text_document_hover_async(types.HoverParams(**cursor))
        return found and found.contents.value

    async def rename(self, cursor, new):
        return await self.client.text_document_rename_async(types.RenameParams(**cursor, new_name=new))

    async def caught_up(self):
        """The server answers in order, and reads each case before it answers this."""
        await self.client.workspace_symbol_async(types.WorkspaceSymbolParams("none"))

    def shown(self, name):
        return self.client.diagnostics.get(self.uri(name), ())

    async def finding(self, name, rule):
        async with asyncio.timeout(20):
            while not (found := [each for each in self.shown(name) if each.code == rule]):
                await asyncio.sleep(0.01)
        return found[0]
