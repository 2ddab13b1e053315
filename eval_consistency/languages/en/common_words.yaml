# The lists are the project's own, from general knowledge. population.json gives rates for these words alone,
# so it holds no name or topic from the messages that it was fitted on.

# Everyday words, folded, with the spellings that people give them.
common: >-
  i you the to a it and is that in my so me for of i'm u on do have but what we be just not are was no like
  at it's can if this with your don't ok yeah go get will know now good up all how there one out lol oh he
  yes then too about time haha think or when they she going see got want okay come did as really today back
  that's need home here i'll well some still from am love work thanks hey why her day can't also an where
  sure tomorrow him them right much sorry had been would more were by later hi let make night please after
  tell has off call take say us way only very who didn't any said could wait should soon because gonna
  something feel nice next last morning over new people ur r even first thing look done though his already
  maybe again fine great bit i've you're thank yet than never week before cool give tonight try better bad
  meet doing other around find sleep our eat send lot down getting man ask help things long hope probably
  thought these those which their into late guys happy always actually free coming ya anything yea told went
  stuff school does little leave mean same keep fun house ah hmm phone wanna class hahaha omg idk dont im
  cant thats didnt ill ive its many use while guess early pretty might dinner lunch being start two put
  check text talk everything nothing someone ready best life made year days money place food bring buy watch
  play until since most both else away every enough old wow yep yup nah alright k n ha hehe lmao btw cuz
  cause pls plz thx gotta kinda dude bro babe baby dear friend friends mom dad he's she's we're they're
  there's what's let's i'd won't doesn't isn't wasn't haven't we'll you'll looks sounds saw left came sent
  having looking trying working thinking talking waiting miss wish remember forgot understand believe care
  stay stop finish pick pay read show live run hear seen found bed car room game job weekend hour hours
  minutes mins pm friday saturday sunday monday yesterday afternoon evening ago ever once anyway anyone
  everyone myself mine yours big hard real true wrong funny tired busy quite such few another own through
  without each kind part idea problem number name message email meeting plan party movie book shit damn fuck
  god hell hello bye welcome awesome amazing cute sweet glad sad crazy weird literally totally definitely
  honestly exactly almost either instead outside together whatever must may able seems feeling used says
  makes wanted took gone goes needs likes worry mind end change open head half whole least less far lots
  times years family girl guy kids birthday luck course point reason question answer water coffee drink
  drive walk bus train shop office aww ugh um uh huh eh yo ooh yay oops hm nope tho rn tbh ikr wtf gn xx x b
  c d y yr kk okie okok oki okey yah yeh yess yesss naw noo nooo hahahaha lmaoo lmaooo lmfao hah hee rofl ty
  thanx thks tks tysm cheers cos coz bc tmr tmrw tml tmw tonite wat wht wut heyy hiya ohh ahh prob probs
  prolly rly def defo smth sth ppl sry soz w wif den gud abt mate bruh wont doesnt isnt wasnt arent havent
  couldnt wouldnt shouldnt whats theres hes shes youre theyre youll youve
# Words that say more about the writer than about the topic.
particles: >-
  haha hahaha hahahaha hehe hee lol lmao lmaoo omg oh ah hmm hey yo eh huh wow nah nope yep yup yea ya kk
  okie tho btw idk tbh dude bro bruh mate babe dear lah la leh lor liao meh sia yaar da innit cheers xx
# Words that some people type without their apostrophe, and that are then no other word.
contractions: >-
  i'm i've don't can't won't didn't doesn't isn't wasn't aren't haven't couldn't wouldn't shouldn't that's
  what's there's he's she's you're they're you'll you've
