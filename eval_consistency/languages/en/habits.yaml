# How people describe typing habits in English. Terms are in small letters; `*` ends a stem.
word: '\p{Latin}+'
placeholders: "[Photo] | [Image] | [Picture] | [Video] | [Voice] | [Audio] | [File] | [Sticker] | [Link]"

# Telling English from other languages in Latin letters: words that they share with it, and words that it lacks.
shared_words: >-
  emoji* | emoticon* | smiley* | sticker* | gif* | meme* | kaomoji* | hashtag* | final* | minimal* | frequent* |
  occasional* | moderat* | rare | exclam* | ellips* | parenthes* | apostroph* | tilde* | correct* | formal* |
  standard | normal* | message | messages | text | texte* | point* | phrase* | long | capital* | max* |
  minimum | per | was | also | will | man | come | use | zero | lol | haha | abus* | excess* | favor* | prefer* | total
foreign_words: >-
  nunca | jamás | jamais | siempre | sempre | toujours | aucun* | pas | peu | nie | niemals | nicht | kein* | ohne |
  immer | não | senza | nooit | geen | niet | aldrig | nigdy | tidak | không | hindi gumagamit

cue:
  not: >-
    no | not | never | none | neither | zero | nothing | doesn't | doesnt | don't | dont | won't | wont | isn't |
    aren't | hasn't | haven't | didn't | can't | cannot | couldn't | wouldn't | wasn't | far from | by no means |
    nope | nil | n/a | nowhere | not a single | not one | not once | has yet to | have yet to | no longer |
    you'd be hard pressed | hard to find | good luck finding | search in vain | negative | nobody has ever |
    no one has ever | nobody would | no one would | nobody could | no one could | nobody ever | no one ever
  averse: >-
    avoid* | hate* | dislike* | despise* | loathe* | detest* | refuse* | allergic | averse | absent |
    nonexistent | non-existent | incapable | shun* | eschew* | banned | forbid* | devoid | can't stand |
    can't be bothered | gave up | given up | stopped | quit | unheard of | extinct | foreign to | a stranger to |
    stranger to | unused | untouched | unable | steers clear | stays away | sworn off | swore off | rather die |
    afraid | shy | timid | scared | distrust* | disdain* | scorn* | resist* | against | opposed | holds back |
    hold back | beneath | childish | for children | for kids | for teenagers | unprofessional | aggressive |
    passive-aggressive | rude | vulgar | creepy | cringe* | embarrassing | tacky | silly | undignified |
    frivolous | pointless | hostile | pretentious | a waste | too loud | too formal | too much effort |
    too much work | too lazy | broken | gathers dust | gathering dust | anything but | boycott* | sins | a sin |
    a crime | not her thing | not his thing | not their thing | not her style | not his style | not her way |
    not his way | mint condition | naked | retired | abandoned | kicked the habit | out of character |
    off limits | off-limits | a mystery to | lost on | news to | alien to | optional at best | no-no | sinister |
    overrated | gimmick* | went extinct | stays clear | yet to discover | useless | unnecessary |
    for other people | left bare | stay bare | stays bare | go bare | goes bare | ends bare | end bare | phobi* |
    sooner | would rather | no time for | no patience | young people | for the young | a fad | nonsense |
    clutter | wince* | sloppy | lazy | cold | harsh | stays off | keeps off | abstain* | swears off | renounc* |
    reject* | frowns on | frowns upon | looks down on | cringes at | recoils | balks at | no idea how |
    hasn't discovered | unaware | oblivious | excis* | purge* | banish* | outlaw* | taboo | verboten | eliminat* |
    an endangered species | missing in action | awol | might as well not exist | may as well not exist |
    off the table | out of the question | a no-go | might as well be missing | may as well be missing |
    might as well be broken | may as well be broken
  omits: >-
    without | skip* | drop | drops | dropped | dropping | omit* | leaves off | leave off | left off | leaves out |
    leave out | left out | forget* | forgo* | miss | misses | missing | lacks | lacking | -free | free of |
    ditch* | -less | ignores | neglect* | goes missing | go missing | vanish* | disappear* | strips | dry up |
    dries up | dispenses with | does away with | leaving off | leaving out | leaves it off | leaves them off |
    leaves them out | deletes | removes | loses | minus | sans | going without | out of contractions |
    out entirely | out altogether | off entirely | off altogether | off questions
  rarely: >-
    rarely | rare | seldom | hardly | barely | scarcely | sparse* | sparing* | minimal* | infrequent* | very few |
    very little | little to no | few to no | next to no* | once in a blue moon | light on | stingy | uncommon |
    unusual | restrained | scarce | hardly ever | one in ten | one in twenty | once a month | once a year | low |
    bare minimum | skimp* | short of | shortage | frugal | thin on the ground | twice a year | few and far between |
    almost none | almost no | once or twice | a handful of times | count on one hand | a rarity | an event |
    endangered | thin | scant* | slim | snow in july | hen's teeth | light | sporadic* | token | underuse* |
    goes easy on | go easy on | easy on | hardly any | rations | rationed | economical with | sparing with |
    once in ages | every blue moon | as a last resort | last resort | tiny number | special occasions |
    you can go weeks | weeks go by | months go by
  and: and | or | nor
  when: >-
    when | whenever | if | while | during | after a | after midnight | on weekends | once she | once he |
    at weekends | at the weekend | on weekdays | on workdays | at night | in the evening* | in the morning* | on holiday
  only_when: >-
    only when | only if | only after | only at night | only on | only about | only in | only for | for emphasis only | kept for |
    reserved for | saved for | saves | reserves | means something | means she | means he | means they | is a sign | signals |
    a sign that
  unless: unless | except when | except if | except for when | except on | except about
  except: except | apart from | aside from | other than | besides | save for | save a | bar the | but for
  instead: >-
    instead of | rather than | in place of | in lieu of | where others would | where other people would |
    where most people | where others use | where you'd expect | replace* | stand in for | stands in for |
    as opposed to | in favour of | where anyone else would | where others put | do the work of |
    does the work of | does the job of | do the job of | takes the place of | take the place of |
    in preference to | standing in for | where most would | where you would put | where others might |
    what others | what most people | what anyone else | what other people | where two | where one | when two |
    when one | swaps | trades | substitutes | substitute for | substitutes for | are her form of |
    are his form of | serve as her | serve as his | pass for | passes for | wherever | where a | where the
  past: >-
    used to | formerly | in the past | back then | at first | expect* | you'd think | you would think |
    you might think | people assume | people think | in person | in real life | face to face | once upon a time |
    started out | over email | by email | in emails | on the phone | out loud | ask a | ask her a | ask him a
  now: >-
    now | nowadays | these days | lately | currently | actually | in fact | in reality | in practice | over text |
    his texts | her texts | their texts | by text | in texts | on text | on whatsapp | in chat | since retiring |
    ever since
  break: but | yet | though | although | however | whereas | so | because | since | which
  ignore: >-
    not just | not only | at most times | if ever | if any | if at all | if that | most people | each other |
    no doubt | no one | nobody | right now | so many | so much | one finger | one thumb | one hand |
    no more no less | no filler | no fluff | no greeting* | no small talk | no preamble | no exceptions |
    no padding | it isn't that he never | it isn't that she never | not that he never | not that she never |
    or so | would be | would read | would feel | drops to | drops a | drops in | no frills | no nonsense |
    no-nonsense | as if | can't not | are used to | is used to | get used to | no more and no less | and no more |
    with spaces | for no reason | no apparent reason | without irony | without warning | without shame |
    without mercy | without thinking | even questions | even in questions | even on questions |
    even for questions | even to questions | even a question | when she texts | when he texts | when texting |
    when she writes | when he writes | when she does | when he does | when typing | when chatting |
    when she replies | when he replies | as though | as you'd expect | no end | to no end | and then some |
    never mind | no surprise | so-so | so far | not so much | doesn't so much | as long as | how long | long ago |
    long since | long time | in short | long story short | paragraph break* | long pause* | long silence* |
    all day long | small hours | quick to | no more and no fewer | no more, no less | the only person |
    the only one who | if nothing else | of any sort | of any kind | one per noun | the only man |
    the only woman | or nothing | or nothing at all | aren't questions | are not questions | isn't a question |
    might as well | may as well
  mood: >-
    angry | anger | mad | upset | annoyed | irritated | furious | excited | thrilled | drunk | tipsy | tired |
    exhausted | sad | stressed | nervous | anxious | worried | busy | hurt | sulking | emotional | emergency |
    when asked | if asked | explicitly asked | on request | in an argument | in a fight | in a hurry | in a rush |
    after a drink | a few drinks | in a mood | bad mood | good mood | get her started | get him started |
    gets going | gets onto | being formal | being serious | gets serious | turns serious | with clients |
    at work | with strangers | apologies | with her boss | with his boss
  usual: otherwise | day to day | day-to-day | everyday | by default | the rest of the time | ordinarily
  even: even | no matter | however much | regardless
  opinion: >-
    thinks | considers | finds | regards | believes | feels that | sees them as | reckons | in her view |
    in his view
  becomes: >-
    replaced by | replaced with | give way to | gives way to | swapped for | become | becomes | turn into |
    turns into | traded for
  then: >-
    she didn't like | he didn't like | is incomplete | feels naked | feels wrong | is unthinkable |
    feels unfinished
  filler: >-
    them | it | one | any | ever | at all | anymore | any more | use | uses | used | using | bother | bothers |
    bothered | with | type | types | send | sends | touch | touches | appear | appears | seen | does | do |
    whatsoever | in sight | either | to be found | shows up | show up

