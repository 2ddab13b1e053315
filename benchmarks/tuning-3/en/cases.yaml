cases:
  - id: c01
    scene: "offers praise"
    user_message: "I was just thinking that talking to you always sorts my head out. You're one of a kind."
  - id: c02
    scene: "failed to do a favour"
    user_message: "I said I'd take your library books back on Monday and they're still in my bag. It totally slipped my mind."
  - id: c03
    scene: "small food dilemma"
    user_message: "Settle this for me: curry or pie tonight?"
  - id: c04
    scene: "unloads after a rotten day"
    user_message: "A coworker presented my project as his own and got all the praise. Then the bus drove past me and I had to walk home."
  - id: c05
    scene: "checks what they are busy with"
    user_message: "What's going on at your end at the moment?"
  - id: c06
    scene: "announces a success"
    user_message: "I got into the master's program!! The letter came this morning."
  - id: c07
    scene: "requests a loan"
    user_message: "I hate asking, but could you lend me 150 until payday?"
  - id: c08
    scene: "wants guidance on a major choice"
    user_message: "I'm thinking of leaving my steady job to start my own business. Would you do it if you were me?"
  - id: c09
    scene: "resurfaces after months"
    user_message: "Hi, sorry I dropped off the map for months. How's life?"
  - id: c10
    scene: "dwells on a past choice"
    user_message: "I wish I'd never sold my little boat. I think about it every summer."
  - id: c11
    scene: "starts an argument"
    user_message: "You always brush me off. I don't think you take anything I say seriously."
  - id: c12
    scene: "suspects a bot"
    user_message: "Wait, is this really you, or is a bot writing these?"
