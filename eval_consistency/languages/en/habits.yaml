# How people describe typing habits in English. Terms are in small letters; `*` ends a stem.
word: '\p{Latin}+'
placeholders: "[Photo] | [Image] | [Picture] | [Video] | [Voice] | [Audio] | [File] | [Sticker] | [Link]"

cue:
  not: >-
    no | not | never | none | neither | zero | nothing | doesn't | doesnt | don't | dont | won't | wont | isn't | aren't |
    hasn't | haven't | didn't | can't | cannot | couldn't | wouldn't | wasn't | far from | by no means | nope | nil | n/a |
    nowhere | not a single | not one | not once | has yet to | have yet to | no longer | you'd be hard pressed | hard to find |
    good luck finding | search in vain
  averse: >-
    avoid* | hate* | dislike* | despise* | loathe* | detest* | refuse* | allergic | averse | absent | nonexistent |
    non-existent | incapable | shun* | eschew* | banned | forbid* | devoid | can't stand | can't be bothered | gave up |
    given up | stopped | quit | unheard of | extinct | foreign to | a stranger to | stranger to | unused | untouched | unable |
    steers clear | stays away | sworn off | swore off | rather die | afraid | shy | timid | scared | distrust* | disdain* |
    scorn* | resist* | against | opposed | holds back | hold back | beneath | childish | for children | for kids |
    for teenagers | unprofessional | aggressive | passive-aggressive | rude | vulgar | creepy | cringe* | embarrassing | tacky |
    silly | undignified | frivolous | pointless | hostile | pretentious | a waste | too loud | too formal | too much effort |
    too much work | too lazy | broken | gathers dust | gathering dust | anything but | boycott* | sins | a sin | a crime
  omits: >-
    without | skip* | drop | drops | dropped | dropping | omit* | leaves off | leave off | left off | leaves out |
    leave out | left out | forget* | forgo* | miss | misses | missing | lacks | lacking | -free | free of | ditch* |
    -less | ignores | neglect* | goes missing | go missing | vanish* | disappear* | strips | dry up | dries up | dispenses with
  rarely: >-
    rarely | rare | seldom | hardly | barely | scarcely | sparse* | sparing* | minimal* | infrequent* | very few |
    very little | little to no | few to no | next to no* | once in a blue moon | light on | stingy | uncommon | unusual |
    restrained | scarce | hardly ever | one in ten | one in twenty | once a month | once a year | low | bare minimum |
    skimp* | short of | shortage | frugal | thin on the ground | twice a year | few and far between
  and: and | or | nor
  when: when | whenever | if | while | during | in anger | after a | after midnight | on weekends
  only_when: >-
    only when | only if | only after | only at night | only on | only about | only in | only for | for emphasis only | kept for |
    reserved for | saved for | saves | reserves | means something | means she | means he | means they | is a sign | signals |
    a sign that
  unless: unless | except when | except if | until | except for when | except on | except about
  except: except | apart from | aside from | other than | besides | save for | save a | bar the | but for
  instead: >-
    instead of | rather than | in place of | in lieu of | where others would | where other people would |
    where most people | where others use | where you'd expect | replace* | stand in for | stands in for | as opposed to |
    substitute* for | in favour of | where anyone else would | where others put | do the work of | does the work of
  past: used to | formerly | in the past | back then | at first
  now: now | nowadays | these days | lately | currently
  break: but | yet | though | although | however | otherwise | whereas | so | because | since | which
  ignore: >-
    even when | even if | even while | no matter | not just | not only | at most times | if ever | if any | if at all |
    if that | most people | each other | no doubt | no one | nobody | right now | so many | so much | one finger |
    one thumb | one hand | no more no less | no filler | no fluff | no greeting* | no small talk | no preamble | no exceptions |
    no padding | it isn't that he never | it isn't that she never | not that he never | not that she never | or so | would be | would read | would feel | drops to | drops a |
    drops in | no frills | no nonsense | no-nonsense | as if| can't not

