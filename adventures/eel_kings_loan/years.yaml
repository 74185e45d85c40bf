# What can happen in any career.
routines:
  growing_up:
    text:
      - |
        Well, the breath went in, and the breath went out, and the water went over the weir. You grew, and you never
        swam again. On still nights you could hear it going round in you like a mouse in a wall, and by day you heard
        the others at their skipping:
      - verse: |
          *Tell him a tale, or plead your right,
          or swear a lie, or stand and fight.
          Four ways out of the Eel King's hall,
          and mud for your bed if you miss them all.*
      - Now mark what each way takes. The telling takes Command or Lore or Haggling, and the plea takes Law or Haggling. The lie takes Deceit, and the fight takes Blade or Brawling.
      - if: actor.boon.magical_aptitude
        text: Something else had come up with you out of the pool. The puddles shivered when you passed, and the cattle would not drink after you.
      - if: actor.boon.early_start
        text: A lent horse is best ridden early, and at fourteen you would wait no longer.
      - if: actor.boon.title
        text: The ague took one cousin and the mere took another, and so you were a {actor.title}, with a ring and a pew and a thousand acres of reed.
      - if: actor.boon.officer
        text: Your mother sold the water meadows, to buy you a place where you would give the orders and stand well back from the bank.
      - if: actor.boon.second_career
        text: A woman at the fair looked into your hand and saw two roads there. She saw where they met, too, and she gave you back your penny.
    branch:
      - if: surety == 'finger'
        text: You learned to tie your knots with nine fingers. But in frost you could feel the tenth, and it was lying on something that moved.
        gain: {dexterity: -1}

  the_bellfounder:
    text: |
      One winter you lodged with a bellfounder, and her name was Maren Tuck. She could tell a flaw in any bell by laying
      her forehead to it, and one night she laid her forehead to your breast.

      "That's not your own," she said. "Well, no more is the house mine, and I keep a good fire in it. Will you stay?"
    choices:
      marry:
        label: "Wed her ({wants_tales: a Tale, and safer|safer} years, but others will rise before you)"
        text: So you were wed, under a bell of her own casting. Half of each year you were at your trade and half at her hearth, and for the first time since you were nine you slept without listening.
        set: {wed: true}
        add: {tales: 1}
        sway: {achievement: 1, promotion: -2}
      move_on:
        label: Tell her that you may be sent for any day, and go back to your work (likelier to rise)
        text: '"So may we all," said Maren, and she turned back to her furnace. You worked that year from dark to dark. And in every town you came to, you knew which bells were hers.'
        sway: {promotion: 1}

  a_visit:
    text:
      - if: surety == 'brother'
        text: One day who should come but Wick, grown big and slow and kind, who had walked nine days to bring you a honeycomb. "The eels follow me," he said. "Along the dykes, and over the wet grass, and up to the step. They lie there and look. Why would that be?"
      - if: surety == 'mill'
        text: One day who should come but the miller's wife from Sallow. "Every year on the day you fell in," she said, "the wheel turns backward, and the flour comes down wet, and there's a voice in the race, counting. What did you see down there?"
      - if: surety == 'finger'
        text: One day who should come but your brother Wick, with a honeycomb and a question. "There's a finger stands up in the weir pool at new moon," he said, "and beckons. Mother knows the nail. She says, have you anything to tell us?"
    choices:
      confess:
        label: Go home and tell them all (Sallow will back your plea, but you are slower to rise)
        text: You stood up in Sallow church and told it, and there was no sound but the rain. Then the oldest man there said, "Nine years old. Shame on him that asked it. When he sends for you, we'll be on the bank."
        set: {forgiven: true}
        sway: {promotion: -1}
      lie:
        label: Say that you know nothing of it (learn Deceit)
        text: You said it, and you were believed, and thanked, and blessed. And that night there was a wet track across your floor, from the door to the bed and back.
        gain: deceit

  the_daughter:
    text: |
      You and Maren had one daughter, and you called her Linnet. All summer she stood on the bank and watched the other
      children in the river. "Teach me," she said at breakfast, and "Teach me," at dinner, and "Teach me," at bed.
    choices:
      teach:
        label: "Go into the river and teach her ({wants_tales: a Tale, and learn|learn} Athletics)"
        text: You stood to the waist with your hand under her chin. Once something came and lay along your foot, the whole of an afternoon, and you never stirred nor stopped smiling. By harvest she swam like an otter.
        add: {tales: 1}
        set: {daughter: swims}
        gain: athletics
      forbid:
        label: Forbid it, and move to a hilltop (safer years)
        text: You built on the top of a hill, and you put a lid on the well and a stone on the lid. And she grew up safe and dry, and she left off asking you for things.
        set: {daughter: kept_dry}
        sway: {achievement: 1}

  the_other_debtor:
    text: |
      At an inn you heard a breath like your own, going round behind a door. It was Goody Ames, ninety years old, who
      had sat still in one room since she was twenty, so as not to wear it out.

      "Seventy years he has waited for me to begin," she said, "and he'll wait no more. It's tonight. Will you sit with me?"
    choices:
      sit:
        label: Sit with her, and see how he comes (helps the telling)
        text: |
          She asked what the sea was like, and a horse, and a kiss, and you told her. Toward morning the jug brimmed
          over, and the water came across the boards. But while you were speaking it lay still, and when you stopped it
          came on. So you learned that he listens. You talked until you had no voice, and then it took her.
        set: {knows_hunger: true, goody: watched}
        note: The Eel King cannot strike while he listens.
      leave_early:
        label: Saddle up, and ride all night (Endurance +1)
        text: You rode over three rivers and never looked down at one. And she sat by herself, with her face to the door, and heard the jug begin to fill.
        set: {goody: left}
        gain: endurance

  the_pupil:
    text: |
      There came a young one into the trade called Avice, quick as a wren, and all the talk was that she would have your
      place. And you saw the pit that lay before her, for you had been in it yourself.
    choices:
      warn:
        label: Take her aside and warn her (learn Command)
        text: She went red, and she went white, and she went round the pit. It was a year before she thanked you. "If ever you want someone at your back," said Avice, "I'll hear of it."
        set: {pupil: warned}
        gain: command
      let_fall:
        label: Hold your tongue, and let her fall (much likelier to rise)
        text: In she went, and it was as deep as you remembered. As they turned her out of doors she looked at you, and she saw that you had known.
        set: {pupil: fallen}
        sway: {promotion: 2}

  the_dry_year:
    text: |
      Then came the dry year, when no rain fell from one Easter to the next. The meres cracked, and the rivers shrank
      to string. And for the first time since you were nine years old, there was nothing listening.
    choices:
      wander:
        label: "Leave your work, and walk the bed of the Ull to the sea ({wants_tales: a Tale|learn Lore}, at some risk to your place)"
        text: You saw anchors, and drowned bells, and a boat with the rowers still in it. And down the middle, all the way, ran one smooth groove, as wide as a cart road.
        sway: {achievement: -1}
        branch:
          - {if: wants_tales, add: {tales: 1}}
          - gain: lore
      sleep:
        label: Sleep while you can (Endurance +1)
        text: You slept like a stone in a field. Then one night you woke, and there was a drop on the thatch, and another, and another, like somebody walking.
        gain: endurance

  passed_over:
    text: They made you {actor.rank_name} over the head of Corvin Tarr, who had taught you the work and waited twenty years. He came with his cap in his hand to wish you joy, and the words would not come up.
    choices:
      share:
        label: Give him the seat by the fire, and ask him to teach you still (Intelligence +1)
        text: Twice he said no, and the third time he sat down, and showed you all that he had kept back. When he grew too old he asked you for some quiet post, and you got him the keeping of the sluice at Sallow.
        set: {corvin: honoured}
        gain: intelligence
      dismiss:
        label: Send him far off, and be master in your own house (Social Standing +1)
        text: You sent him to the wettest, loneliest post that you knew, and that was the keeping of the sluice at Sallow. Great folk saw it done, and thought the more of you. Corvin said only that he would remember.
        set: {corvin: banished}
        gain: social_standing

  maimed:
    text: |
      But luck is an eel, and the harder you grip the sooner it goes. A cart rolled back on a quiet day, and your good
      hand was under the wheel. You lay a year at the bonesetter's, and your trade went on without you.
    choices:
      other_hand:
        label: Teach the other hand (Dexterity +1)
        text: In spring it could hold a spoon, and in summer it could tie a knot, and by leaf-fall it could take a fly off the wall.
        gain: {dexterity: 1}
      watch_surgeon:
        label: Watch the bonesetter at his craft (learn Physic)
        text: He taught you on your own bones, and named each one as he moved it. What is learned that way stays learned.
        gain: physic

  fevered:
    text: |
      But the ague came up out of the marsh, and shook you five months, and another had your place. On the worst night
      the rafters turned green, and you saw the weir from beneath. A dead woman sat there, running her finger down a page.
    choices:
      read_page:
        label: Sink deeper, and read over her shoulder (helps the plea, but Endurance −1)
        text: There was your name, and there was your pledge. But where the day of payment should have been, the page was bare. When you woke they had lit the candles at your head and your feet.
        set: {knows_flaw: true}
        note: No day was ever set for payment.
        gain: {endurance: -1}
      surface:
        label: Kick for the light
        text: Up you came through the black, and the green, and the brown, and woke in a wet bed, crying for bread.

  imprisoned:
    text: |
      But the old lord died, and the new lord came, and what had been your duty was now your crime. They put you down a
      hole with two others. One had been a judge, and one had wrestled bears.
    choices:
      judge:
        label: Sit by the judge (learn Law)
        text: He had no book and no candle, and he gave you the whole law in the dark, a little every day, as a bird feeds its young.
        gain: law
      bear_man:
        label: Sit by the wrestler (learn Brawling)
        text: '"Get in close," he said, "where the thing can''t see you, and then never let go, whatever it turns into." He threw you every day until the door was opened.'
        gain: brawling

  disgraced:
    text: |
      But at a feast you said a true thing about the lord of the feast, just as the pipers stopped. By morning it was a
      song, and by noon you had lost your place. "Say that a servant made it," they told you, "and you may keep your name."
    choices:
      own_it:
        label: "Stand up and sing it yourself ({wants_tales: a Tale|you wrong nobody})"
        text: You sang it at his gate, with a new verse, and they set the dogs on you. And they sing it yet in that country, when they are digging drains.
        add: {tales: 1}
      blame:
        label: Name a servant (Social Standing +2, and the King will hear of it)
        text: You named Hob the potboy, who could not so much as whistle. They cropped his ears and threw them in the moat. And the moat runs to the brook, and the brook runs to the river.
        set: {wronged: true, wrong: servant, witness: Hob the potboy}
        gain: {social_standing: 2}

  betrayed:
    text: |
      But Jessamy Voyle, who ate from your dish, carried tales to your masters, and you were turned out. Not a week
      after, you came to an inn, and there she lay asleep, with the price of you under her pillow.
    choices:
      take_reward:
        label: Take the purse (25 silver)
        text: You drew it out as softly as an egg from under a hen. Five-and-twenty pieces, and so you knew what you were worth.
        set: {jessamy: robbed}
        credits: 25
      wake_her:
        label: "Wake her, and ask {wants_tales: why (a Tale)|why}"
        text: Her father lay in gaol, and that purse was his ransom, and he would hang on Friday, and it was sixty miles. So you lent her your horse. "Lent and not given," said Jessamy. "I'll bring it back."
        set: {jessamy: pardoned}
        add: {tales: 1}

  cast_adrift:
    text: |
      But you were sent on an errand, and when you came back the fires were cold and your people gone, for fear of the
      plague. It was a hundred leagues to the next roof, and the short way was the river.
    choices:
      raft:
        label: Build a raft (learn Seamanship)
        text: All the way the water boiled with little eels, and they shouldered you off every rock. He would let nothing else have you.
        gain: seamanship
      overland:
        label: Go the long way, over the hills (Endurance +1)
        text: You ate haws, and then you ate moss, and then you ate your belt. And in spring you came down as tough as bog oak.
        gain: {endurance: 1}

  magic_found:
    text: |
      One night you were angry at supper, and every cup on the table emptied itself upward. In the morning a little grey
      man was sitting on your bed. "That came out of a river," he said. "I can let it in by drops, or I can draw the
      whole sluice, and you will never be warm again."
    choices:
      evenings:
        label: Take it by drops
        text: He set a saucer before you, and for a year and a day you learned to make it ripple.
      all_at_once:
        label: Draw the whole sluice (Magic +1, Endurance −2)
        text: He set his thumb on your breastbone and leaned. Every well for seven miles rang like a bell, and from that day snow would lie on your hand and never melt.
        gain: {magic: 1, endurance: -2}

  the_tooth:
    text: |
      A tooth went, and then a knee went. And at the fair stood a pedlar with a boy's face and an old man's eyes, and he
      had a bottle that would make your back young. "No silver," he said. "I take one summer, out of your head."
    choices:
      buy_bottle:
        label: "Let him have a summer (Strength +2{tales > 0: , and you lose a Tale})"
        text: You drank, and stood up straight as a rush. And as you went away you heard him laughing softly over something, and it was your own laugh, and you could not think what the joke had been.
        add: {tales: -1}
        gain: {strength: 2}
      buy_stick:
        label: "Keep your summers, and cut a {actor.skill.brawling: stick|stick (learn Brawling)}"
        text: You cut it from a blackthorn, with a knob like a fist, and learned that it was good for more than leaning on.
        gain: {brawling: 0}
