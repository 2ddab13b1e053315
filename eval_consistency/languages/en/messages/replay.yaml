# Before and during the calls.
too_few: "has {count} exchanges in which {name} answers somebody, and at least {needed} are needed, half of them in its later half. Export a longer stretch of the chat, or give it to `score --reference`"
all_quoted: "too few of {name}'s later answers are unknown to the persona, and an actor must not see its answer. Export a longer or newer stretch of the chat"
sending: "Up to {count:,} messages of the chat go to {model}, with numbers, e-mail addresses and links masked. --dry-run shows them."
without_persona: Answering with no persona
comparing: Judging which is closer
unanswered: "{model} left some calls unanswered. Run the same command again: only those are asked."
no_choice: "item {id} has no a, b or tie"
control_failed: the judge got an item with a known answer wrong
boundaries_unchecked: "Not all of the person's own messages were checked against the boundaries: {reason}"

# The report.
title: "{name}: {count} moments of the chat, answered three ways"
no_persona: No persona
played: With persona
real: Real person
better: "Better than no persona ({difference:+.1f})"
worse: "Worse than no persona ({difference:+.1f})"
within_noise: "Not shown to be better than no persona ({difference:+.1f})"
gap: "The persona is {gap:.1f} points short of the real person."
no_gap: The persona scores as well as the real person.
tally: "Closer to the real reply, by a blind judge: persona {wins}, none {losses}, ties {ties}."
disputed: The score and the judge point opposite ways, so neither settles it.
unjudged: No judge compared the replies, so this is a matter of style only.
short_chat: "The earlier half has only {turns} of the person's turns, so the scores are rough. 50 would do."
furthest: Side by side, furthest first
differences: What differs
mends: What to change in the persona
example: "For example: “{words}”"
own_words: "In their own words: “{words}”"
real_words: "Real words, which anyone with the persona could read: “{words}”"
own_break: "The person breaks “{rule}” in {count} of their own messages, says the judge. Narrow the rule, or remove it."
real_answers: "Add {count} real exchanges that the persona lacks, short to long. They are both sides' own words: read them before you share the persona."
page_is_private: This page may hold parts of a private chat.

# The demo. Its example is a folder in personas.example.
demo_note: "An invented person and chat. A model wrote all these replies beforehand; none is called now."
demo_example: priya-climbing-friend
demo_next: |
  Next:
    persona-eval replay persona.json chat.txt    # your own persona and chat
    persona-eval demo --copy example             # this example's files
demo_copied: |
  The example's files are copied. Score some replies, or have a model replay it:
    persona-eval score {persona} {replies}
    persona-eval replay {persona} {chat}