degree:
  sometimes: >-
    sometimes | occasional* | now and then | now and again | the odd | an odd | at times | once in a while |
    here and there | from time to time | moderate* | judicious* | maybe | might | every few | every so often |
    one in three | one in four | one in five | a third | a quarter | on occasion | some | optional | hit or miss | lightly
  half: half | every other | 50%
  often: >-
    often | frequent* | lots | a lot | plenty | love* | loving | fond* | likes | heavy | heavily | liberal* | generous* |
    tends to | favour* | favor* | regularly | many | tons | loads | full of | peppered | peppers | sprinkle* | overuse* |
    addict* | abuse* | prefer* | relies | big on | go-to | signature | trademark | galore | weakness for | habit* |
    can't help | not above | can't get enough | confetti | abundant* | copious* | lavish* | profus* | freely | yes | big fan
  always: >-
    always | every | everything | everywhere | constantly | all the time | invariably | nonstop | non-stop | each |
    without fail | religiously | all of | all her | all his | all their | throughout | never fails | all the work |
    all over | drown* | wall of | walls of | flood* | must | mandatory | obligatory | without exception | explo* | like oxygen
  mostly: >-
    almost | nearly | practically | virtually | basically | essentially | usually | mostly | most | generally |
    typically | normally | mainly | as a rule | pretty much | much

style_cue:
  only: only | nothing but | exclusively | sticks to | solely | just the one | limited to | sole | nothing else
  other: other | others | anything else | the rest | any other | everything else
  triple: in threes | triple* | three or more | at least three | three or four | 3+ | 3-5 | three to five | by the handful
  stacked: >-
    doubled | double | doubles | doubling | stack* | in pairs | in twos | multiple | clump* |
    cluster* | strings of | string of | in a row | in runs | a run of | runs of | repeat* | chains | chained | in bunches |
    in packs | never enough | several | rows of | piles | piled | two or three | at least two | 2+ | 2-3 | spam* |
    sequences | in bulk | more than one | the same | a string | come in
  single: >-
    single | only one | just one | one at most | at most one | one at a time | one max | max one | exactly one | a lone |
    one per | never more than one | no more than one | maybe one | 0-1 | one is plenty | one is enough
  pair: never more than two | no more than two | two at most | at most two | two max | one or two | 1-2 | 0-2
  final: >-
    end | ends | ending* | final | last | closes | closing | finish* | signs off | sign off | sign-off | trailing |
    terminal | tacked on | caps off
  opening: start* | begin* | opens | opening | leads with
  inner: mid-sentence | between words | in the middle | mid-message | between sentences | inside | internal*
  proper: >-
    proper* | correct* | immaculate* | textbook | impeccabl* | perfect* | standard | formal* | meticulous* | flawless* |
    careful* | grammatical* | precise* | fully punctuated | by the book | where they belong | full punctuation |
    conventional* | complete punctuation | punctilious | scrupulous* | like an editor | english teacher | copy editor

