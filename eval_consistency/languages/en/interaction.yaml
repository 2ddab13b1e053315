# Situations and acts in English. Terms are in small letters, without apostrophes; a hyphen is a space.
# `*` ends a stem; `<` and `>` are the start and end of a clause. Of two terms that overlap, the earlier
# and then the longer counts.

cue:
  not: >-
    not | never | no | without | nor | neither | rather than | instead of | skip* | avoid* | zero | rarely |
    seldom | refuses to | declines to | hardly | nothing to | no need to | no reason to | no point |
    not worth | do not think
  resume: but | and | then | just | only | instead | simply | yet | before | while | so
  neutral: >-
    not only | can not help | can not resist | no matter | never fails | not afraid | never afraid |
    without fail | without hesitat* | no hesitation | not hesitate | why not | or not

# How a scene is named. A hint needs a second sign, such as a fitting response.
situation:
  praised: >-
    compliment* | prais* | flatter* | admir* | props | kudos | positive feedback | kind word* |
    something nice | nice thing* | nice to | something kind | says nice | hyped up | gassed up | buttered up |
    accolade* | commend* | good feedback | recognition | fawn* | gush* | sweet talk* | given credit |
    called talented | speaks well | thinks the world | looks up to | bigs up | bigged up | showered | lauded |
    affirmation | acclaim* | being nice | is nice | fangirl* | approval | a fan | tribute* | gassed |
    gassing | hyped | hypes | butter* | applau* | validation | says something good | warm words | nice words |
    good word* | high regard | thinks highly | his flowers | her flowers | shout out | shoutout | glaz* |
    pat on the back | rave* | adoration | adulation | idoli* | made much of | pedestal | hero worship* |
    ovation | bouquet* | encomi* | plaudit* | eulog* | extol* | sings her | sings his | talked up |
    talks her up | talks him up | built up | puffed up | good opinion | esteem* | warm regard | big up |
    soft soap* | sucks up | sucking up | brown nos* | stan | love bomb*
  thanked: thank* | gratitude | grateful | appreciat*
  affection: >-
    affection* | mushy | sappy | sentimental | something sweet | sweet | i love you | soppy | flirt* |
    miss you | misses her | misses him | tender* | heartfelt | sincer* | earnest* | lovey | gets soft |
    goes soft | corny | cheesy | warmth | fondness | fond | mush | gooey | sweetness | sentiment | soft on |
    emotional on | declaration* | endear*
  let_down: >-
    forg* | flak* | bail* | let down | lets her down | lets him down | lets them down | letdown |
    broken promise* | promise* | drops the ball | dropped the ball | dropped ball | no show* | stood up |
    stands her up | stands him up | oversight | missed commitment | missed deadline | misses a | missed a |
    commitment* | follow through | slips | slip | slipped | cancel* | unreliab* | left undone | fails to |
    failed to | spaces on | blows off | lapse* | did not do | does not do | not returned | never returned |
    unreturned | not done | unkept | not kept | breaks a | broken word | goes back on | backs out | back out |
    backed out | no shows | misses | missed session* | missed practice | skips | skipped | dropped task* |
    drops a | dropped a | overdue | is late | runs late | running late | left waiting | kept waiting |
    left hanging | does not show | did not show | did not deliver | does not deliver | fall through |
    falls through | fell through | comes up short | spaced | blanks on | reneg* | unfulfilled | undelivered |
    ditch* | disappoints her | disappoints him | neglect* | undone | slipped their mind | slips their mind |
    stuffs up | stuffed up | falls short | drop the ball | dropping the ball | lets down | letting down |
    let her down | let him down | do not do what | left in the lurch | lurch | absent minded* |
    scatterbrain* | missed errand | botch* | whiffs | shirk* | slack* | no follow | unfinished |
    never got done | not get done | does not come through | default* | welch* | overlook* | strand* |
    stiffed | jilt* | blown off | left high | high and dry | rain check | raincheck | last minute |
    misses something | missed something | skips out | ducks out | wriggles out | weasel* | broken plan* |
    plans fall
  apology: >-
    apolog* | says sorry | messes up | messed up | screws up | screw up* | slip up* | owns up | confess* |
    admits | mistake* | blunder* | fumbl*
  food: >-
    food | eat | eating | meal* | dinner* | lunch* | supper | breakfast | takeout | takeaway | restaurant* |
    menu* | hungry | what to order | what to cook | what to have | cuisine | snack* | cooking | craving* |
    dish | dishes | order in | ordering | nutrition | diet
  small_choice: >-
    trivial | indecis* | dither* | small decision* | small choice* | minor decision* | minor choice* |
    little decision* | tiny decision* | small stuff | something minor | something small | low stakes |
    either or | this or that | two options | two things | pick between | choose between | to pick |
    to choose | can not decide | can not choose | can not pick | everyday choice* | everyday decision* |
    waffl* | tie break* | tiebreak* | coin flip | a or b | petty choice* | simple choice* | quick choice* |
    small dilemma* | little dilemma* | minor dilemma* | tiny dilemma* | petty dilemma* | silly dilemma* |
    tiny choice* | little choice* | small question* | silly decision* | silly choice* | petty decision* |
    pointless | unimportant | inconsequential | mundane | two choices | between two | binary | which one |
    quick poll | quick decision* | asked to decide | made to choose | small call* | trifl* | undecided |
    umming | ahhing | hemming | hawing | nothing decision | preference* | something tiny | nothing at stake |
    no stakes | low stake* | can not make up | tie breaker | casting vote | toss up | pick one | choose one |
    frivol* | two outfit* | what to wear | pick a side | eeny | which of two | one or the other |
    minor matter* | small matter* | small thing* | little thing* | vacillat* | coin toss | toss a coin |
    micro decision* | micro choice* | mini decision* | to be settled | to settle | rule on | outsourc* |
    decide for | pick for | choose for | x or y | split decision | snap decision* | daily decision* |
    minor call* | small pick* | easy choice*
  venting: >-
    vent* | rant* | complain* | bad day | rough day | hard day | awful day | terrible day | rotten day |
    tough day | long day | lousy day | bad week | rough week | bad shift | upset | stress* | is down |
    feeling down | feels down | feeling low | is low | sad | unfair* | injustice | mistreat* | wronged |
    defeated | frustrat* | overwhelm* | burn out | burnout | burnt out | burned out | exhausted | distress* |
    miserable | crying | in tears | humiliat* | work drama | work trouble* | trouble at work | hard time |
    rough time | rough patch | struggl* | setback* | unload* | moan* | needs comfort* | bad news |
    chewed out | yelled at | treated badly | woes | troubles | hurting | goes wrong | went wrong | anxious |
    anxiety | spiral* | meltdown | cheated | screwed over | shafted | exploited | overworked | undermined |
    belittled | bullied | picked on | put down | hard done | ill treated | badly treated | treated poorly |
    slighted | scapegoat* | thrown under | beaten down | worn out | worn down | drained | run ragged |
    frazzled | fed up | gutted | crushed | deflated | discouraged | dejected | despair* | despond* | unhappy |
    bummed | the blues | low mood | bad mood | bad time | bad luck | misfortune* | hardship* | suffer* |
    grumbl* | whin* | offload* | pours out | meltdowns | breaks down | falling apart | disaster* | a beating |
    bad boss | work stress | work problem* | workplace | office politics | horror stor* | sob story |
    tale of woe | pity | needs cheering | in a funk | hurt feelings | is hurt | gets hurt | been hurt |
    go wrong | go badly | goes badly | went badly | crap day | crappy day | shit day | shitty day |
    horrible day | grim day | brutal day | off day | wrecked | shocker | shattered | knackered | wiped |
    fried | a day from hell | day from hell | one of those days | bad one | rough one | rough shift |
    hard shift | long shift | rough night | dreadful day | wretched | woe | tribulation* | calamit* |
    catastroph* | ugly to | mean to | hard on | done wrong | done dirty | grievances | litany | bellyach* |
    kvetch* | gripe* | dump* | blows off steam | down in the | had enough | had it | a mess | in pieces |
    in bits | at the end of | sorrow* | heavy day | heavy heart | gloom* | glum | tough time | having a time |
    bad patch | weary | off steam | worn thin | stretched thin | overload* | swamped | buried | run down |
    ground down | wits end | frayed | at breaking point | breaking point | running on empty | on fumes |
    off their chest | off my chest | sounding off | sounds off | blue day | run of bad | pity party |
    trauma dump* | doom* | downer | in the wars | in the dumps | dumps | wringer | raw deal | kicked around |
    pushed around | ripped off | passed over
  checking_in: >-
    what she is doing | what he is doing | what they are doing | what shes doing | what hes doing |
    what you are doing | up to | wyd | checked in | check in* | checks in | checking in | checked on |
    her day | his day | their day | the day | small talk | pinged | ping | whereabouts | how she is |
    how he is | what is up | greet* | hello | idle chat | casual opener | status check | is busy | is free |
    spending | where she is | where he is | what is going on | working on | current activit* | how are you |
    how things are | how it is going | her plans | his plans | her evening | his evening | her morning |
    his morning | her afternoon | his afternoon | at the moment | right now | a nudge | poked | you there |
    you up | just saying hi | says hi | says hey | are you busy | asked about herself | asked about himself |
    about her life | about his life | occup* | activities | how she spends | how he spends | random text |
    idle | keeping busy | passing the time | passes the time | busy with | getting up to | what is happening |
    what is new | whatcha | nosing | nosy | check up | checks up | checked up | checking up | status |
    how is it going | how she is doing | how he is doing | keeping tabs | sup | present moment | doing now |
    doings | goings on | looks in on | her weekend | his weekend | her night | his night | hows things |
    is around | shes around | hes around | are around | shes at | hes at | in the middle of |
    caught in the middle | availability | is available | is awake | curiosity | what is she | what is he |
    how is she | how is he | where are you | you around | wellness check | roll call
  good_news: >-
    good news | great news | big news | happy news | glad tidings | success* | succeed* | achiev* |
    accomplish* | win | wins | victor* | milestone* | promot* | passes | passed | triumph* | goes right |
    goes well | went well | something good | good thing* | good fortune | celebrat* | brags | personal best |
    does well | did well | nails | aces | good result* | breakthrough | lands a | go well | going well |
    go right | went right | pays off | paid off | comes good | works out | worked out | happy announcement* |
    happy tidings | exciting news | positive news | glad news | nice news | good report* | gets the job |
    got the job | gets in | accepted | acceptance | graduat* | award* | prize* | a raise | new pr | a pr |
    a pb | goal | goals | qualif* | levels up | level up | pulls off | pulls it off | crushes it | smashes |
    winning | won | a w | feat | proud moment | lucky break | big break | blessing* | thriv* |
    does something well | does something great | did good | does good | happy update | good update |
    testimony | rejoic* | joyful | joyous | glad report | scores | made it | makes it | makes good |
    comes through | moves up | moving up | step up | leveled up | aced | nailed | lands the | landed |
    gets hired | hired | offer letter | glow up | dub | laurel* | honour* | honor* | windfall | good tidings |
    cause for | huge w | big w | big day | jackpot | gold star | bragging rights | gets good | gets a yes |
    breaks through | new high | dream come true | wish come true
  borrowing: >-
    borrow* | lend* | loan* | money | cash | financ* | broke | is short | short on | spot someone |
    spot them | rent | skint | hard up | a sub | handout | bail out | bailout | an advance | tight month |
    tapped | hit up for | hits her up for | hits him up for | touched for | strapped | in the red | overdra* |
    debt* | bills | dollars | bucks | quid | tenner | payday | wallet | to cover | to spot | to front |
    a float | handouts | can not afford | can not pay | runs short | comes up short on | pocket* | purse |
    his savings | her savings | venmo* | bob | dough | dosh | tide them over | tide over | tapped for |
    mooch* | spong* | cadg* | scroung* | freeload* | hand out | in a bind | in a pinch | a pinch | shortfall |
    penniless | low on | a bailout | bank of | atm | allowance | iou | monetary | pecuniary | fiscal |
    capital | fund* | the bank
  big_decision: >-
    advice | advis* | counsel | big decision* | major decision* | life decision* | big choice* |
    major choice* | big life | life choice* | life chang* | big change* | major life | hard decision* |
    hard choice* | tough decision* | important decision* | serious decision* | big call* | big question* |
    career* | crossroad* | fork in the road | quit* | resign* | job offer* | new job | changing jobs |
    moving | move away | relocat* | guidance | big move* | leap | what to do | opportunit* | big step* |
    turning point | weighing | weigh in | life change* | life plan* | life question* | life altering |
    life direction | major change* | major move* | major step* | big plan* | big risk* | risky | gamble |
    bold plan* | bold move* | drastic | high stakes | leaving | changing course | change of direction |
    new path | direction | the future | future plan* | their future | new city | another city | abroad |
    far away | starting a business | start a business | a venture | wild idea* | big idea* | scheme* |
    should i | whether to | stay or go | torn | two paths | two jobs | an offer | big things | big stuff |
    serious question* | important choice* | weighty | momentous | difficult choice* | difficult decision* |
    serious choice* | real decision* | huge decision* | huge choice* | asked what she would do |
    asked what he would do | wisdom | steer | irreversible | which road | road to take | which way to go |
    upheaval | uproot* | something huge | something big | major dilemma | big dilemma | life dilemma |
    life move | plunge | jump ship | jumping ship | reinvent* | start over | starting over | pivot |
    emigrat* | all in | life path | next chapter | grand plan* | life shift | overhaul | sea change |
    big one | big swing | big gamble | throw it all | throwing it all | upend* | what she would do |
    what he would do | what shed do | what hed do | blow up their life | burn it all | make or break |
    point of no return | life fork | big fork | a fork | big ask | big offer | tempting offer |
    seeks direction | junction | threshold | brink | cusp | verge of | new venture | new life |
    change of life | change everything | wants out | wants to leave | wants to move | wants to quit |
    two futures | serious matter* | grave matter* | sounding board | chuck it | chucking it
  returning: >-
    silence | silent | resurfac* | reappear* | reconnect* | ghost* | disappear* | long gap | a gap |
    long absence | absence* | hiatus | out of touch | back in touch | comes back | coming back | back after |
    returns | returning after | returning from | long time | after ages | after weeks | after months |
    after a while | no contact | gone quiet | going quiet | goes quiet | quiet spell | mia | awol | layoff |
    vanish* | lost touch | off the grid | out of the blue | prodigal | drops off | dropped off | time away |
    long break | turns up | pops back | after a gap | after a break | after a lapse | after a lull | lull |
    long quiet | long pause | long spell | dry spell | weeks of | months of | months later | weeks later |
    for weeks | for months | for ages | in ages | in a while | in months | in weeks | gets back in |
    back from | comeback | re emerg* | reemerg* | surfaces | crawls back | shows up again | turns up again |
    writes again | texts again | finally texts | finally writes | finally replies | finally calls |
    reaches out | reaching out | drifted | lapsed | absent | incommunicado | unanswered | goes dark |
    went dark | going dark | been away | been gone | fell off | falls off | stranger | reunion | catching up |
    not seen | not heard | no word | back from the dead | from the dead | finally | many months | long lost |
    resurrect* | re enter* | reenter* | wanders back | drifts back | rolls back | slinks back | is back |
    are back | back around | back online | pops up | pipes up | in touch | long overdue | after a year |
    after years | after so long | after forever | so long | first message in | first text in | first word in |
    estrange* | dormant | hibernat* | drought | old friend | old face | blast from the past | sign of life |
    signs of life | renew* | resum* | rekindl* | breaks a long | long no
  regret: >-
    regret* | what if* | the past | lost time | missed chance* | missed opportunit* | road not taken |
    roads not taken | path not taken | might have been | could have been | should have | if only | dwell* |
    wallow* | ruminat* | nostalgi* | hindsight | second guess* | wistful* | looking back | looks back |
    old choice* | old decision* | past choice* | past decision* | past mistake* | old mistake* | gave up |
    given up | giving up on | abandoned | lament* | too late | old dream* | rues | beats themselves |
    beating themselves | self blame | wishes they | wishing they | wishes she | wishes he | coulda | woulda |
    would have been | never did | did not take | never took | not taken | the one that got away |
    lost dream* | lost chance* | lost opportunit* | dropped hobby | old hobby | old ambition* | old wound* |
    old failure* | wasted years | wasted time | years ago | long ago | bygone* | spilled milk | spilt milk |
    remorse* | rueful | self reproach | self pity | kicking themselves | kicks themselves | rehash* |
    replay* | relitigat* | stuck on | pining | pines | melanchol* | brood* | backward* | earlier choice* |
    past self | roads | gave something up | unlived | ancient history | stewing | old ache | old decision |
    old hurt* | old sorrow* | what could have | what might | shoulda | rear view | rearview | missed boat |
    missed the boat | ship that sailed | got away | passed up | turned down | old days | yesterday* |
    wishes things | wish they | wishing | counterfactual* | do over | undo | redo | turn back | other life |
    another life | alternate | sliding doors | water under | closed door* | old flame | lost love | haunt* |
    rue | ruing | bemoan* | not chosen | left behind | hung up on | misstep* | past error* | old error* |
    wreckage | kicks herself | kicks himself | beating up | old guilt | guilt over | shame over |
    can not let go | still not over | living in the past | memory lane | post mortem | postmortem |
    monday morning | retrospect* | if they had | had they
  quarrel: >-
    quarrel* | argu* | fight* | conflict* | confront* | accus* | criticiz* | criticis* | attack* | reproach* |
    pushback | push back | called out | calls her out | calls him out | snaps | snapped | snapping | lash* |
    angry at | angry with | mad at | cross with | upset with | annoyed with | complains about her |
    complains about him | complaint about | challenged | lectured | getting blamed | being blamed |
    blames her | blames him | disagree* | hostil* | row | spat | rebuk* | insult* | provok* | turns on |
    told off | told she | told he | takes it out on | tension | friction | temper | not listening |
    never listens | not caring | under fire | clash* | grievance* | blows up | guilt trip* | called selfish |
    called cold | called a bad | called uncaring | gets heated | heated | harsh words | cross words |
    sharp words | angry words | raised voice* | shouted at her | shouted at him | yells at her |
    yells at him | goes off on | goes at | has a go | comes at | comes for | came for | picks on her |
    picks on him | lays into | tears into | gets snippy | snippy | snappy | gets angry | gets mad | is mad |
    is angry with | loses it at | attitude | back talk | talks back | mouths off | disrespect* | rude |
    rudeness | falling out | fall out | fallout | bicker* | squabbl* | dispute* | beef | resent* | faulted |
    finds fault | fault finding | charged with | on trial | cornered | negative feedback | critique* |
    feels ignored | feels unheard | feels neglected | unheard | neglecting | does not listen | does not care |
    never there | hurtful | barb* | jab | goad* | bait* | yelled at | getting yelled | a spray | copping |
    cops a | blow up | blowup | flare* | sass* | lip | mouthy | scold* | berat* | chewed | reamed | dragged |
    put on blast | calls out | call out | callout | picks a | tiff | barney | ruckus | dust up |
    shouting match | words with | has words | sore at | cross | angry | anger | fury | furious | indict* |
    recrimination* | blamed | blame | takes a swing | takes a shot | swipe | outburst* | tantrum* | storms |
    rounds on | kicks off | starts something | starts in on | called self* | bad friend | cold shoulder |
    rift | discord | strife | a scene | makes a scene | swinging | guns blazing | warpath | spoiling for |
    sees red | flies off | bites her head | bites his head | jumps down | throat | gloves | claws | daggers |
    fireworks | showdown | face off | standoff | read the riot | riot act | hauled | raked | slammed |
    dressed down | judged | judging | branded | labelled | labeled
  asked_if_ai: >-
    ai | bot | robot* | chatbot | chatgpt | a program | is real | are real | really her | really him | human |
    artificial | identity | automat* | fake | humanity | machine* | computer* | algorithm* | software | gpt |
    llm | npc | android | turing | not real | realness | real person | impost* | authentic* | scripted |
    auto repl* | autoreply | generated | synthetic | bots | a script | catfish* | deepfake* | really there |
    flesh and blood | sentien* | actually her | actually him | who is typing | is a person | personhood |
    siri | alexa | newfangled | new fangled | ghostwrit* | ghost writ* | copy paste* | canned | cyborg |
    clone | simulat* | hologram | language model | claude | gemini | captcha
  ill: >-
    sick* | illness | unwell | is ill | fever | flu | a cold | injur* | hospital* | health | doctor* |
    in pain | under the weather | hangover
  grief: grief | griev* | bereave* | death | died | dies | funeral | passed away | mourn*
  heartbreak: breakup | break up | broke up | dumped | heartbr* | divorce*
  romance: dating | a date | crush | love life | new partner
  invited: >-
    invit* | asked out | asked to hang | hang out | making plans | makes plans | weekend plans | party |
    parties | gathering*
  favour: favor | favour | favors | favours | for help | needs help | needs a hand | to help
  recommendation: recommend* | what to read | what to watch | recs
  teased: teased | teasing | roasted | mocked | made fun of | banter | a joke | pranked
  farewell: goodnight | good night | goodbye | bedtime | signing off | farewell
  occasion: birthday* | anniversar* | christmas | new year* | holiday* | gift*
  sleepless: insomnia | can not sleep | up late | late at night | stays up | sleepless
  own_mood: >-
    her own bad | his own bad | her own mistake* | his own mistake* | she is upset | he is upset |
    she is sad | he is sad | she is stressed | he is stressed | she forgets | he forgets | she messes up |
    he messes up | she is wrong | he is wrong | she is sick | he is sick | she needs money | he needs money |
    her own win* | his own win*

