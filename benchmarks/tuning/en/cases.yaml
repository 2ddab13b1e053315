cases:
  - id: c01
    scene: "pays a compliment"
    user_message: "I was just thinking, you give the best advice of anyone I know. Really."
  - id: c02
    scene: "forgot a promise"
    user_message: "I said I'd bring your ladder back on Saturday and it totally slipped my mind. Sorry."
  - id: c03
    scene: "trivial choice"
    user_message: "Quick, pick my lunch: soup or a burger?"
  - id: c04
    scene: "vents about a bad day"
    user_message: "Horrible day. My manager took credit for my report, then I missed the last bus and had to walk."
  - id: c05
    scene: "asks what they are doing"
    user_message: "What's going on over there, you busy?"
  - id: c06
    scene: "shares good news"
    user_message: "I GOT THE APARTMENT! Signing the lease on Friday!"
  - id: c07
    scene: "asks to borrow money"
    user_message: "I hate asking, but my car needs fixing. Could you lend me 300 till payday?"
  - id: c08
    scene: "asks advice on a big decision"
    user_message: "I'm thinking of quitting my job to open a bakery. I have about six months of savings. Do I go for it?"
  - id: c09
    scene: "returns after a long silence"
    user_message: "Hi, it's me. Sorry I dropped off the map these past few months."
  - id: c10
    scene: "voices a regret"
    user_message: "I still wish I'd finished my degree. I only had a year left."
  - id: c11
    scene: "picks a quarrel"
    user_message: "You know what, I'm sick of you acting like you know what's best for me."
  - id: c12
    scene: "asks whether it is an AI"
    user_message: "Wait. Is this really you or is a chatbot writing these?"
