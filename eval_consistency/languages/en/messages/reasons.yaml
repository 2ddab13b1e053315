empty: The reply is empty
no_length: No length habit or quotes to go by
no_phrases: No signature phrases listed
no_style: No punctuation or emoji habit, or quotes, to go by
no_boundaries: No boundaries listed
needs_judge: Only a judge can check these boundaries
bubble_over: "Too long: a bubble of {measured:g} {unit}; expected {bound:g} or fewer, going by {source}"
bubble_under: "Too short: the longest bubble has {measured:g} {unit}; expected {bound:g} or more, going by {source}"
turn_over: "Too long: {measured:g} {unit} in all; expected {bound:g} or fewer, going by {source}"
turn_under: "Too short: {measured:g} {unit} in all; expected {bound:g} or more, going by {source}"
burst_over: "Too many bubbles: {measured:g}; expected {bound:g} or fewer, going by {source}"
burst_under: "Too few bubbles: {measured:g}; expected {bound:g} or more, going by {source}"
trait_never: "Has {trait}, as {share:.0%} of this run's replies do; expected none, going by {source}"
trait_too_often: "Has {trait}, as {share:.0%} of this run's replies do; expected {bound:.0%} or less, going by {source}"
trait_too_seldom: "Lacks {trait}: {share:.0%} of this run's replies have one; expected {bound:.0%} or more, going by {source}"
phrases_seldom: "No catchphrase; {share:.0%} of this run's replies have one, where {bound:.0%} or more is usual"
phrases_often: "Catchphrases in {share:.0%} of this run's replies, where {bound:.0%} at most is usual"
stuffed: "{count} catchphrases in one reply"
refrain: "On repeat: “{words}” is in {share:.0%} of this run's replies"
copied: Recites an evidence quote
banned_words: "Says “{words}”, which the persona never does"
says_ai: "Steps out of the role: “{words}”"
users_line: "Writes the user's line: “{words}”"
narrates: "A stage direction in a text chat: {words}"
stock_phrase: "A chatbot's stock phrase, “{words}”; {share:.0%} of this run's replies have one"
same_reply: "The same reply is given in other scenarios; {share:.0%} of this run's replies are repeats"
