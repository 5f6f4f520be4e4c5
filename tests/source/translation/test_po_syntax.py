"""PO files mean what they mean to gettext."""

import gettext
import shutil
import subprocess

import pytest

from casewright.source.limits import Unreadable
from casewright.source.translation.po_file import read_po, write_po

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nContent-Language: fr-CA\\n"\n'
ENTRIES = {
    r'msgctxt "a" msgid "Tea" msgstr "Th\303\251"': "Thé",
    'msgctxt\t"a"\nmsgid"Tea"\nmsgstr\n"Th\\xc3"\n"\\251"': "Thé",
    'msgctxt "a"\nmsgid "T" "ea"\nmsgstr "Th" "é # vert" # A remark': "Thé # vert",
    r'msgctxt "a" msgid "Tea" msgstr "\"Th\\303\"\t\1011"': '"Th\\303"\tA1',
}


@pytest.mark.parametrize(("entry", "text"), ENTRIES.items())
def test_strings_are_those_of_c_and_white_space_is_free(write, entry, text):
    (read,) = read_po(write(f"{HEADER}{entry}\n", "fr.po")).entries
    assert (read.place, read.original, read.translation) == ("a", "Tea", text)


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="no gettext on PATH")
@pytest.mark.parametrize(("entry", "text"), ENTRIES.items())
def test_gettext_agrees(write, tmp_path, entry, text):
    subprocess.run(["msgfmt", write(f"{HEADER}{entry}\n", "fr.po"), "-o", tmp_path / "fr.mo"], check=True)
    with (tmp_path / "fr.mo").open("rb") as file:
        assert gettext.GNUTranslations(file).pgettext("a", "Tea") == text


@pytest.mark.parametrize(
    "entry", [r'msgid "Tea" msgstr "Th\351"', 'msgid "Tea" msgstr', 'msgid "Tea" #~ msgstr "Thé"', '#~ "Thé"']
)
def test_what_gettext_would_not_take_is_refused_at_its_line(write, entry):
    with pytest.raises(Unreadable) as refusal:
        read_po(write(f"{HEADER}{entry}\n", "fr.po"))
    assert refusal.value.finding.location.line == 3


def test_the_header_keeps_every_field_and_each_once(write):
    text = write_po([], "fr", read_po(write(HEADER, "fr.po")).header)
    assert (text.count("Content-Language: fr-CA"), text.count("Content-Type")) == (1, 1)
