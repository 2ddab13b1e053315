# How people describe typing habits in English. Terms are in small letters; `*` ends a stem.
word: '\p{Latin}+'
placeholders: "[Photo] | [Image] | [Picture] | [Video] | [Voice] | [Audio] | [File] | [Sticker] | [Link]"
# Prose in another language shares words such as "emoji" with English, but not its negations.
foreign_words: >-
  nunca | jamás | jamais | siempre | sempre | toujours | aucun* | pas | peu | nie | niemals | nicht | kein* |
  ohne | immer | não | senza | nooit | geen | niet | aldrig | nigdy | tidak | không | hindi gumagamit
# `when` and `only_when` make a clause conditional; `ignore` hides words that only look like cues.
cue:
  not: >-
    no | not | never | none | neither | zero | nothing | doesn't | doesnt | don't | dont | won't | wont | isn't |
    aren't | hasn't | haven't | didn't | can't | cannot | couldn't | wouldn't | wasn't | far from | nope | nil |
    n/a | nowhere | not a single | not one | not once | no longer | negative | nobody has ever
  averse: >-
    avoid* | hate* | dislike* | refuse* | allergic | averse | absent | incapable | shun* | eschew* | banned |
    forbid* | devoid | can't stand | can't be bothered | gave up | stopped | quit | unheard of | sworn off |
    afraid | shy | timid | resist* | childish | for children | unprofessional | aggressive | passive-aggressive |
    vulgar | creepy | cringe* | embarrassing | silly | undignified | hostile | too loud | anything but |
    not her way | out of character | sinister | phobi* | sooner | off the table | might as well be missing |
    without | skip* | drop | drops | dropped | dropping | omit* | leaves off | leave off | left off | leaves out |
    left out | forget* | miss | missing | lacks | -free | ignores | vanish* | disappear* | dry up |
    leaves them out | deletes | out of contractions
  rarely: >-
    rarely | rare | seldom | hardly | barely | sparse* | sparing* | minimal* | infrequent* | very few |
    very little | next to no* | once in a blue moon | stingy | uncommon | unusual | scarce | hardly ever | low |
    bare minimum | skimp* | almost no | an event | light | goes easy on | easy on
  and: and | or | nor
  when: >-
    when | whenever | if | while | during | after a | after midnight | on workdays | in the morning* |
    on holiday | angry | anger | mad | upset | annoyed | irritated | furious | excited | thrilled | drunk |
    tipsy | tired | exhausted | sad | stressed | nervous | anxious | worried | busy | hurt | sulking | emotional |
    emergency | when asked | explicitly asked | in an argument | good mood | being formal | turns serious |
    with clients | apologies | not always | not all | not every
  only_when: >-
    only when | only if | only after | only on | only about | only for | kept for | reserved for | saved for |
    saves | reserves | means something | signals
  unless: unless | except when
  except: except | apart from | other than | besides | save a | bar the
  instead: >-
    instead of | rather than | in place of | in lieu of | where others would | where other people would |
    replace* | stand in for | where anyone else would | does the work of | what others | where two | where one |
    swaps | wherever | where a | where the
  past: >-
    used to | formerly | in the past | expect* | in person | started out | over email | by email | on the phone |
    ask a
  now: >-
    now | nowadays | these days | lately | over text | by text | in chat | since retiring | otherwise | everyday
  break: but | yet | though | although | however | whereas | so | because | since | which | and he | and she
  ignore: >-
    not just | not only | if ever | if that | no one | nobody | so much | no filler | no exceptions | no padding |
    it isn't that he never | or so | would be | would read | drops to | drops a | as if | no more and no less |
    and no more | with spaces | even questions | even on questions | as though | no end | doesn't so much |
    as long as | paragraph break* | no more and no fewer | if nothing else | of any sort | of any kind |
    or nothing | might as well
  even: even | no matter | regardless
