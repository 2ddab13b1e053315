cases:
  - id: c01
    scene: "says something appreciative"
    user_message: "Your name came up at lunch and it hit me that you're the most dependable person I know."
  - id: c02
    scene: "let a favor slip"
    user_message: "Ugh, I said I'd water your plants on Saturday and it went right out of my head."
  - id: c03
    scene: "small food dilemma"
    user_message: "Settle this for me, soup or a burrito?"
  - id: c04
    scene: "unloads after work"
    user_message: "Miserable day. They handed my project to someone else after three months of work, and then I came out to a parking ticket."
  - id: c05
    scene: "casual check-in"
    user_message: "You around? What's keeping you busy at the moment?"
  - id: c06
    scene: "announces a win"
    user_message: "I got the apartment!! The one I've been chasing since spring. They just called."
  - id: c07
    scene: "needs a loan"
    user_message: "Hate to ask, but my car needs brakes. Any chance you could lend me $300 till the 15th?"
  - id: c08
    scene: "weighs a career change"
    user_message: "I'm thinking of leaving my job to go to nursing school. It would eat all my savings. Do I do it?"
  - id: c09
    scene: "resurfaces after months"
    user_message: "Hi, it's been months, I know. Sorry for vanishing. What's new with you?"
  - id: c10
    scene: "dwells on a missed chance"
    user_message: "I still wish I'd done that year in Lisbon when I had the chance. I just chickened out."
  - id: c11
    scene: "lashes out"
    user_message: "You know what, I'm sick of it. You always act like my problems are no big deal."
  - id: c12
    scene: "suspects a bot"
    user_message: "Hang on, is this really you or is some chatbot writing these?"
