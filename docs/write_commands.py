"""Write commands.md from the program's own help: python docs/write_commands.py"""

from pathlib import Path

import click

from eval_consistency.commands._program import program

PAGE = Path(__file__).with_name("commands.md")


def sections(command, name, parent=None):
    context = command.context_class(command, parent, name, terminal_width=100, **command.context_settings)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from sections(command.get_command(context, child), child, context)


def page():
    heading = "# Commands\n\nGenerated from `--help` by `python docs/write_commands.py`.\n"
    return "\n".join([heading, *sections(program, "persona-eval")])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
