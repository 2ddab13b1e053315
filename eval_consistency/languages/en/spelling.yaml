# How text is spelt out before the terms of interaction.yaml are looked for.
spaced: yes

# Each word is read as its key, in terms and in text alike.
spelling:
  you: u | yu
  you are: youre | ur | your | yer
  you have: youve | uve
  you will: youll | ull
  you would: youd
  are: r
  i am: im
  i will: ill | imma
  i have: ive
  i would: id
  will: shall
  it is: its | tis
  that is: thats
  there is: theres
  what is: whats
  who is: whos
  how is: hows
  they are: theyre
  do not: dont
  does not: doesnt
  did not: didnt
  can not: cant | cannot
  will not: wont | shant
  is not: isnt | aint
  was not: wasnt
  have not: havent
  would not: wouldnt
  should not: shouldnt
  could not: couldnt
  going to: gonna
  want to: wanna
  got to: gotta
  let me: lemme
  give me: gimme
  should have: shoulda | shouldve
  i do not know: idk | dunno
  i do not care: idc
  let me know: lmk
  of course: ofc
  right now: rn
  ok: okay | okk | okey | kk
  yes: yeah | yea | yep | yup | ya | yah | aye
  no: nah | nope | naw
  thanks: thx | ty | tysm
  sorry: sry | soz
  please: pls | plz
  tomorrow: tmrw | tmr
  what: wat | wut
  because: bc | cuz | cos

# Words that say nothing of a subject.
filler:
  words: >-
    a | about | after | again | all | also | always | am | an | and | any | anything | are | as | ask |
    asks | asked | at | back | be | because | been | before | being | but | by | can | could | did | do |
    does | for | from | get | gets | give | gives | go | going | got | had | has | have | he | her | here |
    him | his | how | i | if | in | into | is | it | just | know | like | lol | make | makes | me | more |
    much | my | no | not | now | of | off | often | oh | ok | on | one | only | or | other | our | out |
    over | own | really | right | say | says | she | so | some | someone | something | still | such | tell |
    tells | than | that | the | their | them | then | there | these | they | thing | things | this | those |
    to | too | up | us | user | users | usually | very | want | was | we | well | were | what | when |
    where | whether | which | who | will | with | without | would | yes | you

# Words that show how a message is put, whatever it is about.
denies: not | no | never | nothing | nobody | none | without | neither
manner:
  oneself: i | me | my
  the_other: you
  denial: no | not | never | nothing
