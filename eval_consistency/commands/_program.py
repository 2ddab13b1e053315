"""The `persona-eval` program. Each command is a module of this package, imported only when it runs."""

from importlib import import_module
from inspect import cleandoc

import click

from eval_consistency import __version__, languages
from eval_consistency.languages.catalogue import user_language, worded
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import INTERRUPTED, InputError, ModelError, WaitingForAgent

# As the help lists them.
COMMANDS = {
    "Start": ("demo", "validate", "install-skill"),
    "Test a persona": ("replay", "run", "score", "drift"),
    "Improve it": ("improve", "fix", "compare", "history", "rules", "cases"),
    "Check any other work": ("edd",),
    "For skills and scripts": ("find", "scenes", "packet"),
}


class Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"eval_consistency.commands.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.list_commands(ctx)))
        for purpose, names in COMMANDS.items():
            with formatter.section(purpose):
                formatter.write_dl([(name.ljust(width), self._summary(ctx, name)) for name in names])

    def _summary(self, ctx: click.Context, name: str) -> str:
        """The whole first paragraph of a command's help, which click would cut short."""
        command = self.get_command(ctx, name)
        assert command and command.help
        return " ".join(cleandoc(command.help).split("\n\n")[0].split())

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
            notice(worded("program.error", message=error))
            ctx.exit(error.exit_status)
        except (KeyboardInterrupt, click.Abort):
            notice(worded("program.interrupted"))
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise
        except OSError as error:
            message = f"{error.filename}: {error.strerror}" if error.filename else error
            notice(worded("program.error", message=message))
            ctx.exit(InputError.exit_status)


@click.group(
    cls=Program,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit status: 0 pass, 1 fail, 2 bad input or usage, 3 a model could not be used, "
    "4 waiting for an agent, 70 a fault in persona-eval, 130 interrupted.",
)
@click.version_option(__version__, prog_name="persona-eval")
def program() -> None:
    """Is a model in character as your persona, is it like the real person, and did your edit help?

    \b
    See a report:        persona-eval demo
    Replay a real chat:  persona-eval replay persona.json chat.txt
    Let a model answer:  persona-eval run persona.json
    Score your replies:  persona-eval score persona.json replies.jsonl
    After an edit:       persona-eval compare
    """
