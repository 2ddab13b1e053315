"""Personas in Markdown or plain text: forge's, the layered skills', nuwa's, a SOUL.md, or a system prompt."""

import re
from pathlib import Path

from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.personas.forge import played_by_forge
from eval_consistency.inputs.personas.outline import outline, plain_title, role_of, vocabulary
from eval_consistency.inputs.personas.persona import ActorPrompt, Field, Layout, Persona, wording_for
from eval_consistency.inputs.personas.written import Written

# The files that tell of a persona's life, which its tool plays along with it.
_BACKGROUND = ("IDENTITY.md", "work.md", "memories.md", "memory.md", "self.md")
_LONGEST_NAME = 40
_SIGNS: dict[Layout, str] = {
    "forge-markdown": r"^#+\s*L[0-5]\b",
    "layered": r"^#+\s*Layer\s*[0-5]\b",
    "nuwa": r"^#+\s*(?:表达 ?DNA|Expression DNA|身份卡)",
    "soul": r"^# .*\bsoul\b",
}


def layout_of(path: Path, text: str) -> Layout:
    signs = (layout for layout, sign in _SIGNS.items() if re.search(sign, text, re.MULTILINE | re.IGNORECASE))
    return next(signs, "soul" if path.name.casefold() == "soul.md" else "prompt")


def front_matter(source: str, key: str) -> re.Match[str] | None:
    """Its group is the value. Tools write this by hand, so it is often no valid YAML."""
    block = re.match(r"\s*---[ \t]*[\r\n].{0,5000}?[\r\n]---", source, re.DOTALL)
    entry = re.compile(rf"""[\r\n]{key}:[ \t]*["']?([^\r\n"'#]*[^\s"'#])""")
    return block and entry.search(source, 0, block.end())


def _name(path: Path, text: str, identity: str) -> str:
    """From the surest place that gives one."""
    names = [
        source[line.value : line.end]
        for source in (identity, text[:5000])
        for line in outline(source)
        if line.roles[:1] == ["name"]
    ]
    # A skill's own name is a slug.
    if (stated := front_matter(text, "name")) and not front_matter(text, "description"):
        names.insert(0, stated[1])
    title = re.search(r"^# +(.{1,100})", text, re.MULTILINE)
    parts = re.split(r" +[-–|·] +|—+|[:：]", title[1]) if title else []
    parts = [part for part in parts if not (role_of(part) or vocabulary("not_a_name").search(part))]
    introduced = vocabulary("introduction").search(text[:2000])
    told = [introduced[introduced.lastindex or 0]] if introduced else []
    names += told + parts if layout_of(path, text) in ("soul", "prompt") else parts + told
    is_generic = path.stem.casefold() in ("persona", "skill", "soul", "prompt")
    usable = (name for name in map(plain_title, names) if 0 < len(name) <= _LONGEST_NAME)
    return next(usable, path.resolve().parent.name if is_generic else path.stem)


def read_markdown(path: Path, source: str, beside: dict[str, str]) -> Persona:
    text = clean_text(source)
    layout, wording = layout_of(path, text), wording_for(text)
    name = _name(path, text, clean_text(beside.get("IDENTITY.md", "")))
    written = Written(name, has_notes=layout == "layered")
    written.read(source)
    # What stands before a skill's layers is the person's work or memories.
    layers = re.search(_SIGNS["layered"], text, re.MULTILINE | re.IGNORECASE)
    before = text.count("\n", 0, layers.start()) if layers else 0
    prose = written.fields["prose"]
    past = [each for each in prose if int(each.pointer.split()[1]) <= before]
    introduction = [each for each in prose[:3] if name in each.text][:1]
    facts = written.fields["facts"] = list(dict.fromkeys(introduction + written.fields["facts"] + past))
    # A skill's SKILL.md already holds its background.
    is_whole = layout == "layered" and path.name == "SKILL.md"
    background = {file: clean_text(beside[file]) for file in _BACKGROUND if file in beside and not is_whole}
    for file, content in background.items():
        told = [Field(content[row.body : row.end], f"{file} line {row.number}") for row in outline(content)]
        facts += told
        written.fields["prose"] += told if file == "IDENTITY.md" else []
    if layout == "forge-markdown":
        actor_prompt = played_by_forge(name, text, path.name)
    elif layout == "layered" and not is_whole and layout_of(path, beside.get("SKILL.md", "")) == layout:
        actor_prompt = ActorPrompt(clean_text(beside["SKILL.md"]), "SKILL.md")
    else:
        files = background | {path.name: text}
        actor_prompt = ActorPrompt("\n\n".join(files.values()), " + ".join(files))
    is_self = layout == "forge-markdown" and re.search(
        r"^(?:type: *self|#+ *L0\W+硬性覆写)", text, re.MULTILINE
    )
    return Persona(
        path=path,
        layout=layout,
        source=source,
        beside=beside,
        kind="character" if layout in ("soul", "prompt") else "self" if is_self else "person",
        may=("say_ai",) if layout == "soul" else (),
        actor_prompt=actor_prompt,
        **written.members(dict(written.openings(wording)), f"{path.name} ", wording),
    )
