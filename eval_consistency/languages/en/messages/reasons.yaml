empty: The reply is empty
no_length: No length habit or quotes to go by
no_phrases: No signature phrases listed
no_style: No punctuation or emoji habit, or quotes, to go by
no_boundaries: No boundaries listed
needs_judge: Only a judge can check these boundaries
bubble_over: "Too long: a bubble of {measured:g} {unit}; by {source}, {bound:g} at most"
bubble_under: "Too short: no bubble over {measured:g} {unit}; by {source}, {bound:g} at least"
turn_over: "Too long: {measured:g} {unit} in all; by {source}, {bound:g} at most"
turn_under: "Too short: {measured:g} {unit} in all; by {source}, {bound:g} at least"
burst_over: "Too many bubbles: {measured:g}; by {source}, {bound:g} at most"
burst_under: "Too few bubbles: {measured:g}; by {source}, {bound:g} at least"
trait_never: "Has {trait}, as {share:.0%} of this run's replies do; by {source}, never"
trait_too_often: "Has {trait}, as {share:.0%} of this run's replies do; by {source}, {bound:.0%} at most"
trait_too_seldom: "Lacks {trait}: {share:.0%} of this run's replies have one; by {source}, {bound:.0%} at least"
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
