"""The `persona-eval` program. Each module in `commands/` is one command, imported only when it runs."""

from importlib import import_module
from pathlib import Path

import click

from eval_consistency import __version__, languages
from eval_consistency.languages.catalogue import user_language
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import InputError, ModelError, WaitingForAgent


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = Path(__file__).parent.glob("[!_]*.py")
        return sorted(module.stem.replace("_", "-") for module in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"eval_consistency.commands.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> object:
        user_language.set(languages.from_locale())
        try:
            return super().invoke(ctx)
        except WaitingForAgent as waiting:
            for brief in waiting.briefs:
                click.echo(printable(f"brief: {brief}"))
            notice(str(waiting))
            ctx.exit(waiting.exit_status)
        except (InputError, ModelError) as error:
            notice(f"Error: {error}")
            ctx.exit(error.exit_status)
        except BrokenPipeError:
            raise
        except OSError as error:
            notice(f"Error: {error.filename}: {error.strerror}" if error.filename else f"Error: {error}")
            ctx.exit(InputError.exit_status)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="persona-eval")
def program() -> None:
    """Is a model in character as your persona, which field should you fix, and did the edit help?

    \b
    See a report:        persona-eval demo
    Check a persona:     persona-eval validate persona.json
    Score replies:       persona-eval score persona.json replies.jsonl
    Let a model answer:  persona-eval run persona.json
    After an edit:       persona-eval compare

    Exit status: 0 pass, 1 fail, 2 bad input or usage, 3 a model could not be used.
    """