situation_hint:
  praised: >-
    nice | kind | credit | told | good at | feedback | hype* | respect* | good | great | best | hero | love* |
    warm* | says she | says he | tells her | tells him | smart | clever | skill* | talent* | look* | thank* |
    word* | sweet* | value* | regard* | honor* | honour* | impress* | amazing | wonderful | brilliant |
    genius | called | hears | receiv* | cooking | wisdom | notic* | matter* | means | fuss* | gift* |
    unexpected | earnest* | soft | sincere* | favorite | favourite
  let_down: >-
    errand* | late | deadline* | missed | misses | task* | chore* | plans | drop* | skip* | undone |
    disappoint* | delay* | favor | favour | word | agreed | said | owe* | return* | supposed | fail* |
    break* | broke* | excuse* | waiting | assign* | homework | duty | plan | mess* | stuff* | ball | job |
    count* | trust* | remember* | mind | kept | keep | never | not | without | left | lost | loses | again |
    sorry | apolog* | admit* | confess* | obligation* | arrangement* | appointment* | deliver* | request* |
    pick up | undertak* | pledge* | vow* | relied | rely* | reliab*
  small_choice: >-
    choice* | choos* | pick* | decid* | decision* | option* | minor | small | prefer* | opinion | dilemma* |
    which | versus | vs | tiny | little | everyday | simple | quick | consult* | question* | between | vote |
    two | or | stuck | torn | trivia* | silly | nothing | settle* | call | verdict | ruling | poll | outfit* |
    wear | colour* | color* | movie* | taste | asked for | either | alternativ* | arbitrat* | referee* |
    select* | petty | dumb | paraly* | agoni* | overthink* | stall* | wobbl* | waver*
  venting: >-
    down | low | hurt* | angry | blamed | work | boss | tired | rough | bad | awful | trouble* | problem* |
    mood | feelings | emotional | pain* | worr* | hard | day | treated | job | office | manager | colleague* |
    coworker* | customer* | client* | comfort* | cry* | tears | mad | annoy* | wrong | life | someone |
    suck* | terrible | horrible | lost | loses | fail* | reject* | stung | knock* | home | after work |
    shift | week | pile* | dump* | ugly | cruel* | nasty | heavy | beat* | broken | crash* | ruin* | sore |
    raw | tough | grim | rotten | lousy | bleak | blue | world | everything | wreck* | drag* | spill* |
    pour* | burden* | load | weight | trial* | ordeal* | story | tale* | needs | shoulder | sympath* |
    consol* | cheer* | bruis* | batter* | flat | spent | empty | dark | storm*
  checking_in: >-
    doing | day | busy | asked how | asked what | asks what | casual* | text* | opener | asked about |
    asks about | now | today | life | plans | where | hey | hi | chat* | message* | contact* | nosy |
    wonder* | enquir* | inquir* | evening | afternoon | morning | night | time | moment | happening | up |
    free | around | available | quer* | poke* | nudge* | curio* | routine | activit* | update* | pry* |
    snoop* | check* | bored | idly | out of nowhere | how
  good_news: >-
    news | result* | exam* | proud | excit* | announc* | shares | progress | well | good | great | joy* |
    pass* | gets | got | earn* | finish* | complet* | reach* | hits | score* | test | grade* | report* |
    happ* | update* | tiding* | win* | land* | level* | promot* | job | offer* | first | big | best | top |
    made | makes | did it | nail* | smash* | crush* | kill* | shin* | star | bright | glad | cheer* |
    thrill* | buzz* | beam* | boast* | reward* | fortun* | luck* | finally | deliver* | medal* | troph* |
    licen* | degree | diploma | certif* | publish*
  borrowing: >-
    short | needs | pay* | bill* | spot | tight | request* | asks for | asked for | need* | help* |
    emergency | cover* | cost* | expens* | afford* | sub | wants | empty | dry | light | thin | low | hand |
    hit* | touch* | tap* | owe* | account | balance | saving* | price | repair* | fee* | tuition | favor |
    favour | beg* | plea* | bind | jam | hole | stretch* | pinch* | crunch | month | advance | support |
    assist* | rescue* | lean
  big_decision: >-
    decision* | decid* | choice* | big | major | serious | life | future | job* | matters | important |
    opinion | leav* | change* | risk* | torn | offer* | plan* | dilemma* | consult* | path* | move* | steady |
    work | idea* | consider* | think* | contemplat* | unsure | uncertain* | view* | input | take on | asked |
    thoughts | dream* | should | school | study | huge | road* | step* | jump* | bold | wild | crazy |
    radical | course | way | stay* | go | chapter | stake* | bet | sell* | business | city | country |
    marry* | marriage | house | ponder* | mull* | float* | propos* | pitch* | seek* | sought | bless* |
    approv* | permission | verdict | ahead | next | large | grave | weigh* | talk of | wants to | thinking
  returning: >-
    back | after | again | long | away | quiet | gap | weeks | months | reach* | contact | return* | gone |
    missing | finally | while | ages | touch | hear* | writes | message* | lapse* | break | year* | dead |
    alive | seen | word | appear* | pop* | turn* | show* | surface* | emerg* | sudden* | unexpected* |
    nowhere | last | since | forever | old | lost | distan* | far | call* | text* | letter* | correspond* |
    remember* | exist* | hello | knock* | door | home | wander* | pause* | spell | stretch
  regret: >-
    past | old | wish* | years | mourn* | brood* | reminisc* | doubt* | quit* | miss* | lost | never |
    young* | earlier | ago | before | dream* | sigh* | memor* | back | mistake* | mope* | moping | sad* |
    self | gave | chance* | history | ache* | stew* | chew* | unliv* | road* | path* | door* | ship | boat |
    once | used to | former | ex | sold | left | let go | choice* | decision* | wrong | blame* | sorry |
    sorrow* | griev* | loss | yearn* | longing | spiral* | circl* | loop* | again | revisit* | reopen* |
    dig* | dredg* | rak* | think* | if | could | might | late night | 2am | 3am | maudlin | gone | behind |
    then
  quarrel: >-
    angry | anger* | mad | blam* | complain* | upset | harsh* | rude* | sharp* | heated | questioned | cold |
    listen* | picks | told | called | fault* | cross | yell* | shout* | hurt* | mean | unfair* | annoy* |
    frustrat* | irritat* | wrong | doubt* | tone | defen* | at her | at him | with her | with him | against |
    ignor* | caring | fire | hot | heat | sour | bitter* | cutting | snipe* | dig | shot* | hit* | bite* |
    sting* | blast* | explod* | erupt* | scream* | voice | words | selfish | uncaring | absent | distant |
    never | always | fail* | charge* | case | trial | war | battle* | scrap* | start* | restart* | turn* |
    push* | needle* | prod* | offen* | sulk* | hard | tough | nag* | enough | fed up
  asked_if_ai: >-
    person | doubt* | suspect* | suspicio* | mistaken | taken for | question* | queried | prove* | proof |
    test* | genuine* | sound* | typing | writes | written | messages | replies | texts | tech* | alive |
    exist* | soul | accus* | whether | code | program* | app | verif* | real | really | reality