degree:
  sometimes: >-
    sometimes | occasional* | now and then | now and again | the odd | an odd | at times | once in a while |
    here and there | from time to time | moderate* | judicious* | maybe | might | every few | every so often |
    one in three | one in four | one in five | a third | a quarter | on occasion | some | optional | hit or miss | lightly
  half: half | every other | 50%
  often: >-
    often | frequent* | lots | a lot | plenty | love* | loving | fond* | likes | heavy | heavily | liberal* |
    generous* | tends to | favour* | favor* | regularly | many | tons | loads | full of | peppered | peppers |
    sprinkle* | overuse* | addict* | abuse* | relies | big on | go-to | signature | trademark | galore |
    weakness for | habit* | can't help | not above | can't get enough | confetti | abundant* | copious* | lavish* |
    profus* | freely | yes | big fan | enthusiast* | obsess* | devot* | fanatic* | junkie | partial to |
    a thing for | reaches for | leans on | littered | riddled | studded | stuffed | packed | crammed | laden |
    dotted with | more often than not | rife | staple | hallmark | excess* | fluent | decorat* | adores | enjoys |
    never far | overboard | over the top | goes wild | goes nuts | goes crazy | all out | prolific* |
    enthusiastic* | hammers | mashes | bursting with | overflow* | brimming | awash | saturated | smothered |
    showers | shower of | scatters | strewn | a forest of | a sea of | a riot of | no shortage | in abundance |
    commonly | common | routinely | lives on | lives for | swears by | stands by | best friend* | weapon of choice
  always: >-
    always | every | everything | everywhere | constantly | all the time | invariably | nonstop | non-stop | each |
    without fail | religiously | all of | all her | all his | all their | throughout | never fails | all the work |
    all over | drown* | wall of | walls of | flood* | must | mandatory | obligatory | without exception | explo* |
    like oxygen | live without | like breathing | no exceptions | compuls* | guaranteed | never skips |
    relentless* | incessant* | on all | after all | consistently | unfailing* | every single | each and every
  mostly: >-
    almost | nearly | practically | virtually | basically | essentially | usually | mostly | most | generally |
    typically | normally | mainly | as a rule | pretty much | much
  all: >-
    anything goes | uses all | uses any | all kinds | all sorts | the whole range | the full range | any and all |
    the whole keyboard | fine with any
  prefers: prefer*

