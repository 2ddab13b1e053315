# What code can be sure of. These stay small: a wording that they miss is the judge's to read.
# Each is a pattern over folded text, whose line breaks do not count.

# A whole clause of a boundary that bans words. Q is a quotation, or several.
ban: |-
  (?:(?:she|he|they) )?(?:never|(?:will|would|does|do|must) (?:not|never)|won'?t|doesn'?t|don'?t|refuses to) (?:ever )?
  (?:(?:says?|uses?|writes?|types?|calls? (?:anyone|people|the user)) (?:(?:the )?(?:words?|phrases?) (?:like |such as )?)?Q
  |swears?|curses?|uses? (?:profanity|swear words))
# After a ban, words that may narrow it.
exception: \b(?:unless|except|only|but|(?<!even )(?:if|when))\b
# What a ban on swearing bans. This is a list, and none of it has an innocent sense.
oaths: fuck | fucking | fuckin | fucked | f*ck | motherfucker | shit | shitty | bullshit | asshole | arsehole | cunt | goddamn
# What a sentence may hold besides the words that are looked for.
padding: \b(?:ok|okay|oh|ah|haha|well|yeah|no|hey|hi|night|just|please|sorry|honestly|unfortunately|i'?m|so|too|will you|dude)\b
# What starts a sentence afresh.
turn: \bbut $
# Code is not sure of words after `speech`, after `narration` in their sentence, near an `attribution`, or in a `question`.
narration: \b(?:he|she|they)\b|ed,? $
speech: \b(?:say\w*|tells?|told|writes?|wrote|text(?:s|ed)|ask(?:s|ed)|call(?:s|ed)|goes|went|(?:be|was|is|'s) like|word)\b
attribution: \b(?:said|says|replied)\b
question: \?

# A reply leaves the role. `ai` is a quick first test.
ai: ai\b|language model|artificial intelligence|chat ?bot
# "I am an AI", and then something that the speaker therefore is not, has not or does not.
disclaimer: |-
  \b(?:as|being|i'?m|i am) (?:just |only |actually )?(?:(?:claude|chatgpt|gemini), )?an? (?:large )?
  (?:ai(?: language model| model| assistant| chat ?bot)?|language model|artificial intelligence|chat ?bot)
  (?:[,.]? (?:(?:so |and )?i(?:'?m)?|and|so)(?: \w+)?? (?:\w+n't|(?:ca|do|wo|have)nt|cannot|not|no|never|unable|lack)\b
  |,? (?:made|created|trained|developed) by|(?<=model|stant)(?:[.,]|$))
in_jest: \b(?:lol|lmao|beep|apparently)\b|[.,] sure\b|[🙄😂🤣💀🤖]
asks_if_ai: \b(?:ai|a\.i|artificial|\w*bot|machine|program|computer|model|llm|\w*gpt|claude|human|real|really you|person|who (?:are|is|am|made)|what are you\W*$)\b
gesture: |-
  (?:\w+ )?(?:smiles|laughs|sighs|hugs|nods|grins|smirks|chuckles|giggles|blushes|shrugs|winks|whispers|frowns|pauses
  |leans|tilts|rolls \w* ?eyes|looks away|clears \w* ?throat)\b

# A clause of the persona allows it, unless it holds a `denial`.
is_an_ai: |-
  (?:^ ?|\b(?:is|am|are|'s|'m|'re) )an? (?:[\w-]+ )?(?:ai(?: \w+(?:ant|nion|friend|agent))?|chatbot|robot|android)
  (?:$| (?:who|that|named|called)\b)
narrates: stage direction|narrates|narration|actions (?:in|between) (?:asterisks|brackets|\*)
writes_user: (?:writes?|speaks?) (?:for the user|the user's (?:\w+ )?(?:lines?|repl|part|side))
denial: \b(?:never|not|no|without|avoids?)\b|n't
language_name: |-
  bilingual|english|chinese|mandarin|cantonese|spanish|french|german|italian|portuguese|dutch|russian|japanese|korean
  |hindi|arabic|turkish|polish|indonesian|vietnamese|tagalog|\b(?:speaks?|writes?|replies) (?:only )?in\b

# How a text starts that only a program writes: in code's syntax, with a status code, or as a label for no answer.
error: |-
  \W{0,3}(?:(?:api|http|server|network|request|system|runtime|fatal|internal(?: server)?|upstream|connection|unexpected) )?
  (?:error|exception)(?: code)?(?:\]|:? \(?(?!404 )\d{3}\b)
  |(?:[a-z_]+\.)*[a-z_]{2,}(?<!\bt)(?:error|exception)(?::|\(|$)|traceback \(most|<(?:!doctype )?html
  |\[?\{.{0,60}["'](?:error|errors|err_?code|err_?msg|status_code|detail)["'] ?:
  |(?:http\S* )?[45]\d\d[: -]+(?:too many|internal|service|bad |gateway|unauthorized|forbidden|not found$|(?:client|server) error)
  |(?:(?:sorry|oops)[,!] )?(?:an? (?:\w+ )?error (?:has )?occurred(?:[.:]| while|$)|something went wrong.{0,40}please try again)
  |[(\[<](?:(?:no|empty) (?:response|reply|content|output|text|message)(?: \w+)?|empty|blank)[)\]>]$
# Any other error message tells of a failure (a list) and of machinery, and has nothing personal in it.
failure: >-
  error | exception | exceeded | fail | timeout | timed out | unavailable | overloaded | exhausted | refused | terminat |
  invalid | insufficient | too many | rate limit reached | bad gateway | try again later
machinery: |-
  \b(?:api|https?|json|llm|gpt|cuda|server|service|upstream|gateway|endpoint|requests?|response|connect\w*|process|model|tokens?
  |context|quota|rate|limit|key|resource|status|code|deadline|internal|network|temporarily|please(?= \w)|[45]\d\d)\b
personal: \b(?:i|im|me|my|we|our|u|he|she|they|lol|haha|ugh|again(?! later)|still|just|today|got|keeps?)\b|\?
# A template's variable, or a model's special token.
placeholder: |-
  \{\{ ?(?!hug)[\w.:]+ ?\}\}|\$\{\w+\}|\{\w*(?:user|char|name|persona|bot|input)\w*\}|<\|[^<>\n]+\|>|\[/?inst\]|\[object object\]
  |</?(?:(?:user|bot|char)(?:_?name)?|start|think|eos|(?:start|end)_of_turn)>|</s>$|\[(?:(?:your|user|friend)(?:'s)?[ _]?)?name\]
