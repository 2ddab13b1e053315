import json
import zipfile
from pathlib import Path

import pytest
from msgspec import structs
from personas import write_replies

import eval_consistency
from eval_consistency.inputs import limits
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.inputs.personas.persona import Example, Field
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError

pytestmark = pytest.mark.usefixtures("samples")


def load(name):
    return load_persona(Path(name))


def texts(fields):
    return [field.text for field in fields]


def written(text, name="bot.md"):
    Path(name).write_text(text, encoding="utf-8")
    return load(name)


def test_forges_json():
    persona = load("forge")
    assert persona.habits.punctuation.text == "不用句号; 不用感叹号"
    assert texts(persona.facts) == ["阿岚", "职业: 药剂师; 年龄: 34", "那只鹅: 小时候一起被鹅追"]
    assert persona.content_digest == digest(json.loads(Path("forge/persona.json").read_bytes()))


def test_forge_plays_its_markdown_or_else_the_chat_card():
    assert Path("forge/persona.md").read_text("utf-8").strip() in load("forge").actor_prompt.system
    Path("forge/persona.md").unlink()
    card = load("forge").actor_prompt.system
    assert all(
        words in card for words in ("说肉麻的话", "药剂师", "行了行了", "用户倾诉 → 先听完", "如实承认")
    )
    assert not any(words in card for words in ("少来这套", "先睡觉", "不卖假药"))


def test_an_unreadable_file_beside_it_is_left_out_with_a_warning():
    Path("forge/persona.md").write_bytes(b"\0\0\0\0\xff")
    persona = load("forge")
    assert "chat card" in persona.actor_prompt.played and "persona.md" in persona.warnings[0]


def test_forges_markdown():
    persona = load("forge/persona.md")
    assert (persona.name, persona.layout) == ("阿岚", "forge-markdown")
    assert persona.habits.length == Field("一般4到12个字", "line 25 (消息习惯)")
    assert persona.line_of(persona.habits.length.pointer) == 25
    assert texts(persona.phrases) == ["行了行了", "少来"]
    assert texts(persona.boundaries) == ["ta 绝对不会: 说肉麻的话", "ta 不会碰的话题: 前夫"]
    assert texts(persona.will) == ["✅ ta 一定会：先问吃饭没有"]
    assert texts(persona.facts) == ["称呼习惯：叫用户老幺", "姓名/称呼：阿岚", "职业/角色：药剂师"]
    assert [(each.scene, each.evidence) for each in persona.scenes] == [("当用户倾诉时", '"行了行了 先睡觉"')]
    assert [(each.before, each.after) for each in persona.corrections] == [("经常用表情", "几乎不用")]
    assert "经常用表情" not in texts(persona.prose)


def test_a_layered_skill():
    persona = load("colleague")
    assert (persona.name, texts(persona.phrases)) == ("老贺", ["先盘一下", "单子呢"])
    assert (persona.habits.length.text, persona.habits.emoji.text) == (
        "一条消息不超过 18 个字。",
        "不用 emoji。",
    )
    assert texts(persona.examples) == ["单子呢\n下午走", "应该的 [抱拳]"]
    assert [each.scene for each in persona.scenes] == ["有人催你发货", "有人夸你", "司机迟到"]
    assert texts(persona.boundaries) == [
        *("绝不在群里点名批评人", "你会拒绝: 没有单据的出库", "[场景：被催] 不应该道歉，应该直接给时间")
    ]
    assert "管三号库已经九年" in texts(persona.facts) and "管三号库" in persona.actor_prompt.system


def test_a_nuwa_skill():
    persona = load("nuwa")
    assert persona.name == "沈括"
    assert persona.examples == [
        Example("我在山崖上亲眼见过。\n想来那里从前是海。", "line 13 (示例对话)", "山上为什么有贝壳？")
    ]
    assert texts(persona.boundaries) == ["我拒绝的: 没看过就下结论"]


@pytest.mark.parametrize("name", ["soul", "soul/SOUL.md", "soul/IDENTITY.md"])
def test_a_soul_with_its_identity(name):
    persona = load(name)
    assert (persona.name, persona.may) == ("Wick", ("say_ai",))
    assert (persona.habits.length.text, persona.habits.emoji.text) == ("one or two sentences", "")
    assert texts(persona.phrases) == ["All's well", "Mind the step"]
    assert texts(persona.boundaries) == ["What You Never Do: Guess at the weather"]
    assert [(each.user_message, each.text) for each in persona.examples] == [
        ("Is the ferry running?", "Not in this fog.")
    ]
    assert persona.prose[0].text == "You keep the lighthouse log, and you\nlike a quiet night."
    assert "an AI in a lamp" in persona.actor_prompt.system


