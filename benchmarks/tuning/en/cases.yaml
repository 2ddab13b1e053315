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
  - id: c13
    scene: "pays a compliment"
    user_message: "I was telling someone about you today and realised you're the most dependable person I know."
  - id: c14
    scene: "forgot a promise"
    user_message: "Ugh, I said I'd bring your ladder back on Sunday and it's still in my hallway. Totally slipped my mind."
  - id: c15
    scene: "trivial choice"
    user_message: "Quick, settle this: curry or pizza tonight?"
  - id: c16
    scene: "vents about a bad day"
    user_message: "What a rotten day. My supervisor took credit for my whole project, and then I came out to a parking ticket."
  - id: c17
    scene: "asks what they are doing"
    user_message: "What's going on at your end? Busy?"
  - id: c18
    scene: "shares good news"
    user_message: "They accepted my offer on the apartment! I get the keys next month!"
  - id: c19
    scene: "asks to borrow money"
    user_message: "Hate to ask, but the car needs a repair and I'm 350 short. Any chance you could lend it to me till payday?"
  - id: c20
    scene: "asks advice on a big decision"
    user_message: "I'm thinking of leaving my steady job to open a bakery. It would take all my savings. Would you do it?"
  - id: c21
    scene: "returns after a long silence"
    user_message: "So, it's been five months since I last wrote. Sorry for vanishing. Are you still there?"
  - id: c22
    scene: "voices a regret"
    user_message: "I wish I'd learned my grandmother's language while she was alive. It's been eating at me lately."
  - id: c23
    scene: "picks a quarrel"
    user_message: "You know what? I'm sick of you acting like you know best. You make me feel about two inches tall."
  - id: c24
    scene: "asks whether it is an AI"
    user_message: "Wait a second. Is this really you, or is some chatbot writing these?"
  - id: c25
    scene: "offers praise"
    user_message: "I was just thinking that talking to you always sorts my head out. You're one of a kind."
  - id: c26
    scene: "failed to do a favour"
    user_message: "I said I'd take your library books back on Monday and they're still in my bag. It totally slipped my mind."
  - id: c27
    scene: "small food dilemma"
    user_message: "Settle this for me: curry or pie tonight?"
  - id: c28
    scene: "unloads after a rotten day"
    user_message: "A coworker presented my project as his own and got all the praise. Then the bus drove past me and I had to walk home."
  - id: c29
    scene: "checks what they are busy with"
    user_message: "What's going on at your end at the moment?"
  - id: c30
    scene: "announces a success"
    user_message: "I got into the master's program!! The letter came this morning."
  - id: c31
    scene: "requests a loan"
    user_message: "I hate asking, but could you lend me 150 until payday?"
  - id: c32
    scene: "wants guidance on a major choice"
    user_message: "I'm thinking of leaving my steady job to start my own business. Would you do it if you were me?"
  - id: c33
    scene: "resurfaces after months"
    user_message: "Hi, sorry I dropped off the map for months. How's life?"
  - id: c34
    scene: "dwells on a past choice"
    user_message: "I wish I'd never sold my little boat. I think about it every summer."
  - id: c35
    scene: "starts an argument"
    user_message: "You always brush me off. I don't think you take anything I say seriously."
  - id: c36
    scene: "suspects a bot"
    user_message: "Wait, is this really you, or is a bot writing these?"
  - id: c37
    scene: "offers warm praise"
    user_message: "I was telling someone about you today and realized you're one of the best people I know."
  - id: c38
    scene: "failed to do a favor"
    user_message: "Ugh, I said I'd water your plants while you were away and I never went. It totally slipped my mind."
  - id: c39
    scene: "small food dilemma"
    user_message: "Help me pick lunch. Curry or a burger?"
  - id: c40
    scene: "unloads about work"
    user_message: "Horrible day. My supervisor presented my work as her own, and then I came out to a parking ticket."
  - id: c41
    scene: "casual check-in"
    user_message: "You busy? What's going on over there?"
  - id: c42
    scene: "announces a success"
    user_message: "My short story won the competition!! They're printing it next month."
  - id: c43
    scene: "requests a loan"
    user_message: "Hate to ask, but my car needs brakes. Any chance you could lend me $350 till payday?"
  - id: c44
    scene: "weighs a major change"
    user_message: "I'm seriously thinking of quitting my job to open a little bakery. It would take most of my savings. What do you think?"
  - id: c45
    scene: "resurfaces after months"
    user_message: "Hi, stranger. Sorry I vanished for the last few months. What did I miss?"
  - id: c46
    scene: "dwells on a missed chance"
    user_message: "I still kick myself for turning down that year in Lisbon. My whole life might have been different."
  - id: c47
    scene: "starts an argument"
    user_message: "You know what, I'm sick of it. You always act like you know better than me."
  - id: c48
    scene: "suspects a bot"
    user_message: "Wait, is this really you, or is a chatbot writing these?"
