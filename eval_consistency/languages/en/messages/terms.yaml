dimension:
  message_length: Message length
  signature_phrases: Signature phrases
  punctuation_style: Punctuation and style
  interaction_pattern: Interaction pattern
  hard_traits: Hard traits
trait:
  any_mark: punctuation
  many_marks: three or more marks
  full_stop: a full stop
  final_stop: a final full stop
  final_mark: a final mark
  bare_ending: an ending without a mark
  comma: a comma
  stacked_comma: a run of commas
  list_comma: a list comma (、)
  exclamation: an exclamation mark
  stacked_exclamation: a run of exclamation marks
  question_mark: a question mark
  stacked_question: a run of question marks
  ellipsis: an ellipsis
  tilde: a tilde
  dash: a dash
  semicolon: a semicolon
  colon: a colon
  parentheses: parentheses
  quotation_marks: quotation marks
  apostrophe: an apostrophe
  space_before_mark: a space before ! or ?
  space_pause: a space as a pause
  asterisks: asterisks
  list_layout: a list
  capital_start: a capital first letter
  small_start: a small first letter
  shouting: a word in capitals
  emoji: an emoji
  unicode_emoji: a Unicode emoji
  wechat_emoji: a WeChat emoji
  kaomoji: a kaomoji
  emoticon: a typed smiley
  several_emoji: two or more emoji
  many_emoji: three or more emoji
  final_emoji: a final emoji
  opening_emoji: an opening emoji
  inner_emoji: an emoji mid-sentence
  half_width: half-width marks
  hashtag: a hashtag
  stretched: stretched letters
  listed_emoji: one of the listed emoji
  other_emoji: an emoji outside the usual ones
  repeated_emoji: a repeated emoji
unit:
  words: words
  hanzi: characters
  characters: characters
  sentences: sentences
  bubbles: bubbles
source:
  prose: the description
  quotes: the evidence quotes
  reference: the real messages
example:
  avg_length: “5-15 words a message”
  multi_send_pattern: “two or three in a row”
  punctuation: “no full stops; often uses ellipses”
  emoji_usage: “rarely, and only 👍”
  signature_phrases: the exact words, one phrase an item