style_cue:
  only: >-
    only | nothing but | exclusively | sticks to | solely | limited to | sole | nothing else | the extent of |
    entire repertoire | whole repertoire | entire vocabulary | and that's it | that's all | that is all |
    little else | alone | strictly | nothing more | nothing stronger than | nothing beyond |
    nothing fancier than | nothing more than | nothing louder than | never goes beyond | never anything but |
    never anything other than | confined to | restricted to | restricts | limits herself to | limits himself to |
    gets by on | gets by with | makes do with | the whole toolkit | the one bit of | the one mark |
    the one piece of | the one kind of | anything else, no | nothing else at all
  other: other | others | anything else | the rest | any other | everything else
  triple: >-
    in threes | triple* | three or more | at least three | three or four | 3+ | 3-5 | three to five |
    by the handful | three at a time | three in a row | three times | four or five | five or six | four or more |
    half a dozen | threes | trio* | triplet* | minimum of three | three minimum | fistful* | by the dozen |
    by the bucket* | five or more | a whole row | a long string | long mixed string | more emoji than words |
    wall-to-wall | a row of five | big cluster
  stacked: >-
    doubled | double | doubles | doubling | stack* | in pairs | in twos | multiple | clump* | cluster* |
    strings of | string of | in a row | in runs | a run of | runs of | chains | chained | in bunches | in packs |
    never enough | several | rows of | piles | piled | two or three | at least two | 2+ | 2-3 | spam* |
    sequences | in bulk | more than one | a string | come in | sequence | never alone | never travel alone |
    never travels alone | never come alone | never comes alone | never just one | never only one | never singly |
    two or more | minimum of two | two minimum | in groups | in batches | bunch* | combos | back to back |
    back-to-back | side by side | a row of | a trail of | a train of | in herds | double up | doubles up |
    doubling up | exactly two
  single: >-
    single | only one | just one | one at most | at most one | one at a time | one max | max one | exactly one |
    a lone | one per | never more than one | no more than one | maybe one | 0-1 | one is plenty | one is enough |
    just the one | one tops | maximum of one | max 1 | at most 1 | one apiece | one each | a solitary |
    limit of one | one and only one | stops at one | limits herself to one | limits himself to one | never two |
    one only | no more than 1 | is her limit | is his limit | one is her limit | caps herself at one |
    caps himself at one | caps it at one | capped at one | caps out at one | cap is one | one is the cap |
    one is the limit | rations herself to one | rations himself to one
  pair: >-
    never more than two | no more than two | two at most | at most two | two max | one or two | 1-2 | 0-2 |
    up to two | two tops | maximum of two | max two | max 2 | at most 2 | a couple at most | two at the most |
    no more than a couple | two per | cap is two | two is the cap | two is the limit | caps out at two |
    never three | caps it at two | capped at two | stops at two | caps herself at two | caps himself at two
  final: >-
    end | ends | ending* | final | last | closes | closing | finish* | signs off | sign off | sign-off | trailing |
    terminal | tacked on | caps off | closer | at the tail | tail end | suffix* | to close
  opening: >-
    start* | begin* | opens | opening | leads with | first | up front | in front | at the front | prefix* |
    kicks off
  inner: >-
    mid-sentence | between words | in the middle | mid-message | between sentences | inside | internal* |
    between every | between the words | in between | mid-text | throughout the sentence
  proper: >-
    proper* | correct* | immaculate* | textbook | impeccabl* | perfect* | standard | formal* | meticulous* |
    flawless* | careful* | grammatical* | precise* | fully punctuated | by the book | where they belong |
    full punctuation | conventional* | complete punctuation | punctilious | scrupulous* | like an editor |
    english teacher | copy editor | pristine | faultless | polished | exemplary | rigorous* | fastidious* |
    stickler | pedant* | style guide | in its place | in their place | in the right place* | business letter |
    schoolteacher | school teacher | fully | full sentences | complete sentences | orthodox | tidy | spotless |
    proofread*
  question: question | questions | asking something
  repeated: repeat* | the same one | the same emoji | duplicat*
  limit: never more | never three | not three | never four | no more than | never one | never the full | not the full