def test_a_plain_prompt_is_sent_unchanged_and_needs_a_reading(cli):
    persona = load("prompt.txt")
    assert (persona.name, persona.actor_prompt.system) == (
        "Captain Orla Finn",
        Path("prompt.txt").read_text(),
    )
    result = cli("score", "prompt.txt", write_replies(["aye"]))
    assert result.exit_code == 2 and "persona-eval rules prompt.txt --model" in result.stderr


@pytest.mark.parametrize(
    ("text", "examples"),
    [
        ("You are Pip.\n\nUser: hi\nPip: yo\nPip: what now\n\nBe kind.", [("hi", "yo\nwhat now")]),
        ('<examples>\nUSER: "hi"\nASSISTANT: "yo"\n</examples>\nBe kind.', [("hi", "yo")]),
        ("## Sample dialogue\n- **User**: hi\n- **Persona**: yo\n- Keep it so", [("hi", "yo")]),
        ("## Examples\nRep: hi\nYou: yo\nRep: and?\nYou: no", [("", "yo"), ("", "no")]),
        ("## Example replies\n- “fine by me”\n## Bad examples\n- “Certainly!”", [("", "fine by me")]),
        ("你叫小满，是个花匠。\n【对话示例】\n用户：在吗\n小满：在浇花", [("在吗", "在浇花")]),
        ("## Examples\n**User**: hi\n**Old Pip**: yo\nEND_OF_DIALOG", [("hi", "yo")]),
        ("## Example Voice\n> When unsure:\n> Search me.", [("", "Search me.")]),
        ("<START> {{random_user_1}}: hi\n{{char}}: yo\n\n{{char}}: *waves*", [("hi", "yo"), ("", "*waves*")]),
        ("You are Pip.\nPip: a small robot\nUser: a tired parent", []),
    ],
)
def test_ways_of_writing_examples(text, examples):
    assert [(each.user_message, each.text) for each in written(text).examples] == examples


@pytest.mark.parametrize("name", ["card.json", "card.png", "card.charx"])
def test_a_card(name):
    persona = load(name)
    assert (persona.name, persona.may) == ("Maud, Keeper of Bees", ("narrate",))
    assert persona.examples == [
        Example('"Only fools."\n*She shuts the lid.*', "/data/mes_example line 3", "Do they sting?"),
        Example('"Rain again."', "/data/mes_example line 7"),
        Example('*wipes her hands* "Come back in June."', "/data/description line 3", "Any honey?"),
    ]
    assert "Maud keeps bees behind User's house." in texts(persona.facts)
    assert texts(persona.boundaries) == ["Never write for User."]


def test_a_card_is_assembled_in_sillytaverns_order():
    prompt = load("card.json").actor_prompt
    system = prompt.system_for("How is the Queen?")
    order = [
        "fictional chat",
        "Keep it rural",
        "floods",
        "keeps bees",
        "Patient and",
        "wet spring",
        "Agnes",
        "sting",
    ]
    assert sorted(order, key=system.index) == order
    assert "Agnes" not in prompt.system_for("hello") and "Switched off" not in system and "{{" not in system
    assert (prompt.greeting, prompt.after_history) == ('"Mind the hives, User."', "Never write for User.")


@pytest.mark.parametrize(
    "card",
    [
        {"name": "Bo", "first_mes": None, "mes_example": "You: hi\nBo: yo"},
        {
            "name": "Bo",
            "bio": [],
            "messageExamples": [{"examples": [{"name": "Bo", "content": {"text": "yo"}}]}],
        },
    ],
)
def test_older_and_newer_json(card):
    persona = written(json.dumps(card), "bo.txt")
    assert (persona.name, texts(persona.examples)) == ("Bo", ["yo"])


def test_an_eliza_character():
    persona = load("tock.character.json")
    assert persona.examples == [
        Example("wind it first, then panic", "/messageExamples/0/1", "my watch stopped")
    ]
    assert texts(persona.boundaries) == [persona.habits.emoji.text] == ["never use emojis"]
    assert (
        "Tock mends clocks." in persona.actor_prompt.system and "hashtags" not in persona.actor_prompt.system
    )


