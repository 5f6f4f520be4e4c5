"""Keeps a CI runner from obeying a case's text.

GitHub's runner obeys `::` at the start of a line of the log, even after spaces, and its older `##[` anywhere in one.
Azure's is `##vso[`.
"""

import re

_COMMAND = re.compile(r"(?P<lead>(?:^|\r)(?:[^\S\n]|\x1b\[[0-9;]*m)*:)(?P<colon>:)|(?<=#)#(?=(?:vso)?\[)", re.MULTILINE)


def defused(text: str, escape: str = " {character}") -> str:
    """Rewrites the second character of each command. A format that can spell it otherwise passes that `escape`."""

    def rewritten(command: re.Match[str]) -> str:
        character = command["colon"] or "#"
        return (command["lead"] or "") + escape.format(character=character, code=ord(character))

    return _COMMAND.sub(rewritten, text)
