# What can happen in any career.
routines:
  growing_up:
    text:
      - You grow up, and give up swimming. On still nights you can hear the breath going round in you like a mouse in a wall.
      - if: actor.boon.magical_aptitude
        text: Something else came up with you. Puddles shiver when you pass, and you take care to pass them quickly.
      - if: actor.boon.early_start
        text: At fourteen you decide that if it is only on loan, you had better not wait to be tall.
      - if: actor.boon.title
        text: Two cousins die of the same oyster, and you are a {actor.title}. It comes with a ring, a pew and a quantity of marsh.
      - if: actor.boon.officer
        text: Your mother sells the water meadows and buys you a position over people who know what they are doing.
      - if: actor.boon.second_career
        text: A woman at the fair looks at your palm and charges you twice. There are two lives on it, she says.
    branch:
      - if: surety == 'finger'
        text: You learn to tie knots with nine fingers.
        gain: {dexterity: -1}

  the_bellfounder:
    text: |
      You winter in a town where the bellfounder, Maren Tuck, tests each bell by putting her forehead against it. One
      evening she does the same to your chest. "That's not yours," she says. "Well, the house isn't mine either. There's
      room in it, if you can be here half the year."
    choices:
      marry:
        label: Be there half the year
        text: It is nearer five months, and she keeps count. You sleep better than you have since you were nine. Others get the posts that you are not there to ask for.
        set: {wed: true}
        add: {tales: 1}
        sway: {achievement: 1, promotion: -2}
      move_on:
        label: Tell her you may be sent for any day
        text: '"So may anyone," she says, and goes back to the furnace. You work very hard that year.'
        sway: {promotion: 1}

  a_visit:
    text:
      - if: surety == 'brother'
        text: Wick finds you. He is a large, slow, happy man who keeps bees, and he has walked nine days to bring you a comb. "Funny thing," he says. "Eels follow me. Along the ditches, like. Why would that be?"
      - if: surety == 'mill'
        text: The miller's wife from Sallow finds you. The wheel has begun to turn backwards on the day you fell in, every year, and they have had three priests to it. "You were there," she says. "Did you see anything?"
      - if: surety == 'finger'
        text: Your brother Wick finds you, with a jar of honey and a message. A finger has been seen in the weir pool, beckoning, and your mother thinks she knows it. "She says, is there anything you want to tell us?"
    choices:
      confess:
        label: Tell the whole story
        text: It is heard in silence. "Nine years old," is the answer, at last. "He should be ashamed. You send word when it's time, and we'll be on the bank." You go home to repeat it to the rest, and lose a season.
        set: {forgiven: true}
        sway: {promotion: -1}
      lie:
        label: Say that you have no idea
        text: You are believed at once, which is the worst of it. It gets easier with practice.
        gain: deceit

  the_daughter:
    text: |
      Your daughter is six, and has Maren's forehead. She wants to learn to swim. All the other children can, and she
      has prepared a list of them.
    choices:
      teach:
        label: Get into the river and teach her
        text: You stand waist deep all summer with one hand under her chin. Something brushes your ankle, once, like a shopkeeper checking a shelf. She swims like an otter.
        add: {tales: 1}
        gain: athletics
      forbid:
        label: Forbid it
        text: You move the family to the top of a hill, and take no chances of any kind. She learns anyway, in a dew pond, and everyone knows but you.
        sway: {achievement: 1}

  the_other_debtor:
    text: |
      At an inn you meet a woman of ninety who breathes the way you do. She has not left her room since she was
      twenty, so as to keep it in good condition. "He waited seventy years for me to start," she says. "I told him it was
      as new. He seemed so disappointed. Would you sit with me? It's tonight."
    choices:
      sit:
        label: Sit with her
        text: She asks what the sea is like, and horses, and being drunk. Towards four the jug on the washstand overflows. You notice that it waits until you have finished answering.
        set: {knows_hunger: true}
        note: The Eel King likes to listen.
      leave_early:
        label: Pay your bill and ride through the night
        text: You do forty miles in the rain, and find that you can still do forty miles in the rain.
        gain: endurance

  the_pupil:
    text: |
      There is a young one now who does what you do, faster, and has started to explain it to you. Everyone thinks
      highly of her. You can see the mistake that she is going to make, because it is the one you made.
    choices:
      warn:
        label: Take her aside
        text: She is insulted, and avoids it. You hear her pass on the warning a year later as her own, and find that you don't mind much.
        gain: command
      let_fall:
        label: Let her make it
        text: It is quite as bad as you remembered. People say what a comfort it is to have someone steady.
        sway: {promotion: 2}

  the_dry_year:
    text: |
      No rain falls for fourteen months. The rivers shrink to strings, and for the first time since you were nine
      nothing is listening. You could do anything at all.
    choices:
      wander:
        label: Walk down the bed of the Ull to the sea
        text: You find five anchors, a bishop and the door of a house. You are very late back.
        add: {tales: 1}
        sway: {achievement: -1}
      sleep:
        label: Sleep
        text: Ten hours a night, with your mouth open. You are almost sorry to hear it on the roof.
        gain: endurance

  passed_over:
    text: You are made {actor.rank_name} over the head of Corvin Tarr, who taught you the work and has waited twenty years. He brings you his congratulations, and stands there holding them.
    choices:
      share:
        label: Ask him to go on teaching you, privately
        text: He makes you ask twice. Then he shows you the things that he had left out.
        gain: intelligence
      dismiss:
        label: Find him a post a long way off
        text: He goes. It is noticed in the right quarters that you can do that sort of thing.
        gain: social_standing

  maimed:
    text: |
      It is a cart, in the end, on a quiet day, rolling backwards. The surgeon saves the hand, in the sense that it is
      still attached. You have a year in bed and no trade to go back to.
    choices:
      other_hand:
        label: Teach the other hand
        text: You break a great deal of crockery. By autumn you can do up a button and hit a post.
        gain: {dexterity: 1}
      watch_surgeon:
        label: Make the surgeon explain what he did wrong
        text: Nobody has ever asked him. He brings diagrams.
        gain: physic

  fevered:
    text: |
      The marsh fever has you for five months, and your place is filled in the second. At the worst of it the ceiling
      turns green, and you can see the underside of the weir. A woman at a desk is running her finger down a page.
    choices:
      read_page:
        label: Stay under, and read over her shoulder
        text: It is your page. The space for the date of repayment has been left blank. You wake with the candles already lit at your head and feet.
        set: {knows_flaw: true}
        gain: {endurance: -1}
        note: Your loan has no date of repayment.
      surface:
        label: Kick for the surface
        text: You wake and ask for an egg. The nurse, who had been promised your boots, takes her time with it.

  imprisoned:
    text: |
      There is a change of government, and something you did on instructions turns out to have been a crime. The cell
      has two others in it, a disbarred judge and a man who strangles bears at fairs. Both are bored.
    choices:
      judge:
        label: Sit with the judge
        text: You try the rats, with full procedure. By the amnesty you have got two of them off.
        gain: law
      bear_man:
        label: Sit with the bear man
        text: He says it is mostly footwork, and that he misses the bears.
        gain: brawling

  disgraced:
    text: |
      At a feast, in one of those silences, you are heard giving your opinion of the person who is paying for it. By
      morning it is a song. You can keep a little of your name if you will say that a servant put you up to it.
    choices:
      own_it:
        label: Add a verse
        text: You are finished, of course. But you hear it sung years later, in another country, by people digging a drain.
        add: {tales: 1}
      blame:
        label: Name a servant
        text: You still lose your place. He loses his ears. A few people go on nodding to you in the street.
        set: {wronged: true}
        gain: {social_standing: 2}

  betrayed:
    text: |
      Jessamy Voyle has worked beside you for two years and been writing it all down. What she hands in is nearly
      accurate. The night after you are thrown out, you find her asleep at an inn, with the reward under the pillow.
    choices:
      take_reward:
        label: Take the reward. You earned it
        text: It is twenty-five silver. You had thought it would be more.
        credits: 25
      wake_her:
        label: Wake her up and ask why
        text: It takes until dawn, and involves a sick father and a man called Lob. You end by lending her your horse.
        add: {tales: 1}

  cast_adrift:
    text: |
      You are sent on an errand, and when you get back everyone has gone. There was a plague, or a rumour of one. It is
      three hundred miles to the next roof, and the short way lies along a river.
    choices:
      raft:
        label: Build a raft
        text: An escort of small eels keeps pace with you the whole way, nudging you off the rocks. He is looking after his investment.
        gain: seamanship
      overland:
        label: Go the long way, over the hills
        text: You arrive in the spring, able to eat almost anything.
        gain: {endurance: 1}

  magic_found:
    text: |
      You lose your temper at supper, and every cup on the table empties upwards. Next day a small grey man is sitting
      on your bed. "That came out of a river," he says. "I can teach you, evenings, in the ordinary way. Or I can open it
      all at once, and you'll never be properly warm again."
    choices:
      evenings:
        label: Evenings, in the ordinary way
        text: He starts you on a saucer.
      all_at_once:
        label: All at once
        text: He puts his thumb on your breastbone and leans. Every well in the district rings like a bell. You buy a thicker coat.
        gain: {magic: 1, endurance: -2}

  the_tooth:
    text: |
      A tooth goes, and then a knee. A man at the fair has a bottle that will put back ten years. He says that he is
      ninety, and he does look about forty. All he wants for it is your memory of one summer.
    choices:
      buy_bottle:
        label: Let him have a summer
        text: It is mostly liver, and it works. People sometimes mention a thing you did once, and you smile and wait for them to finish.
        add: {tales: -1}
        gain: {strength: 2}
      buy_stick:
        label: Cut yourself a stick instead
        text: Blackthorn, with a good knob. It proves useful for pointing, and in queues.
        gain: {brawling: 0}
