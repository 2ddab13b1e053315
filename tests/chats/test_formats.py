import csv
import io
import json
from pathlib import Path

import pytest

from eval_consistency.inputs.chats import read_chat
from eval_consistency.support.errors import InputError

TURNS = [("free tonight?", "yes\nwhere[捂脸]"), ("the usual", "ok: 7")]


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def read(text, speaker=None, encoding="utf-8", **options):
    Path("chat").write_bytes(text.encode(encoding))
    chat = read_chat(Path("chat"), speaker, **options)
    return [[(turn.user_message, turn.text) for turn in turns] for turns in chat.conversations]


def table(header, *rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows([header.split(","), *rows])
    return out.getvalue()


def wechat_row(sent, text, kind=1, time=1700000000, name="Mei Lin"):
    name = "Tom" if sent else name
    return [1, 7, kind, 0, sent, time, 2, text, "", name, name.upper() + "!", f"wxid_{sent}"]


def transcript(*entries):
    """Each entry is (type, content) or (type, content, envelope); it follows the one before it."""
    records = [{"type": "summary", "summary": "a chat"}]
    for number, (kind, content, *more) in enumerate(entries):
        parent = f"u{number - 1}" if number else None
        envelope = {"type": kind, "uuid": f"u{number}", "parentUuid": parent, "message": {"content": content}}
        records.append(envelope | (more[0] if more else {}))
    return lines(*records)


def tavern(name, mes, **more):
    return {"name": name, "is_user": name == "Tom", "is_system": False, "mes": mes, **more}


WECHAT_COLUMNS = (
    "localId,TalkerId,Type,SubType,IsSender,CreateTime,Status,StrContent,StrTime,Remark,NickName,Sender"
)
WECHAT_ROWS = [
    wechat_row(1, "free tonight?"),
    wechat_row(0, "yes"),
    wechat_row(1, "<revokemsg/>", 10000),
    wechat_row(0, '<msg a="1">\n</msg>', 3),
    wechat_row(0, "where[捂脸]"),
    wechat_row(1, "the usual"),
    wechat_row(0, "ok: 7"),
]
OPENAI = [
    {"role": "system", "content": "You are Mei Lin."},
    {"role": "user", "content": [{"type": "text", "text": "free tonight?"}, {"type": "image_url"}]},
    {"role": "assistant", "content": None, "tool_calls": [{}]},
    {"role": "tool", "content": "calendar: empty"},
    {"role": "assistant", "content": "<think>be brief</think>\nyes\n\nwhere[捂脸]"},
    {"role": "user", "content": "the usual"},
    {"role": "assistant", "content": "ok: 7"},
]
USE_PERSONA = (
    "<command-message>use-persona</command-message>\n<command-name>/use-persona</command-name>\n"
    "<command-args>Mei Lin</command-args>"
)
SAMPLES = {
    "wechat txt": """2024-03-01 20:00:00 Tom
free tonight?

2024-03-01 20:00:05 Mei Lin
yes

2024-03-01 20:00:06 "Mei Lin" 撤回了一条消息

2024-03-01 20:00:07 Mei Lin
[链接]:title:A place
    description:noodles
    url:https://example.com

2024-03-01 20:00:08 Mei Lin
[图片]

2024-03-01 20:00:09 Mei Lin
where[捂脸]

2024-03-01 20:01:00 Tom
the usual

2024-03-01 20:01:30 Mei Lin
ok: 7
引用:Tom:the usual
place

""",
    "wechat csv": table(WECHAT_COLUMNS, *WECHAT_ROWS),
    "wechat csv with semicolons": "sep=;\n" + table(WECHAT_COLUMNS, *WECHAT_ROWS, delimiter=";"),
    "weclone csv": table(
        "id,MsgSvrID,type_name,is_sender,talker,room_name,msg,src,CreateTime",
        *(
            [
                1,
                2,
                {1: "文本", 3: "图片"}.get(row[2], "系统通知"),
                row[4],
                row[9],
                "r",
                row[7],
                "",
                "2024-03-01 20:00:00",
            ]
            for row in WECHAT_ROWS
        ),
    ),
    "wechat days": f"{'*' * 20}2024-03-01{'*' * 20}\nTom:free tonight?\nMei Lin:yes\nwhere[捂脸]\n"
    "Tom:the usual[phone xxx]\nMei Lin:ok: 7\n",
    "whatsapp android": """06/03/2017, 23:57 - Messages are end-to-end encrypted.
06/03/2017, 23:58 - Tom: free tonight?
06/03/2017, 23:59 - Mei Lin: yes
06/03/2017, 23:59 - Mei Lin: <Media omitted>
06/03/2017, 23:59 - Mei Lin: IMG-1.jpg (file attached)
06/03/2017, 23:59 - Mei Lin: <Medien ausgeschlossen>
07/03/2017, 00:01 - Mei Lin: where[捂脸]
07/03/2017, 00:01 - Tom changed the subject to "plans: friday"
07/03/2017, 00:02 - Tom: the usual
07/03/2017, 00:02 - Mei Lin: This message was deleted
07/03/2017, 00:03 - Mei Lin: ok: 7 <This message was edited>
""",
    "whatsapp ios": """[3/6/17, 11:57:00\u202fAM] Mei Lin: \u200eMessages are end-to-end encrypted.
[3/6/17, 11:58:00\u202fAM] Tom: free tonight?
[3/6/17, 11:59:00\u202fAM] Mei Lin: yes
\u200e[3/6/17, 11:59:10\u202fAM] Mei Lin: \u200eBild weggelassen
[3/6/17, 12:01:00\u202fPM] Mei Lin: where[捂脸]
[3/6/17, 12:02:00\u202fPM] Tom: the usual
[3/6/17, 12:03:00\u202fPM] Mei Lin: ok: 7 \u200e<This message was edited>
""",
    "whatsapp in other locales": "6.3.17 8.00 p. m. - Tom: free tonight?\n6.3.17 8.00 p. m. - Mei Lin: yes\n"
    "where[捂脸]\n2017/3/6 下午8:01 - Tom: the usual\n[2017-03-06 20:02:00] Mei Lin: ok: 7\n",
    "openai": lines({"messages": OPENAI}),
    "openai, indented": json.dumps({"messages": OPENAI}, indent=2),
    "openai array": json.dumps(OPENAI, indent=2),
    "openai lines": lines(*OPENAI),
    "sharegpt": json.dumps(
        [
            {
                "conversations": [
                    {"from": sender, "value": value}
                    for asked, said in TURNS
                    for sender, value in (
                        ("human", asked),
                        ("function_call", "{}"),
                        ("observation", "1"),
                        ("gpt", said),
                    )
                ]
            }
        ]
    ),
    "chatgpt": json.dumps(
        [
            {
                "current_node": "4",
                "mapping": {
                    key: {
                        "parent": parent,
                        "message": {"author": {"role": role}, "content": {"parts": [text]}},
                    }
                    for key, parent, role, text in [
                        ("1", None, "user", TURNS[0][0]),
                        ("x", "1", "assistant", "regenerated"),
                        ("2", "1", "assistant", TURNS[0][1]),
                        ("3", "2", "user", TURNS[1][0]),
                        ("4", "3", "assistant", TURNS[1][1]),
                    ]
                },
            }
        ]
    ),
    "sillytavern": lines(
        {"user_name": "unused", "character_name": "unused", "chat_metadata": {}},
        tavern("Mei Lin", "The card's greeting."),
        tavern("Tom", "free tonight?"),
        tavern("Mei Lin", "yes\nwhere[捂脸]", swipes=["no", "yes\nwhere[捂脸]"], swipe_id=1, is_system=True),
        tavern("System", "Rain falls.", extra={"type": "narrator"}),
        tavern("SillyTavern System", "Welcome", is_system=True),
        tavern("Tom", "the usual"),
        tavern("Mei Lin", {"message": "ok: 7\n```\nmood: 3\n```"}),
    ),
    "claude code": transcript(
        ("user", "fix my code"),
        ("assistant", "Done."),
        ("user", USE_PERSONA),
        ("user", "The skill's text.", {"isMeta": True}),
        ("assistant", [{"type": "tool_use", "name": "Read", "input": {}}]),
        ("user", [{"type": "tool_result", "content": "{}"}]),
        ("assistant", "Loaded Mei Lin."),
        ("user", "free tonight?"),
        ("assistant", "an abandoned branch"),
        (
            "assistant",
            [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "yes"}],
            {"parentUuid": "u7"},
        ),
        ("assistant", [{"type": "text", "text": "where[捂脸]"}]),
        ("assistant", "a subagent", {"isSidechain": True}),
        ("user", "the usual", {"parentUuid": "u10"}),
        ("user", "<local-command-stdout>ok</local-command-stdout>"),
        ("assistant", "ok: 7"),
        ("user", "退出"),
        ("assistant", "Back to normal."),
    ),
    "replies": lines(*({"user_message": asked, "reply": said.split("\n")} for asked, said in TURNS)),
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_every_format_gives_the_same_turns(name, encoding, ending):
    assert read(SAMPLES[name].replace("\n", ending), encoding=encoding, persona_name="mei lin") == [TURNS]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_cut_anywhere_is_read_or_refused(name):
    refused = 0
    for end in range(0, len(SAMPLES[name]), 13):
        try:
            assert read(SAMPLES[name][:end], persona_name="mei lin")
        except InputError:
            refused += 1
    assert refused


def test_an_ambiguous_speaker_lists_names_and_counts():
    with pytest.raises(InputError, match=r'--speaker: "Mei Lin" \(3 messages\), "Tom" \(2 messages\)'):
        read(SAMPLES["wechat txt"])


def test_an_absent_speaker_is_named():
    with pytest.raises(InputError, match=r'no messages from "Ann".*"Tom"'):
        read(SAMPLES["whatsapp android"], "Ann")


@pytest.mark.parametrize("alias", ["TOM", "wxid_1", "me", "tom!"])
def test_a_speaker_answers_to_any_of_their_names(alias):
    assert read(SAMPLES["wechat csv"], alias) == [[("", "free tonight?"), (TURNS[0][1], "the usual")]]


def test_two_accounts_with_one_name_stay_apart():
    text = table(WECHAT_COLUMNS, wechat_row(1, "mine"), wechat_row(0, "theirs", name="Tom"))
    with pytest.raises(InputError, match="several people"):
        read(text, "Tom")
    assert read(text, "wxid_0") == [[("mine", "theirs")]]


def test_wechat_training_files_do_not_say_who_the_real_person_is():
    text = json.dumps([{"conversations": OPENAI}])
    assert read(text) == [TURNS]
    with pytest.raises(InputError, match="--speaker"):
        read(text, real=True)


def test_conversations_are_never_joined():
    assert read(lines({"messages": OPENAI}, {"messages": OPENAI})) == [TURNS, TURNS]
    assert read(SAMPLES["openai lines"] * 2) == [TURNS, TURNS]
    assert read(SAMPLES["sillytavern"] * 2) == [TURNS, TURNS]


def test_a_csv_saved_again_by_a_spreadsheet():
    rows = [
        wechat_row("0.00", text, "1.0E+00", time)
        for text, time in (("a", "2024/3/1 9:00"), ("b", "2024/3/1 9:30"))
    ]
    assert read(table(WECHAT_COLUMNS, rows[0], [" "], rows[1])) == [[("", "a"), ("", "b")]]


def test_a_garbled_type_never_drops_a_row_silently(capsys):
    rows = [("Text.", "a"), ("image", "b"), ("txet", "c"), ("txet", "d"), ("49", "e")]
    assert read(table("type_name,is_sender,msg", *((kind, 1, text) for kind, text in rows))) == [[("", "a")]]
    [warning] = capsys.readouterr().err.splitlines()
    assert "line 4" in warning and '"txet"' in warning


def test_a_long_pause_starts_a_new_turn():
    rows = [wechat_row(0, text, time=time) for text, time in (("a", 0), ("b", 60), ("c", 4000))]
    assert read(table(WECHAT_COLUMNS, *rows)) == [[("", "a\nb"), ("", "c")]]


def test_a_header_pasted_into_a_message_is_no_speaker():
    pasted = "2024-03-01 21:00:00 Mei Lin\nlook\n2020-01-01 10:00:00 Ann\nhello\n\n"
    assert read(SAMPLES["wechat txt"] + pasted, "Mei Lin")[0][-1][1] == "look\n2020-01-01 10:00:00 Ann\nhello"


def test_role_play_changes_character_only_when_asked_to():
    text = transcript(
        ("user", "/use-persona 小美"),
        ("user", "会议终于结束了"),
        ("assistant", "辛苦"),
        ("user", "换成火锅吧"),
        ("assistant", "行"),
        ("user", "换成老王"),
        ("assistant", "已切换"),
        ("user", "在吗"),
        ("assistant", "说"),
    )
    assert read(text, "小美") == [[("会议终于结束了", "辛苦"), ("换成火锅吧", "行")]]
    assert read(text, "老王") == [[("在吗", "说")]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary", "known format"),
        ('{"a": 1}', "known format"),
        ("\n", "empty"),
        (transcript(("user", "hi"), ("assistant", "hello")), "/use-persona"),
        (lines({"messages": [{"role": "user", "content": "hi"}]}), "no replies"),
        (lines({"messages": OPENAI}, {"messages": [{"role": "user", "content": 5}]}), "line 2.*content"),
        ("2024-03-01 20:00:00 Tom\n[图片]\n", "no typed messages"),
        ("Name: Mia\nAge: 28\nJob: nurse\nCity: Leeds\n", "Mia: lol ok"),
        ('[{"sender": "Mia", "text": "a"},\n{"sendr": "Mia", "text": "b"}]', "line 2.*no sender"),
        (table(WECHAT_COLUMNS, wechat_row(0, "hi", time="1,700,000,000")), "line 2.*CreateTime"),
        (WECHAT_COLUMNS + "\n1,2,3\n", "line 2.*3 cells"),
    ],
)
def test_bad_input_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