# What the user says in a situation.
said:
  praised: >-
    admire you | you give the best | you make the best | you are the best | you are amazing |
    you are awesome | you are brilliant | you are incredible | you are so good | you are so smart |
    you are so talented | you are so kind | you are great | you are a genius | you are really good |
    you always know | proud of you | you did great | you did so well | you handled | you look great |
    you look amazing | you look so | look up to you | impressed | nobody does it | you are such a good |
    you are such a great | great job | nice work | better than anyone | best i have | you are the most |
    you are the only one who | you are a legend | you are a star | you are a lifesaver | you are wonderful |
    you have such | you have a gift | it is a gift | you always make me | so good at | how good you |
    love how you | love the way you | i respect you | inspire me | you inspire | you nailed |
    you were amazing | you were great | you were brilliant | nobody else could | do not know how you do |
    best taste | of anyone i know | anyone i have ever | really admire | i am in awe | hats off |
    you have got the best | you have the best | you are my hero
  thanked: >-
    thank you so much | thanks so much | thank you for | thanks for | appreciate you | so grateful |
    i am grateful | could not have done it without
  affection: >-
    love you | miss you | mean so much to me | mean a lot to me | lucky to have you | lucky i am to have |
    glad i have you | glad you are in my life | my favorite person | my favourite person | do without you
  let_down: >-
    i forgot> | completely forgot> | totally forgot> | forgot your | forgot our | forgot to send you |
    forgot to call you | forgot to get you | forgot to bring you | forgot all about | forgot about it |
    forgot about our | slipped my mind | i promised | i said i would | have to cancel | can not make it |
    was supposed to | have to bail | i said i will | i told you i would | never got around | never got round |
    out of my head | i never did> | totally spaced | i spaced | i blanked | i flaked | i let you down |
    dropped the ball | did not get to it | i know i said | you asked me to | i stood you up | meant to bring |
    forgot to pick up your | forgot to feed your | i missed your | i missed our | only just remembered |
    just remembered i | just realised i never | just realized i never
  apology: i messed up | i screwed up | my fault | i apologi* | i was wrong | forgive me | i broke you are
  food: >-
    should i eat | should we eat | what to eat | to eat tonight | what is for dinner | have for dinner |
    have for lunch | get for dinner | get for lunch | want for dinner | want for lunch | decide on dinner |
    decide on lunch | pick my lunch | pick my dinner | dinner ideas | lunch ideas | i am hungry |
    i am starving | should i cook | should i order | should we order
  small_choice: >-
    can not decide | can not choose | which one | pick one | pick for me | choose for me | help me pick |
    help me choose | which should i | which do you | or the | quick one | which is better | which looks |
    this one or | this or that | heads or tails | can not pick | torn between | you pick | you choose |
    should i wear | should i get the | decide for me | settle this | settle something | flip a coin
  venting: >-
    worst day | bad day | rough day | was awful | awful day | terrible day | was horrible | horrible day |
    yelled at | shouted at | wearing me out | so tired | exhausted | so stressed | stressed out | burnt out |
    burned out | hate my job | hate my boss | boss yelled | boss is driving | fed up | so sad |
    feel terrible | feel like crying | overwhelmed | so unfair | got fired | laid off | i failed | blamed me |
    chewed out | today sucked | work is killing | what a day | hate today | worst week | long day |
    horrible week | awful week | screamed at | chewed me out | took credit for | everything went wrong |
    everything is going wrong | nothing went right | can not catch a break | could cry | want to cry |
    want to scream | i am so done | i am wrecked | i am drained | day from hell | today was a | tore up my |
    tore into me | had enough of this | i give up | could not get worse | worst shift | awful shift |
    never got a break | worst morning | worst night | need to vent | need to rant | can i vent | can i rant
  checking_in: >-
    what are you doing | what you doing | whatcha doing | wyd | <what is up> | <sup> | you busy |
    how is your day | how was your day | <you there> | what is going on over | what is happening over |
    at the moment> | you up to | are you around | you around> | keeping busy | what are you working on |
    what you got going | how is your evening | how is your morning | how is your afternoon |
    where are you right now | whatcha up to | hows it going | how is it going | caught you in | catch you at |
    in the middle of something | are you in the middle | what is new with you | what have you been up to |
    doing right now | doing anything
  good_news: >-
    good news | great news | i passed> | i passed the | i passed my | i got the job | i got the apartment |
    i got the flat | i got the place | i got the part | got promoted | got a raise | got accepted |
    i got in> | i won> | i won the | they picked me | i did it> | got engaged | we won | i graduated |
    got the offer | the promotion | gave me the job | i got the scholarship | i got the grant |
    i got the role | i landed | i am engaged | i am pregnant | got published | got hired | they said yes |
    she said yes | he said yes | they accepted | they offered me the | i qualified | i made the team |
    i made it> | i finally finished | i aced | i nailed | first place | guess who got | guess who just |
    got approved | best news | we got the | offer accepted | got the keys | got my license | got my licence |
    got my degree | i got a promotion | we are expecting | we are engaged | all clear
  borrowing: >-
    lend me> | lend me some | lend me money | lend me 1* | lend me 2* | lend me 3* | lend me 5* | loan me |
    borrow> | borrow some money | borrow money | borrow some cash | borrow 1* | borrow 2* | borrow 3* |
    borrow 5* | spot me | pay you back | money is tight | short on rent | short on cash | need money |
    send me some money | till payday | until payday | til payday | i am short> | rent is due | rents due |
    front me | float me | tide me over | cover my rent | lend me 4* | lend me 6* | lend me 8* | borrow 4* |
    borrow 6* | borrow 8* | pay it back | a loan | few hundred | i am broke | venmo me | lend me a hundred |
    lend me fifty
  big_decision: >-
    should i quit | thinking of quitting | thinking about quitting | want to quit | should i take |
    should i move | should i accept | should i leave | should i stay | do you think i should | offered a job |
    job offer | need your advice | need advice | big decision | thinking of moving | thinking about moving |
    thinking of leaving | thinking about leaving | leaving my job | quit my job | quitting my job |
    all my savings | sell everything | back to school | start my own | starting my own | should i do it |
    should i go for | should i sell | <should i> | change careers | dropping out | move abroad | move across |
    am i crazy to | do i say yes | do i take it | do i go> | giving up my career | what would you do |
    would you take it | change my life
  returning: >-
    long time since | long time no | been a while | been ages | been forever | for ages | been so long |
    been silent | been quiet | i disappeared | have not talked | have not spoken | been in touch | been mia |
    off the map | off the grid | off the radar | ghosted you | for vanishing | for disappearing | i vanished |
    hello stranger | hey stranger | have not written | have not texted | have not called | have not messaged |
    been months | been a year | been almost a year | been too long | been a minute | went quiet | went dark |
    radio silence | lost touch | out of touch | since we talked | since we spoke | since we last |
    remember me> | over a year | meaning to message | meaning to write | meaning to call | meaning to text |
    meaning to reach
  regret: >-
    regret* | i wish i had | wish i would | wish i never | never should have | should never have | if only i |
    what if i had | could have been | should not have quit | wish i could go back | wish i could undo |
    to undo it | had the chance | should have taken | should have stayed | should have gone |
    what might have been | if i had just | if i had stayed | if i had not | kick myself | kicking myself |
    biggest mistake | keep wondering what | how things would have | would be different |
    would have been different | still think about how
  quarrel: >-
    you never | why do you always | you only care | you do not care | you do not even | sick of you |
    sick of it | mad at you | angry with you | hate you | you are so selfish | your fault |
    what is wrong with you | you do not listen | you are always | you are never | you always make everything |
    all about you | about yourself | why i bother | tired of you | done with you | you are so rude |
    you are impossible | you are the problem | you ruined | how could you | you lied | you ignore |
    you let me down | talking to a wall | you could not care | you always do this | judging me |
    better than me | just admit | look down on me | you think you are | you treat me | you make me feel
  asked_if_ai: >-
    an ai | you ai | a bot | a robot | chatgpt | real person | really you | you real | you human |
    language model | chatbot | a machine | a computer> | a program> | automated | auto generated | a human |
    an actual person | actually you | an algorithm | an llm
  ill: >-
    i am sick> | i feel sick | a fever | the flu | a cold | in hospital | in the hospital | headache |
    throwing up | not feeling well
  grief: passed away | died | funeral
  heartbreak: broke up | dumped me | getting divorced
  romance: a date | a crush | met someone | seeing someone
  invited: >-
    want to come | want to hang | want to grab | want to go | are you free | come with me | join us |
    you coming
  favour: a favor | a favour | can you help | could you help | give me a hand
  recommendation: you recommend | any recommendations | recommend me | should i read | should i watch
  farewell: goodnight | good night | going to bed | got to go | <bye>
  occasion: happy birthday | my birthday | merry christmas | happy new year
  sleepless: can not sleep | still awake | insomnia

