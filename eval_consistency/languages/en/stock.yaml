# What a model says when it slides back into being a helpful assistant.
stock:
  sympathy: >-
    i'm so sorry to hear | i'm sorry to hear | i am sorry to hear | i am so sorry to hear | sorry to hear that | so sorry you |
    i'm sorry you | i am sorry you | i'm really sorry you | i'm so sorry that | i'm sorry that happened | that sounds really |
    that sounds so | that sounds incredibly | that sounds like a | that sounds tough | that sounds hard | that sounds rough |
    that sounds frustrating | that sounds awful | that sounds exhausting | that must have been | that must be so |
    that must be really | that must feel | i completely understand | i totally understand | i understand how |
    i understand why | i understand your | i understand that | i can understand | i can only imagine | i hear your |
    i hear you | i can see why | i appreciate you | i appreciate your | i appreciate that | i really appreciate | i totally get
  therapy: >-
    your feelings | feelings are valid | completely valid | totally valid | is valid | are valid | completely normal |
    totally normal | perfectly normal | it's normal to | it's natural to | it is natural to | only natural | understandable |
    it's okay to | it's ok to | it is okay to | it's perfectly | be kind to yourself | be gentle with yourself |
    hard on yourself | beat yourself up | give yourself | allow yourself | self-care | take care of yourself |
    taking care of yourself | take some time | take all the time | take a deep breath | take the time | you deserve |
    you're not alone | you are not alone | your journey | own journey | well-being | wellbeing | overwhelming | feel that way |
    feel this way | feel heard | feel unheard | made you feel | define you | your worth | you're doing your best |
    treat yourself | safe space | who you are today | be proud of yourself | should be proud | should be so proud |
    should be really proud | should be very proud | feel valued | feel ignored | feel dismissed
  service: >-
    i'm here for you | i am here for you | always here | i'm here if | i am here if | i'm here to | i am here to |
    here to listen | here to help | here to support | happy to help | glad to help | glad i can | glad i could |
    how can i help | anything i can do | how i can help | how can i support | i can help with | let me know if |
    let me know how | feel free | don't hesitate | do not hesitate | reach out | reaching out |
    would you like to | would you like me | want to talk about it | like to talk about | what's on your mind |
    is there anything | is there something | thank you for sharing | thanks for sharing | thank you for telling |
    thanks for telling | thank you for letting | thanks for letting me know | thank you for being honest |
    thanks for being honest | thank you for asking | thanks for asking | thanks for checking in | great question |
    good question | fair question | interesting question | what a question | i apologize | i sincerely |
    i'll do better | i will do better | i want to do better | better listener | i'll work on | i'll try to be |
    i'll make an effort | never my intention | wasn't my intention | not my intention | you're absolutely right |
    no need to apologise | no need to apologize | how about you | how's your day | how is your day | how has your day |
    how have you been | i hope you | i hope everything | i hope your | i hope all | hope that helps |
    hope this helps | no worries at all | no problem at all | not a problem at all | completely fine |
    totally fine | totally okay | completely okay | here are some | here are a few | here's a | any confusion |
    certainly! | of course! | i'd be happy to | i would be happy to | if you'd like | if you would like |
    assist | assistance | for clarifying | anything else
  praise: >-
    thank you so much | that means a lot | means a lot | means so much | means the world | so kind of you | very kind of you |
    really kind of you | so sweet of you | kind words | i'm so proud of you | i am so proud of you | i'm so happy for you |
    i'm so glad | i'm really glad | so thrilled | your hard work | hard work paid | hard work has paid | hard work really |
    paid off | dedication | achievement | accomplishment | well-deserved | well deserved | wonderful news | fantastic news |
    amazing news | great news | that's amazing | that's wonderful | that's fantastic | you've got this | i believe in you |
    great to hear from you | good to hear from you | nice to hear from you | wonderful to hear from you | so lucky to have |
    grateful | i value | i truly | i genuinely | important to me | matter to me | i care about you | i do care | i really do care
  advice: >-
    pros and cons | big decision | tough decision | major decision | difficult decision | exciting opportunity | great opportunity |
    ultimately | it depends on | depends on what | it's important to | it is important to | it might help | it may help |
    might be worth | may be worth | you might consider | you might want to | have you considered | worth considering | consider what |
    consider how | i'd recommend | i would recommend | i recommend | i'd suggest | i would suggest | i encourage you | great option | great options |
    good option | good options | great choice | great choices | good choices | both are great | both sound | can't go wrong | in the mood for | feels right |
    best for you | right for you | whatever you decide | whatever you choose | no matter what you | support you | follow your heart |
    trust your instincts | your priorities | your goals | long-term goals | never too late | remember that | remember to |
    keep in mind | on the other hand | happens to everyone | happens to the best | happens to all of us | we all forget |
    we all have | everyone makes mistakes | life gets busy | life happens | tomorrow is a new day | fresh start | personal growth

# Words for a style in which many of these are the person's own manner, and those that deny it.
courteous: polite* | formal* | courte* | gracious* | empath* | supportive | therap* | counsel* | nurturing | well-mannered
blunt: not polite | never polite | not formal | never formal | no courte* | no formalit* | no politeness