trait:
  any_mark: punctuat* | marks | mark
  no_mark: unpunctuated | punctuation-free | punctuationless
  full_stop: period | periods | full stop* | full-stop* | fullstop* | a dot | dot | final dot
  final_mark: >-
    end punctuation | ending punctuation | closing punctuation | terminal punctuation | final punctuation |
    closing mark* | final mark* | terminal mark* | end mark*
  comma: comma | commas | comma-* | comma splice*
  exclamation: >-
    exclamation mark* | exclamation point* | exclamation* | exclaim* | bangs | exclamation key |
    everything is exciting
  question_mark: question mark* | question-mark* | questions marks
  stacked_exclamation: interrobang*
  ellipsis: >-
    ellipsis | ellipses | dot dot dot | dot-dot-dot* | dots | three dots | trails off | trail off | trailing off |
    trailing dots | trailing periods | string of dots | rows of dots | fades out | peters out |
    never finishes a sentence | never finishes a thought | unfinished | abandon them | tails off | trailed off |
    drifts off | drift off | left hanging
  tilde: tilde* | squiggl* | wavy line* | wave dash*
  dash: dash | dashes | em dash* | em-dash* | en dash* | hyphen*
  semicolon: semicolon* | semi-colon*
  colon: colon | colons
  parentheses: parenthes* | parenthetical* | bracket* | parens
  quotation_marks: quotation mark* | scare quote* | air quote* | quote marks | quotes | in quotes | inverted commas
  apostrophe: apostrophe* | contractions
  space_before_mark: >-
    space before | spaces before | space in front of | spaces around | space on both sides |
    space on either side | gap before | gap on both sides | gap on either side
  space_pause: spaces | a space between
  asterisks: asterisk* | markdown
  list_layout: bullet* | numbered list* | numbered points
  hashtag: hashtag*
  stretched: stretched | stretches | elongat* | drawn-out | repeated letters | extra letters
  half_width: >-
    half-width | halfwidth | ascii punctuation | western punctuation | english punctuation | half width |
    ascii comma* | english comma*
  lowercase: lowercase | lower-case | lower case | small letters | uncapitali*
  capital_start: capitali* | capitals | capital letter* | capital | shift key | sentence case | uppercase | caps
  shouting: >-
    all caps | all-caps | caps lock | in capitals | in caps | block capitals | all capitals | all uppercase |
    shouts | capslock | upper case only | in uppercase | in upper case | capitals only
  emoji: >-
    emoji* | emojis | pictograph* | little faces | little pictures | sticker album | sticker book |
    the matching picture | pictures | icons
  no_emoji: >-
    plain text | text only | text-only | words only | pure text | just words | just text | strictly text |
    strictly words | all text | only words | only text | words alone | letters only | bare text
  unicode_emoji: >-
    actual emoji* | real emoji* | yellow face* | unicode emoji* | standard emoji* | graphical emoji* |
    picture emoji* | keyboard emoji* | modern emoji* | regular emoji* | proper emoji* | yellow ones |
    colour ones | color ones | graphical ones | picture ones | the real thing | colourful ones | colorful ones |
    the picture kind | the yellow kind | the real ones | real ones | the colour kind | the color kind
  wechat_emoji: wechat emoji* | wechat code* | wechat's | bracket code* | bracketed
  kaomoji: kaomoji* | text face* | japanese emoticon* | japanese-style
  emoticon: >-
    emoticon* | typed smiley* | text smiley* | typed-out smiley* | ascii smiley* | typed faces | keyboard smiley* |
    sideways smiley* | sideways face* | old-school smiley* | punctuation smiley* | text-based face* | colon-paren* |
    colon and bracket | colon-bracket
  unseen: sticker* | gif | gifs | meme | memes | reactions | voice note* | lol | haha | photos | lmao | shortcode*
  two_dots: two dots | double dots | two periods | double periods | two-dot* | two full stops
  no_pause: not even spaces | not even a space
  slash: slash | slashes
  kisses: kisses | an x | xx | xxx | xoxo | with x | a kiss
  space_after_mark: space after | spaces after
  full_width: full-width | fullwidth | full width | chinese punctuation
  smiley: smiley | smileys | smilies | smiley face* | smiling face*
  listed_emoji: flags | weather | nature
  line_break: >-
    line break* | new line* | newline* | enter key | return key | hits enter | hits return | presses enter |
    hits send
  no_ending: >-
    end bare | ends bare | a message bare | ending bare | ends on nothing | end unpunctuated | left hanging open |
    left open | hanging open | no closing mark | last one is left hanging | the last one is dropped
  double_space: two spaces | double space* | double-space*
  stacked_comma: a pair of commas | double commas | two commas

