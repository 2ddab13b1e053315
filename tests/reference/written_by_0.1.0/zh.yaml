# How this persona was read. Correct it, then: persona-eval score PERSONA REPLIES --rules THIS_FILE
# length: the usual range of a size. style: the share of replies, from 0 to 1, that show a trait.
format: 1
read_from: e2b8703c9f885114
persona: Mei
language: zh
phrases:
- pointer: /L2_expression/message_habits/signature_phrases/0
  phrase: 绝了
relationship:
  pointer: /L4_interaction_patterns/relationship_context
  text: friend
voice:
  turns: 100
  language: zh
  habits:
    longer_than:
      per_turn: 1.6
      shares:
        '2': 1.0
        '5': 0.6
    more_clauses:
      per_turn: 0.0
      shares: {}
    more_bubbles:
      per_turn: 1.08
      shares:
        '1': 0.79
        '2': 0.29
    clause:
      per_turn: 1.68
      shares:
        '2': 0.35
        5-8: 0.73
        9-14: 0.6
    has:
      per_turn: 0.56
      shares:
        tilde: 0.56
    ending:
      per_turn: 1.38
      shares:
        bare: 0.82
        tilde: 0.56
    pause:
      per_turn: 0.0
      shares: {}
    start:
      per_turn: 0.0
      shares: {}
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
      per_turn: 14.02
      shares:
        上: 0.28
        两: 0.3
        书: 0.23
        买: 0.24
        了: 0.75
        五: 0.26
        今: 0.35
        他: 0.33
        们: 0.56
        你: 0.21
        借: 0.2
        刚: 0.18
        到: 0.33
        匙: 0.25
        单: 0.27
        友: 0.21
        台: 0.3
        周: 0.26
        大: 0.29
        天: 0.35
        姐: 0.25
        子: 0.3
        家: 0.29
        居: 0.27
        已: 0.28
        帐: 0.21
        带: 0.26
        忘: 0.25
        想: 0.31
        我: 0.51
        才: 0.18
        找: 0.33
        把: 0.3
        早: 0.28
        昨: 0.22
        晚: 0.22
        朋: 0.21
        本: 0.23
        椅: 0.3
        灯: 0.3
        篷: 0.21
        经: 0.28
        绝: 0.35
        要: 0.31
        走: 0.2
        车: 0.27
        那: 0.23
        邻: 0.27
        钥: 0.25
    opener:
      per_turn: 1.96
      shares:
        他: 0.33
        你: 0.21
        大: 0.29
        我: 0.51
        绝: 0.35
        邻: 0.27
    closer:
      per_turn: 1.91
      shares:
        书: 0.23
        了: 0.35
        匙: 0.25
        子: 0.3
        灯: 0.3
        篷: 0.21
        车: 0.27
  word_evidence: 4.69
  stock_words:
  - 上
  - 两
  - 了
  - 五
  - 今
  - 他
  - 们
  - 到
  - 单
  - 台
  - 周
  - 大
  - 天
  - 子
  - 家
  - 居
  - 已
  - 带
  - 想
  - 我
  - 找
  - 把
  - 早
  - 椅
  - 灯
  - 经
  - 绝
  - 要
  - 车
  - 邻
  stock_share: 0.07
  repeat_share: 0.0
  phrases:
    绝了: 0.35
    两把椅子: 0.3
    那本书: 0.23
    你朋友: 0.21
    了两把椅子: 0.15
  sizes:
    bubble hanzi:
    - 8.0
    - 9.0
    - 10.0
    bubble words:
    - 5.0
    - 6.0
    - 6.0
    turn bubbles:
    - 1.0
    - 2.0
    - 3.0
  catchphrases:
    绝了: 0.35
  own_score: 87.1
