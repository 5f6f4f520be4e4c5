"""Writes one case in the many ways that people do, from a seed.

A name is marked as «sort:name», so that the bytes which a rename must give are known without the editor.
"""

import json
import re
from random import Random

import yaml

MARK = re.compile("«([a-z]+):([^»]+)»")
CASE = yaml.load(
    """
format: 1
kind: investigation
title: The key to the cellar
start: «card:1»
finale: «card:end»
timeline: {start: '9:00', end: '13:00', events: {'10:00': «card:40», '11:00': «card:bell»}}
tokens: {«token:favour»: 2, «token:key»: 0}
places:
  «place:yard»: {name: The yard, travel: {«place:cellar»: 15}}
  «place:cellar»: {}
unknowns:
  «unknown:culprit»: {options: [«option:cook», «option:mate»], truth: «option:cook»}
  «unknown:room»:
    options: [«option:galley», «option:cellar»]
    truth: {«option:cook»: «option:cellar», «option:mate»: «option:galley»}
cast:
  «option:cook»: {name: The cook, introduced: «card:1»}
liars: {when: speaker = «unknown:culprit»}
given: [«unknown:room».«unknown:culprit» = «option:cellar»]
facts:
  «clue:soot»: «unknown:room».«option:mate» != «option:cellar»
  «clue:key»: {by: «option:mate», says: «unknown:room».«option:cook» = «option:cellar»}
cards:
  «card:1»:
    text: The cellar is locked, and the key is on [[«card:7»]] or [[ «card:cellar» ]].
    draw: [«card:7», {if: «token:favour» >= 1 and not «clue:soot», card: «card:küche», else: «card:bell»}]
    leads:
      - {label: Go down, card: «card:cellar», minutes: 15, at: «place:cellar», requires: «clue:key»}
      - {label: Ask the cook, card: «card:15», minutes: 15, spends: {«token:favour»: 1}, until: '12:00'}
  «card:7»: {text: A key., reveals: «clue:key», gains: {«token:key»: 1}, notes: see cellar and 7}
  «card:15»: {text: It's 7 past., assumes: {any: [«card:7», [«clue:key», «card:1»]]}, discards: [«card:küche»]}
  «card:küche»:
    text: The range is cold.
    document: {style: note, text: "# Cellar\\n- see [[«card:cellar»]]\\n- and **[[«card:15»]]**"}
  «card:cellar»: {text: Soot., reveals: [«clue:soot»], assumes: place = «place:cellar» or «token:key» > 0}
  «card:40»: {text: Ten strikes.}
  «card:bell»: {text: A bell rings.}
  «card:end»: {text: Name the thief.}
questions:
  «question:who»: {ask: Who was it, finds: «unknown:culprit», hints: ['Read [[«card:cellar»]].']}
  «question:key»:
    ask: How
    answer: With the key.
    needs: at least 2 of («clue:key», «card:cellar», «card:7») and time < 13:00
""",
    yaml.CBaseLoader,
)
THINGS = sorted(set(MARK.findall(json.dumps(CASE, ensure_ascii=False))))
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"]


class Scribe:
    """`files` gives the same layout each time, whatever the names."""

    def __init__(self, seed, case=CASE):
        self.chance = chance = Random(seed)
        self.newline, self.encoding = chance.choice(["\n", "\n", "\r\n", "\r"]), chance.choice(ENCODINGS)
        self.flags = ["--encoding", "windows-1252"] if self.encoding == "cp1252" else []
        main, self.texts = dict(case), {}
        if chance.random() < 0.5:
            cards = list(main["cards"].items())
            main |= {"cards": dict(cards[:3]), "include": "parts/*"}
            self.add("parts/more", {"cards": dict(cards[3:]), "questions": main.pop("questions")})
        self.main = self.add("case", main)

    def files(self, renamed=None):
        def spelt(mark):
            return (renamed or {}).get(mark.groups(), mark[2])

        return {
            name: MARK.sub(spelt, text).replace("\n", self.newline).encode(self.encoding)
            for name, text in self.texts.items()
        }

    def add(self, stem, data):
        self.anchors = {}
        if self.chance.random() < 0.2:
            self.texts[f"{stem}.json"] = json.dumps(
                data, ensure_ascii=False, indent=self.chance.choice([None, 2, "\t"])
            )
            return f"{stem}.json"
        opening = self.chance.choice(["", "# The cellar, the key and card 7\n", "---\n"])
        body = self.flow(data, "") if self.chance.random() < 0.1 else self.block(data, "").lstrip("\n")
        self.texts[f"{stem}.yaml"] = opening + body + self.chance.choice(["", "\n", "\n\n# cook\n"])
        return f"{stem}.yaml"

    def block(self, data, indent):
        if isinstance(data, list):
            return "".join(f"\n{indent}- {self.value(item, indent)}" for item in data)
        entries = list(data.items())
        merged = ""
        if indent and len(entries) > 1 and self.chance.random() < 0.15 and not MARK.search(entries[-1][0]):
            merged = f"\n{indent}<<: {self.flow(dict([entries.pop()]), indent)}"
        return merged + "".join(f"\n{indent}{self.key(key)}: {self.value(part, indent)}" for key, part in entries)

    def value(self, data, indent):
        inner = indent + " " * self.chance.choice([2, 4])
        remark = self.chance.choice(["", "", "", "  # key, cellar: 7"])
        if data and not isinstance(data, str) and self.chance.random() < 0.6:
            return remark + self.block(data, inner)
        if isinstance(data, str) and ("\n" in data or self.chance.random() < 0.15):
            lines = data.split("\n") if "\n" in data else self.wrapped(data, "\n").split("\n")
            header = "|" if "\n" in data else self.chance.choice(["|", "|-", ">", ">-"])
            return header + remark + "".join(f"\n{inner}{line}" for line in lines)
        return self.flow(data, inner) + remark

    def flow(self, data, indent):
        comma = self.chance.choice([", ", " , ", f",\n{indent} ", f", # cellar\n{indent} "])
        if isinstance(data, list):
            return f"[{comma.join(self.flow(item, indent) for item in data)}]"
        if isinstance(data, dict):
            return f"{{{comma.join(f'{self.key(key)}: {self.flow(part, indent)}' for key, part in data.items())}}}"
        if data in self.anchors and self.chance.random() < 0.7:
            return f"*{self.anchors[data]} "
        return self.anchor(data) + self.quoted(data, f"\n{indent} ")

    def key(self, text):
        return self.anchor(text) + self.quoted(text, " ")

    def anchor(self, text):
        if not MARK.search(text) or self.chance.random() > 0.25:
            return self.chance.choice([""] * 19 + ["!!str "])
        self.anchors[text] = f"cellar{self.chance.randrange(10**9)}"
        return f"&{self.anchors[text]} "

    def quoted(self, text, line_break):
        style = self.chance.choice(["", "", "'", '"'])
        if style == '"' or "\n" in text:
            escaped = json.dumps(text, ensure_ascii=False).replace("The ", "\\x54he\\u0020")
            return self.wrapped(escaped, line_break)
        if style or re.search(r"[\[\]{},#]", text):
            return "'" + self.wrapped(text.replace("'", "''"), line_break) + "'"
        return self.wrapped(text, line_break)

    def wrapped(self, text, line_break):
        return re.sub(" ", lambda _: line_break if self.chance.random() < 0.2 else " ", text)


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