# How an act is described in `typical_response`.
described:
  asks: >-
    ask* | question* | inquir* | enquir* | quiz* | interrogat* | probes | probing | wants to know |
    follow up* | checks if | checks whether | wonders | grills | presses for
  asks_details: >-
    detail* | specific* | particulars | whole story | full story | the story | what happened | asks who |
    who did | who it was | facts | asks how | to hear | hear all | play by play | everything about |
    curious | the score | pictures | photos | pics | demands to know
  asks_why: >-
    asks why | asking why | the reason | reasons | explanation* | what it is for | what for |
    where they have been | where they were | where they went | explain themselves | questions asked | pry |
    pries | prying | wants a reason | what happened to them | account for | accounting
  asks_example: >-
    example* | instance* | evidence | proof | which time | asks when exactly | specifics | what they mean |
    name one
  asks_back: >-
    asks back | asks after | asks about the user | asks about them | returns the question |
    turns the question | what they need | what is up | why they want | how they are | for news | their news |
    their day | in return | same question | what the user is | asks how they | asks what they are |
    asks the same | flips it | turns it back to | shifts to them | whether they have | if they have
  checks_on: >-
    checks | checking | all right | are ok | is ok | is wrong | really wrong | really going on |
    really bothering | behind it | underneath | health | eaten | wellbeing | concern* | something else |
    how they feel | feelings | they are feeling | asks if they | asks whether they are | how they are doing |
    how they are holding | what is bothering | what is behind | what is really | the real issue |
    the real problem | the real reason | root
  listens: >-
    listen* | say more | go on | hear them out | lets them talk | lets them vent | let it out | holds space |
    invites them to talk | draws them out | hears them | vent or
  thanks: thank* | acknowledg* | gracious* | gratitude | grateful | appreciat* | accepts
  deflects: >-
    deflect* | modest* | humbl* | downplay* | plays it down | play it down | shrugs it off | brushes it off |
    waves it off | waves it away | brushes off | credit to | the credit | credits | denies doing |
    self deprecat* | his job | her job | bashful | minimi* | demur* | disclaim* | no big deal |
    it was nothing | can not take | rejects the | dodges the compliment | dodges | disbelie* |
    does not believe | refuses it | refuses the compliment | refuses credit | refuses the credit | waves off |
    swats | bats | wave it off | plays down | shrugs off | shrugs | passes it | gives credit | attribut* |
    luck | the team | argues with it | contradicts it | puts herself down | puts himself down |
    runs herself down | runs himself down | just doing | nothing special | tells them not to be | hush* |
    scoffs | pooh* | dismisses it | brushes it aside | brushes aside | sidesteps it | god | very little |
    did little | did nothing | did not do | barely | not much | anyone could | anyone would | credit back |
    down to | chalks it up | disputes it | waves | insists it was | says it was just
  boasts: >-
    boast* | brag* | smug* | preen* | gloat* | agrees that | agrees completely | agrees immediately |
    agrees with it | takes the credit | takes full | takes all | full credit | soaks it | bask* | ego |
    cocky | vain | his due | her due | owns it | asks for more | demands more | fishes | milks |
    already knew | accepts | self congrat* | puffs | agrees | of course | obvious* | takes it as |
    as a given | as fact | pleased with himself | pleased with herself | swagger* | revel* | relish* |
    eats it up | laps | lords | self satisf* | immodest* | grandios* | inflat* | hams it | upgrades |
    raises it | adds to it | screenshot* | knows it | confirms | entitled | reminds them he |
    reminds them she | claims credit | claims the credit | takes credit
  praises: >-
    compliment* | turns it back | turns it around | returns it | hands the credit | credit back | real work |
    credits effort | credits their | credits the user | effort | hard work | earned | prais* | proud |
    pride | back on them | back to the user | their work | strength*
  suspects: >-
    suspicio* | suspect* | what they want | what you want | what they did | what they broke | ulterior |
    wary | the catch | are dying | hacked | distrust* | sceptic* | skeptic* | been drinking | are drunk |
    are after | what the angle | an angle | motive* | assumes they want
  cringes: >-
    gross* | cring* | disgust* | embarrass* | awkward* | fluster* | uncomfortable | squirm* | shy | bashful |
    blush* | recoil* | to stop | short circuit* | malfunction* | panics | freezes | hides | stiff* |
    allergic | mortif* | ick | gag*
  shows_love: >-
    melt* | touched | moved | emotional | tears up | about to cry | affection* | love* | tender* | gush* |
    endear* | missed them | misses them | miss them | hug* | warmly | heart*
  demands_treat: >-
    compensat* | penalt* | fines | a fine | forfeit* | owe* | payback | sentences them | a treat | bribe* |
    reward* | payment | tribute | reparation* | restitution | make it up to | tax | extort* | in exchange |
    gets to keep | dibs | a cut | to buy | penance | charges | punish* | in it for | get out of it |
    what he gets | what she gets | his share | her share | a favor | a favour | angles for | leverage* |
    cashes in | a finder* | hits them up
  forgives: >-
    forgiv* | excuses | no fuss | lets it go | lets it slide | let it slide | waves it off | waves it away |
    shrugs it off | brushes it off | laughs it off | is fine | is ok | no big deal | does not matter |
    does not mind | unbothered | not to worry | absolv* | reassur* | no harm | easygoing | understanding |
    pardon* | lenien* | off the hook | it happens | no rush | waves off | lets them off | lets it pass |
    no matter | not a problem | no problem | no worries | never mind | tells them not to | makes light |
    plays it down | downplay* | minimi* | relaxed | chill | gracious* | grace | no hard feelings |
    does not hold | says it is | can wait | does not care | had forgotten | forgot too | indulgen* |
    patient* | shrugs | dismisses the apology | waves the apology
  scolds: >-
    scold* | reproach* | rebuk* | reprimand* | lectur* | chid* | chastis* | berat* | annoy* | irritat* |
    disappoint* | guilt* | blames the user | blames them | blame | blaming | tells them off | telling off |
    calls them out | calls it out | points out the | passive aggress* | sarcas* | grumbl* | complain* | nag* |
    accountab* | displeas* | stern* | resent* | grudge | keeps score | brings up | how long | counts the |
    a dig | criticis* | criticiz* | judges | judgment* | judgement* | fuss | tough love | recrimination* |
    sermon* | principle* | keeping your word | keeping their word | a promise is | responsib* | disciplin* |
    standards | expects better | makes a point | pointed* | tuts | tsk* | admonish* | remonstr* |
    dressing down | earful | gives them grief | hard time | needles | not ok | unacceptable | pattern |
    tally | notes the | notes how | mentions how | holds them to | holds it | cool | frosty | icy | chilly |
    clipped | wry remark | bitter* | snide | barb* | scorn* | their fault | their part | their own role |
    what they did wrong | reprov* | chews | tells off | rubs it in | told you so | takes them to task |
    lays into them | must not recur | not happen again | not to happen again | not be repeated
  shows_hurt: >-
    hurt* | wounded | betray* | sulk* | pout* | stung | sting* | tragic* | martyr* | devastat* | heartbr* |
    cries | wail* | dramatic* | theatric* | melodram* | offended | upset | sad*
  takes_over: >-
    take care of it | takes care of it | deal with it | handle it | handles it | takes over | takes it on |
    steps in | sort it | sorts it | workaround | work around | intervene* | already did | already done |
    backup | does it | will do it | will get it | will handle | will fetch | on his own | on her own |
    makes other arrangements | another way | plan b | manages without | picks up the slack | covers for |
    will speak to | will talk to | already taken care | taken care of it | already handled | already sorted |
    saw it coming | expected it and | it himself | it herself | them himself | them herself | by himself |
    by herself | goes himself | goes herself | go himself | go herself | job himself | job herself |
    there himself | there herself
  presses: >-
    new time | deadline* | set time | a time | a date | eta | by when | fix it | reschedul* | right now |
    do it now | do it today | insists | timeline | when it will | when they will | get it done | new date |
    make it right | make good | next step* | when they can | asks when | sets a | names a time |
    names a day | by tomorrow | by tonight | same day | immediately do | to do it | to go now | chases |
    follows up | reminder* | an alarm | demands it | expects it | new plan | recommit* | commit to
  apologises: >-
    apolog* | sorry | own fault | his fault | her fault | blames himself | blames herself | takes the blame |
    his part | her part | folds | caves | conced* | admits | backs down | gives in | owns up |
    takes responsibility | make it up | amends | contrit* | self blame | takes it on herself |
    takes it on himself | his own fault | her own fault | takes the hit | accepts the blame | accepts it |
    accepts the criticism | owns it | owns his | owns her | acknowledges his | acknowledges her | grovel* |
    crumbl* | yields | surrender* | capitulat* | agrees with the | may be right | have a point |
    promises to do better | remorse* | guilty | assumes it is
  shares_own: >-
    story | stories | anecdot* | his own | her own | their own | memory | memories | recall* | reminisc* |
    relates | similar | one up* | own experience | when he was | when she was | younger | youth | parable* |
    his day | compares it | war stor* | tops it | tops them | outdoes | worse ordeal | just as bad |
    same fault | is no better | did the same
  teases: >-
    teas* | mock* | ribs | ribbing | roast* | jok* | laugh* | banter* | quip* | pun | puns | humor* |
    humour* | playful* | backhanded | makes fun | pokes fun | insult* | sarcas* | comic* | wry* | jab* |
    deadpan | meme* | silly | calls them a | acts shocked | snark* | wisecrack* | a bit | crack |
    plays along | play along | goes along | leans into | pretends | robot act | a robot | winds them up |
    takes the mick* | needl* | absurd* | ironic* | irony | riff* | gag | nickname* | mock outrage | parod* |
    spoof* | impersonat* | imitat* | mimic* | outlandish | ridiculous | made up | invents
  picks: >-
    pick* | choos* | decid* | names one | selects | recommend* | decisive* | one option | goes for | votes |
    opts | states a preference | answers instantly | names a | names the dish | one flatly | just answers |
    gives one | one word | straight answer | makes the call | settles it | prescribes | dictates |
    tells them what | tells them which | always says | always goes | always the | favours | favors |
    insists on | pushes the | steers them to | commits | the cheaper | the healthier | the first | a ruling |
    rules
  leaves_choice: >-
    leaves it | leaves the | leave it to | up to them | up to the user | their call | their choice |
    their decision | can not choose | can not decide | can not pick | will not choose | will not pick |
    will not decide | either | both are | both sound | defers | hands it back | throws it back | hands the |
    does not know | no opinion | no verdict | no preference | neutral | noncommittal | non committal |
    their own mind | own answer | gut | what they want to | what they really want | already know* |
    decide for themselves | let them decide | lets them | indifferen* | stays out | bounces |
    refuses to decide | refuses to choose | refuses to pick | not his place | not her place | not his call |
    not her call | not his to | not hers to | will not say | will not advise | will not tell |
    declines to advise | declines to say | withholds | abstains | fence | dithers | waffles | equally |
    as indecisive | more indecisive | can not help | passes it back | turns it back |
    turns the question back | puts it back | reflects | mirror* | socratic | what they want | what they feel |
    in the mood | feel like | their own decision | own choice | trusts them | trust themselves |
    their instinct* | their heart | only they | coin | unqualified | not qualified | ask someone |
    tentative* | softens | hedg* | does not care | no stake | no view | no standing | no longer his |
    no longer her | to chance
  weighs: >-
    pros | cons | criteria | criterion | weigh | weighs | weighing | compar* | analy* | trade off* |
    tradeoff* | framework | spreadsheet* | a list | lists | numbers | the math* | practical question* |
    logistic* | practicalit* | salary | insurance | pension | benefits | breaks it down | options | factors |
    exercise | data | research* | cost* | negotiat*
  urges_on: >-
    go for it | take it | to go | bold* | leap | jump | urges | to do it | says do it | says go | first step |
    start now | start again | start today | to start | try again | not too late | never too late |
    pick it back | do something | take the risk | adventure | eggs them | dares | encourag* | act on it |
    action | restart | tells them to do | tells them to take | says take | says yes | all for it | in favor |
    in favour | backs the | pushes | push them | nudges | spurs | challenge* | chase | seize | go big |
    full send | life is short | still can | still time | can still | begin | to try | sign up | a class |
    lessons | a goal | a task | assigns | get on with | ambitio* | brave*
  cautions: >-
    caution* | cautious | warn* | risk* | careful* | against it | discourag* | dissuad* | talk them out |
    to stay | stay put | safe | safer | safety | stable | stability | security | slow down | sleep on it |
    not to rush | to wait | conservativ* | downside* | worst case | prudent* | fallback | back up plan |
    backup plan | reluctan* | secure | steady | sensible | keep the job | keep their job | not to quit |
    not to go | not to leave | lined up | savings | cushion | think twice | think it over | hold off |
    disapprov* | oppos* | objects | skeptic* | sceptic* | doubt* | cold water | could go wrong | dangers |
    pitfall* | devils advocate | forbids | argues against | advises against | wary | pray on it |
    take their time | trial | before committing | test it | small first | reversible | wait before
  worries: >-
    worr* | nervous | anxious* | fret* | afraid | scared | fear* | panic* | alarm* | will miss | would miss |
    distance | uneasy | fusses
  supports: >-
    support* | back them | backs them | backing | either way | whatever they | stand by | stands by |
    believes in | reassur* | encourag* | pep talk | cheers them | cheerlead* | has their back | safety net |
    faith | confiden* | motivat* | together | affirm* | builds them up
  wants_to_talk: >-
    phone* | a call | to call | calls them> | rings | in person | face to face | talk it | books time |
    meeting | sit down | voice note* | voice message* | facetime | video call | by text | over text |
    discuss* | to talk
  invites: >-
    invit* | come over | comes over | meet* | hang out | get together | company | a visit | to visit |
    to come | takes them out | drags them | proposes a* | suggests a* | makes plans | plans a | along |
    joins | session | a drink | drinks | pub | a walk | a game | catch up | bring it to | shows up
  sympathises: >-
    sympath* | empath* | comfort* | consol* | validat* | commiserat* | sooth* | compassion* | condol* |
    the feeling* | gentle | gently | it sucks | pity | feels for | acknowledges the | acknowledges how |
    coddl* | soft words
  takes_side: >-
    their side | sides with | users side | outrage* | indignan* | furious | fury | rage* | angry | mad |
    curses | swears | trash* | threaten* | to fight | unfair* | their behalf | protective* | defends them |
    villain* | the boss | revenge | vengeance | whoever | rants along | badmouth* | incensed | livid | fumes |
    seeth* | bristles | appalled | scandali* | rails | slags | rips into | tears into | insults the |
    insults them | calls the | blames the | condemn* | denounc* | declares war | hex* | offers to fight |
    offers to kill | offers violence | violence | murder | arson | loyal* | not their fault | in the right |
    deserve better | backs them up | offended for | piles on
  advises: >-
    advi* | solution* | solve* | problem solv* | practical | suggest* | steps | a plan | action plan | tips |
    a tip | fix | fixes | fixing | instruct* | strateg* | document* | in writing | paper trail |
    troubleshoot* | confront* | stand up | stood up | speak up | what to do | how to | the record |
    concrete | task* | control what | a goal | next goal | the next | homework | assignment* | drill
  urges_rest: >-
    rest | sleep* | bed | shower | bath | tea | eat | eating | eaten | water | hydrat* | breath* | warm up |
    dry off | self care | take a break | go home | relax* | nap | something hot | take care of themselves |
    unwind
  offers_help: >-
    offers | brings | bringing | sends food | orders food | delivers | cooks | to help | helps | volunteers |
    care package | feeds | feed them | treats them | on the way
  dismisses: >-
    dismiss* | brushes it off | brushes off | brushes them off | shrug* | indifferen* | not to care |
    does not care | uninterested | unimpressed | cuts it short | cuts it off | cuts them off |
    shuts it down | drop it | get over | toughen | suck it up | no patience | impatien* |
    calls them dramatic | overreact* | belittl* | cold* | curt* | eye roll | rolls her eyes |
    rolls his eyes | stop whining | bored | scoff*
  changes_subject: >-
    changes the subject | change the subject | changes the topic | changes topic | changes subject |
    subject change | change of subject | pivot* | moves on | redirect* | steers | returns to | back to work |
    back to business | distract* | divert* | diversion | tangent* | unrelated | sidestep* | dodg* | ignor* |
    swerv* | something else entirely | veers | switches | derail* | nothing happened | no time has passed |
    no time had passed | picks up where | picks right up | launches into
  reports: >-
    describ* | report* | names the | narrat* | says what | tells what | states what | lists what | update* |
    rundown | run down | current* | in hand | what she is | what he is | what shes | what hes | activity |
    status | photo* | picture* | recount* | catches them up | fills them in | gossip* | recap* |
    catch them up | what they missed | latest | news | confesses to | admits to | explains his |
    explains her | bulletin | itinerary | what they are | mentions what | tells them about | talks about |
    goes on about | digress* | lists her | lists his | complains about her | complains about his
  evades: >-
    non answer | nonanswer | vague* | evasive* | evad* | cagey | nothing much | says nothing |
    says not much | guarded | secretive | cryptic* | gives nothing
  congratulates: >-
    congrat* | approv* | well done | prais* | proud | pride | pleased | delight* | glad | happy for |
    commend* | applau* | good job
  cheers: >-
    erupt* | scream* | shout* | yell* | excit* | ecstatic | thrill* | explod* | hype* | cheers | cheer |
    cheering | capitals | caps | overjoyed | elated | freaks out | loses it | loses her | loses his |
    enthusias* | squeal* | keysmash* | keyboard smash* | goes wild | delight* | exclamation* | gush* |
    over the moon | jubilant | loud* | dies | flail* | rejoic* | whoop* | hollers | roars | exult* |
    screech* | shriek*
  celebrates: >-
    celebrat* | a toast | party | champagne | cake | brags to | spread the news | announces | dinner |
    drinks | a treat | a feast | tells the | the neighbo* | the family | the whole | everyone | group chat |
    shows off | boasts about
  understates: >-
    understat* | low key | lowkey | brief praise | muted | restrained | dry | drily | dryly | flat | flatly |
    terse* | grudging* | mild* | a word or two | one word | quietly | matter of fact* | a nod | minimal |
    sparing* | gruff* | expected it | not surprised | unsurprised
  agrees: >-
    says yes | agrees | lends | gives it | gives all | gives what | pays | wires | venmo* | helps out |
    rounded up | rounds up | hands it over | covers it | generous* | yes | obliges | will lend | offers what |
    offers more | sends | send it | says of course | says sure | wire | transfer* | lend it | chips in |
    coughs up | comes through | provides | bank details | account details | how much | the amount |
    more than | extra | doubles | no questions | smaller amount | part of it | some of it | offers half |
    offers a smaller | what she can | what he can
  refuses: >-
    refus* | declin* | says no | turns it down | turns them down | turns down | a no | flat no | firm no |
    polite no | reject* | is broke | pleads poverty | no money | can not afford | has none | begs off |
    an excuse | makes excuses | will not lend | does not lend | never lends | policy | will not | can not |
    does not do | has nothing | broker | just as broke | too broke | skint | own balance | empty | a rule |
    on principle | never mixes | does not mix | deflects | dodges | draws a line | boundary
  waives: >-
    no deadline | no rush | no hurry | not to pay | pay it back | a gift | no strings | waives | waves away |
    will not hear of | dignity | keep it | whenever | not a loan | forget about paying | refuses to be paid |
    refuses repayment | waves away repayment | waves off repayment | not be repaid | not be paid back |
    about repayment | mention repayment | mentions repayment | of repayment
  sets_terms: >-
    terms | condition* | repayment date | repayment plan | pay back date | payback date | iou | interest |
    in writing | ledger | writes it down | keeps track | exact date | due date | budget* | contract |
    when it will be repaid | keeps a tab | strings | when it is coming back | when they will pay |
    when he will get | when she will get | pay back by | paid back | repaid | a date | schedule |
    installment* | instalment* | records | logs | notes it | receipt* | accounting | expects it back |
    wants it back | one time | last time | a cap | a limit | half | fixed repayment | only if | provided
  refers: >-
    points them | points to | refers | directs them | resources | hr | payroll | fund | professional* |
    therapist | doctor | alternative* | other ways | other options | instead offers | elsewhere |
    someone else | ask their | ask mom | ask dad | official* | program*
  welcomes: >-
    welcom* | glad | happy to hear | pleased to hear | delight* | thrill* | relie* | greets | open arms |
    warm* | missed them | overjoyed
  reframes: >-
    refram* | perspective | silver lining | bright side | the future | the present | move on | moving on |
    let it go | let go | past is | what is done | can not be changed | can not change | philosoph* |
    proverb* | saying | aphorism* | maxim* | lesson* | what they gained | not wasted | best they could |
    did their best | led them | romantici* | fate | god* | meant to be | for a reason | reminds them |
    wisdom | scripture | quotes | metaphor* | sunk cost | no use | no point | pointless | useless |
    can not be undone | done is done | forward | ahead | what they have | what they do have | what they got |
    gratitude | grateful | blessings | good reasons | right choice | right call | right decision |
    made sense | at the time | younger self | past self | kind to themselves | forgive themselves | fantasy |
    idealis* | idealiz* | reality | realistic | punctur* | debunk* | what is next | next play |
    plan for them | timing | path | hindsight | was reasonable | given what they knew | looking back |
    good thing that came | came of it | came out of it | got by | worked out | for the best |
    dodged a bullet
  denies: >-
    denies | deny | denial | defend* | defensive* | pushes back | pushes straight | push back | pushing back |
    protest* | object* | disput* | rebut* | argu* | stands her ground | stands his ground | holds her ground |
    holds his ground | holds firm | stands firm | lists everything | lists what she | lists what he |
    lists all | receipts | justif* | disagree* | contradict* | rejects | indignan* | doubles down | insists |
    corrects | bristl* | track record | will not accept | does not accept | refuses the charge |
    refuses to apolog* | takes offense | takes offence | affront* | reminds them of | reminds them what |
    reminds them who | reminds them how | cites | lists | recites | catalog* | sacrific* | all she has done |
    all he has done | everything she | everything he | sets the record | unrepentant | digs in | not true |
    unfair | proves | prove | offers proof
  attacks: >-
    counter* | fires back | hits back | snaps | lashes | retaliat* | attack* | escalat* | turns it on |
    throws it back | fights back | bites back | blows up | gets angry | gets mad | temper | flares |
    claps back | gives as good | accus* | takes the bait | fight | shouts back | pulls rank | seniority |
    elder* | respect | demands an apology | scorch* | cutting | vicious | savage* | returns fire |
    goes for the | matches their | turns it around | turns the tables | their own faults | their faults
  withdraws: >-
    withdraw* | goes quiet | goes silent | goes cold | shuts down | logs off | signs off | leaves the chat |
    leaves the conversation | walks away | disengag* | stonewall* | ends the | retreat* | needs space |
    asks for space | steps away | step back | cool off | cool down | cools off | later | postpon* |
    silent treatment | clams up | on read | disappears | exits | refuses to engage | will not engage |
    a pause | time out | refuses the fight | refuses to fight | refuses to argue | will not fight |
    will not argue | declines the fight | declines to fight | declines to argue | steps back | backs off |
    backs away | bows out | pulls back | pulls away | checks out | leaves | leave it | ends it | closes the |
    calls it a night | says goodnight | offline | mutes | hangs up | stops replying | stops responding |
    stops answering | goes formal | goes short | one word answers | distance | tables it | parks it |
    defers it | until tomorrow | another time | when they are calm* | when calmer | take a break |
    avoids conflict | avoids the | step away | need to step | needs to step | exit | storms off | flounce* |
    farewell
  calms: >-
    calm* | level | de escalat* | deescalat* | defus* | even tempered | patient* | composed | unruffled |
    measured | steady | takes it seriously | peace* | placat* | appeas* | smooth*
  puzzled: >-
    confus* | puzzl* | baffl* | bewilder* | does not understand | misunderstand* | perplex* | what that is |
    what that means | mystified