emoji:
  ❤💕💖💗💓💞💘💜💙💚💛🧡🖤🤍🩷♥[爱心]: heart | hearts | heart emoji*
  ❤: red heart*
  💜: purple heart*
  💙: blue heart*
  💚: green heart*
  💛: yellow heart*
  🖤: black heart*
  👍[强]: thumbs up | thumbs-up | thumb
  😂🤣: >-
    laughing emoji* | crying-laughing | cry-laugh* | tears of joy | laughing face* | laugh-cry* | crying laughing |
    laughing-crying | laughing crying | laugh crying
  😭: sobbing | crying face* | crying emoji*
  💀: skull*
  🔥: fire | flame*
  ✨: sparkle*
  🙏: praying hands | folded hands | prayer hands
  🌹🌸🌷🌻🌺💐🌼[玫瑰]: flower* | rose | roses
  😉: wink*
  🙄: eye roll* | eye-roll* | eyeroll*
  🙃: upside-down face* | upside down face* | upside-down smiley | upside down smiley | upside-down one
  🚀: rocket*
  🥺: pleading face* | puppy eyes | puppy-dog eyes
  🎉🥳: party popper*
  👀: eyes emoji | side-eye
  💪: flexed bicep* | flexing arm | bicep*
  🤷🤷‍♀🤷‍♂: shrug*
  😀😃😄😁😆😅🤣😂🙂🙃😉😊😇🥰😍🤩😘😋😜🤪🤗🤔😐😏😒🙄😬😌😔😴🥳😎😳🥺🥹😢😭😱😩😤😡☺: faces | face emoji*
  🐱🐈😺😸😹😻😼😽🙀😿😾🐾: cat | cats | cat face*
  🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐏🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐚🐛🐜🐝🐞🐟🐠🐡🐢🐣🐤🐥🐦🐧🐨🐩🐪🐫🐬🐭🐮🐯🐰🐱🐲🐳🐴🐵🐶🐷🐸🐹🐺🐻🐼🐽🐾🐿🦀🦁🦂🦃🦄🦅🦆🦇🦈🦉🦊🦋🦌🦍🦎🦏🦐🦑🦒🦓🦔🦕🦖🦗🦘🦙🦚🦛🦜🦝🦞🦟🦠🦡🦢🦣🦤🦥🦦🦧🦨🦩🦪🦫🦬🦭🦮😸😹😺😻😼😽😾😿🙀🙈🙉🙊[旺柴][猪头]: animal*
  🌱🌲🌳🌴🌵🌶🌷🌸🌹🌺🌻🌼🌽🌾🌿🍀🍁🍂🍃🍄💐🪴🪷🪻🥀☘[玫瑰]: plants
  🍅🍆🍇🍈🍉🍊🍋🍌🍍🍎🍏🍐🍑🍒🍓🍔🍕🍖🍗🍘🍙🍚🍛🍜🍝🍞🍟🍠🍡🍢🍣🍤🍥🍦🍧🍨🍩🍪🍫🍬🍭🍮🍯🍰🍱🍲🍳🍴🍵🍶🍷🍸🍹🍺🍻🍼🍽🍾🍿🥐🥑🥒🥓🥔🥕🥖🥗🥘🥙🥚🥛🥜🥝🥞🥟🥠🥡🥢🥣🥤🥥🥦🥧🥨🥩🥪🥫🥬🥭🥮🥯🧀🧁🧂🧃🧄🧅🧆🧇🧈🧉🧊🧋☕🎂🌭🌮🌯[咖啡][蛋糕][啤酒]: food emoji* | food only | only food
  👆👇👈👉👊👋👌👍👎👏👐🤘🤙🤚🤛🤜🤝🤞🤟✊✋✌☝🙏🙌💪🤌🤏🤲🖖🖐🫶🫰[强][握手][抱拳][胜利][合十][拳头][OK]: hand gestures | hand signs | hands

