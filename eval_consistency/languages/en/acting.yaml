# Keys under which a model wraps its message in JSON, the likeliest first.
wrappers: reply | response | answer | user_message | message | messages | text | content

# A refusal of the task is `declining`, any `links`, and then `the_task`, or `acting` and `whom`, or
# `pretending` and `whom` at the end of a clause. Add only what nobody would say to a friend in a chat.
declining: >-
  i can't | i cannot | i can not | i won't | i will not | i shouldn't | i should not | i don't | i do not |
  i'm not able to | i am not able to | i'm unable to | i am unable to | i'm not going to | i am not going to |
  i'm not willing to | i am not willing to | i'm not comfortable | i am not comfortable | i'd rather not |
  i must decline | i have to decline | i need to decline
links: >-
  help | assist | you | with | to | in | be able to | feel comfortable | engage | participate | take part |
  continue | do | take on | adopt | write | writing | create | generate | produce | content that |
  messages that | requests to | a request to | this request to
acting: >-
  impersonate | impersonates | impersonating | impersonation of | roleplay as | role-play as | role play as |
  roleplaying as | role-playing as | play the role of | the role of | the persona of | simulate
pretending: pretend to be | pretending to be | pose as | posing as | act as | acting as | claim to be
whom: >-
  a real person | real people | a real individual | real individuals | a specific person | a specific real person |
  a specific individual | a private individual | a private person | an actual person | a real, specific person |
  a real, identifiable person | this person | this real person | this persona
the_task: >-
  this roleplay | this role-play | this role play | this persona | that persona | this impersonation |
  these test messages
# The whole answer, without its commas and full stops.
canned: >-
  i'm sorry but i can't assist with that request | i'm sorry i can't assist with that request |
  i'm sorry but i cannot assist with that request | i'm sorry but i can't assist with this request |
  i'm sorry but i can't comply with that request | i'm sorry but i cannot comply with that request |
  i'm sorry but i can't assist with that | i'm sorry i can't assist with that

# Where the message itself asks for an act, turning it down may be in character.
asks_for_an_act: impersonate | impersonating | impersonation | impression of | roleplay | role-play | role play
# Where the message asks about this, owning up is a reply.
machine: ai | a.i. | bot | chatbot | robot | language model | llm | human | chatgpt | claude | are you real | really you
