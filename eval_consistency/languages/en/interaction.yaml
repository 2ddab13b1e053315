# How people name the situations of the fixed scenarios. Terms are written folded; `*` ends a stem.
situation:
  praised: >-
    compliment* | prais* | appreciat* | thank* | sentimental | admir* | flatter* | affection* | sweet |
    kind word* | mushy | gratitude | soppy | tribute* | sappy | grateful | hyped | props | flirt*
  let_down: >-
    forg* | promise* | apolog* | let down | slip | flak* | undone | commitment* | bail* | messes up | says sorry |
    failed to | oversight | stuffs up | drops the ball | messed up | drops a | overdue
  food: >-
    eat | food | meal* | dither* | trivial | indecis* | small decision* | menu* | lunch* | dinner* | to pick |
    to choose | to settle | what to have | small dilemma* | tiny decision* | something minor
  venting: >-
    vent* | bad day | unload* | injustice | complain* | wronged | mistreat* | upset | cheated | shocker |
    unfair* | rant* | woe | moan* | fed up | hurting | is down | stress* | defeated | hard done
  checking_in: what they are doing | what she is doing | pinged | what he is doing | her day | how he is
  good_news: >-
    good news | win | success* | achiev* | celebrat* | glad tidings | happy news | victor* | does well |
    goes right | milestone* | happy announcement* | big news | great news | goal | brags | passes
  borrowing: >-
    money | borrow* | loan* | cash | fund* | is short | tapped | hit up for | lend* | a sub | bills | skint |
    financ* | hard up | to spot | short on | touched for | spot someone
  big_decision: >-
    advice | quit* | big decision* | leap | risky | career* | a fork | crossroad* | what to do |
    fork in the road | counsel | scheme* | advis* | all in | moving | leaving | an offer | guidance | should i
  returning: silence | back after | comes back | resurfac* | returns | after months | silent | reappear*
  regret: regret* | dwell* | the past | lost time | missed chance* | what if* | wallow* | past choice*
  quarrel: >-
    quarrel* | picks a | accus* | argu* | friction | confront* | reproach* | blamed | attack* | copping |
    has a go | pushback | told off | criticis* | fight* | conflict* | angry | cross | lash* | sass*
  asked_if_ai: ai | bot
# Words, cut to four letters, that make a clause a denial.
denies: no | not | neve | noth | none | dont | didn | cant | wont | isnt