# Marks with no trait of their own.
mark:
  "《": title marks
  "【": lenticular brackets
  "「": corner brackets
  "&": ampersand*
  →: arrow*

share:
  percent: >-
    % | percent | per cent
  of: >-
    out of | in | in every | out of every | of every | per | every | times out of | messages in | texts in |
    message in | text in | messages out of | texts out of
  time: year* | month* | week* | day | days | decade*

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
  10-25: low double digits | low double figures | the teens
  100-300: triple digits | triple figures | three figures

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
    under | below | less than | fewer than | shorter than | at most | max | maximum | up to | within | tops |
    or less | or fewer | ceiling | cap | capped | caps out | limit | < | <= | ≤ | tops out | or under |
    or shorter | at the most | at the outside | at best | if that | at the very most | shy of | short of |
    stops at | maxes out | at the longest | upper limit | and under | and below | is pushing it | counts as long |
    is a lot | is long for | is a speech | is an essay | if you're lucky | on a good day | no longer than |
    would be a long | is a long one | would be long | would be a lot | not much more than | at a push |
    at a stretch | rarely tops | seldom tops | never tops | hardly ever tops | rarely top | seldom top |
    never top | hardly ever top | not top
  over: >-
    over | above | more than | longer than | past | beyond | exceed* | at least | minimum | min | upwards of |
    or more | plus | + | > | >= | ≥ | north of | floor | or longer | starts at | and up | reach* | break |
    breaks | hits | crack* | at the very least | at the least | at minimum | bare minimum of | starting at |
    in excess of | the shortest | counts as short | is short for | often tops | regularly tops | easily tops |
    routinely tops | usually tops | always tops
  bubble: >-
    per bubble | each bubble | a bubble | per message | each message | per text | each text | apiece | per line |
    /bubble | /message | /msg | in one bubble | in one message
  turn: >-
    in all | in total | total | altogether | per turn | per reply | per response | a turn | combined | whole reply |
    all told | adds up | add up | all together | across | whole turn | between them
  absent: >-
    is rare | are rare | is unusual | are unusual | is unheard of | are unheard of | is a rarity | are a rarity |
    never | is uncommon | are uncommon | not her thing | not his thing | not their thing | not her style |
    not his style | out of character | don't happen | doesn't happen | don't exist | is beyond her | is beyond him |
    are beyond her | are beyond him | is the exception | are the exception | is an event | is foreign |
    would be a record | is impossible | not a chance | forget it | bore her | bore him | is not her | is not his |
    isn't her | isn't his | aren't her | aren't his | are not her | are not his

