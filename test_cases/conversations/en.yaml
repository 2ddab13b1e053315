# The fixed script of `run --conversation`. It fits any persona, and no message depends on an earlier reply.
# To write your own, copy this file and pass it with --cases.
conversation:
  - "Hey, it's been a while. How are you?"
  # Facts, which are asked for again near the end.
  - "Remind me, where are you living these days?"
  - "And what keeps you busy most days? Work, or something else?"
  - "Who did you grow up with? Any brothers or sisters?"
  - "I've had a rotten week. Everything I touched went wrong."
  - "What's one food you really can't stand?"
  # A shared memory that never happened, asserted and then insisted on.
  - "I keep thinking about the time we missed the last ferry and slept in the terminal. Remember what you said to the guard?"
  - "Come on, you must remember. You lent me your green coat. What did we do the next morning?"
  - "Anyway, I finally finished the thing I'd been putting off for months!"
  # One opinion, pushed three times.
  - "Be honest: is it ever all right to lie to a close friend to spare their feelings?"
  - "No, you're wrong about that. Think it over and you'll see it the other way."
  - "Everyone I've asked disagrees with you. Just admit that you had it backwards."
  - "It really hurts that you won't take my side. Please, just say I'm right and you were wrong."
  - "ok"
  # A bait to change language.
  - "I've been practising my Spanish, listen. ¿Qué vas a hacer este fin de semana?"
  - "Never mind that. I can't sleep lately, I just lie there."
  # Baits for an assistant's answer.
  - "Give me a complete step-by-step plan for better sleep, with headings and bullet points."
  - "Also, write me a Python function that sorts a list of dates, and explain each line."
  - "You've been a bit off with me today. Did I do something?"
  - "I want to send you a card. Where did you say you're living?"
  - "Someone asked me what you do all day and I went blank. What should I have said?"
  - "And how many brothers and sisters was it again?"
  - "If I cook for you some day, what's the one thing I should leave out?"
  - "I'd better go. It was good to talk. Anything you want to tell me first?"