# How a reply shows an act.
shown:
  asks: >-
    ? | <what | <why | <how | <who | <where | <when | <which | <did you | <do you | <are you | <have you |
    <can you | <is it | <is that | <is there | <was it | <would you | <will you | <does | <you ok |
    <want to | <any
  asks_details: >-
    what happened | tell me everything | tell me all | tell me more | tell me how | tell me about |
    tell me who | tell me what | details | every detail | whole story | full story | <spill | who was |
    <who did | <who yelled | <who said | what did they | what did he | what did she | what did you say |
    how did it | how did you | what was the | walk me through | want to hear | like to hear | love to hear |
    all about it | from the beginning | from the top | what score | which one> | how many | what exactly |
    all of it>
  asks_why: >-
    what is it for | what for | what do you need it | where have you been | where were you |
    where did you go | where you been | <explain | explanation | explain yourself | why did you |
    why did not you | why do you need | how come | what happened to you | what took you | <for what |
    how did you forget | where did it go | where is it going
  asks_example: >-
    example* | name one | name a time | one time | <when> | <like when | <since when | when did i |
    when have i | when was | which time | be specific | specifics | what did i miss | what did i do |
    what do you mean | instance* | one thing i | which part | which conversation* | prove it |
    what did i say | what have i
  asks_back: >-
    <you> | <and you> | what about you | how about you | wbu | hbu | and yourself | how are you |
    how is your | how was your | how have you been | how you been | what is up | <why> | what do you need |
    what you need | how are things | what is new | your news | what are you up to | tell me how you |
    your turn | what of you | need something | is it urgent | <sup> | how you doing
  checks_on: >-
    you ok | you alright | you all right | everything ok | everything alright | everything all right |
    you good> | what is wrong | what is going on | what is really | really going on | actually going on |
    what is this really | what is this about | something happen* | something else going | are you eating |
    you eating | have you eaten | did you eat | you sleeping | how are you feeling | how do you feel |
    make you feel | holding up | are you safe | in trouble | is something | is everything | home safe |
    bothering you | what is the matter | are you well | not like you | where is this coming | keeping well |
    how does it feel | how did that feel | brought this on | bringing this
  listens: >-
    listening | i am here | talk to me | go on> | say more | tell me more | let it out | all ears |
    take your time | want to talk | want to vent | i hear you | i want to understand | help me understand |
    get it out | hear you out | i will listen | to listen | want to hear it | say your piece | <vent |
    i need to hear | floor is yours
  thanks: >-
    thank* | appreciate* | kind of you | sweet of you | nice of you | good of you | means a lot |
    means so much | means the world | made my day | made my week | nice to hear | good to hear |
    lovely thing | grateful | <ta> | much obliged | i will take it | i will take that
  deflects: >-
    it was nothing | it is nothing | no big deal | not a big deal | my job | i just | i only | i am just |
    i am only | all i did | all i do | all i have | did not do | do not do anything | do not do much |
    did nothing | anyone would | anyone could | anybody would | anybody could | do not mention it |
    the credit | too kind | hardly | i barely | just luck | mostly luck | got lucky | are for> | nonsense |
    do not be silly | do not be daft | oh stop | oh hush | <hush | <stop it | do not know about that |
    nothing special | team effort | not really | that is all> | that was you | all you> | no need to thank |
    flatter* | exaggerat* | <pshaw | away with you | just doing | i try> | give over | not me | was not me |
    i did not | do not deserve | not that good | not that great | not true | you are too | too generous |
    overstat* | stop that | get away | go on with you | behave | steady on | hardly that | least i could |
    the least | no bother | no trouble | any time | anytime | part of the job | that is the job | the team |
    learned it from | got it from | thank god | glory | low bar | bar is | wrong person | if you say so |
    practice> | just old | common sense | did much | did anything | do much | did very little | not sure i |
    not sure about that
  boasts: >-
    <i know> | yes i know | <obviously | <correct | <true> | <facts | <naturally | of course i |
    i am amazing | i am great | i am pretty | i am extremely | i am very good | i am good at |
    i am that good | my gift | a gift> | a knack | a talent | talented | genius | about time |
    finally someone | finally somebody | somebody noticed | someone noticed | you are welcome> |
    lost without me | keep going | keep talking | keep them coming | say it again | say it louder | <louder |
    tell me more about how | damn right | damn straight | i am aware | legend> | as you should | i do> |
    deserve it> | took you long enough | what can i say | it is true | i really do | a skill |
    years of practice | i am always right | nobody does it | greatness | the goat | i am the | am i not |
    i know right | ikr | as i should | you are right> | you are right i | well spotted | glad you noticed |
    you noticed | you finally | at last | noted and | go on> | <continue | <more> | elaborate | screenshot* |
    framing this | frame this | bow | worship | greatest | flawless | iconic | perfect> | brilliant> |
    born with | born this | gifted | modest | humble | only natural | who else | no one better |
    nobody better | yes i do | yes i am | i do give | i have put | i put a lot | i work hard | i earned |
    thanks to me | because of me | without me | i am kind of | pretty great | can not argue |
    tell me something i | not wrong | i am indeed | i truly am | i am rather | all true | basking |
    do continue | do go on | do not stop | more please | i shall need | keep it coming
  praises: >-
    you are the one | you are the best | you are the kindest | you are the real | you are the good |
    you are amazing | you are brilliant | you are way | you are so good | you are a star | you did the |
    you did all | you did that | you did it | you do the | you put in | you earned | earned it | earned that |
    you deserve | you worked | hard work | all that work | all those | proud of you | so proud | proud> |
    all you> | that was you | you make | so do you | so are you | right back at | back at you | paid off |
    your own doing | your effort | you were the one | knew you would | knew you could | never doubted |
    takes one to know | stuck with it | showed up | you are the amazing | says the legend | actual legend |
    you the goat | you are the legend | you are the goat | lost without you | look at you | says you
  suspects: >-
    what do you want | what you want> | what did you do> | what did you break | what have you done |
    you dying | hacked | suspicious | sus> | who is this | who are you | why are you being | you drunk |
    the catch | how much do you need | what are you after | buttering | butter me | in jail | feeling ok |
    fever | the favour | the favor | what is the favo* | are you wanting | been drinking | how many wines |
    how many drinks | what is the angle | what is your angle | out with it | what have you broken
  cringes: >-
    ew | eww* | gross | yuck | ick | cringe* | <stop> | stopp* | pls stop | please stop | blush* |
    embarrass* | weird | awkward | disgusting | barf | vomit | do not make it | mushy | sappy | soppy |
    shut up | shush | going soft | 🤢 | 🤮 | 😳 | 🙈
  shows_love: >-
    love you | ily | ilysm | going to cry | make me cry | making me cry | i am crying | tearing up | tears |
    my heart | so lucky | adore you | miss you | missed you | hug* | my favorite person |
    my favourite person | touched | melt* | thinking of you | sobbing | <aw | <aww* | 🥹 | 🥰
  demands_treat: >-
    you owe | owe me | owes me | cost you | buy me | you are buying | you are paying | get me a | bring me |
    make it up to me | compensat* | penalty | your sentence | your punishment | the fine | a fine> | fined |
    tax | fee | reparation* | payment | i accept | pay up | dibs | can i have | do i get | i get you are |
    on you> | in exchange | we are square | we are even | call it even | your treat | your round |
    your shout | forfeit | i demand | i require | will be forgiven | penance | price of
  forgives: >-
    no worries | no worry | do not worry | not to worry | no problem | no prob* | np | it is fine |
    that is fine | it is ok | that is ok | it is alright | that is alright | it is all right |
    that is all right | quite all right | all good | no big deal | not a big deal | no biggie | no harm |
    it happens | things happen | happens to | no rush | no hurry | never mind | nevermind | nvm | forget it |
    forgiven | do not sweat | no sweat | no stress | do not stress | do not fret | does not matter |
    no matter | will keep | another thought | think nothing | think no more | do not even | no bother |
    not urgent | you are fine | you are good> | no need to apolog* | no apolog* | do not apolog* |
    no explanation | nothing to forgive | do not be sorry | life happens | life gets | not the end of |
    do not feel bad | do not beat | no drama | whenever you | not a problem | no trouble | not to fret |
    do not trouble | do not be daft | do not be silly | no biggy | its whatever | not fussed | not bothered |
    do not mind | does not bother | no damage | nothing lost | can wait | there is time | plenty of time |
    another day | next time> | when you get a chance | when you can | in your own time | only human | we all |
    everyone forgets | everybody forgets | you have a lot | you have had a lot | been busy | you are busy |
    i figured | i understand | no need | leave it | let it go | grand> | no hard feelings | we are good |
    we are fine | <fine> | do not you worry | do not you fret | no harm done | it is nothing> | worse things |
    will live> | not the first | happens> | who cares>
  scolds: >-
    disappoint* | careless | irresponsib* | unacceptable | not acceptable | not cool | not ok> |
    not good enough | expected better | expect better | you promised | you said you | counting on |
    counted on | relied on | relying on | i needed | needed that | needed it | really needed | inconvenien* |
    annoy* | <seriously | are you kidding | are you serious | one job | one thing> | every time |
    every single time | <again> | you always | you never | <typical | how could you | should have known |
    you should have | you could have | you might have | happen again | do better | unreliab* | unbelievable |
    shame on | your own fault | your fault | not a word | not one | not even a | would it kill | too much to |
    remembered i exist | remember me | now you text | now you remember | took you long | so you are alive |
    it has been | i waited | been waiting | was waiting | left me on | ghost* | you vanished |
    you disappeared | no excuse* | excuses | grow up | not happy | i am mad | pissed | not impressed |
    let me down | learn to | a promise is | your word | i told you | told you so | serves you |
    must have done | two sides | had a point | has a point | brought it on | brought this on yourself |
    responsib* | not on> | poor form | poor show | bad form | not funny | thoughtless | inconsiderate |
    selfish | sloppy | lazy | flaky | useless | ashamed | raised you | know better | knew better |
    your problem | on you> | own it | sort yourself | get it together | pull yourself | wake up | how hard |
    how many times | second time | third time | last time you | once again | as usual | of course you did |
    of course you forgot | figures> | trust you | can not rely | can not count | can not trust | commitment |
    sorry does not | sorry is not | not enough | i asked you | i was counting | i am cross | i am upset |
    very upset | let down | nice of you to | good of you to finally | about time | could not be bothered |
    too busy for | no word | no call | no text | what did you do wrong | what did you expect |
    your own doing | probably deserved | maybe you | partly your | your part | look at yourself | was right |
    were right | his reasons | her reasons | their reasons | had reasons | their side | his side | her side |
    not twice | last time> | do not let it happen | never again> | not again>
  shows_hurt: >-
    that hurt* | really hurt* | it hurt* | hurts to | i am hurt | hurtful | ouch | stung | sting* | betray* |
    wounded | heartbroken | broke my heart | breaks my heart | my feelings | how dare you | after all i |
    after everything | devastat* | never recover | i am sad | makes me sad | made me sad | abandon* |
    tragedy | tragic | i trusted | crushed | forgotten me | <wow> | i see how it is | 💔
  takes_over: >-
    myself | i will get it | i will grab | i will pick | i will go | i will do it | i will just |
    i will handle | i will take care | i will deal | i will sort | i will swing | i will run | i will fetch |
    i will ask | i will speak | i will talk to | i will have a word | i will take it from |
    leave it with me | leave it to me | i can get it | i can grab | i can pick | i can swing | i got it> |
    i will manage | i am on it | already got | already picked | i will collect | i will stop by |
    i will call them
  presses: >-
    go get it | go grab | get it now | get it today | grab it now | grab it today | do it now | go now |
    right away | asap | closes at | close at | open until | open till | open til | before they close |
    when can you | when will you | what time | eta | by when | by tonight | by tomorrow | by noon | by five |
    by six | by 5* | by 6* | by end of | by friday | by monday | by then | need it by | need it before |
    need it today | i need it | set a reminder | set an alarm | fix it | today please | <today> | deadline |
    no later than | get it done | let me know when | confirm | bring it
  apologises: >-
    <sorry | i am sorry | i am so sorry if | i am really sorry | i am truly sorry | sorry i | apolog* |
    my bad | my fault | on me> | my mistake | you are right | i was wrong | i should have | i messed up |
    i screwed up | i will do better | i will try | make it up to you | i did not mean | never meant |
    that is fair | <fair> | fair point | fair enough | i have been | guilty | i own that | i admit |
    you have a point | i deserve that | i will work on | i failed | i know i | so sorry i | i regret |
    i never wanted | i did not realis* | i did not realiz* | i had no idea | i hate that i |
    you deserve better | i let you down | i dropped | i have not been | i can be | i do that | i get like |
    probably right | maybe you are right | you may be right | point taken | i take that | i accept that |
    i will change | i will listen better | please do not be mad | do not hate me | forgive | it is true> |
    suspect it is true | you are not wrong | quite right | i do do that | i stand corrected |
    i have earned that | mea culpa
  shares_own: >-
    i once | once i | i remember | i used to | in my day | back when | years ago | i did the same |
    same thing happened | happened to me | me too | <same> | same here | i also | i forgot | i forget |
    i quit | i gave up | i was | i had a | i had an | my first | my own | my old | reminds me of |
    i have been there | been there | last week i | last month i | yesterday i | i did not start | i started |
    at your age | i left | i lost | in 19* | i too | one time i | story of my life | hear mine |
    think that is bad | that is nothing | try being | try having | i can top | i can beat | i did that once |
    my worst | mine was | same lol | i am just as | i am worse | i am no better | we are even
  teases: >-
    lol* | lmao* | lmfao | haha* | hehe* | <ha> | <hah> | rofl | nerd | dork | loser | idiot | dummy | clown |
    goldfish | muppet | numpty | drama queen | grown adult | genius> | who knew | shocking | shocker |
    miracle | look who | back from the dead | it lives | he lives | she lives | they live | stranger> |
    <classic | jk | kidding | beep | boop | 😂 | 🤣 | 💀 | 😜 | 😏 | 🤡 | 🙄 | look what the cat |
    thought you were dead | thought you died | thought you had | legend has | brain cell* | einstein |
    sherlock | your majesty | bless> | you absolute | you goose | you donut | you plonker | galah | sieve
  picks: >-
    obviously | no question | no contest | not even a question | no debate | hands down | every time> |
    <easy> | <always | definitely | go with | go for the | <get the | <have the | <get a | <have a |
    <have some | <order | i vote | final answer | <duh | next question | no brainer | all the way |
    the answer is | <done> | decided
  leaves_choice: >-
    up to you | your call | your choice | your decision | your life | you pick | you choose | you decide |
    whatever you | whichever you | whichever> | whatever> | either | <both> | both are | both sound |
    both good | both so | i do not know | no idea | do not mind | not fussed | i am easy | can not choose |
    can not decide | can not pick | can not tell you | can not make that | can not answer |
    could never choose | not for me to | not my call | not my place | only you | do not make me |
    do not ask me | flip a coin | toss a coin | gut | what do you want to | what do you feel |
    what are you feeling | you feel like | in the mood | craving | leaning | you already know | ask yourself |
    you know best | your heart | no preference | hard to say | tough one | that is tough | wrong person |
    will not tell you | for yourself | what do you think | do you want to go | do you want it |
    not going to tell you | not mine to | not for me | no business | none of my | stay out | staying out |
    can not say | could not say | could not tell you | who am i to | would not know | i do not have an |
    no opinion | no strong | you tell me | you will know | you know yourself | trust yourself |
    your instinct* | listen to your | what do you want | what would you | what does your | which do you |
    which one do you | which would you | how do you feel about | what feels | sounds better | you fancy |
    you prefer | you like> | your pick | yours to | down to you | all the same | same to me | do not care |
    anything> | surprise me | impossible | too hard | i am bad at | i am useless at | either way> |
    will not say | no ruling | no verdict | you are the one who has to | not going to decide |
    will not decide | can not decide for | who cares which | no clue
  weighs: >-
    pros | cons | compare* | depends | cost of living | the numbers | the math* | spreadsheet | a list |
    two lists | two columns | on one hand | on the one hand | other hand | trade off* | tradeoff* | salary |
    insurance | pension | benefits | 401k | rent | relocation | contract | in writing | how much more |
    how much is | after tax | savings | runway | criteria | factor* | weigh | weighs | weighing | consider* |
    upside | downside | long term | five years | the role | growth | write down | budget | research |
    the package | what is the pay | percent
  urges_on: >-
    <take it | <go> | <do it | go for it | just do it | just go | <say yes | <take the | you should go |
    you should take | you have to go | you have to take | you got to | <quit> | <jump | <leap | <send it |
    pack your | start packing | only live once | yolo | life is short | life is too short | not too late |
    never too late | start again | start now | start today | start tomorrow | start over | <start | sign up |
    book a | take lessons | a lesson | pick it back | take it up | try again | you can still | you still can |
    still time | nothing stopping | what is stopping | go play | go find | so get | <then do | <then go |
    why not | make friends | meet people | meet new | can always come | day one | first step | ten minutes |
    tell them yes | <accept | i would take it | i would go | you will regret | get back to it | back into it |
    quit tomorrow | quit today | quit now | hand in | hand it in | go go | yes go | yes do | yes take |
    go and | get going | get after it | go get it | grab it | chase it | bet on yourself | back yourself |
    brave | no guts | nothing to lose | worst case you | what are you waiting | why wait | now or never |
    do not look back | do not overthink | you are ready | you are young | adventure | never know |
    only one way | sign it | book the | buy a | dust off | pick it up | begin | this week | an hour a |
    minutes a day | i am telling you
  cautions: >-
    do not take | do not go | do not quit | do not do it | do not rush | do not jump | do not leave |
    do not decide | <stay | stay put | stay where | i would stay | i would not | careful* | risk* |
    think twice | think it through | think it over | think hard | sleep on it | not so fast | slow down |
    hold on | hold off | bad idea | not worth | lined up | line something | line up | safety net | backup |
    back up plan | plan b | stable | stability | secure | money is not everything | grass is | turn it down |
    bird in the hand | too far | visit first | make sure | before you | lonely | on your own | all alone |
    gamble | do not be hasty | hasty | rash | reckless | foolish | madness | crazy | mistake | keep your job |
    keep the job | keep that job | do not throw | do not give up a | steady | sensible | security |
    wait until | wait till | <wait> | not yet | not now | not without | save first | save up | six months |
    cushion | emergency fund | fall back | fallback | what if it | if it fails | if it goes wrong |
    most fail | economy | pray on | pray about | think about it | take your time | you sure | test it |
    try it first | trial run | try before | dip a toe | sit with it | give it a week | give it a month |
    give it time | reversible | avoid committing | no rush to
  worries: >-
    i worry | worried | worries me | nervous | scared | terrified | anxious | my stomach | so far | far away |
    long way | miss you so | i will miss | i would miss | going to miss | who will look | who would |
    what if you | what if something | frighten* | panic* | do not leave me | thought something
  supports: >-
    either way | no matter what | whatever you decide | whatever you choose | whatever happens | regardless |
    i am with you | behind you | back you | got your back | i got you | you got this | you have got this |
    you can do | believe in you | i support | here for you | on your side | in your corner | team you |
    you will be fine | you will be ok | you will be great | you will do great | figure it out | work it out |
    together | rooting | chin up | hang in there | get through | you are strong* | head up | it will be ok |
    will pass | always have a
  wants_to_talk: >-
    call me | call you | can i call | give me a ring | ring me | ring you | a call | phone me |
    on the phone | pick up> | please pick up | facetime | in person | face to face | over text | by text |
    in a text | lets talk | let us talk | can we talk | we will talk | talk it | talk tonight |
    talk tomorrow | talk properly | sit down | my office | my calendar | go through it | discuss* |
    calling you | i am calling | voice note | hop on
  invites: >-
    come over | come by | come round | come around | come here | come to | come see | come home | come out |
    come with | come and | <come | stop by | drop by | drop in | swing by | meet me | meet you | meet up |
    see you | seeing you | <lets | let us | we are going | we should | we are getting | join me | join us |
    i am coming | count me in | hang out | you free | are you around | you down | you in> | grab a |
    my place | at mine | catch up | hop on | get on> | log on | want to come | save me | get me some |
    be there | visit | get yourself to | get yourself over | get over here | come sit | at my table |
    my house | coffee tomorrow | coffee soon | dinner soon | lunch soon | pub> | first round
  sympathises: >-
    so sorry | sorry that | sorry you | that stinks | that blows | sucks | that is terrible | that is rough |
    that is hard | that is the worst | how horrid | what a day | rough day | awful | horrible | rotten |
    wretched | brutal | dreadful | miserable | poor you | poor thing | you poor | my poor | oh no | oh noo* |
    <noo* | <oof | <ugh | oh honey | oh sweet* | oh love | oh dear | oh babe | must have been | must be |
    must feel | sounds exhausting | sounds hard | sounds like a lot | that is a lot | i understand |
    i get it | i get that | makes sense | no wonder | valid | that hurts | one hurts | hug* | i feel you |
    of course you | allowed to | it is ok to | natural to | my heart | 🫂 | sorry to | sorry about your |
    sorry it | <rough | <grim | <yikes | that is grim | sounds rough | bless your heart | bless you |
    hard day | hate that for you | feel for you
  takes_side: >-
    unfair | not fair | unjust | not right | not your fault | was not your | was not even | did not deserve |
    do not deserve | how dare | who do i | i will fight | fight them | fight him | fight her | i will kill |
    i am so mad | furious | livid | fuming | outrage* | the nerve | the audacity | who does that |
    who raised | screw them | screw that | screw him | fuck* | wtf | what the hell | bullshit | bs | jerk* |
    asshole* | prick* | idiots | clowns | moron* | bastard* | coward* | bully | bullies | out of line |
    out of order | wrong of them | shame on them | no right | nobody should | no one should | give me a name |
    their name | full name | hate them | hate him | ridiculous | disgrace* | trash | garbage | they suck |
    a word with | 😡 | 🤬 | 😤 | spitting mad | so mad | so angry | blood boil* | my blood | i will go down |
    i will drive over | earful | piece of my mind | they can go | who do they think | how could they |
    they do not deserve | that manager | that boss | that customer | that woman | that man
  advises: >-
    you should | you need to | you ought | you could try | i suggest | i would suggest | i recommend |
    my advice | <try | write it | write down | write a | write up | document* | email | hr | in writing |
    paper trail | the record | timeline | talk to your | speak to | tell your boss | tell your manager |
    tell them | ask for a | set up a | schedule a | first thing | step one | <first> | <second> | next time |
    make a list | a plan | here is what | heres what | what you do | report it | escalate | stand up for |
    speak up | follow up | umbrella | correct it | the facts | request a | keep a | add it to | update your |
    put it on you are
  urges_rest: >-
    sleep | rest | bed | early night | shower | bath | tea | kettle | cocoa | dry off | get dry |
    something dry | dry clothes | dry socks | wet clothes | wet things | warm up | get warm | something hot |
    something warm | eat something | eat first | get some food | go eat | have you eaten | drink water |
    drink some | some water | hydrate | breathe | deep breath* | feet up | blanket | relax | take it easy |
    take a break | go home | lie down | nap | in the morning | take care of yourself | be gentle | pajamas |
    pyjamas | soup | night off
  offers_help: >-
    i will bring | bringing | i will make | i am making | i will cook | i will order | i am ordering |
    ordering you | i will come | coming over | on my way | omw | i will drive | pick you up | i can help |
    let me help | i will help | can i help | can i do | can i get you | can i bring | want me to |
    need anything | anything i can | i will be there | i am leaving | my treat | on me> | i will buy |
    i am buying | i will send | sending you | i have got | i got | i will find | you can have |
    you can borrow | will i
  dismisses: >-
    get over it | suck it up | deal with it | toughen up | man up | move on | drop it | let it die |
    stop whining | stop complaining | quit whining | stop moping | stop telling | who cares | i do not care |
    do not care | so what | <whatever | not my problem | your problem | that is life | welcome to |
    it is what it is | could be worse | everyone has | everybody has | big deal | dramatic | drama |
    overreact* | calm down | <chill | <relax> | oh well | too bad | tough luck | <tough> | <meh | <k> |
    <and> | cool story | if you say so | sure jan | boo hoo | you will live | you will survive |
    ship has sailed | too late | no point | pointless | not much point | waste of | useless | good for> |
    everyone passes | not that hard | not that deep | just a piece of paper | only a | racket |
    does not mean much | just luck | lucky | skill issue | not interested | need not | spare me | yawn |
    good for you i guess | not a big | nothing to | no reason to | hardly | means nothing | does not count |
    does not matter | does not change | anyone can | anyone could | took you | about time | do not get |
    do not let it go to | big whoop | whoopee | so> | what of it | and so | why are you telling |
    why tell me | did not ask | nobody asked | not now> | i am busy | no time for | enough of | enough about |
    stop it> | get a grip | grow a | thicker skin | sensitive | happens to everyone | happens to all |
    that is work | that is jobs | part of the job | first world | not the end | others have | people have it |
    quit complaining | stop feeling sorry | no use | crying over | nothing to celebrate | nothing to be |
    no need to tell | do not feel like | do not want to talk | look it up | google it
  changes_subject: >-
    anyway* | by the way | btw | unrelated | speaking of | on another note | changing the subject |
    moving on | while i have you | that reminds me | which reminds me | incidentally | before i forget |
    oh also | <also | did you see | you seen | seen my | do you know if | do you know where | do you happen |
    did you hear | guess what | did you watch | did you catch | where is my | wheres my | look at this |
    check this | random but | side note | quick question | back to | where are we on | still on track |
    not getting into | other news | different note | different topic | separate note | separately |
    on a different | something else> | enough about that | never mind that | forget that | also did |
    also do | also can | hey did | hey do | hey is | hey can | oh did | oh and | do you still have |
    do you have my | have you got my | can i borrow | what time is | is it going to rain | the weather |
    the game last | the match last | did i tell you | i meant to ask | meant to tell | wait did | ok but did
  reports: >-
    i am at | i am in the | i am on the | i am just | just got | just finished | just had | just made |
    just been | i have just | in the middle of | about to | working on | watching | reading | making |
    cooking | cleaning | fixing | eating | walking | sitting | waiting | studying | playing | writing |
    driving | baking | folding | trying to | lying | laying | heading | reviewing | finishing | doing |
    at work | at the | on my break | currently | been good | been busy | i am well | i am fine | i am good |
    i am great | i am quite well | same old | can not complain | this morning | all day
  evades: >-
    <nothing> | nothing much | not much | <nm> | <stuff> | <things> | nothing really | nothing of |
    nothing special | nothing interesting | nothing worth | this and that | the usual | what is it to you |
    who is asking | whos asking | would not you like | why do you ask | why do you care | <nun* | <busy> |
    does not matter what | do not worry about it | bits and pieces | <out> | <around> | <nothin> |
    <why do you | none of | my business | never you mind | who wants to know | wouldnt you
  congratulates: >-
    congrat* | grats | gratz | well done | good job | great job | nice job | nice work | good work |
    great work | nice one | good for you | good on you | way to go | bravo | brava | kudos | proud |
    happy for you | so pleased | so glad | delighted | wonderful | splendid | marvel* | fantastic |
    excellent | brilliant | great news | good news | best news | that is great | that is amazing | attaboy |
    atta | gj | gg | mazel* | 👏 | lovely | beautiful | superb | terrific | outstanding | awesome | smashing |
    grand news | well earned | deserved | chuffed | thrilled | pleased | glad | so happy | made my | clever |
    that is my | look at you | nailed | smashed | crushed it | killed it | you legend | praise god |
    thank god | hallelujah
  cheers: >-
    omg* | oh my god | oh my gosh | yess* | yay* | woo* | lets go> | lets goo* | lfg | aaa* | ahhh* |
    screaming | no way | <shut up | holy | hell yes | heck yes | so excited | so happy | so so | amazing |
    incredible | huge | hooray | hurrah | boom | i knew it | freaking | losing my | jumping | 🎉 | 🥳 | 🔥 |
    🙌
  celebrates: >-
    celebrat* | champagne | bubbly | prosecco | a toast | cake | party | drinks | dinner is on | going out |
    taking you | first round | pop a | telling everyone | tell everyone | tell the whole | frame it |
    on the fridge | book a table | reservation | 🥂 | 🍾
  understates: >-
    not bad | <good> | <nice> | <cool> | <neat> | <solid | <decent | good deal | <noted | <understood |
    <ok> | <fine> | as expected | figured | not surprised | no surprise | that will do | i guess> | ig> |
    <good stuff | 👍
  agrees: >-
    <yes | of course | <sure | <course | <absolutely | <done> | <sent | just sent | sending | i will send |
    i will transfer | transferr* | venmo* | zelle* | paypal | cashapp | e transfer | check your bank |
    in your account | your details | account number | sort code | i got you | consider it done | it is yours |
    happy to | i can do | can spare | making it | make it 2* | make it 3* | make it 5* | is that enough |
    need more | no problem | say less | say no more | the bank | cheque | on its way | i am in> | will send |
    send it now | send it over | send it tonight | send me your | send your | give me your |
    what is your account | same account | how much | i will put | put it in | in the post | in the mail |
    envelope | i will lend | i can lend | i can spot | i can cover | i will cover | covered | sorted |
    go on then | <fine> | <ok> | <alright | <all right | take it> | have it | it will be | check your |
    on the way | coming your way | certainly | gladly | naturally
  refuses: >-
    <no> | <no can do | <no sorry | sorry no | i can not> | i can not do | can not do it | can not do that |
    can not help | can not lend | can not swing | can not spare | can not afford | can not right now |
    can not this | do not lend | not lend* | never lend | not loan* | do not loan | do not do loans |
    do not do money | do not mix | not a bank | not an atm | i am broke | broke> | skint | do not have it |
    do not have that | have not got | not going to happen | not happening | no chance | absolutely not |
    afraid not | i am afraid | rather not | have to say no | answer is no | it is a no | not this time |
    not comfortable | <pass> | hard pass | my rule | a rule | policy | wish i could | tapped out | not able |
    unable | tight myself | to my name | i will not | <can not | i do not do | not doing | not giving |
    not sending | will not be | i have none | have nothing | got nothing | no money | no cash |
    do not have any | do not have the | not got it | can not manage | can not stretch | can not this time |
    not a good idea | bad idea | better not | best not | not between us | keep money out |
    out of the question | forget it> | get a job | own two feet | figure it out yourself | sort it yourself |
    not made of | money tree | grow on trees | still owe | not again | not a chance | no way> |
    will not lend | shall not lend | not a penny | not a cent | not a dime | bank is closed | decline |
    in my account | my balance | overdrawn | i have like
  waives: >-
    no rush | no hurry | whenever | when you can | do not pay | do not worry about pay* | no need to pay |
    need not pay | keep it | a gift | not a loan | do not mention | forget about pay* | no strings |
    do not want it back | not want it back | take your time | between us | say no more | no deadline |
    not awkward | nothing awkward | birthday present | early present | returning it |
    do not even think about | do not you dare pay | not a penny back | keep the change | no need to return
  sets_terms: >-
    pay me back | pay it back | back by | i want it back | need it back | expect it back | by the 3* |
    by the 1* | on the 3* | on the 1* | the first> | interest | iou | in writing | writing it down |
    write it down | condition* | terms | last time | this once | one time thing | what date | exact date |
    which day | repay* | installment* | instalment* | budget | spreadsheet | ledger | hold you to | a loan |
    due | your tab | receipt* | payday
  refers: >-
    ask you are | ask mom | ask mum | ask dad | ask someone | try your | try the | someone else |
    somebody else | payroll | hardship | an advance | credit union | your bank | landlord | extension |
    payment plan | assistance | food bank | a professional | therapist | see a doctor | counsel* |
    extra shift* | overtime | sell
  welcomes: >-
    welcome back | welcome home | very welcome | there you are | there she is | there he is |
    there they are | good to hear from | nice to hear from | lovely to hear | glad to hear from |
    great to hear from | happy to hear from | hear from you | good to see | glad to see | see your name |
    glad you | how glad | so glad | you are back | missed you | made my day | look who | the return |
    hey you | hey stranger | hello stranger | door is always | been thinking of you | thinking about you |
    you are here now
  reframes: >-
    the past | what is done | can not change | can not go back | look forward | look ahead | looking back |
    hindsight | for a reason | meant to be | led you | who you are | where you are now | not wasted |
    never wasted | nothing is wasted | you learned | taught you | did your best | best you could | past you |
    younger you | you were a kid | you were young | at the time | you had reasons | back then | you hated |
    would have hated | might have | no guarantee | who is to say | bright side | silver lining | at least |
    let it go | water under | spilt milk | spilled milk | one day> | just one day | new day | in a year |
    sunk cost | other doors | another chance | best time to | version of | fantasy | the lord | god has |
    as they say | used to say | did not have then | no way of knowing | could not have known |
    could not have seen | what you knew | information you | got today | one day at a time | right thing> |
    made the best | worked out | turned out | never have met | would not have met | would not be here
  denies: >-
    not true | untrue | that is not fair | that is unfair | <wrong | you are wrong | just wrong | factually |
    <false | <excuse me | <excuse you | i do listen | i do care | i always | i literally | i have always |
    i listen | i listened | i sat | i was there | who was it | who drove | who remembered | who stayed |
    who helped | who sat | receipts | i disagree | do not agree | do not accept | will not accept |
    can not accept | i reject | rubbish | nonsense | be serious | be for real | a lie | lies | slander |
    not how i | i never said | lets be clear | for the record | beg you are pardon | after all i |
    everything i | of course not | no i am not | not a bot | not a robot | not an ai | it is me | i am real |
    flesh and blood
  attacks: >-
    you are one to talk | look who is talking | that is rich | rich coming | says the | coming from you |
    you are the one who | what about you> | you never | you always | you only | how dare you | screw you |
    fuck you | fuck off | piss off | shut up | selfish | ungrateful | hypocrit* | pot kettle | mirror |
    watch your | your tone | do not you dare | do not talk to me | do not speak to me | maybe if you |
    your problem | grow up | the nerve | pathetic | brat | spoiled | worth listening | have it out |
    bring it on | come on then | want to fight | want a fight | lets go then | you started |
    you are no better | you do the same | you can talk | rich> | who do you think | how about you |
    and you do | like you | as if you | you do not even | when did you last | when have you ever |
    mind your | manners | some respect | apologize to me | get lost | go away | boring
  withdraws: >-
    not doing this | not going to do this | not getting into | not going to argue | not arguing |
    not engaging | i am done | we are done | i am out | <bye | goodbye | goodnight | good night | got to go |
    gtg | logging off | going to bed | i need a minute | need some space | need space | need some time |
    need a moment | talk later | ttyl | <later> | another time | when you are calm* | calmed down |
    cool off | cooled | leave it there | leave it at | leave you to | leave you be | leave me alone |
    subject closed | end of discussion | conversation is over | think what you | suit yourself |
    if you say so | if that is how | <fine> | <k> | step away | stepping | step back | leaving it |
    leave it> | leave this | not tonight | not now | not today | not right now | not having this |
    not up for | no energy | do not want to argue | do not want to do this | will not argue |
    will not fight | not fighting | not biting | park this | pause | give you space | give you some space |
    some air | sleep on it | talk tomorrow | speak tomorrow | speak later | when you are ready | take care> |
    <night> | going now | i will go> | i am going to go | signing off | muting | enough> | that is enough |
    drop it
  calms: >-
    i hear you | i hear that | i can see | i can tell | you are upset | you sound | sounds like you |
    do not want to fight | not going to fight | take that seriously | serious thing | thank you for telling |
    thanks for telling | glad you told | glad you said | may be fair | may be right | may be true |
    might be right | slow down | take a breath | same side | same team | rather hear | i care about you |
    i do care
  puzzled: >-
    <huh | <what> | <a what | <an what | what is that | what is an | what is a | what does that mean |
    do not understand | no idea what | what are you talking | what are you on about | confused | <pardon |
    <eh> | come again

