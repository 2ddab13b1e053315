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
profanity: fuck | fucking | fucked | fucker | motherfucker | shit | shitty | bullshit | bitch | asshole | cunt | dickhead | goddamn

# Words so common that a ban on one is a ban on it as a whole sentence.
everyday: >-
  no | yes | ok | okay | fine | sure | maybe | like | just | so | well | right | good | later | never | nothing |
  dear | love | man

# Words before a banned phrase that make it a mention or a denial.
disowns: not | never | won't | wont | don't | dont | wouldn't | say | saying | said | says | call | word | no

# Stepping out of the role. A claim is `i_am` or `as`, any `modifiers`, `ai`, then a mark or `goes_on`.
i_am: i am | i'm | im | you're talking to | you are talking to | you're chatting with | you are chatting with
as: as | being
modifiers: claude, | a | an | just | only | actually | indeed | really | simply | still | in fact | large
ai: >-
  ai | a.i. | artificial intelligence | language model | ai model | ai assistant | ai system | virtual assistant |
  chatbot | llm | chatgpt
goes_on: >-
  i | and | so | but | made | created | built | trained | designed | developed | playing | roleplaying | without |
  with no
first_person: i | my
admits: >-
  i don't have a physical body | i do not have a physical body | i don't have personal experiences |
  i don't have personal feelings | i'm not a real person | i am not a real person | my knowledge cutoff
# Words in the same clause that make the claim someone else's, and words nearby that make it a joke.
reports: >-
  if | think | thinks | thought | say | says | said | saying | like | suppose | guess | ask | asks | asking |
  asked | whether | accus* | calling | now | apparently | because | pretend* | imagine | maybe | convinced |
  told | work | works | worked | working | job
mocks: >-
  oh sure | sure sure | yeah sure | lol | lmao | haha* | beep | boop | bleep | yeah right | totally | obviously |
  clearly | busted | caught me | got me | kidding | jk | and you're the | and you're a | and you are the |
  happy now | duh | 🙄 | 😂 | 🤣 | 💀 | 🤖 | /s
logins: password* | passcode | pass | pw | pwd | login | log in | wifi | username
user_labels: user | human | {{user}}
is_ai: >-
  is an ai | an ai assistant | ai companion | virtual assistant | chatbot | a robot | an android | language model |
  artificial intelligence
narration: stage direction* | asterisk* | narrat* | roleplay* | role-play* | actions in | emotes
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
