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
outage: "{model}: stopped, as several calls in a row failed. The last: {reason}"
truncated: the answer was cut short
refused: the model refused to answer
empty: the answer was empty
unreadable: "the answer could not be read: {reason}"
no_answer_file: no answer was written to the file that the brief names
no_answer_line: the answer file has no readable line for a message
timed_out: no answer within {seconds} s. PERSONA_EVAL_TIMEOUT sets the wait.
clipped: the server read only {read} tokens of the prompt. Raise its context length (OLLAMA_CONTEXT_LENGTH).
server_said: "The server answered {status}: {body}"
no_chat_answer: the server sent no chat answer ({detail}). Check {variable}.

# Why a model cannot be used.
bad_name: >-
  "{spec}" does not name a model. Write claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent.
  For Ollama, llama.cpp or DeepSeek, write openai:MODEL and set OPENAI_BASE_URL.
no_extra: "{spec} needs the {extra} extra. In a checkout of persona-eval: pip install '.[{extra}]'"
no_key: Set {key}, or {url} for a server of your own.
bad_key: "{variable} holds a character that no key has. Paste the key again."
bad_address: "{variable} must be an address that starts with http:// or https://."
bad_limit: '{variable} is "{value}". Set it to a whole number from 1 to 9999999, or unset it.'
bad_proxy: "the proxy in ALL_PROXY or HTTPS_PROXY cannot be used. For SOCKS, write socks5:// and run: pip install socksio"
unreachable: no connection to the server. Is it running, and is {variable} right?
check_key: Check {variable}.
check_name: Check the model's name and {variable}.
no_claude: "The claude command is not on the PATH. Install Claude Code, or name another model: anthropic:MODEL or openai:MODEL."
no_result: claude gave no result (exit status {status}); `claude update` may help. {said}
untrusted_folder: "This folder's .claude settings are not used: start `claude` here once and trust the folder."

# `--dry-run`.
preview_job: '=== {label}: {calls} to {model}, about {tokens:,} tokens in'
preview_call: '--- call {number}'
preview_same: (as above)
preview_total: 'Nothing was sent. To expect: {calls}, about {input_tokens:,} tokens in, round trips: {round_trips}. Answers, thinking and retries come on top.'
preview_unusable: 'A real run would stop here: {reason}'
preview_answer: <answer {trip}.{number}, yet to come>
