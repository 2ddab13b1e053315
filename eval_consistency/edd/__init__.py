"""Eval-driven development: a Markdown spec of checks, each verified by evidence about the present code.

`editing` and `verifying` do what the commands ask, with:

    reading a spec     parsing -> finding -> binding, into `spec`
    whose it is        project, folder
    the code's state   code_state, snapshot
    running a check    running -> process; persona_checks for a persona's
    what that shows    standing, then editing (into the spec) and reporting
"""