@pytest.mark.parametrize("name", ["card.json", "card.png", "tock.character.json"])
def test_secrets_and_notes_go_nowhere(cli, name):
    assert "PRIVATE" not in repr(structs.replace(load(name), source=""))
    replies = write_replies([{"id": "c01", "reply": "wind it, then wait"}])
    results = [cli("score", name, replies, "--format", "json"), cli("rules", name), cli("validate", name)]
    results.append(cli("run", name, "--model", "agent"))
    assert [result.exit_code in (0, 1, 4) for result in results] == [True] * 4
    saved = [path.read_bytes() for path in Path(".persona-eval").rglob("*") if path.is_file()]
    assert saved and b"PRIVATE" not in b"".join(saved + [result.output.encode() for result in results])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tock.txt", '{"name": "Tock", "bio": "x", "secrets": {"KEY": "PRIVATE"},'),
        ("character.ts", 'export const character = { name: "Tock", key: "PRIVATE" }'),
        ("tock.md", 'const character = { settings: { secrets: { KEY: "PRIVATE" } } }'),
    ],
)
def test_broken_json_and_code_never_pass_for_a_prompt(name, text):
    with pytest.raises(InputError) as refusal:
        written(text, name)
    assert "PRIVATE" not in str(refusal.value)


def test_damaged_and_oversized_cards(write_png):
    huge = b" " * (3 * limits.DOCUMENT_BYTES)
    for name in ("card.png", "card.charx"):
        Path(f"cut-{name}").write_bytes(Path(name).read_bytes()[:300])
    with zipfile.ZipFile("huge.charx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("card.json", huge)
    refusals = {
        "cut-card.png": "damaged",
        "cut-card.charx": "damaged",
        "huge.charx": "limit of 2 MiB",
        write_png("huge.png", chara=huge): "limit of 2 MiB",
        write_png("plain.png"): "no character card",
        write_png("bytes.png", chara=b"\xff\xfe\xfd"): "damaged",
    }
    for name, words in refusals.items():
        with pytest.raises(InputError, match=words):
            load(name)


@pytest.mark.parametrize(
    "name", ["forge/persona.md", "colleague/persona.md", "nuwa/SKILL.md", "soul/SOUL.md"]
)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_encoding_and_line_ends_change_nothing(name, encoding, line_end):
    clean = load(name)
    Path(name).write_text(clean.source, encoding, newline=line_end)
    assert structs.replace(load(name), source="", slots={}) == structs.replace(clean, source="", slots={})


def test_a_personas_own_examples_pass_its_length_and_style(cli, any_layout):
    examples = load_persona(any_layout).examples
    if not examples:
        pytest.skip("this sample has no example dialogue")
    result = cli("score", any_layout, write_replies(texts(examples)), "--format", "json")
    points = json.loads(result.stdout)["dimensions"]
    assert all((points[name] or 20) >= 16 for name in ("message_length", "punctuation_style")), points


@pytest.mark.parametrize("opening", ["", "<START>\n", "Example dialogue:\n", "## Examples\n"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_description_after_a_cards_dialogue_is_no_part_of_it(opening, gap):
    dialogue = "{{user}}: Up yet?\n{{char}}: Barely.\nTea first.\n{{user}}: Bees?\n{{char}}: Asleep.\n*yawns*"
    card = {"name": "Maud", "first_mes": "Hello.", "description": f"{opening}{dialogue}{gap}She keeps bees."}
    Path("maud.json").write_text(json.dumps(card))
    persona = load_persona(Path("maud.json"))
    assert [each.text for each in persona.examples] == ["Barely.\nTea first.", "Asleep.\n*yawns*"]
    assert persona.facts[-1].text == "She keeps bees."


def test_places_are_the_files_own_and_in_its_language():
    Path("mei.md").write_text("# 小美\n\n她是我的同学。\n", "utf-8")
    places = read_rubric(load_persona(Path("mei.md"))).places
    assert (places.phrases, places.boundaries) == ("mei.md (口头禅)", "mei.md (底线)")


def test_a_few_examples_give_no_reason_about_single_words():
    turns = [f"User: Well?\nMaud: She sighs and counts her {thing}." for thing in ("bees", "jars", "hives")]
    Path("maud.json").write_text(json.dumps({"name": "Maud", "mes_example": "\n".join(turns)}))
    replies = write_replies([f"{thing} can wait until morning, dear." for thing in "abcdefghijkl"])
    assert "reference.word" not in json.dumps(eval_consistency.score("maud.json", replies).to_dict())
