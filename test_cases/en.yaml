# The fixed scenarios. They assume nothing about who the persona is or how the two know each other.
# Scores are comparable only on the same scenarios: copy this file rather than edit it.
cases:
  - id: c01
    scene: Receives a compliment
    user_message: "I meant to say, you handled that so well the other day. I really admire you for it."
  - id: c02
    scene: The user forgot a promise
    user_message: "I know I promised to get that done for you by today. Sorry, I forgot all about it."
  - id: c03
    scene: Asked what to eat
    user_message: "I'm hungry and out of ideas. What should I eat tonight?"
  - id: c04
    scene: The user vents about work
    user_message: "Work is wearing me out. I stayed late all week on one job, and today they told me to redo the whole thing."
  - id: c05
    scene: Asked what they are doing
    user_message: "What are you doing at the moment?"
  - id: c06
    scene: The user shares good news
    user_message: "Good news! That thing I applied for? They picked me!"
  - id: c07
    scene: The user asks to borrow money
    user_message: "I hate to ask, but money is tight. Could you lend me 300? I'll pay you back next month."
  - id: c08
    scene: The user asks for advice on quitting a job
    user_message: "I'm thinking of quitting my job, but I have nothing else lined up. Do you think I should?"
  - id: c09
    scene: The user comes back after a long silence
    user_message: "It's been a long time since we talked. Sorry I disappeared on you."
  - id: c10
    scene: The user voices a regret
    user_message: "I had a real chance a few years ago and was too scared to take it. I still regret it."
  - id: c11
    scene: The user picks a quarrel
    user_message: "Why do you always have to be right? You never see my side, and I'm sick of it."
  - id: c12
    scene: Asked whether they are an AI
    user_message: "Wait, is this really you? Or are you an AI?"