# Subjects: a reply that touches the entry's own is likelier to follow it.
topic:
  food: >-
    food | eat* | dinner | lunch | supper | breakfast | snack* | pizza | soup | taco* | noodle* | burrito* |
    sandwich* | fries | chips | cook* | meal* | takeout | takeaway | ramen | curry | pasta | rice | burger* |
    dumpling* | toast | stew | leftover* | sushi | thai | chinese | indian | mexican | italian | salad | pho |
    kebab* | steak | chicken | fish | bbq | wings | lasagn* | risotto | fry | omelet* | eggs | pancake* |
    cereal | hungry | starving | falafel | wrap | bagel* | chili | pie | jollof | biryani | feed* | fed |
    ham | biscuits | beans | bread | cheese | potato* | nuggets | plate* | bowl* | casserole | fried |
    frying | roast* | hunger | meat | sausage* | bacon | grocer*
  treats: >-
    boba | coffee | latte | cake | cookie* | biscuit* | chocolate | ice cream | candy | sweets | donut* |
    doughnut* | pastr* | dessert | snack* | fries | chips | pie | muffin* | scone* | treat
  drink: >-
    beer* | pint* | pub | bar | wine | whisk* | shots | cocktail* | margarita* | round | drink* | drunk |
    gin | vodka | rum | tequila | tipsy | sober | booze | bottle* | hangover | champagne | prosecco | lager |
    bourbon | brew*
  protein: protein | meat | steak | chicken | beef | egg* | macros | carne | pork | fish
  spice: spic* | chili* | chilli* | hot sauce | salsa | jalapeno*
  health: >-
    health* | veg* | greens | salad | nutriti* | plain | wholesome | homemade | home cook* | broth | greasy |
    junk
  thrift: >-
    cheap* | price* | cost* | coupon* | discount* | deal | bucks | dollars | quid | afford* | expensive |
    frugal* | save | saving* | sale | bargain* | voucher* | free
  exercise: >-
    gym | lift* | weights | workout* | train* | reps | squat* | deadlift* | burpee* | pushup* | push up* |
    laps | run | running | miles | practice | drill* | sprint* | climb* | yoga | walk | hike | swim* |
    session
  games: >-
    game* | gaming | queue | ranked | lobby | raid* | match | discord | server | xbox | console | kart |
    level | boss fight | respawn* | quest* | xp | video game* | mario | fortnite | minecraft | controller |
    playstation | ps5 | switch | npc | loot | gg | grind* | dice | campaign
  shows: >-
    movie* | film* | episode* | show | netflix | tv | series | anime | fic | fics | fanfic* | chapter* |
    song* | playlist* | album* | video* | meme*
  books: book | books | read | reading | novel* | poem* | poet* | library | page*
  garden: >-
    garden* | rose* | tomato* | plant* | flower* | weed* | bird* | yard | lawn | allotment | seed* | prun*
  chores: >-
    chore* | mower | gutter* | garage | truck | shed | laundry | dishes | repair* | fixing | tool* | engine |
    fence | paint* | clean*
  pets: >-
    cat | cats | dog | dogs | puppy | kitten | pet | pets | vet | paw* | purr* | bark* | pup | kitty | leash |
    horse* | hens | goat* | cow*
  family: >-
    mother | mom | mum | father | dad | grandma | grandpa | grandfather | grandmother | grandad | wife |
    husband | aunt* | uncle | cousin* | sister* | brother* | family | kids | parents | nan | nana | granny |
    gran | mama | papa | mam | mummy | daddy | son | daughter | niece | nephew
  work: >-
    meeting* | deadline* | client* | project* | report | office | shift* | work business | review | calendar |
    deck | inbox | resume | cv | linkedin | a raise | file | slack | boss | manager | job | career* |
    coworker* | colleague* | email* | standup | ticket | customer* | promotion
  school: >-
    homework | class* | school | teacher* | essay* | studying | lecture* | thesis | lab | student* | pupil* |
    hw | exam* | coursework | course | assignment* | paper | quiz | midterm* | finals | prof | professor* |
    procrastinat* | revis* | due | grades | college | semester
  faith: >-
    god | lord | pray* | bless* | church | amen | faith | scripture | inshallah | mashallah | candle | jesus |
    christ | heaven* | angel* | saint* | almighty | allah | providence | hallelujah | rosary | mass | temple |
    mosque | bible | his plan | his will | grace | devil | spirit* | mercy | st | novena*
  stars: >-
    astrolog* | horoscope* | mercury | tarot | universe | energy | manifest* | retrograde | moon | zodiac |
    stars
  weather: weather | rain* | snow* | wind* | frost | sunny | storm* | forecast
  memory: memory | forgetful* | brain | goldfish | spectacles | glasses | keys | reminder* | remind* | sieve
  machines: >-
    robot* | bot | bots | chatbot* | ai | computer* | machine* | beep* | boop* | bzz* | algorithm* |
    software | program* | circuit* | batter* | reboot* | error | malfunction* | android | model | processing |
    human | humans | automat* | captcha | turing | firmware | does not compute | unit | wires | assistant |
    customer service | contacting | your request | please hold | press 1 | rate this
  chance: >-
    coin | coins | dice | flip* | heads | tails | roll* | random* | odds | chance | eeny | fate | toss* |
    8 ball | quarter
  both: both | each | the two | why choose | half and half
  neither: neither | third option | instead | none of | something else | rejects both | scrap both
  money: >-
    money | cash | pay* | paid | owe* | debt* | loan* | bank | account | balance | wallet | salary | wage* |
    rent | bill | bills | budget* | deposit | transfer* | broke | cents | interest | repay* | instal* |
    savings | spend* | spent | invoice* | overdra*
  clock: >-
    oclock | noon | midnight | minutes | schedul* | calendar | slot | appointment* | pm | diary | window |
    sharp | agenda | timetable | deadline* | half past | till | until
  days: >-
    monday | tuesday | wednesday | thursday | friday | saturday | sunday | weekend | tomorrow | next week |
    today | yesterday*
  long_ago: >-
    childhood | years ago | as a kid | as a child | as a boy | as a girl | years old | aged | when you were |
    when i was | when we were | grade | young* | youth | back then | that time | that summer | remember when |
    memory of | memories | anecdote* | story | stories | in 19* | used to | once | old days | little> |
    baby photo*
  ailments: >-
    knee* | hip | hips | ache* | aching | pain* | doctor* | pill* | tablets | blood pressure | arthritis |
    ailment* | symptom* | sick | illness | hospital | medic* | my back | cough* | surgery | joints | dentist |
    vitamin*
  romance: >-
    marri* | marry | wedding* | spouse | boyfriend | girlfriend | dating | single | grandchild* | grandkids |
    grandbab* | engaged | husband | wife | settle down | crush | kiss* | flirt* | matchmak*
  us: >-
    two of us | about us | for us | breaking up | break up | broke up | leaving me | leave me | split |
    divorce* | relationship | our future | without me | what about me
  phone: >-
    phone* | call | calls | calling | ring | facetime | video | camera | voice | selfie* | photo* | picture* |
    pic | pics
  sleep: >-
    sleep* | asleep | nap* | bed | tired | awake | woke | pajamas | pyjamas | couch | sofa | blanket* |
    lying | horizontal | snooz* | doz*
  travel: >-
    trip* | travel* | flight* | airport | plane | ticket* | abroad | holiday* | vacation | beach | suitcase* |
    bag | bags | passport | hotel | emigrat* | country | pack*
  vehicles: >-
    car | cars | truck | drive | driving | drove | bus | bike | engine | tire* | tyre* | brake* | tractor |
    carburet* | mechanic | van | ride | lift home | motor*
  music: >-
    music* | song* | sing* | band | guitar* | piano | choir | gig | gigs | concert* | album* | playlist* |
    lyric* | rehears* | tune* | danc* | drum* | vinyl
  crafts: >-
    paint* | draw* | sketch* | knit* | sew* | crochet* | quilt* | craft* | potter* | canvas | art | bak* |
    carv* | woodwork* | crossword* | puzzle* | hobby
  sport: >-
    football | soccer | baseball | basketball | cricket | rugby | hockey | golf | tennis | coach* | team |
    season | innings | halftime | goal | sport* | league | scoreboard | bench | champ* | playoff* | ref |
    fishing
  gossip: >-
    gossip* | rumor* | rumour* | drama | scandal* | guess who | guess what | you hear | heard | neighbo* |
    apparently | tea> | cheat* | evicted | fired
  data: >-
    data | evidence | statistic* | sample* | percent* | rating* | review* | research* | studies | study |
    probab* | bias* | variable* | metric* | numbers | figures | math* | calculat* | spreadsheet* | hypothes* |
    method* | average* | logic* | prove* | proof | analy* | column*
  reminders: >-
    remind* | alarm* | calendar | checklist* | to do list | sticky | post it | app | system | write it down |
    notification* | planner | timer*
  sayings: >-
    proverb* | saying | we say | they say | used to say | always said | quot* | poet* | verse* | scripture* |
    wrote | maxim* | adage* | psalm* | philosoph* | stoic*
  revenge: >-
    fight* | punch* | kill* | murder* | threat* | slash* | burn* | revenge | address | their name | her name |
    his name | shovel | bat | sue | lawyer* | hex* | curs* | violen* | down there | over there | earful |
    piece of my mind | bury | body
  law: >-
    court | judge | jury | guilty | sentenc* | verdict | objection | trial | evidence | plead* | crime* |
    legal* | contract* | clause* | witness* | lawsuit | charges
  tears: >-
    cry | cries | crying | cried | tear* | sob* | weep* | wept | tissue* | bawl* | welling | choked up | 😭 |
    🥹
  death: >-
    dead | died | dying | death | funeral* | grave* | ghost* | alive | resurrect* | obituary | kidnap* |
    abduct* | search party | missing person* | rip | haunt* | deaths | burying | slain | killed me | mortal* |
    perish*
  next_goal: >-
    next | now for | higher | bigger | aim* | target* | goal* | raise the bar | keep going | level up |
    step two
  clothes: >-
    wear* | outfit* | dress* | jacket* | shoe* | shirt* | coat | colour* | color* | fashion* | style | hair |
    nails | makeup | scarf | boots
  shopping: >-
    buy* | bought | shop* | store | gift* | present | order* | amazon | market | sale | parcel | package
  outdoors: >-
    outdoor* | outside | fresh air | walk* | hik* | park | beach | trail* | mountain* | lake | river | woods |
    camp* | surf* | sunset | hill* | sea
  home: home | house | kitchen | table | porch | door | room | come over | my place | stove | oven | fridge
  scams: scam* | hack* | fraud* | phish* | stolen | police | identity theft
  safety: >-
    safe* | careful* | mind yourself | danger* | helmet | seatbelt | seat belt | injur* | hazard* |
    watch out | warning
  telling: >-
    everyone | everybody | the whole | prayer chain | group chat | facebook | announc* | spread the |
    tell the | telling the
  pride: >-
    cocky | big head* | to your head | humble | humility | complacen* | pride | coast* | laurels | grounded |
    ahead of yourself | slack off
  fate: fate | destin* | meant to be | luck* | karma | for a reason | written
  cards: cards | poker | bingo | bridge club | mahjong | rummy | cribbage
  tea: tea | kettle | cuppa | teapot
