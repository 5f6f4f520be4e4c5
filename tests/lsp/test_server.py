"""Each request, through the real command."""

import random
import shutil

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.lsp.support import CASE, STREET
from tests.support import BAKERY, FIRST_CASE, ROOT, edited

once = pytest.mark.parametrize("client", ["utf-16"], indirect=True)
MAIN, PART = "case.yaml", "cards/street.yaml"
DEAD = edited(CASE, {"until: 7:00": "until: 6:00"})
SHARE_ASKED = 0.02


def on_disk(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def actions_at(editor, name, span):
    params = types.CodeActionParams(editor.document(name), span, types.CodeActionContext([]))
    return {each.title: each for each in await editor.client.text_document_code_action_async(params)}


async def test_findings_are_in_their_files_and_follow_the_unsaved_text(editor):
    editor.type(PART, edited(STREET, {"glove}": "glove, draw: 🥛}"}))
    assert editor.covered(PART, (await editor.finding(PART, "invalid-field")).range) == "🥛"
    editor.type(PART, edited(STREET, {"milkman:": "milkmen:"}))
    await editor.caught_up()
    assert not editor.shown(PART)
    assert [(each.code, editor.covered(MAIN, each.range)) for each in editor.shown(MAIN)] == [
        ("dangling-reference", "[[milkman]]"),
        ("dangling-reference", "milkman"),
    ]
    assert "Did you mean `milkmen`?" in editor.shown(MAIN)[0].message
    editor.type(MAIN)
    editor.close(PART)
    await editor.caught_up()
    assert not editor.shown(MAIN)


async def test_findings_that_need_no_proof_come_first(editor):
    editor.type(MAIN, edited(DEAD, {"  end: {": "  end: {todo: true, "}))
    first = await editor.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert [each.code for each in first.diagnostics] == ["todo"]
    dead = await editor.finding(MAIN, "dead-lead")
    assert "打开仓库" in editor.text(MAIN).split("\n")[dead.range.start.line]
    (cause,) = (await editor.finding(PART, "unreachable-card")).related_information
    assert cause.location == types.Location(editor.uri(MAIN), dead.range)


@once
@pytest.mark.parametrize(
    ("old", "new", "labels"),
    [
        ("card: milkman, minutes: 15}", "card: st¦", ["store"]),
        ("card: milkman, minutes: 15}", "card: flour¦}", ["store"]),
        ("card: milkman, minutes: 15}", "card: store, mi¦", ["minutes"]),
        ("requires: bicycle", "requires: not (bicycle and gl¦", ["glove"]),
        ("requires: bicycle", "requires: co¦ > 0", ["coin"]),
        ("requires: bicycle", "requires: place = ¦", ["yard"]),
        ("requires: bicycle", "requires: {any: [store, bi¦", ["bicycle"]),
        ('[[milkman]] is outside."', "[[mi¦", ["milkman"]),
        ("    title: The bakery\n", "    t¦\n", ["title", "type", "todo"]),
        ("    title: The bakery\n", "    title: [\n    gains:\n      ¦\n", ["coin"]),
        ("    title: The bakery\n", "    reveals: gl¦\n", ["glove"]),
        ("    title: The bakery\n", "    # ti¦\n", []),
        ("\n\n  # The", "\n      - label: Wait\n        l¦\n  # The", []),
        ("\n\n  # The", "\n      - label: Wait\n        un¦\n  # The", ["until"]),
        ("culprit != miller", "culprit != miller and hour = ¦", ["culprit", "hour", "dawn", "noon"]),
        ("truth: dawn", "truth: ¦", ["dawn", "noon", "rival", "miller"]),
        ("kind: investigation", "kind: l¦", ["lineup"]),
    ],
)
async def test_completion_in_a_half_typed_file(editor, old, new, labels):
    items = await editor.complete(editor.type(MAIN, edited(CASE, {old: new})))
    assert [each.label for each in items] == labels


async def test_a_completion_takes_the_place_of_the_word(editor):
    for half, whole in {"draw: ba¦kry": "draw: bakery", "dr¦": "draw: ", "dr¦w: end": "draw: end"}.items():
        typed, meant = (
            edited(STREET, {"bicycle}": f"bicycle, {each}}}"}).replace("\n", "\r\n") for each in (half, whole)
        )
        (item,) = await editor.complete(editor.type(PART, "\ufeff" + typed))
        assert editor.edited(PART, [item.text_edit]) == "\ufeff" + meant
    assert "questions" in [each.label for each in await editor.complete(editor.type(PART, STREET + "¦"))]
    assert not await editor.complete(editor.type(PART, STREET + "tit¦"))


async def test_hover(editor):
    editor.type(MAIN)
    assert await editor.hover(editor.at(MAIN, "card: milk¦man")) == (
        "Card 2: 🥛 The milkman\nCard milkman [2] can be read at 6:15, and no sooner."
    )
    assert (await editor.hover(editor.at(MAIN, "gl¦ove"))).splitlines()[:3] == [
        "Clue glove",
        "States: culprit != miller",
        "Revealed by card 3: The flour store",
    ]
    assert "last time" in await editor.hover(editor.at(MAIN, "un¦til"))
    assert await editor.hover(editor.at(MAIN, "Burnt¦")) is None


async def test_definition_and_references_cross_files(editor):
    def places(locations):
        names = [editor.name(each.uri) for each in locations]
        return [
            (name, each.range.start.line, editor.covered(name, each.range))
            for name, each in zip(names, locations, strict=True)
        ]

    editor.type(MAIN, CASE + "solution: [half typed")
    go = editor.client.text_document_definition_async
    assert places(await go(types.DefinitionParams(**editor.at(MAIN, "[[milkman¦")))) == [(PART, 1, "milkman")]
    assert places(await go(types.DefinitionParams(**editor.at(MAIN, "requires: ¦bi")))) == [(PART, 1, "bicycle")]
    params = types.ReferenceParams(types.ReferenceContext(False), **editor.at(PART, "  ¦milkman"))
    assert places(await editor.client.text_document_references_async(params)) == [
        (MAIN, 11, "milkman"),
        (MAIN, 13, "milkman"),
    ]


async def test_rename_does_what_the_command_does(editor, cli):
    before = on_disk(editor.folder)
    editor.type(MAIN)
    cursor = editor.at(MAIN, "card: milk¦man")
    span = await editor.client.text_document_prepare_rename_async(types.PrepareRenameParams(**cursor))
    assert editor.covered(MAIN, span) == "milkman"
    with pytest.raises(JsonRpcException, match="“store” is taken"):
        await editor.rename(cursor, "store")
    editor.apply(await editor.rename(cursor, "奶农"))
    assert on_disk(editor.folder) == before
    assert cli("rename", editor.folder, "milkman", "奶农").code == 0
    assert {editor.folder / name: text.encode() for name, text in editor.texts.items()} == on_disk(editor.folder)
    assert "case.lock" in editor.texts


@once
async def test_a_second_rename_waits_for_a_lock_file_that_only_the_editor_has(editor, write):
    editor.type(MAIN)
    editor.apply(await editor.rename(editor.at(MAIN, "card: milk¦man"), "奶农"))
    lock = editor.text("case.lock")
    editor.close("case.lock")
    with pytest.raises(JsonRpcException, match=r"Save case\.lock first"):
        await editor.rename(editor.at(MAIN, "card: 奶¦农"), "dairy")
    write(lock, "case.lock")
    editor.apply(await editor.rename(editor.at(MAIN, "card: 奶¦农"), "dairy"))
    assert '"dairy": 2' in editor.text("case.lock")


@once
async def test_rename_in_an_invalid_case_says_what_to_mend(editor):
    cursor = editor.type(MAIN, edited(CASE, {"card: milkman": "card: milk¦man", "until: 7:00": "until: soon"}))
    with pytest.raises(JsonRpcException, match="“soon” is not a time"):
        await editor.rename(cursor, "dairy")


async def test_code_actions(editor):
    editor.type(MAIN, edited(CASE, {"card: store": "card: stroe"}))
    actions = await actions_at(editor, MAIN, (await editor.finding(MAIN, "dangling-reference")).range)
    assert list(actions) == ["Change stroe to store in lead:bakery.2.card", "Write card:stroe, as {todo: true}"]
    assert not await actions_at(editor, MAIN, types.Range(types.Position(0, 0), types.Position(1, 0)))
    editor.apply(actions["Change stroe to store in lead:bakery.2.card"].edit)
    assert editor.text(MAIN) == CASE

    editor.type(MAIN, DEAD)
    actions = await actions_at(editor, MAIN, (await editor.finding(MAIN, "dead-lead")).range)
    editor.apply(actions["Change 6:00 to 6:15 in lead:bakery.2.until"].edit)
    assert editor.text(MAIN) == edited(CASE, {"until: 7:00": "until: 6:15"})


async def test_symbols_and_hints(editor):
    editor.type(MAIN)
    client, document = editor.client, editor.document(MAIN)
    symbols = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
    assert [(editor.covered(MAIN, each.selection_range), each.detail) for each in symbols] == [
        ("bakery", "The bakery"),
        ("end", None),
        ("who", "Who lit it?"),
    ]
    assert editor.covered(MAIN, symbols[0].range) == CASE[CASE.index("bakery:") : CASE.index("\n\n")]
    (found,) = await client.workspace_symbol_async(types.WorkspaceSymbolParams("FLOUR"))
    assert editor.covered(PART, found.location.range) == "store"
    rows = types.Range(types.Position(11, 0), types.Position(15, 0))
    hints = await client.text_document_inlay_hint_async(types.InlayHintParams(document, rows))
    assert [(CASE[: editor.offset(MAIN, each.position)][-7:], each.label) for each in hints] == [
        ("milkman", "#2"),
        ("milkman", "#2"),
        (": store", "#3"),
    ]


@once
async def test_other_yaml_is_left_alone(editor, write):
    write("on: push\njobs: [\n", "ci.yaml")
    cursor = editor.type("ci.yaml", "on: push\njobs: [\nti¦")
    assert (await editor.complete(cursor), await editor.hover(cursor)) == (None, None)
    assert editor.uri("ci.yaml") not in editor.client.diagnostics
    cursor["text_document"] = types.TextDocumentIdentifier("untitled:Untitled-1")
    assert await editor.complete(cursor) is None


@once
async def test_files_that_were_never_saved(editor):
    editor.type("cards/new.yaml", "cards:\n  attic: {txt: Dust.}\n")
    await editor.finding("cards/new.yaml", "invalid-field")
    editor.type("second.yaml", "")
    assert [each.label for each in await editor.complete(editor.type("second.yaml", "kind: lineup\nsu¦"))] == [
        "suspects"
    ]


@once
async def test_two_cases_in_one_folder_keep_their_own_names(editor, write):
    write(BAKERY, "other.yaml")
    editor.type(MAIN)
    cursor = editor.type("other.yaml", edited(BAKERY, {"draw: 2": "draw: ¦"}))
    assert [each.label for each in await editor.complete(cursor)] == ["1", "2", "4", "6", "8", "9"]
    assert not editor.shown(MAIN)


@once
async def test_the_main_file_of_a_part(editor):
    editor.type(PART)
    asked = types.ExecuteCommandParams("casewright.mainFile", [editor.uri(PART)])
    assert editor.folder.joinpath(MAIN).samefile(await editor.client.workspace_execute_command_async(asked))


@once
async def test_a_file_that_two_cases_share(editor, write):
    write(edited(CASE, {"Burnt": "Second"}), "other.yaml")
    editor.type(PART, edited(STREET, {"text: A glove": "txt: A glove"}))
    await editor.caught_up()
    assert [each.code for each in editor.shown(PART)] == ["invalid-field"]
    editor.apply(await editor.rename(editor.type(PART, edited(STREET, {"reveals: bi": "reveals: b¦i"})), "tandem"))
    assert ["tandem" in editor.text(name) for name in (MAIN, PART, "other.yaml")] == [True] * 3


@once
async def test_what_another_program_does_to_the_files(editor, write):
    def tell(name):
        event = types.FileEvent(editor.uri(name), types.FileChangeType.Changed)
        editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    editor.type(PART)
    await editor.caught_up()
    write(b"\xff" + CASE.encode())
    tell(MAIN)
    await editor.finding(MAIN, "syntax")
    (editor.folder / MAIN).unlink()
    tell(MAIN)
    assert "No such file" in (await editor.finding(MAIN, None)).message
    write(CASE)
    tell(MAIN)
    assert "Card 3" in await editor.hover(editor.at(PART, "st¦ore:"))
    assert not editor.shown(MAIN)


@once
async def test_a_line_up(editor):
    source = (ROOT / "cases/final-cut/case.yaml").read_text("utf-8")
    (item,) = await editor.complete(editor.type(MAIN, edited(source, {"[megaphone, hat]": "[megaphone, top¦"})))
    assert (item.label, item.detail) == ("hat", "Prop: Top hat")


@once
async def test_a_shipped_case_is_typed_key_by_key(editor):
    source, chance, answers = (FIRST_CASE / MAIN).read_text("utf-8"), random.Random(1), []
    editor.folder /= "new"
    shutil.copytree(FIRST_CASE / "art", editor.folder / "art")
    for count in range(len(source) + 1):
        cursor = editor.type(MAIN, source[:count] + "¦")
        if chance.random() < SHARE_ASKED:
            completed = await editor.complete(cursor)
            cursor["position"] = editor.after(source[: max(count - chance.randrange(40), 0)])
            answers.append((completed, await editor.hover(cursor)))
    await editor.caught_up()
    assert not editor.shown(MAIN)
    assert min(sum(map(bool, each)) for each in zip(*answers, strict=True)) >= 10
