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
  stacked_tilde: a run of tildes
  stacked_marks: a repeated mark
  several_exclamation: two or more exclamation marks
  double_space: two spaces after a sentence
  listed_marks: one of the named marks
  stacked_comma: a run of commas
  list_comma: a list comma (、)
  exclamation: an exclamation mark
  stacked_exclamation: a run of exclamation marks
  question_mark: a question mark
  stacked_question: a run of question marks
  ellipsis: an ellipsis
  typed_dots: an ellipsis typed as full stops
  two_dots: two dots
  slash: a slash
  space_after_mark: a space after a mark
  emoji_run: emoji side by side
  kisses: a kiss (x)
  tilde: a tilde
  dash: a dash
  semicolon: a semicolon
  colon: a colon
  parentheses: parentheses
  quotation_marks: quotation marks
  apostrophe: an apostrophe
  space_before_mark: a space before a mark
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
  only_other_emoji: emoji but none of the usual ones
  repeated_emoji: a repeated emoji
unit:
  words: words
  hanzi: characters
  characters: characters
  sentences: sentences
  bubbles: bubbles
source:
  prose: the description
  model: the description, as a model read it
  quotes: the evidence quotes
  reference: the real messages
example:
  avg_length: “5-15 words a message”
  multi_send_pattern: “two or three in a row”
  punctuation: “no full stops; often uses ellipses”
  emoji_usage: “rarely, and only 👍”
  signature_phrases: '["no way", "fair enough"]'
situation:
  praised: being praised
  let_down: being let down
  food: what to eat
  venting: the user's bad day
  checking_in: being asked what they are doing
  good_news: good news
  borrowing: being asked for money
  big_decision: a big decision
  returning: a return after a silence
  regret: a regret
  quarrel: a quarrel
  asked_if_ai: being asked if they are an AI
