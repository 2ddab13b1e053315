"""Every number that turns an observation into points.

A *policy* number is a choice of what should count and how much. A *fitted* one comes from real messages, and
`benchmarks/fit.py` reproduces it. A *cost* is the share of a dimension's points that a fault takes.
"""

# The run. Policy.
BROKEN_CAP = 40.0  # The most that a reply can score when it breaks a boundary.
FEWEST_OCCASIONS = 4  # No fewer replies can show that something is overdone.
USUAL_RUN = 12  # A longer run is held to the same evidence as one of this size.
SMALLEST_COST = 0.0025

# Rules on length. Policy.
HALF_POINTS_AT = 0.5  # The log of the ratio to the bound: about 1.65 times it.
BURST_COST = 0.6  # One bubble more or fewer is less out of character than the same ratio in length.
# The share of a run beyond a bound that people reach anyway, and the share at which each pays in full.
TAILS = {"over": (0.15, 0.4), "under": (0.3, 0.75), "under a burst": (0.5, 1.0)}
TAIL_COST = 0.4  # What remains of a cost within that tail.
QUOTED_LENGTH_COST = 0.6  # For a range that is guessed from the quotes.
QUOTED_FLOOR, QUOTED_CEILING = 0.6, 2.5  # That range, as multiples of the usual quote.
FEWEST_QUOTES = 4

# Rules on punctuation. Policy.
HABIT_COST = 0.55

# Catchphrases, and faking a voice. Policy.
USUAL_RATE = (0.25, 0.6)  # The share of replies with a catchphrase, where nothing shows this person's.
RATE_IN_QUOTES = (0.3, 1.2)  # The same, as multiples of the share of quotes, which are picked for colour.
HIGHEST_RATE = 0.75
SELDOM_COST, OFTEN_COST = 0.25, 1.0
PHRASES_IN_A_REPLY, WORDS_PER_FURTHER_PHRASE, STUFFING_COST = 2, 15, 0.6
LEEWAY = 0.35  # How far a real person's use of a word rises towards every reply, with the topic or mood.
WORD_LEEWAY = 2  # Anyone may use a word at this many times its usual rate.
NOTICED_AMONG = 25  # Different words in a reply.
REFRAIN_COST, REPEATING_COST, COPYING_COST = 0.95, 0.8, 0.8
COPIED_WORDS = {"quotes": 5, "reference": 8}  # Anyone says fewer words in a row again by chance.
COPIED_SHARE = 0.7
USUAL_STOCK, COURTEOUS_STOCK = 0.15, 0.3  # Shares of replies with a chatbot's stock phrase.
ONE_STOCK_COST, FURTHER_STOCK_COST, STOCK_COST = 0.15, 0.3, 0.9

# Likeness to the person's own words: the evidence of one sign. Policy.
MOST_TURNS = 80  # People change, so more turns make a share exact but no surer.
MOST_BUBBLES = 2  # Of one reply, against quotes.
MOST_CHANCES = 160  # Further words on the same topics say little more.
TOPIC_WEIGHT = 0.4  # A word that no list holds may be the person's own, or only the topic.
KINSHIP = 0.1  # A stranger is taken to write this much like the person, as their friends do.
LAPSE, MOST_EVIDENCE = 0.02, 2.0  # These bound what one sign can say against and for.
UNLISTED_WORD, UNLISTED_SIGN = (0.0003, 0.5), (0.005, 0.5)  # Stand-ins for entries of the population.

# What the evidence of each family of signs counts for, in log odds. Fitted, as is each population.json.
# The real messages hold no bursts, so `more_bubbles` gets the mean of the others.
FAMILY_WEIGHTS = {
    "message_length": {"longer_than": 0.03, "more_clauses": 0.1, "more_bubbles": 0.12, "clause": 0.09},
    "signature_phrases": {"word": 0.1, "compound": 0.03, "opener": 0.18, "closer": 0.16},
    "punctuation_style": {
        "has": 0.08,
        "ending": 0.15,
        "pause": 0.16,
        "start": 0.07,
        "after_mark": 0.14,
        "before_mark": 0.09,
        "pronoun": 0.13,
        "apostrophe": 0.12,
        "apostrophe_shape": 0.25,
        "typed": 0.03,
        "symbol": 0.16,
        "emoji": 0.15,
    },
}

# From evidence to points, along a logistic curve. Policy: over nine in ten runs of real people must pass.
EVEN_ODDS = {"message_length": 1.2, "signature_phrases": 0.95, "punctuation_style": 0.82}  # With no evidence.
# Added to them. Short Chinese messages keep less to their writer's habits, and quotes leave length lenient.
FURTHER_ODDS = {"zh": 0.2, "quotes": -0.1}
BENEFIT_OF_DOUBT = 0.9  # Added as well, as a sample shrinks to nothing.
SLOPES = {"message_length": 0.45, "signature_phrases": 0.6, "punctuation_style": 0.7}
FULL_MARKS_AT = 0.95
# Words change with the topic and the listener, so they cannot fail a run alone.
UNLIKENESS_COSTS = {"message_length": 1.0, "signature_phrases": 0.5, "punctuation_style": 1.0}
OWN_SHARE = 0.5  # Of a named difference, what the replies that show it bear alone.
NAMED_EVIDENCE, NAMED_GAP, HABITUAL_SHARE, MOST_NAMED = -0.7, 0.08, 0.2, 2
QUOTES_TO_NAME_A_WORD = 20  # In fewer bubbles, a word or symbol is the examples' topic and no habit.
WORTH_A_REASON = 0.7  # With more of the points left, the person's own messages score no better.
QUOTES_COVER = 0.6  # Of what the rules leave unchecked.
RULES_BESIDE_QUOTES = 0.35  # What a rule's cost counts for beside a full sample of quotes.

# What gives a model away, against a reference. Policy.
GIVEAWAY_COSTS = {
    "spread": 0.5,
    "one_clause": 0.2,
    "burst": 0.15,
    "preface": 0.35,
    "question": 0.1,
    "catchphrases": 0.35,
}
CHANCE_GAP, WHOLE_GAP = 0.5, 4.0  # In standard errors: where a cost starts, and where it is whole.
PICKED_GAP = 1.0  # Added to an excess of catchphrases.
GAPS_TOGETHER, ONE_GIVEAWAY = (0.35, 0.9), 0.2  # The gaps' mean, likewise; and what a cost counts for below.