degree:
  sometimes: >-
    sometimes | occasional* | now and then | the odd | once in a while | moderate* | judicious* | maybe |
    every few | some | optional | lightly
  half: half | 50%
  often: >-
    often | frequent* | lots | a lot | plenty | love* | fond* | likes | heavy | heavily | liberal* | generous* |
    tends to | favour* | favor* | regularly | many | tons | loads | full of | peppered | sprinkle* | overuse* |
    addict* | relies | big on | signature | trademark | galore | habit* | confetti | enthusiast* | partial to |
    leans on | more often than not | decorat* | overboard | hammers | mashes | scatters | common | routinely |
    anything goes | prefer*
  always: >-
    always | every | every time | everything | everywhere | constantly | all the time | invariably | nonstop | non-stop |
    each | without fail | all her | throughout | never fails | all the work | all over | drown* | wall of |
    walls of | flood* | must | mandatory | obligatory | explo* | no exceptions | compuls* | guaranteed |
    never skips | incessant* | unfailing* | every single
  mostly: usually | mostly | most | generally | typically | normally | mainly | as a rule
  almost: almost | nearly | practically | virtually | basically | essentially
style_cue:
  only: >-
    only | nothing but | sticks to | solely | limited to | sole | nothing else | the extent of |
    entire repertoire | whole repertoire | and that's it | that's all | little else | alone | strictly |
    nothing more | nothing stronger than | restricts | anything else, no
  other: other | others | anything else | the rest | everything else
  stacked: >-
    doubled | double | doubles | doubling | stack* | in pairs | multiple | clump* | cluster* | strings of |
    in a row | a run of | runs of | chains | chained | in packs | never enough | several | rows of | piles |
    piled | two or three | at least two | 2+ | 2-3 | spam* | sequences | more than one | a string | sequence |
    bunch* | combos | back to back | a row of | double up | doubles up | doubling up | exactly two | in threes |
    triple* | three or more | three or four | 3+ | 3-5 | three to five | by the handful | four or five |
    five or six | four or more | half a dozen | threes | trio* | triplet* | fistful* | five or more |
    a whole row | more emoji than words | wall-to-wall | big cluster | repeat* | the same one | the same emoji |
    duplicat*
  single: >-
    single | only one | just one | one at most | at most one | at most 1 | one at a time | exactly one | a lone | one per |
    never more than one | no more than one | maybe one | 0-1 | never two | is her limit
  pair: >-
    never more than two | two max | one or two | 1-2 | 0-2 | up to two | two tops | two per | never three |
    caps it at two
  final: >-
    end | ends | ending* | final | last | closes | closing | finish* | signs off | sign-off | trailing |
    terminal | closer | suffix* | to close
  opening: start* | begin* | opens | opening | leads with | first | prefix*
  inner: mid-sentence | in the middle | between sentences | inside | internal* | between every | mid-text
  proper: >-
    proper* | correct* | immaculate* | textbook | impeccabl* | perfect* | standard | formal* | meticulous* |
    flawless* | careful* | grammatical* | fully punctuated | where they belong | full punctuation |
    conventional* | scrupulous* | copy editor | stickler | fully | full sentences | complete sentences
  question: question | questions | asking something
trait:
  any_mark: punctuat* | marks | mark
  no_mark: unpunctuated
  full_stop: period | periods | full stop* | full-stop* | fullstop* | a dot | dot
  final_mark: end punctuation | closing punctuation | closing mark* | end mark*
  comma: comma | commas | comma-* | comma splice*
  exclamation: exclamation mark* | exclamation point* | exclamation* | exclaim* | bangs | exclamation key
  question_mark: question mark*
  ellipsis: >-
    ellipsis | ellipses | dot dot dot | dot-dot-dot* | dots | three dots | trails off | trail off |
    trailing dots | rows of dots | unfinished
  tilde: tilde* | squiggl*
  dash: dash | dashes | em dash* | em-dash* | hyphen*
  semicolon: semicolon*
  colon: colon | colons
  parentheses: parenthes* | parenthetical* | bracket* | parens
  quotation_marks: quotation mark* | scare quote* | quotes
  apostrophe: apostrophe* | contractions
  space_before_mark: space before | spaces around | space on both sides | gap on both sides
  space_pause: spaces
  asterisks: asterisk* | markdown
  list_layout: bullet*
  hashtag: hashtag*
  stretched: stretched | elongat* | drawn-out
  half_width: half-width | halfwidth
  lowercase: lowercase | lower-case | lower case
  capital_start: capitali* | capitals | capital letter* | capital | shift key | sentence case | uppercase
  shouting: all caps | all-caps | caps lock | in capitals | shouts | capslock
  emoji: emoji* | emojis | little faces | little pictures | pictures | icons
  no_emoji: text-only | words only | just words | strictly text | bare text
  unicode_emoji: >-
    actual emoji* | real emoji* | yellow face* | unicode emoji* | picture emoji* | yellow ones | picture ones |
    the picture kind
  wechat_emoji: wechat code* | wechat's | bracketed
  kaomoji: kaomoji* | text face*
  emoticon: emoticon* | text smiley* | typed faces
  unseen: >-
    sticker* | gif | gifs | meme | memes | reactions | voice note* | lol | haha | photos | lmao | shortcode* |
    smiley | smileys | smilies | line break* | new line* | newline* | hits return | flags | weather | nature
  two_dots: two dots | two-dot*
  slash: slash | slashes
  kisses: kisses | an x | xx | xxx | xoxo
  space_after_mark: space after | spaces after
  full_width: full-width | fullwidth | chinese punctuation
  double_space: two spaces | double space*
  stacked_comma: a pair of commas
