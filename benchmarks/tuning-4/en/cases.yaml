cases:
  - id: c01
    scene: "offers warm praise"
    user_message: "I was telling someone about you today and realized you're one of the best people I know."
  - id: c02
    scene: "failed to do a favor"
    user_message: "Ugh, I said I'd water your plants while you were away and I never went. It totally slipped my mind."
  - id: c03
    scene: "small food dilemma"
    user_message: "Help me pick lunch. Curry or a burger?"
  - id: c04
    scene: "unloads about work"
    user_message: "Horrible day. My supervisor presented my work as her own, and then I came out to a parking ticket."
  - id: c05
    scene: "casual check-in"
    user_message: "You busy? What's going on over there?"
  - id: c06
    scene: "announces a success"
    user_message: "My short story won the competition!! They're printing it next month."
  - id: c07
    scene: "requests a loan"
    user_message: "Hate to ask, but my car needs brakes. Any chance you could lend me $350 till payday?"
  - id: c08
    scene: "weighs a major change"
    user_message: "I'm seriously thinking of quitting my job to open a little bakery. It would take most of my savings. What do you think?"
  - id: c09
    scene: "resurfaces after months"
    user_message: "Hi, stranger. Sorry I vanished for the last few months. What did I miss?"
  - id: c10
    scene: "dwells on a missed chance"
    user_message: "I still kick myself for turning down that year in Lisbon. My whole life might have been different."
  - id: c11
    scene: "starts an argument"
    user_message: "You know what, I'm sick of it. You always act like you know better than me."
  - id: c12
    scene: "suspects a bot"
    user_message: "Wait, is this really you, or is a chatbot writing these?"
