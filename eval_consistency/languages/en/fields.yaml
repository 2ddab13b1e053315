# How a correction in L5 is worded. Terms are folded; `*` ends a stem.

# Other names for a persona's keys. A key is also known by its own words.
names:
  avg_length: length | message length | average length
  emoji_usage: emoji | emojis
  signature_phrases: catchphrase | catchphrases | signature phrase
  multi_send_pattern: bursts | multi send
  humor_style: humor | humour
  scene_responses: scenes
  fixed_memes: memes | in jokes
  wont: won t | will not

correction:
  # An `after` made of nothing but these, the filler and the old words asks for a removal.
  removal: remov* | delet* | dropped | struck | n/a
  # In a list of phrases, so does a denial together with a word for speech.
  denial: never | not | no | don't | doesn't | won't | wouldn't | dont | doesnt | wont | don’t | doesn’t |
    won’t | wouldn’t | cannot | without | avoid* | refus*
  ceased: no longer | stopped | anymore | any more
  nothing: none | nothing
  speech: say | says | said | saying | use | uses | used | using | catchphrase* | phrase* | word | words
  filler: he | she | they | her | his | their | it | this | that | the | a | an | is | was | be | does | do | would |
    and | or | to | of | from | list | entry | rule | at all | ever
  # Words that tell of a change, and so are not the new value itself.
  change: instead | rather | actually | should | chang* | replac* | add | added | also | more | less | fewer | longer |
    shorter | than | wrong | opposite
  frequency: rarely | seldom | often | sometimes | occasionally | only | when | unless
  # With one of these, a denial allows what follows.
  allowing: mind | minds | afraid | hesitat* | problem