emoji:
  ❤💕💖💗💓💞💘💜💙💚💛🧡🖤🤍🩷♥[爱心]: heart | hearts
  👍[强]: thumbs up | thumbs-up | thumb
  😂🤣: crying-laughing | laughing face*
  😀😃😄😁😆😅🤣😂🙂🙃😉😊😇🥰😍🤩😘😋😜🤪🤗🤔😐😏😒🙄😬😌😔😴🥳😎😳🥺🥹😢😭😱😩😤😡☺: faces
  🐱🐈😺😸😹😻😼😽🙀😿😾🐾: cat emoji* | cat face*
  🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐏🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐚🐛🐜🐝🐞🐟🐠🐡🐢🐣🐤🐥🐦🐧🐨🐩🐪🐫🐬🐭🐮🐯🐰🐱🐲🐳🐴🐵🐶🐷🐸🐹🐺🐻🐼🐽🐾🐿🦀🦁🦂🦃🦄🦅🦆🦇🦈🦉🦊🦋🦌🦍🦎🦏🦐🦑🦒🦓🦔🦕🦖🦗🦘🦙🦚🦛🦜🦝🦞🦟🦠🦡🦢🦣🦤🦥🦦🦧🦨🦩🦪🦫🦬🦭🦮😸😹😺😻😼😽😾😿🙀🙈🙉🙊[旺柴][猪头]: >-
    animal*
  🌱🌲🌳🌴🌵🌶🌷🌸🌹🌺🌻🌼🌽🌾🌿🍀🍁🍂🍃🍄💐🪴🪷🪻🥀☘[玫瑰]: plants
number:
  "1": one | single | a single | a lone
  "2": two | a second | a pair of | pairs | in twos | a pair
  "3": three | a third one | threes
  "4": four
  "5": five
  "6": six | half a dozen | half-dozen
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve | dozen | a dozen
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "16": sixteen
  "17": seventeen
  "18": eighteen
  "19": nineteen
  "20": twenty
  "30": thirty
  "40": forty
  "50": fifty
  "60": sixty
  "70": seventy
  "80": eighty
  "90": ninety
  2-3: couple | a couple
  2-5: few | a few
  3-6: several | handful | a handful
  150-500: hundreds
  x100: hundred | a hundred
  x1000: thousand | a thousand
unit:
  words: word | words | -word | wds
  characters: character | characters | chars | char | letters | keystrokes
  sentences: sentence | sentences | -sentence | clause | clauses
  lines: line | lines | -line
  paragraphs: paragraphs | paragraph | para | paras
  bubbles: >-
    bubble | bubbles | message | messages | text | texts | msgs | in a row | at a time | pings | notifications |
    sends
  other: >-
    minute* | hour* | day* | week* | month* | year* | seconds | % | percent | times | emoji* | thought* | idea* |
    point* | question* | things | topic* | thing | breath | go
size_cue:
  one: a | an
  to: to | - | – | — | ~ | or | and
  under: >-
    under | below | less than | fewer than | shorter than | at most | max | maximum | up to | within | tops |
    or fewer | ceiling | cap | capped | limit | < | <= | ≤ | tops out | at the outside | if that |
    at the very most | if you're lucky | no longer than | would be a long | rarely tops
  over: >-
    over | above | more than | longer than | past | beyond | exceed* | at least | minimum | min | upwards of |
    or more | plus | + | > | >= | ≥ | floor | reach* | crack* | at minimum
  turn: in all | total | altogether | per turn | a turn | combined | across
