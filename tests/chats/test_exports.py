"""Each app's export of one talk, among everything that the app writes and nobody typed."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from eval_consistency.inputs import files
from eval_consistency.inputs.cases import Turn
from eval_consistency.inputs.chats import read_chat
from eval_consistency.languages.catalogue import user_language
from eval_consistency.support.errors import InputError

EXPORTS = sorted((Path(__file__).parent / "exports").iterdir())
TALK = [("吃什么", "都行\nsee you"), ("7点", "好")]


def read(text, speaker="Mia Li", name="chat", **options):
    Path(name).write_text(text, "utf-8")
    return read_chat(Path(name), speaker, **options)


def exchanges(chat):
    return [(turn.user_message, turn.text) for turn in chat]


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name)
def test_only_what_the_speaker_typed_is_theirs(path):
    assert exchanges(read_chat(path, persona_name="Mia Li", real=True)) == TALK


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name)
def test_a_chat_copied_with_its_markdown_fence(path):
    assert exchanges(read(f"```\n{path.read_text('utf-8')}```\n")) == TALK


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name)
def test_a_long_file_reads_alike_wherever_its_pieces_end(path, monkeypatch):
    text = path.read_text("utf-8")
    if path.suffix != ".csv":
        text += f"\n{text}" * 30
    whole = exchanges(read(text))
    monkeypatch.setattr(files, "_PIECE_BYTES", 1021)
    assert exchanges(read(text.replace("\n", "\r\n"))) == whole


@pytest.mark.parametrize(
    "header",
    [
        "3/6/18, 1:55 p.m. - ",
        "03-06-2018, 01.55 PM - ",
        "13.06.18 21.25.15: ",
        "[06.13.18 21:25:15] ",
        "13.6.2018 klo 21.25.15 - ",
        "13. 6. 2018. 21:25:15 ",
        "[3/6/18 1:55:00 p. m.] ",
        "\u200e[2018/06/13, 21:25:15] ",
        "[06/2018/13, 21:25:15] ",
        "2018. 6. 13. 오후 9:25 - ",
        "2018/6/13 晚上9:25 - ",
        "١٣/٦/٢٠١٨، ٩:٢٥ م - ",
        "13\u200f/6\u200f/2018، 9:25 م - ",
        "13/06/2018 à 21:25 - ",
    ],
)
@pytest.mark.parametrize("name", ['Mia "Mimi" Li', "Mia “Mimi”", "Mia „Mimi“", "+44 7700 900123"])
def test_whatsapp_headers_and_names(header, name):
    assert exchanges(read(f"{header}Tom: a\n{header}{name}: b: c\nd\n", name)) == [("a", "b: c\nd")]


@pytest.mark.parametrize(
    ("body", "typed"),
    [
        ("\u200e< pièce jointe : 00000042-PHOTO.jpg >", ""),
        ("2015-08-04-PHOTO-00004762.jpg <\u200eattached>", ""),
        ("\u200eIMG-1.jpg (Datei angehängt)\nlook", "look"),
        ("my plan.pdf • \u200e3 pages \u200edocument omitted", ""),
        ("my plan.pdf • \u200e3 pages \u200e<attached: 01-my plan.pdf>", ""),
        ("look \u200eimage omitted", "look"),
        ("look \u200e<Diese Nachricht wurde bearbeitet.>", "look"),
        *(
            (text, text)
            for text in ("<https://a.com/b.html>", "a.com (cheap)", "【通知】放假", "[捂脸]引用一下")
        ),
    ],
)
def test_whatsapp_attachments(body, typed):
    chat = read(f"[3/6/18, 1:55:00] Mia Li: hi\n[3/6/18, 1:55:00] Mia Li: {body}\n")
    assert chat[0].text == f"hi\n{typed}".strip()


def test_a_qq_account_is_one_speaker_under_any_name_and_each_chat_is_apart():
    text = "消息对象:a\n\n2026-03-01 9:00:00 Mia Li(20002)\na\n\n"
    text += "消息对象:b\n\n2026-03-01 9:00:01 Mimi(20002)\nb\n"
    for name in ("Mimi", "20002"):
        assert [exchanges(each) for each in read(text, name).conversations] == [[("", "a")], [("", "b")]]


def test_chatgpt_voice_turns_are_kept_and_hidden_ones_are_not():
    def node(parent, role, part, **metadata):
        message = {"author": {"role": role}, "content": {"parts": [part]}, "metadata": metadata}
        return {"parent": parent, "message": message}

    mapping = {
        "a": node(None, "user", {"content_type": "audio_transcription", "text": "hi"}),
        "b": node("a", "assistant", "hidden", is_visually_hidden_from_conversation=True),
        "c": node("b", "assistant", {"content_type": "audio_transcription", "text": "hey"}),
    }
    assert exchanges(read(json.dumps([{"mapping": mapping, "current_node": "c"}]), None)) == [("hi", "hey")]


def test_a_model_that_says_nothing_has_taken_its_turn():
    said = [("user", "a"), ("assistant", "b"), ("user", "c"), ("assistant", ""), ("user", "d")]
    text = json.dumps([{"role": role, "content": content} for role, content in said])
    assert exchanges(read(text, None)) == [("a", "b"), ("c", "")]
    assert exchanges(read(text, None, real=True)) == [("a", "b")]


def zipped(members):
    with ZipFile("export.zip", "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return Path("export.zip")


def test_the_chat_is_found_among_a_zip_files_attachments():
    chat = "3/6/18, 1:55 - Mia: hi\n"
    members = {"notes.txt": "Mia: no", "a.jpg": "\0", "__MACOSX/._chat.txt": "\0"}
    assert exchanges(read_chat(zipped(members | {"_chat.txt": chat}))) == [("", "hi")]
    with pytest.raises(InputError, match=r"notes\.txt, b\.txt.*Unzip"):
        read_chat(zipped(members | {"b.txt": chat}))
    with pytest.raises(InputError, match="cannot be unzipped"):
        read("not zipped", name="export.zip")
    archive = zipped({"聊天.txt": chat})
    archive.write_bytes(archive.read_bytes().replace("聊天".encode(), b"\xff" * 6))
    with pytest.raises(InputError, match="cannot be unzipped"):
        read_chat(archive)


def test_the_parts_of_a_zipped_export_are_read_oldest_first():
    parts = {
        f"inbox/message_{number}.json": json.dumps([{"sender": "Mia", "text": f"part {number}"}])
        for number in (1, 10, 2)
    }
    assert [turn.text for turn in read_chat(zipped(parts))] == ["part 10", "part 2", "part 1"]


def test_history_and_exchanges_of_a_group_chat():
    chat = read("Mia Li: a\nTom: b\nAnn: c\nMia Li: d\nTom: e\nMia Li: f\n")
    assert (list(chat.texts), chat.texts[1:]) == (["a", "d", "f"], ["d", "f"])
    assert list(chat.exchanges()) == [1, 2]
    last = chat.with_history(2, turns=2)
    assert (last.history, last.user_message) == ((Turn("user", "c"), Turn("assistant", "d")), "e")
    assert "".join(turn.role[0] + turn.text for turn in chat.with_history(2, turns=9).history) == "aaubucad"


def test_a_history_stays_within_its_conversation():
    talk = {"messages": [{"role": "user", "content": "a"}, {"role": "assistant", "content": "b"}]}
    assert read(json.dumps([talk, talk]), None).with_history(1, turns=9).history == ()


def test_one_side_alone_has_no_exchanges():
    with pytest.raises(InputError, match="one side only"):
        read("Mia Li: a\nMia Li: b\n").exchanges()


def test_the_layout_that_an_error_shows_would_do():
    token = user_language.set("zh")
    try:
        with pytest.raises(InputError, match="不是已知格式") as refusal:
            read("<html></html>")
    finally:
        user_language.reset(token)
    shown = str(refusal.value).split("\n")
    assert exchanges(read("\n".join(shown[1:3]), "小美")) == [("晚上吃什么", "都行")]
    assert exchanges(read(shown[3].partition("：")[2], None)) == [("", "都行")]
