"""Reads a condition or a statement into nested tuples: a name, a comparison, or a count of parts."""

import operator
import re
from functools import cache

SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_WORD = re.compile(r"day \d+ \d+:\d+|[\w.:-]+|[<>!]?=|[<>(),]")


def tree_of(written):
    if isinstance(written, dict):
        [(joint, parts)] = written.items()
        return _joined("and" if joint == "all" else "or", [tree_of(part) for part in parts])
    if isinstance(written, list):
        return _joined("and", [tree_of(part) for part in written])
    return _parsed(str(written))


def is_true(tree, has, compares):
    """`has(name)` and `compares(left, sign, right)` decide the simplest parts."""
    if tree[0] == "name":
        return has(tree[1])
    if tree[0] == "compare":
        return compares(*tree[1:])
    _, sign, number, parts = tree
    return SIGNS[sign](len([part for part in parts if is_true(part, has, compares)]), number)


def names_in(tree):
    if tree[0] == "count":
        return {name for part in tree[3] for name in names_in(part)}
    return {tree[1]} if tree[0] == "name" else set()


def _joined(joint, parts):
    return "count", ">=", len(parts) if joint == "and" else 1, tuple(parts)


def _negated(part):
    return "count", "=", 0, (part,)


@cache
def _parsed(text):
    words = [*_WORD.findall(text), ""]
    tree = _whole(words)
    assert words == [""], text
    return tree


def _whole(words):
    if words[0] == "if":
        words.pop(0)
        premise = _whole(words)
        assert words.pop(0) == "then"
        return _joined("or", [_negated(premise), _whole(words)])
    parts = [_part(words)]
    joint = words[0]
    while joint in ("and", "or") and words[0] == joint:
        words.pop(0)
        parts.append(_part(words))
    return _joined(joint, parts) if len(parts) > 1 else parts[0]


def _part(words):
    word = words.pop(0)
    if word == "not":
        return _negated(_part(words))
    if word == "(":
        inner = _whole(words)
        assert words.pop(0) == ")"
        return inner
    if word in ("at", "exactly"):
        sign = {"least": ">=", "most": "<="}[words.pop(0)] if word == "at" else "="
        number, parts = int(words.pop(0)), []
        assert words.pop(0) == "of"
        while words.pop(0) != ")":
            parts.append(_whole(words))
        return "count", sign, number, tuple(parts)
    if words[0] in SIGNS:
        return "compare", word, words.pop(0), words.pop(0)
    return "name", word