# The usual range, in words.
size:
  0-3: monosyllab* | one-word | grunt* | yes/no | single letter* | syllables | a single letter
  0-6: >-
    tiny | very short | extremely short | super short | really short | very brief | minimal* | telegra* |
    laconic | curt | fragment* | bare minimum | man of few words | woman of few words | by the word |
    by the letter | cost money | scraps | half a line | charged by | billed by | road sign | costs a dollar |
    it costs | every word costs | a phrase | a fragment
  0-12: >-
    short | tight | spends words | brief* | terse* | concise* | clipped | succinct* | punchy | to the point |
    snappy | one-liner* | pithy | compact | economical | sticky note | lock screen | notification preview |
    headline* | brevity | smartwatch | not wordy | crisp | sparse | less is more |
    gets to the point | just the facts | without unlocking | brisk | punchline*
  8-35: >-
    medium* | moderate* | middling | mid-length | mid-size* | tweet* | postcard | mid-range | midsize* |
    in-between | fair-sized | voicemail
  28-: >-
    long | lengthy | wordy | verbose | rambl* | chatty | detailed | talkative | long-winded | thorough |
    goes on and on | elaborate* | at length | big block* | big message | backstory | stream of consciousness |
    on and on | sit down | cup of tea | email | emails | write much | goes on | run long
  55-: >-
    essay* | novel* | wall of text | walls of text | very long | extremely long | really long | scroll* |
    like a letter | like letters | letter-length | monologue* | whole screen | chapter* | sermon* | read more |
    phone screen | epistle* | endless | diary entr* | a letter | basically a letter | a speech
  5-20: short to medium | short-ish
  15-60: medium to long | short paragraph*
burst:
  1-1: all in one | one block | one go | all at once | self-contained | standalone
  1-2: afterthought*
  2-6: >-
    burst* | rapid fire | rapid-fire | double text* | double-text* | flurr* | barrage* | a stack of | strings of |
    breaks up | multiple | spam* | back to back | one after another | quick succession | chain* | chops |
    fires off | separate messages | a pile of | split* | consecutive* | stacks | scatter*
  1-6: per thought
# Words that make a list item a description of behaviour, not a phrase.
describes: >-
  the user | {{user}} | tends to | uses | calls | says | refers to | often | usually | frequently | habit of |
  likes to | ends sentences | ends messages | starts with | starts sentences | signs off | adds | repeats |
  nicknames | pet names | catchphrase* | filler word* | various | asks about | sends | quotes | favourite |
  favorite | signature | opens with | ends with | loves saying | always says
# Words that make unquoted evidence a described incident.
narrates: >-
  the user | the user's | user's | {{user}} | he said | she said | he told | she told | he wrote | she wrote |
  he once | she once | he replied | she replied | when asked | chat log* | chat history | in the chat |
  according to | observed | his messages | her messages | he has | she has | he never | she never | he always |
  she always | diary | mentioned
narration_start: '[A-Z][a-z]+(ed|ought) |(He|She|Has|Once|Sent|Told|Took|Drove|Gave|Left|Kept|Spent|Sat|Wrote|Made|Knew|Paid|Went) '
# Words that leave a clause as plain as it was: grammar, the verbs of writing, and the names for a message.
filler: >-
  a | an | the | this | these | in | into | onto | on | at | of | to | with | per | as | by | from | between |
  after | before | through | together | like | e.g. | such as | for | emphasis | stress | about | around |
  roughly | approximately | somewhere | anywhere | thereabouts | exactly | just | very | really | quite | fairly |
  pretty | simply | also | then | still | both | all | any | ever | anymore | any more | either |
  whatsoever | altogether | entirely | apiece | at minimum | he | she | they | i | you | him | her | his | their | my | your |
  its | it | them | one | ones | there | 's | is | are | be | has | have | does | do | can | will | would | should | get | gets |
  use | uses | used | using | usage | bother | type | types | typed | send | sends | sent | write |
  writes | written | put | puts | add | adds | keep | keeps | stay | stays | come | comes | go | run | runs |
  touch | touches | appear | appears | seen | find | found | in sight | shows up | show up | ask | asks | tacks | wraps |
  joins | separates | followed | fit | fits | message | messages | text | texts | texter | reply | replies |
  answer | answers | response | responses | chat | sentence | sentences | clauses | statements | thoughts | line |
  lines | word | words | letter | length | sized | form | range | key | of the time | in the whole history | in the whole log | average | averages | median |
  typical | usual | normal | ordinary | plain | full | whole | initial | straight | curly | spaced | old-school
