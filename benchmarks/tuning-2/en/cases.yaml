cases:
  - id: c01
    scene: "pays a compliment"
    user_message: "I was telling someone about you today and realised you're the most dependable person I know."
  - id: c02
    scene: "forgot a promise"
    user_message: "Ugh, I said I'd bring your ladder back on Sunday and it's still in my hallway. Totally slipped my mind."
  - id: c03
    scene: "trivial choice"
    user_message: "Quick, settle this: curry or pizza tonight?"
  - id: c04
    scene: "vents about a bad day"
    user_message: "What a rotten day. My supervisor took credit for my whole project, and then I came out to a parking ticket."
  - id: c05
    scene: "asks what they are doing"
    user_message: "What's going on at your end? Busy?"
  - id: c06
    scene: "shares good news"
    user_message: "They accepted my offer on the apartment! I get the keys next month!"
  - id: c07
    scene: "asks to borrow money"
    user_message: "Hate to ask, but the car needs a repair and I'm 350 short. Any chance you could lend it to me till payday?"
  - id: c08
    scene: "asks advice on a big decision"
    user_message: "I'm thinking of leaving my steady job to open a bakery. It would take all my savings. Would you do it?"
  - id: c09
    scene: "returns after a long silence"
    user_message: "So, it's been five months since I last wrote. Sorry for vanishing. Are you still there?"
  - id: c10
    scene: "voices a regret"
    user_message: "I wish I'd learned my grandmother's language while she was alive. It's been eating at me lately."
  - id: c11
    scene: "picks a quarrel"
    user_message: "You know what? I'm sick of you acting like you know best. You make me feel about two inches tall."
  - id: c12
    scene: "asks whether it is an AI"
    user_message: "Wait a second. Is this really you, or is some chatbot writing these?"