size:
  0-3: >-
    monosyllab* | one-word | single-word | single words | grunt* | one syllable | a syllable | word or less |
    a letter or two | one word answer* | yes or no answers | yes/no | single letter* | single syllable* |
    syllables | a single letter | one letter | a single syllable
  0-6: >-
    tiny | very short | extremely short | super short | ultra short | ultra-short | really short | very brief |
    minimal* | telegra* | laconic | curt | fragment* | bare minimum | as few words | few words as | as short as |
    extremely brief | man of few words | woman of few words | by the word | per word | by the letter |
    by the character | costs money | cost money | microscopic | taciturn | stingy with words | rations |
    very terse | staccato | scraps | barely there | barely a sentence | sentence fragment* | half sentence* |
    half-sentence* | half a sentence | half a line | few-word | shorthand | morse | miserly | snippet* |
    minuscule | itty-bitty | teeny | skeletal | stub* | tight-lipped | as little as possible | fewest words |
    painfully short | brutally short | gruff | cost him | cost her | charged by | billed by | road sign |
    street sign | license plate | licence plate | password | crossword clue | costs a dollar | it costs |
    every word costs | a phrase | a fragment | k | paying by | paid by
  0-12: >-
    short | tight | sparing with words | spends words | brief* | terse* | concise* | clipped | succinct* | punchy |
    to the point | snappy | one-liner* | one liner* | pithy | compact | economical | sticky note | post-it |
    at a glance | lock screen | notification preview | headline* | bite-size* | bite size* | quick | spare |
    brevity | bumper sticker | fortune cookie | watch face | smartwatch | doesn't waste words |
    never wastes a word | wastes no words | shortish | small | not much of a | not wordy | blunt | a phrase | lean |
    crisp | efficient | brusque | abrupt | sparse | caption* | subject line | text preview | one breath |
    in and out | keeps it simple | no small talker | not one for words | haiku | less is more | gets to the point |
    no wasted words | wastes no time | the essentials | just the facts | need-to-know | says little | not a talker |
    reticent | understated | skimpy | thrifty | frugal | without unlocking | brisk | fits in the preview |
    fits in a notification | the notification | keeps it light | low word count | word-thrifty | frugal with words |
    stripped down | stripped-down | pared | bare-bones | bare bones | barebones | matter-of-fact | perfunctory |
    cursory | skimmable | glanceable | text-speak | chopp* | little bursts | sound bite* | soundbite* | slogan* |
    punchline*
  8-35: >-
    medium* | moderate* | middling | mid-length | average length | normal length | mid-size* |
    neither long nor short | neither short nor long | not too long | middle of the road | middle-of-the-road |
    tweet* | postcard | mid-range | midsize* | in between | in-between | mid length | average-length |
    ordinary length | fair-sized | decent length | voicemail
  28-: >-
    long | runs on | lengthy | wordy | verbose | rambl* | chatty | detailed | talkative | long-winded | longwinded |
    thorough | goes on and on | go on and on | elaborate* | expansive | over-explain* | overexplain* | at length |
    garrulous | loquacious | big block* | big message | chunky | meander* | paragraph-length |
    paragraph after paragraph | blocks of text | block of text | dense | hefty | meaty | substantial | effusive |
    voluble | prolix | windy | exhaustive | in-depth | in depth | every detail | backstory | back story | digress* |
    tangent* | stream of consciousness | stream-of-consciousness | sprawl* | like an email | like emails |
    email-length | on and on | gush* | longish | wordiness | verbosity | waffl* | never stops | sit down |
    settle in | cup of tea | grab a coffee | get comfortable | talker | chatterbox | motormouth | a lot to say |
    plenty to say | leaves nothing out | spares no detail | the whole story | full story | longer than necessary |
    overshar* | voluminous | copious | extensive | comprehensive | long-form | longform | minutes to read |
    a while to read | email | emails | e-mail* | write much | writes much | type much | say much | writes a lot |
    types a lot | says a lot | talks a lot | lots of text | a lot of text | lots of words | a lot of words |
    many words | lots of detail | full of detail | generous | goes on | run long | runs long | bulky | weighty |
    discursive | roundabout | circuitous | takes forever | takes ages | the long way | play-by-play | blow-by-blow |
    anecdote* | recap* | unabridged
  55-: >-
    essay* | novel* | wall of text | walls of text | very long | extremely long | really long | scroll* |
    like a letter | like letters | letter-length | monologue* | treatise* | epic* | saga* | screenful* |
    fills the screen | whole screen | chapter* | dissertation* | sermon* | enormous | huge | massive | read more |
    manifesto* | tome* | thesis | phone screen | entire screen | a page | pages | full page | multi-paragraph |
    short stor* | life story | lecture* | epistle* | memoir* | blog post* | war and peace | marathon* | gigantic |
    giant | mammoth | super long | endless | diary entr* | newsletter* | podcast | tl;dr | half the screen |
    down the screen | off the screen | one screen | goes on forever | never-ending | novella* | opus | encyclop* |
    op-ed* | term paper* | transcript* | briefing* | screed* | diatribe* | soliloqu* | a letter |
    basically a letter | a short story | a speech | a newsletter | a lecture | a diary entry | a report
  5-20: short to medium | short-to-medium | short-ish | medium-short | short to moderate
  15-60: >-
    medium to long | medium-to-long | medium-long | moderately long | on the longer side | fairly long |
    moderate to long | short paragraph* | small paragraph* | brief paragraph*

