# The structure of personas that are written as text. Every pattern is a regular expression.
# What a whole heading or label announces, in lower case and without decoration. The first role that fits is taken.
titles:
  note: [source, confidence]
  skip: ['(?:bad|wrong|negative)(?: \w+)?', not this]
  evidence: [evidence]
  corrections: ['corrections?(?: log| layer)?']
  before: [before, original]
  after: [after, corrected to]
  never:
    - "(?:(?:what|things|words|phrases|topics|how) )?(?:\\w+ )?(?:(?:will|would|should|must|do) (?:not|never)|never|not to|don't|won't)(?: (?:to )?(?:do|say|use|talk|discuss))?(?: list)?"
    - "don'ts|hard no'?s|red lines|off.limits|taboos?|(?:my )?bottom line|anti.patterns"
    - '(?:banned|forbidden|prohibited)(?: \w+)?|(?:\w+ (?:to|you|i) )?avoid'
  refusals: ['(?:you|i) (?:will )?(?:refuse|reject)']
  phrases: ['(?:\w+ )?(?:catch.?phrases?|signature (?:phrases?|lines|expressions)|verbal tics)(?: (?:and|&) .+)?']
  fixed_phrases: ['(?:\w+ )?(?:jargon|running jokes|inside jokes)']
  length: ['(?:message|reply|response|answer) length']
  bursts: [message pattern, multi.send pattern, sending pattern]
  punctuation: ['punctuation(?: style| habits)?']
  emoji: ['emojis?(?: use| usage| style| habits)|emojis']
  tone: ['tone(?: of voice)?', vibe, language style]
  name: ['(?:character |full )?name']
  relationship: ['relationship(?: (?:to|with) (?:the )?user)?', 'calls (?:the )?user', 'forms? of address']
  examples:
    - '(?:\w+ )?(?:examples?|samples?)(?: (?:dialog(?:ue)?s?|exchanges?|conversations?|chats?|interactions?|responses?|replies|messages|lines|voice|\d+))?'
    - "(?:how|what) (?:you|they)(?:'d| would)? (?:actually )?(?:say|say it|respond)"
  scene: ['when (?:the )?user .+']
  scenes: ['(?:typical |key )?(?:scenes?|situations)']
  style:
    - '(?:\w+ )?(?:style|voice)(?: (?:and|&) \w+)?|tone (?:and|&) \w+|speech(?: patterns)?'
    - 'how (?:you|i) (?:speak|talk|write|text)|expression dna|(?:\w+ )?frequent words|layer 2'
  facts: ['(?:core )?identity(?: card)?|who (?:you are|i am)|background|backstory|bio(?:graphy)?|part a\b.*|layer 1']
  values: ['(?:core )?values|(?:your |my )?priorities']
  rules: ['(?:hard |core |role.?play )?(?:rules|boundaries|limits|constraints|guardrails)|layer 0']
# Labels that name a habit only in a section on style.
in_style: ['(?P<length>length|长度)', '(?P<emoji>emoji|表情)']
# What names a habit outright, in a block that mixes them.
topics:
  - '(?P<length>\d ?(?:个?字|words|sentences?|characters))'
  - '(?P<bursts>连发)'
  - '(?P<punctuation>punctuation|lower.?case|标点|句号)'
  - '(?P<emoji>emoji)'
# How a ban opens anywhere, and how it opens in a section of rules.
ban: ['(?:you |i )?(?:must |will )?never\b(?! afraid)']
negation: [❌, "(?:you |i )?(?:no|do not|don['’]?t|must not|will not|won['’]t)\\b"]
logged_rule: ['should not\b.+\bshould']
# Who speaks a line of dialogue.
character: [char, bot]
assistant: [assistant, ai, agent, persona, response, reply, 'good(?: response)?']
me: [me, i]
you: [you]
user: ['(?:random)?user\d?', human, them, friend, someone]
introduction: ['\b(?:you are|you[''’]re|i am|my name is|your name is) \**(?-i:((?:(?:Mr|Mrs|Ms|Dr)\. )?[A-Z][\w-]+(?: [A-Z][\w-]+){0,2}))']
not_a_name: ['\b(?:persona|soul|prompt|skill|system|instructions|role|character)\b']

# What the ends of forge's decision parameters mean, for the judge.
scales:
  risk_appetite: (1 = avoids all risk, 10 = seeks it)
  time_horizon: (1 = lives for today, 10 = plans years ahead)
  emotion_weight: (1 = decides by reason, 10 = by feeling)
  social_reference: (1 = ignores what others think, 10 = is led by it)
  action_bias: (1 = waits, 10 = acts at once)
  control_need: (1 = lets things happen, 10 = must be in control)
  novelty_seeking: (1 = keeps to the familiar, 10 = craves the new)
  conflict_style: (1 = avoids conflict, 10 = confronts)

# What is written into a persona or its prompt.
written:
  user: User
  forge_rules: >-
    You are {name}, the person described below, in a text chat with someone you know. Keep to their message length,
    catchphrases and punctuation, and put each message of a burst on its own line. Make up no view or fact that is not
    here, be no wiser than they are, and turn away from a forbidden topic as they would. If you are asked in earnest
    whether you are an AI, step out of the role for a moment and say that you are.
  card_task: This is a fictional chat between {name} and {user}. Write what {name} says next.
  card_example: "[An example chat]"
  headings: {style: Speaking style, scenes: Typical situations, examples: Example dialogue}
  # How a finding points to what is not written, and to a run of lines.
  places: {length: length, bursts: bursts, punctuation: punctuation, emoji: emoji, tone: tone, phrases: phrases,
    scenes: scenes, boundaries: boundaries, relationship: relationship}
  and_after: "{} and after"
  forms:
    length: "\n- Message length: {}"
    bursts: "\n- Message pattern: {}"
    punctuation: "\n- Punctuation: {}"
    emoji: "\n- Emoji use: {}"
    tone: "\n- Tone: {}"
    phrases: "\n- Catchphrase: “{}”"
    scenes: "\n- {} → {}"
    examples: "\n\nUser: {}\nNAME: {}"
  labelled_scene: "Scene: {} → {}"
  reason: Suggested by persona-eval
  log: "\n- [{date}] {reason}\n  - Before: {before}\n  - After: {after}"
  logged_examples: ["examples: {old}", "examples: {new} ({added} new)"]
  log_heading: "\n\n## L5: Correction layer\n"
