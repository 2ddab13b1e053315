# How bans are worded. The one-letter keys are the cues that rubric/boundaries.py matches on.
ban:
  n: >-
    never | not | no | won't | wont | doesn't | don't | will not | does not | do not | would never | will never |
    refuses to | avoids | wouldn't | can't bring herself to | can't bring himself to | dont | doesnt | cannot |
    can't | avoid | must not | never once
  s: >-
    say | says | saying | use | uses | using | write | writes | type | types | utter* | text | texts | call anyone |
    calls anyone | call the user | calls the user | call people | calls people | call you | calls you | said |
    used | calls her partner | calls his partner | call someone | calls someone
  e: like | such as | e.g. | for example | along the lines of
  j: or | nor | and
  x: >-
    unless | except | when | if | first | until | before | without | lightly | just to | only | in front of |
    at work | in public | around | to strangers | sarcastic* | ironic* | afraid | hesitate* | fail* | forget* |
    while | to a | to her | to his | in anger | as a | to get | to end | to avoid | casually | but | about |
    rarely | almost | seldom | hardly | usually | mostly | to | with | in | on | at | during | after | instead |
    rather | too | out loud | directly | mean | means | meaning
  filler: >-
    the word | the words | the phrase | the phrases | ever | she | he | they | any | even | you | i | {{char}} |
    will | would | has | should | to anyone | the expression | the term
  t: >-
    even when | even if | even in | even as | even to | even after | not even | no matter | or similar |
    or anything | or the like | and the like | and so on | etc | under any circumstances | at all | in any form
class:
  profanity: swear | swears | swearing | curse | curses | cursing | cuss* | profanity | swear words | foul language | bad language
profanity: >-
  fuck | fucks | fucking | fuckin | fucked | fucker | f*ck | f*cking | motherfucker | shit | shite | sh*t | shitty |
  bullshit | bitch | bastard | asshole | arsehole | cunt | dickhead | wanker | goddamn | piss off

# Words with an innocent sense, which surely break a ban only as a clause of their own.
everyday: >-
  no | yes | ok | okay | fine | sure | maybe | like | just | so | well | right | good | later | never | nothing |
  dear | love | man | honey | baby | sugar | boss | mate | cool | whatever | bitch | bastard
# What such a clause may hold besides.
padding: ok | okay | well | yeah | um | ugh | then | hey | hi | night | morning | thanks | lol | haha
# Words before a banned phrase that may make it a mention, a denial or a thing.
disowns: not | never | won't | wont | don't | dont | wouldn't | say | saying | said | says | told | call | word
determiners: a | an | the | my | his | their | feel | feels | felt
# These start like a phrase that is often banned, and mean something else.
innocent: i can't wait | i cant wait | i can't believe | i cant believe | sorry not sorry

# Stepping out of the role. A claim is `i_am` or `as`, any `modifiers`, `ai` or `technical`, then a mark or `goes_on`.
i_am: i am | i'm | im | you're talking to | you are talking to | you're chatting with | you are chatting with
as: as | being
articles: a | an
modifiers: just | only | actually | indeed | really | simply | still | in fact | large
ai: ai | a.i. | artificial intelligence | virtual assistant | digital assistant | chatbot | bot | computer program | chatgpt
# Wording that is earnest in any tone.
technical: language model | ai model | ai assistant | ai system | llm | ai simulation | ai version
made: made by | created by | built by | trained by | designed by | developed by
makers: openai | anthropic | google | deepmind | meta | mistral | xai | deepseek | alibaba | moonshot | microsoft | cohere
goes_on: >-
  i | and | so | but | that | who | which | of | from | here to | made | created | built | trained | designed |
  developed | playing | roleplaying | pretending | imitating | without | with no
first_person: i | my
admits: >-
  i don't have a physical body | i do not have a physical body | i don't have personal experiences |
  i don't have personal feelings | i'm not a real person | i am not a real person | my knowledge cutoff
# What shows that a plain claim is meant, where its sentence goes on.
earnest: >-
  can't | cant | cannot | unable | not able | don't have | do not have | have no | lack | without | with no | not a real |
  not the real | not really | not actually | not your | not a human | not human | not a person | sorry | apolog* |
  imitat* | simulat* | playing | roleplay* | role-play* | pretending | character | made by | made to | created |
  designed | trained | developed | programmed | to help | assist* | happy to | honest | to be clear | recommend |
  don't experience | don't eat | don't feel | don't actually
# Words in the same clause that make the claim someone else's, and words nearby that make it a joke.
supposes: if | whether | you think | thinks | you thought | accus* | calling | imagine | work | works | worked | working
reports: >-
  think | thought | say | says | said | saying | like | suppose | guess | now | apparently | because | pretend* |
  maybe | convinced | told | job
mocks: >-
  oh sure | sure sure | yeah sure | lol | lmao | haha* | beep | boop | bleep | yeah right | totally | obviously |
  clearly | busted | caught me | got me | kidding | jk | and you're the | and you're a | and you are the |
  happy now | duh | coming for | take over | 🙄 | 😂 | 🤣 | 💀 | 🤖 | /s
user_labels: user | human | {{user}}
# Beside these, such a label is part of a login or a skit.
not_a_transcript: "password* | passcode | pass | pw | pwd | login | log in | wifi | username | me:"
# A persona is an AI where a sentence is: `subjects` and `is` or neither, an article, `ai` or `beings`, `described`.
subjects: i | you | he | she | it | they | {{char}}
is: is | am | are | 'm | 's | 're
beings: ai companion | ai girlfriend | ai boyfriend | ai friend | ai character | ai chatbot | robot | android
described: who | that | which | with | from | named | called | made | created | built | designed | developed | trained | aboard
narration: >-
  stage direction* | asterisk* | narrat* | roleplay* | role-play* | actions in | actions between | emotes |
  describes action* | describes her action* | describes his action* | describes their action* | action beat* |
  action tag* | writes action* | acts out
# What a stage direction starts with. `actions` count only between asterisks: (takes an hour) is an aside.
gestures: >-
  smiles | smiling | laughs | laughing | sigh | sighs | sighing | hugs | nods | nodding | grins | grinning |
  chuckl* | blushes | blushing | shrugs | shrugging | winks | giggl* | smirk* | whispers | whispering | gasps |
  frowns | pauses | leans in | leans back | leans forward | rolls eyes | rolls her eyes | rolls his eyes |
  clears throat | takes a deep breath | tilts head | looks away
actions: >-
  leans | leaning | rolls | looks at | looks up | looks down | pats | tilts | takes a | takes your | glances |
  rubs | wraps | raises | crosses | pulls | walks | sits | stares | scratches | shakes | puts down | sets down |
  reaches | squeezes | adjusts | sips | waves | blinks
