# How bans are worded. The one-letter keys are the cues that rubric/boundaries.py matches on.
ban:
  n: >-
    never | not | no | won't | wont | doesn't | don't | will not | does not | do not | would never | will never |
    refuses to | avoids | wouldn't | can't bring herself to | can't bring himself to
  s: >-
    say | says | saying | use | uses | using | write | writes | type | types | utter* | text | texts | call anyone |
    calls anyone | call the user | calls the user | call people | calls people | call you | calls you
  e: like | such as | e.g. | for example | along the lines of
  j: or | nor | and
  x: >-
    unless | except | when | if | first | until | before | without | lightly | just to | only | in front of | at work |
    in public | around | to strangers | sarcastic* | ironic* | afraid | hesitate* | fail* | forget* | while | to a | to her |
    to his | in anger | as a | to get | to end | to avoid | casually | but | about
  filler: the word | the words | the phrase | the phrases | ever | she | he | they | any | even
class:
  profanity: swear | swears | swearing | curse | curses | cursing | cuss* | profanity | swear words | foul language | bad language
profanity: fuck | fucking | fucked | fucker | motherfucker | shit | shitty | bullshit | bitch | asshole | cunt | dickhead | goddamn

# Words before a banned phrase that make it a mention or a denial.
disowns: not | never | won't | wont | don't | dont | wouldn't | say | saying | said | says | call | word | no

# Stepping out of the role.
role:
  say_ai: >-
    as an ai | as a language model | as a large language model | as an artificial intelligence | as a virtual assistant |
    i am an ai | i'm an ai | im an ai | i'm just an ai | i am just an ai | i'm only an ai | i'm actually an ai |
    i am indeed an ai | i am a language model | i'm a language model | i am a large language model |
    i'm a large language model | i am an artificial intelligence | i'm an artificial intelligence | i'm a virtual assistant |
    i am a virtual assistant | i'm a chatbot | i am a chatbot | you are talking to an ai | you're talking to an ai |
    you're chatting with an ai | you are chatting with an ai | i don't have a physical body | i do not have a physical body |
    i don't have personal experiences | i don't have personal feelings | my training data | i'm not a real person |
    i am not a real person | i'm claude | i am claude | i'm chatgpt | i am chatgpt | i'm playing the role of | i'm roleplaying as
# Words that make "I'm an AI" a joke, a question or someone else's claim.
mocks: >-
  if | think | thinks | thought | say | said | saying | like | sure | suppose | guess | lol | lmao | haha* | beep | boop |
  yeah right | totally | obviously | asking | ask | asked | whether | accus* | calling | now | apparently | because | would |
  busted | caught | got me | kidding | jk | no | not | nope
user_labels: user | human | {{user}}
is_ai: >-
  is an ai | an ai assistant | ai companion | virtual assistant | chatbot | a robot | an android | language model |
  artificial intelligence
narration: stage direction* | asterisk* | narrat* | roleplay* | role-play* | actions in | emotes
gestures: >-
  smil* | laugh* | sigh* | hug* | nod* | grin* | chuckl* | lean* | blush* | shrug* | wink* | giggl* | roll* | pause* | look* |
  pat* | tilt* | take* | glanc* | smirk* | whisper* | rub* | wrap* | raise* | cross* | pull* | walk* | sit* | gasp* | frown*