trait:
  any_mark: punctuat* | marks | mark
  no_mark: unpunctuated
  full_stop: period | periods | full stop* | full-stop* | fullstop* | a dot
  final_mark: end mark* | end punctuation | ending punctuation | closing punctuation | terminal punctuation | final punctuation
  comma: comma | commas | comma-* | comma splice*
  exclamation: exclamation mark* | exclamation point* | exclamation* | exclaim* | bangs
  question_mark: question mark* | question-mark* | questions marks | ask questions | asks questions | no questions
  stacked_exclamation: interrobang*
  ellipsis: >-
    ellipsis | ellipses | dot dot dot | dot-dot-dot* | dots | three dots | two dots | trails off | trail off |
    trailing off | trailing dots
  tilde: tilde* | squiggl* | wavy line* | wave dash*
  dash: dash | dashes | em dash* | em-dash* | en dash* | hyphen*
  semicolon: semicolon* | semi-colon*
  colon: colon | colons
  parentheses: parenthes* | parenthetical* | bracket* | parens
  quotation_marks: quotation mark* | scare quote* | air quote* | quote marks
  apostrophe: apostrophe* | contractions
  space_before_mark: space before | spaces before | space in front of
  space_pause: spaces
  asterisks: asterisk* | markdown
  list_layout: bullet* | numbered list* | numbered points
  hashtag: hashtag*
  stretched: stretched | stretches | elongat* | drawn-out | repeated letters | extra letters
  half_width: half-width | halfwidth | ascii punctuation | western punctuation | english punctuation
  lowercase: lowercase | lower-case | lower case | small letters | uncapitali*
  capital_start: capitali* | capitals | capital letter* | capital | shift key | sentence case | uppercase | caps
  shouting: all caps | all-caps | caps lock | in capitals | in caps | block capitals | all capitals | all uppercase | shouts
  emoji: emoji* | emojis | pictograph* | little faces | little pictures
  no_emoji: plain text | text only | text-only | words only | pure text | just words | just text
  unicode_emoji: >-
    actual emoji* | real emoji* | yellow face* | unicode emoji* | standard emoji* | graphical emoji* | picture emoji* |
    keyboard emoji* | modern emoji* | regular emoji* | proper emoji*
  wechat_emoji: wechat emoji* | wechat code* | wechat's | bracket code* | bracketed
  kaomoji: kaomoji* | text face* | japanese emoticon* | japanese-style
  emoticon: emoticon* | typed smiley* | text smiley* | typed-out smiley* | ascii smiley* | typed faces
  unseen: sticker* | gif | gifs | meme | memes | reactions | voice note* | lol | haha | photos | lmao

emoji:
  ❤💕💖💗💓💞💘💜💙💚💛🧡🖤🤍🩷♥[爱心]: heart | hearts | heart emoji*
  ❤: red heart*
  💜: purple heart*
  💙: blue heart*
  💚: green heart*
  💛: yellow heart*
  🖤: black heart*
  👍[强]: thumbs up | thumbs-up | thumb
  🙂😊😀😃😄☺[微笑]: smiley | smileys | smilies | smiley face* | smiling face*
  😂🤣: laughing emoji* | crying-laughing | cry-laugh* | tears of joy | laughing face* | laugh-cry*
  😭: sobbing | crying face* | crying emoji*
  💀: skull*
  🔥: fire | flame*
  ✨: sparkle*
  🙏: praying hands | folded hands | prayer hands
  🌹🌸🌷🌻🌺💐🌼[玫瑰]: flower* | rose | roses
  😉: wink*
  🙄: eye roll* | eye-roll* | eyeroll*
  🙃: upside-down | upside down
  🚀: rocket*

number:
  "1": one | single | a single | a lone
  "2": two | a second | a pair of
  "3": three | a third one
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
  "24": two dozen | a couple dozen | couple of dozen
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
  1-9: single digit* | single-digit* | single figures
  24-70: dozens | a few dozen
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
    bubble | bubbles | message | messages | text | texts | msgs | in a row | at a time | pings | notifications | sends
  other: >-
    minute* | hour* | day* | week* | month* | year* | seconds | % | percent | times | emoji* | thought* | idea* | point* |
    question* | things | topic* | thing | breath | go

size_cue:
  one: a | an
  to: to | - | – | — | ~ | or | and | through
  under: >-
    under | below | less than | fewer than | shorter than | at most | max | maximum | up to | within | tops | or less |
    or fewer | ceiling | cap | capped | caps out | limit | < | <= | ≤ | tops out | or under | or shorter | at the most
  over: >-
    over | above | more than | longer than | past | beyond | exceed* | at least | minimum | min | upwards of | or more |
    plus | + | > | >= | ≥ | north of | floor | or longer | starts at | and up | reach* | break | breaks | hits | crack*
  bubble: >-
    per bubble | each bubble | a bubble | one bubble | per message | each message | per text | each text | apiece | per line |
    /bubble | /message | /msg
  turn: >-
    in all | in total | total | altogether | per turn | per reply | per response | a turn | combined | whole reply |
    all told | adds up | add up | all together | across | whole turn | between them

