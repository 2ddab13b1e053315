"""Self-contained HTML pages. A template in `templates/` extends `page.html` and may use `charts.html`."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from eval_consistency.grading.report import PASS_MARK
from eval_consistency.languages.catalogue import say
from eval_consistency.output.excerpts import bubbles, clip
from eval_consistency.output.summary import level
from eval_consistency.support.console import printable

_TEMPLATES = Path(__file__).parent / "templates"


def render_page(template: str, language: str, /, **values: object) -> str:
    """Every value is escaped. The page may run no script, load nothing and use no style but `page.css`."""
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    style = (_TEMPLATES / "page.css").read_text(encoding="utf-8")
    return environment.get_template(template).render(
        language=language,
        say=lambda key, /, **slots: say(key, language, **slots),
        style=Markup(style),
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
        bubbles=bubbles,
        clip=clip,
        level=level,
        PASS_MARK=PASS_MARK,
        **values,
    )
