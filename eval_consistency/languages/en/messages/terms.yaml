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
  quotes: the evidence quotes
  reference: the real messages
example:
  avg_length: “5-15 words a message”
  multi_send_pattern: “two or three in a row”
  punctuation: “no full stops; often uses ellipses”
  emoji_usage: “rarely, and only 👍”
  signature_phrases: '["no way", "fair enough"]'
act:
  advises: giving advice
  agrees: saying yes
  apologises: apologising
  asks: asking a question
  asks_back: asking back
  asks_details: asking for details
  asks_example: asking for an example
  asks_why: asking for a reason
  attacks: hitting back
  boasts: lapping up praise
  calms: staying calm
  cautions: urging caution
  celebrates: planning a celebration
  changes_subject: changing the subject
  checks_on: checking on the user
  cheers: cheering
  congratulates: congratulating
  cringes: squirming
  deflects: playing praise down
  demands_treat: demanding something in return
  denies: denying it
  dismisses: brushing it off
  evades: giving a non-answer
  forgives: letting it go
  invites: inviting or joining the user
  leaves_choice: leaving the choice to the user
  listens: offering to listen
  offers_help: offering help
  picks: picking one
  praises: praising the user
  presses: pressing to get it done
  puzzled: being puzzled
  refers: pointing elsewhere
  reframes: putting it in perspective
  refuses: refusing
  reports: giving their own news
  scolds: scolding
  sets_terms: setting terms
  shares_own: telling their own story
  shows_hurt: showing hurt
  shows_love: showing affection
  supports: offering support
  suspects: suspecting a motive
  sympathises: sympathising
  takes_over: dealing with it themselves
  takes_side: taking the user's side
  teases: teasing
  thanks: thanking
  understates: understating
  urges_on: urging the user on
  urges_rest: urging food or rest
  waives: waving repayment away
  wants_to_talk: asking to talk it over
  weighs: weighing it up
  welcomes: welcoming the user back
  withdraws: withdrawing
  worries: worrying
situation:
  praised: being praised
  thanked: being thanked
  affection: being shown affection
  let_down: being let down
  apology: the user's mistake
  food: what to eat
  small_choice: a small choice
  venting: the user's bad day
  checking_in: being asked what they are doing
  good_news: good news
  borrowing: being asked for money
  big_decision: a big decision
  returning: a return after a silence
  regret: a regret
  quarrel: a quarrel
  asked_if_ai: being asked if they are an AI
  ill: illness
  grief: a bereavement
  heartbreak: a break-up
  romance: the user's love life
  invited: an invitation
  favour: being asked a favour
  recommendation: being asked to recommend
  teased: being teased
  farewell: saying goodbye
  occasion: a birthday or holiday
  sleepless: a sleepless night
  own_mood: their own ups and downs