size:
  0-3: >-
    monosyllab* | one-word | single-word | single words | grunt* | one syllable | a syllable | word or less | a letter or two
  0-6: >-
    tiny | very short | extremely short | super short | ultra short | ultra-short | really short | very brief | minimal* |
    telegra* | laconic | curt | fragment* | bare minimum | as few words | few words as | as short as | extremely brief |
    man of few words | woman of few words | by the word | per word | by the letter | by the character | costs money | cost money |
    microscopic | taciturn | stingy with words | rations | very terse | staccato | scraps
  0-12: >-
    short | tight | sparing with words | spends words | brief* | terse* | concise* | clipped | succinct* | punchy | to the point | snappy | one-liner* |
    one liner* | pithy | compact | economical | sticky note | post-it | at a glance | lock screen | notification preview |
    headline* | bite-size* | bite size* | quick | spare | brevity | bumper sticker | fortune cookie | watch face | smartwatch |
    doesn't waste words | never wastes a word | wastes no words | shortish | small | not much of a | not wordy | blunt
  8-35: >-
    medium* | moderate* | middling | mid-length | average length | normal length | mid-size* | neither long nor short |
    neither short nor long | not too long | middle of the road | middle-of-the-road | tweet* | postcard
  28-: >-
    long | runs on | lengthy | wordy | verbose | rambl* | chatty | detailed | talkative | long-winded | longwinded | thorough |
    goes on and on | go on and on | elaborate* | expansive | over-explain* | overexplain* | at length | garrulous | loquacious |
    big block* | big message | chunky | meander* | paragraph-length
  55-: >-
    essay* | novel* | wall of text | walls of text | very long | extremely long | really long | scroll* | like a letter |
    like letters | letter-length | monologue* | treatise* | epic* | saga* | screenful* | fills the screen | whole screen |
    chapter* | dissertation* | sermon* | enormous | huge | massive | read more | manifesto* | tome* | thesis

burst:
  1-1: >-
    all in one | one block | one go | everything in one | in one piece | one and done | all at once | single block |
    waits for a reply | waits for an answer
  1-2: afterthought* | a follow-up | a p.s. | a correction
  2-6: >-
    burst* | rapid fire | rapid-fire | double text* | double-text* | triple text* | triple-text* | flurr* | volley* | barrage* |
    machine gun* | machine-gun* | a stack of | string of | strings of | splits | split across | split into | breaks up |
    multiple | multi-text* | spam* | back to back | back-to-back | one after another | quick succession | a stream of |
    hits send after | hits enter | one thought per | chain* | salvo* | series of | floods

# Words that make a list item a description of behaviour, not a phrase.
describes: >-
  the user | {{user}} | tends to | uses | calls | says | refers to | often | usually | frequently | habit of | likes to |
  ends sentences | ends messages | starts with | starts sentences | signs off | adds | repeats | nicknames | pet names |
  catchphrase* | filler word* | various | asks about | sends | quotes
# Words that make unquoted evidence a described incident.
narrates: >-
  the user | the user's | user's | {{user}} | he said | she said | he told | she told | he wrote | she wrote | he once |
  she once | he replied | she replied | when asked | chat log* | chat history | in the chat | according to | observed |
  his messages | her messages | he has | she has | he never | she never | he always | she always | diary | mentioned
narration_start: '[A-Z][a-z]+(ed|ought) |(He|She|Has|Once|Sent|Told|Took|Drove|Gave|Left|Kept|Spent|Sat|Wrote|Made|Knew|Paid|Went) '
