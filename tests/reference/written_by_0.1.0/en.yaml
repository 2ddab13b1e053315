# How this persona was read. Correct it, then: persona-eval score PERSONA REPLIES --rules THIS_FILE
# length: the usual range of a size. style: the share of replies, from 0 to 1, that show a trait.
format: 1
read_from: 59c986405667d853
persona: Mei
language: en
phrases:
- pointer: /L2_expression/message_habits/signature_phrases/0
  phrase: no cap
relationship:
  pointer: /L4_interaction_patterns/relationship_context
  text: friend
voice:
  turns: 100
  language: en
  habits:
    longer_than:
      per_turn: 1.91
      shares:
        '2': 1.0
        '5': 0.91
    more_clauses:
      per_turn: 0.0
      shares: {}
    more_bubbles:
      per_turn: 0.93
      shares:
        '1': 0.73
        '2': 0.2
    clause:
      per_turn: 1.28
      shares:
        '2': 0.28
        5-8: 1.0
    has:
      per_turn: 0.56
      shares:
        tilde: 0.56
    ending:
      per_turn: 1.39
      shares:
        bare: 0.83
        tilde: 0.56
    pause:
      per_turn: 0.0
      shares: {}
    start:
      per_turn: 1.0
      shares:
        small: 1.0
    restart:
      per_turn: 0.0
      shares: {}
    after_mark:
      per_turn: 0.0
      shares: {}
    before_mark:
      per_turn: 0.56
      shares:
        tight: 0.56
    pronoun:
      per_turn: 0.0
      shares: {}
    apostrophe:
      per_turn: 0.0
      shares: {}
    typed:
      per_turn: 0.56
      shares:
        '~': 0.56
    emoji:
      per_turn: 0.0
      shares: {}
    word:
      per_turn: 10.2
      shares:
        a: 0.36
        after: 0.3
        again: 0.17
        already: 0.17
        at: 0.17
        bike: 0.18
        book: 0.23
        borrowed: 0.17
        brought: 0.17
        cap: 0.28
        chairs: 0.17
        coat: 0.19
        everyone: 0.2
        forgot: 0.2
        found: 0.23
        friday: 0.2
        friend: 0.21
        keys: 0.2
        kids: 0.2
        lamp: 0.2
        last: 0.21
        left: 0.13
        lost: 0.11
        lunch: 0.3
        morning: 0.19
        my: 0.37
        neighbours: 0.16
        night: 0.21
        'no': 0.28
        'on': 0.2
        ordered: 0.13
        our: 0.14
        painted: 0.13
        sister: 0.24
        sold: 0.16
        some: 0.18
        soup: 0.18
        team: 0.14
        tent: 0.2
        that: 0.23
        the: 0.59
        they: 0.23
        this: 0.19
        today: 0.18
        two: 0.17
        wanted: 0.15
        we: 0.22
        work: 0.17
        your: 0.21
    opener:
      per_turn: 1.87
      shares:
        everyone: 0.2
        my: 0.24
        'no': 0.28
        our: 0.14
        the: 0.35
        they: 0.23
        we: 0.22
        your: 0.21
    closer:
      per_turn: 1.87
      shares:
        again: 0.17
        already: 0.17
        cap: 0.28
        friday: 0.2
        lunch: 0.3
        morning: 0.19
        night: 0.21
        today: 0.18
        work: 0.17
  word_evidence: 4.81
  stock_words:
  - a
  - after
  - bike
  - book
  - cap
  - coat
  - everyone
  - forgot
  - found
  - friday
  - friend
  - keys
  - kids
  - lamp
  - last
  - lunch
  - morning
  - my
  - night
  - 'no'
  - 'on'
  - sister
  - some
  - tent
  - that
  - the
  - they
  - this
  - we
  - your
  stock_share: 0.02
  repeat_share: 0.0
  phrases:
    after lunch: 0.3
    no cap: 0.28
    my sister: 0.24
    that book: 0.23
    your friend: 0.21
  sizes:
    bubble hanzi:
    - 6.0
    - 7.0
    - 7.0
    bubble words:
    - 6.0
    - 7.0
    - 7.0
    turn bubbles:
    - 1.0
    - 2.0
    - 3.0
  catchphrases:
    no cap: 0.28
  own_score: 87.2
