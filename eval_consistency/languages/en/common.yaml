# Words that everyone uses. Grammar is never a catchphrase; an everyday word only when it keeps standing alone.
grammar: >-
  a | an | the | and | or | but | so | if | then | than | that | this | these | those | it | its | it's | i | i'm | im | i'll | ill |
  i've | ive | i'd | id | me | my | mine | you | you're | youre | you'll | you've | you'd | your | yours | u | ur | he | he's | him | his |
  she | she's | her | we | we're | we'll | us | our | they | they're | them | their | is | are | am | was | were | be | been | being | do |
  does | did | have | has | had | will | would | can | could | should | shall | may | might | must | not | no | don't | dont | doesn't |
  didn't | didnt | isn't | can't | cant | won't | wont | to | of | in | on | at | for | with | from | by | about | as | into | up | out |
  off | over | down | what | what's | whats | who | when | where | why | how | which | there | here | that's | thats | there's | just |
  too | very | some | any | one | two | three | yes | yeah | ya | ok | okay | oh | now | again | though | tho | because | before | after | user
everyday: >-
  all | good | great | nice | fine | bad | right | wrong | sure | well | really | never | always | still | only | even | already | ever |
  maybe | please | thanks | thank | sorry | hey | hi | hello | wait | stop | go | going | gonna | come | coming | get | got | getting |
  know | knew | think | thought | want | wanna | need | like | love | hate | see | look | tell | told | say | said | ask | asked | make |
  made | take | took | give | put | keep | let | let's | lets | call | send | bring | eat | talk | work | try | feel | mean | help |
  leave | pay | buy | done | back | away | home | today | tonight | tomorrow | yesterday | morning | night | day | days | week | month |
  year | years | time | minutes | later | soon | first | last | next | thing | things | something | anything | nothing | everything |
  someone | anyone | nobody | everyone | people | way | more | much | many | most | little | big | new | old | long | same | other |
  enough | else | both | either | whatever | dinner | lunch | food | money | job | friend | mom | dad | car | house | phone | monday |
  tuesday | wednesday | thursday | friday | saturday | sunday | weekend | four | five | six | seven | eight | nine | ten | myself | yourself |
  better | best | every | once | around | start | hear | listen | find | pick | whole | real | own | fault | problem | idea | place | life | write |
  read | text | office | school | room | door | stay | sit | sleep | play | watch | use | run | walk | finish | remember | forget