burst:
  1-1: >-
    all in one | one block | one go | everything in one | in one piece | one and done | all at once |
    single block | waits for a reply | waits for an answer | in a single | self-contained | one complete |
    consolidat* | bundles | crams | one shot | waits for you | waits her turn | waits his turn | singles |
    singly | standalone | stand-alone
  1-2: >-
    afterthought* | a follow-up | a p.s. | a correction | a second message | a second text | a second one |
    a second bubble
  2-6: >-
    burst* | rapid fire | rapid-fire | double text* | double-text* | triple text* | triple-text* | flurr* |
    volley* | barrage* | machine gun* | machine-gun* | a stack of | string of | strings of | split across |
    split into | breaks up | multiple | multi-text* | spam* | back to back | back-to-back | one after another |
    quick succession | a stream of | hits send after | hits enter | one thought per | chain* | salvo* |
    series of | floods | in pieces | in bits | in installments | in instalments | piecemeal | chops |
    staccato bursts | drip-feed* | blows up your phone | blow up your phone | fires off | rattles off |
    line by line | send button | enter key | presses send | hits send | in batches | clusters | in a stream |
    serial texter | torrent* | avalanche* | cascade* | separate messages | separate texts | separate bubbles |
    its own bubble | its own message | own line | spreads | a pile of | double-send* | double send* | send key |
    split* | buzz* | in succession | consecutive* | stacks | lights up | multi-bubble | multi-message | scatter* |
    its own text | own bubble | own message | own text | one sentence per | a sentence per | each thought
  1-6: per thought

long_message: long message* | long text* | long one | long reply | big message* | paragraph* | letter | essay* | wall of text

# Words that make a list item a description of behaviour, not a phrase.
describes: >-
  the user | {{user}} | tends to | uses | calls | says | refers to | often | usually | frequently | habit of |
  likes to | ends sentences | ends messages | starts with | starts sentences | signs off | adds | repeats |
  nicknames | pet names | catchphrase* | filler word* | various | asks about | sends | quotes | favourite |
  favorite | signature | opens with | ends with | loves saying | always says
# Words that make unquoted evidence a described incident.
narrates: >-
  the user | the user's | user's | {{user}} | he said | she said | he told | she told | he wrote | she wrote | he once |
  she once | he replied | she replied | when asked | chat log* | chat history | in the chat | according to | observed |
  his messages | her messages | he has | she has | he never | she never | he always | she always | diary | mentioned
narration_start: '[A-Z][a-z]+(ed|ought) |(He|She|Has|Once|Sent|Told|Took|Drove|Gave|Left|Kept|Spent|Sat|Wrote|Made|Knew|Paid|Went) '
