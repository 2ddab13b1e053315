# Calls, and what they cost.
one_call: 1 call
calls: "{number:,} calls"
asking: "{label}: {calls} to {model}."
used: "Used: {calls} to {model}; {sent:,} tokens in, {received:,} out."
used_uncounted: "Used: {calls} to {model}; tokens not reported."
resuming: "Resuming: {kept:,} of {total:,} answers are in already."
moved: Another model now answers to this name, so the earlier answers are asked for again.
waiting: Waiting for answers. Give each brief to a new subagent of its own, then run the same command again.
asking_again: "Asking once more: {reason}"

# Why a prompt has no answer.
failed: "{calls} failed: {reason}"
outage: "{model}: stopped after {count} calls in a row failed. Try again later."
truncated: the answer was cut short
refused: the model refused to answer
empty: the answer was empty
unreadable: "the answer could not be read: {reason}"
no_answer_file: no answer was written to the file that the brief names
no_answer_line: the answer file has no readable line for a message

# Why a model cannot be used.
bad_name: >-
  "{spec}" does not name a model. Write claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent.
  For Ollama, llama.cpp or DeepSeek, write openai:MODEL and set OPENAI_BASE_URL.
no_extra: "{spec} needs the {extra} extra. In a checkout of persona-eval: pip install '.[{extra}]'"
