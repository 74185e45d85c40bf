# The way down to the King. Each road out of his hall is a throw here, and then a price in prices.yaml.
scenes:
  summons:
    title: The Summons
    text:
      - if: not visited.flood
        text: So there you were, {actor.age} years old, with your trade behind you and your hands in your lap. And the breath went in, and the breath went out, and it had nothing to do.
      - 'One morning you lifted your cup, and there was an elver in it, with its chin on the rim. And it opened its mouth, and the King''s voice came out:'
      - verse: |
          *In and out and round about,
            and mine it is, and mine.
          You've gone as far as foot can go,
            and I am winding line.*
      - '"Sallow weir," it said, "at the dark of the moon." That gave you time for one thing on the road.'
      - if: credits >= 100
        text: But think before you open your purse, for a hundred in silver will help a plea, even down there.
      - if: wed
        text: Maren baked you two loaves, one for the way there and one for the way home. "And I'll not have the second wasted," she said.
      - if: jessamy == 'pardoned'
        text: And when you opened the door, there stood Jessamy Voyle with a horse. "My father died in his bed," she said. "I told you I would bring it back."
      - if: jessamy == 'robbed'
        text: At the first crossroads Jessamy Voyle was sitting under the gallows. "That purse was to ransom my father," she said. "I hope that you are dealt with as you dealt."
      - if: pupil == 'fallen'
        text: A beggar held out her bowl as you set off, and it was Avice. When she saw who you were, she turned the bowl over.
    choices:
      amends:
        label: Make amends for the wrong you have done (40 silver, and none of it will be brought against you)
        if: wronged
        needs: credits >= 40
        why: You have not 40 silver.
        text: You sought out those who had wept for {witness}, and for any other on your conscience, and you stood on the step and said what you had done. They did not ask you in. But they took the silver, and they shut the door softly.
        credits: -40
        set: {wronged: false, wrong: none, amended: with_silver}
      buy_sword:
        label: Have a good sword made (40 silver)
        if: not actor.gear.sword
        needs: credits >= 40
        why: You have not 40 silver.
        text: The smith asked what it was for, and you told him. He quenched it in oil, for he would not have it meet water before its time.
        credits: -40
        gain: sword
      ride:
        label: Ride round by the places where you have lived (a Tale)
        if: jessamy == 'pardoned' and tales < 3
        text: She led, and you rode, and at every door you told her what had happened there. By the edge of the fen you had it all in order, like beads.
        add: {tales: 1}
      old_haunts:
        label: Walk round by the places where you have lived (a Tale, and Strength −2)
        if: jessamy != 'pardoned' and tales < 3
        text: You wore out one pair of shoes, and you wore out another, and you did the last of it barefoot. But at every door you picked up a piece of your life, and you came to the fen with the whole of it.
        add: {tales: 1}
        gain: {strength: -2}
      hang_back:
        label: Eat and sleep, and keep him waiting a month (Strength +2, but it costs 1 Breath)
        text: You ate beef and lay late, and let one dark moon go by. And on that night something gave a tug, just under the breastbone, and you woke on the floor.
        gain: {strength: 2}
        tick: {breath: 1}
      go_home:
        label: Go straight there, and spy out the weir (helps to slip by its keepers)
        text: You came with days in hand, and lay up on the far bank. You marked the otter's slide, and you marked the sluice, and you marked three sets of wet footprints that went up and down the sill with nobody in them.
        set: {scouted: true}
    goto: ferry

  weir:
    title: The Bailiffs
    text:
      - So the dark came down with no moon in it, and you went to the weir.
      - if: forgiven
        text: All Sallow was there before you, every soul with a lantern, and not a dog barked.
      - if: friend == 'godden' or godden_fate == 'saved'
        text: You had sent to Godden, and Godden had come, and left his pears unpicked.
      - if: friend == 'oyelle' or oyelle_fate == 'saved'
        text: You had sent Oyelle her red thread, and Oyelle had come, and let her ship sail without her.
      - if: friend == 'pellam' or pellam_fate == 'saved'
        text: You had sent to Pellam, and Pellam had come, with the west wind at his heel.
      - if: friend == 'sabet' or sabet_fate == 'saved'
        text: You had sent to Sabet, and Sabet had come, the whole length of the salt road, with her notched staff in her hand.
      - if: friend == 'nib' or nib_fate == 'saved'
        text: You had sent to Nib, and Nib had come, though he had not gone near water since that night.
      - if: friend == 'hroa' or hroa_fate == 'saved'
        text: You had sent to Hroa, and Hroa had come, carried down from the hills in a creel by six nephews.
      - if: friend == 'bettany' or bettany_fate == 'saved'
        text: You had sent to Bettany, and Bettany had come, and left the shop unlocked.
      - if: friend != 'nobody'
        text: '"A pull for a pull," said {friend_name}, and tied a rope about your middle. "If your breath fails, I can haul you up. Once, and no more."'
      - if: pupil == 'warned'
        text: Someone stepped up at your back, and it was Avice. "I heard of it," she said.
      - if: corvin == 'honoured'
        text: There was a light in the sluice-house, and old Corvin Tarr was out in the cold, greasing the wheel for you.
      - if: corvin == 'banished'
        text: There was a light in the sluice-house, and old Corvin Tarr at the window. He had chained the wheel. He had said that he would remember.
      - |
        Three drowned men stood on the sill, and those were the King's bailiffs. The first had no eyes, and the second
        had no jaw, and the third had a face like a wrung cloth. They carried one chain between them.
      - if: passenger == 'taken'
        text: You knew the third by his beard. He had asked you once to row him to a rock.
      - if: godden_fate == 'lost'
        text: And behind them Godden stood up out of the pool, with the mud of the ford in his mouth.
      - if: oyelle_fate == 'lost'
        text: And behind them one white arm came up out of the pool, and the rest of Oyelle after it.
      - if: pellam_fate == 'lost'
        text: And behind them stood Pellam in his shirt, with the river running out of the sleeves.
      - if: sabet_fate == 'lost'
        text: And behind them stood Sabet, with the hollow weights still tied to her ankles.
      - if: nib_fate == 'lost'
        text: And behind them stood Nib, and the water was at his chin, and it went with him wherever he moved.
      - if: hroa_fate == 'lost'
        text: And behind them rose Hroa, with her elbows on the water as if it were ice.
      - if: bettany_fate == 'lost'
        text: And from under the sill there came a knocking, and you knew Bettany's knock.
      - if: wrong == 'hythe' or wrong == 'ennor'
        text: Among the reeds stood {witness}, as thin as the reeds themselves, with their bowls in their hands.
      - if: wrong == 'duke' or wrong == 'vash' or wrong == 'karrow' or wrong == 'servant'
        text: The King had sent far for his witnesses, and there in the shallows you saw {witness}.
      - if: wrong == 'tib'
        text: On the black water floated an eggshell, and the King had only to look in it to see what you had done to Tib.
      - if: wronged
        text: So you knew that your wrong would go down with you, and be heard against your telling and your plea.
      - if: not wronged and left_one_drowning
        text: But you had made amends, and the dead had nothing to say against you.
    choices:
      fight:
        label: Clear them off the sill (helps the fight)
        test:
          skill: [blade, brawling, bow]
          modifiers:
            The dead do not tire: {add: -1}
            Avice at your back: &avice {add: 2, if: pupil == 'warned'}
          success:
            text: You struck off the first, and you struck off the second, and the third came apart like wet bread. Now the King had nobody to come when he called, and you stepped off the sill on your own feet.
            set: {came_by: force}
          failure: &chained {label: They drag you down in the chain, call: chained}
      slip:
        label: Creep down by the osiers, unseen (helps the lie)
        test:
          skill: [stealth, survival]
          modifiers:
            You spied it out: &scouted {add: 2, if: scouted}
          success:
            text: You went down the otter's slide on your belly, and made no more ring than a leaf. So you came to his door like a caller, with no chain on you to say that you owed.
            set: {came_by: stealth}
          failure: *chained
      sluice:
        label: "Draw the sluice, and ride the flood {wants_tales: down (for a Tale{actor.skill.magic: , and helps magic})|{actor.skill.magic: down (helps magic)|down}}"
        test:
          skill: [seamanship, athletics]
          modifiers:
            You spied it out: *scouted
            Corvin greased the wheel: {add: 2, if: corvin == 'honoured'}
            Corvin chained the wheel: {add: -2, if: corvin == 'banished'}
            A summer in the river with Linnet: {add: 1, if: daughter == 'swims'}
          success:
            text: Up went the gate, and the whole millpond went through with a shout, and you on the neck of it. It rolled the bailiffs half way to the sea. Nobody ever came to the King's door so, before or since.
            set: {came_by: flood}
            add: {tales: 1}
          failure: *chained
      warrant:
        label: Bid them show by what right they take you (helps the plea)
        test:
          skill: [command, law]
          modifiers:
            The dead are slow to heed: {add: -1}
            Your rank: {add: 1, if: actor.rank >= 4}
            Your title: {add: 2, if: actor.boon.title}
            Avice at your back: *avice
          success:
            text: The first felt in his coat and brought out a handful of pulp. And he could not read it, and the second could not say it, and the third was ashamed. They stood aside, and you went down the stair as one who has a case.
            set: {came_by: right}
          failure: *chained
      own_wrong:
        label: "Kneel in the water, and cry your wrong aloud (costs 2 Breath, but {wants_tales: it is a Tale, and|it} will not be brought against you)"
        if: wronged
        text: |
          You knelt on the sill, and you named {witness}, and you said what you had done and what you had got by it. It
          took a deal of breath. The water lay still to hear. And when you had finished, the bailiffs let the chain
          hang, and walked down beside you like bearers.
        set: {wronged: false, amended: on_your_knees}
        add: {tales: 1}
        tick: {breath: 2}
      go_quietly:
        label: Hold out your wrists (costs 1 Breath)
        text: They wound the chain three times about you, and it was so cold that it burned. But you did not struggle, and they took you by the short way.
        tick: {breath: 1}
    goto: counting_house

  counting_house:
    title: The Tally House
    text:
      - |
        Down through the brown water, and down through the green, and there under the sill was a house. It was racked to
        the roof with hazel sticks, and every stick was a debt, and every stick was breathing. A dead woman kept the book.
        She had a pike hook through her writing hand, and a line ran from it under the inner door.

        "There is one before you," said the tally-woman. "I may not help you. But I am blind of my left eye, and there
        is time for one thing."
      - if: goody == 'watched'
        text: On the bench sat Goody Ames, and she moved up to make room. "He would not have the last of mine," she said. "He said that it had no taste. I've kept it in my cheek, in case you should need it."
      - if: goody == 'left'
        text: On the bench sat Goody Ames, with something kept in her cheek. She saw who it was, and she swallowed.
    choices:
      ledger:
        label: Read your page of the book, on her blind side (helps the plea)
        if: not knows_flaw
        test:
          skill: [law, lore]
          characteristic: education
          success:
            text: The leaves were eel-skin and the ink was mud. There was your name, and there was your pledge. But he had been so greedy for the bargain that he had never set down a day for payment.
            set: {knows_flaw: true}
            note: No day was ever set for payment.
          failure:
            text: The letters were all little eels, and they swam from under your finger. You hunted them up the page and down the page, and a bubble got out at the corner of your mouth.
            tick: {breath: 1}
      rack:
        label: "Steal your tally from the locked rack (helps the lie{actor.skill.magic: , and magic})"
        test:
          skill: [locks, stealth]
          characteristic: dexterity
          modifiers: {The lock lifts off: {add: 3, if: knows_rack}}
          success:
            text: You knew it among ten thousand, for it breathed when you breathed. It was just as long as a child's arm. You put it inside your shirt.
            give: [tally]
          failure:
            text: You took hold of the wrong stick, and it screamed. And far away somebody woke in the dark, choking, and it cost you air of your own to quiet it.
            tick: {breath: 1}
      hook:
        label: "Draw the hook out of her hand (helps the {knows_hunger: lie|telling and the lie})"
        test:
          skill: [physic, seamanship]
          success:
            text:
              - Back it came, barb by barb, and she opened her hand for the first time in two hundred years.
              - if: not knows_hunger
                text: '"He has never been on dry land," she whispered. "He lends so as to taste where you have been, and he cannot strike while he listens. Tell him the smells. And if you must lie, I''ll hold my tongue."'
              - if: knows_hunger
                text: '"I have written down every lie that was ever told here," she whispered. "If you have one to tell, I''ll hold my tongue."'
            set: {knows_hunger: true, unhooked: true}
          failure:
            text: It was barbed both ways, and it turned and went into your thumb. You cried out, and saw the cry go up to the roof, round and silver.
            tick: {breath: 1}
      goodys_breath:
        label: Take the last of Goody Ames's breath (1 Breath back)
        if: goody == 'watched' and breath > 0
        text: She kissed you, as you had told her it was done. It tasted of a shut room. "There," she said, "I have used it," and she went out like a rushlight.
        tick: {breath: -1}
      bribe:
        label: Lay 60 silver on the book, and ask for air (1 Breath back)
        if: breath > 0
        needs: credits >= 60
        why: You have not 60 silver.
        text: She drew the stopper from a stone bottle and held it to your mouth. It had been a shepherd's. There was rain in it, and wet wool, and the end of a tune.
        credits: -60
        tick: {breath: -1}
      wait:
        label: Keep still, and risk nothing
        text: You stood as the heron stands. And behind the inner door you heard one voice going on and on, and then you heard it stop.
    goto: the_one_before

  the_one_before:
    text: |
      The door opened, and out came the one before you. He was a great lord of war, in gilded mail, and he had paid. He
      had as much air left as would take him to the end of the passage.

      "Nine cities I took with it," he said, "and he asked me how they smelt, and I did not know. I had a fine plea
      written, and never came to it. And there is a woman in Karse who is keeping my supper hot. I have breath for the
      plea, or I have breath for her."
    choices:
      take_message:
        label: Take his word to the woman in Karse (helps the telling)
        text: |
          He began it three times, and in the end it was only, "Tell Annis to eat hers." Then he went down the passage,
          and the gold went dim, and the water went through him. So now you had an errand in the dry world, and a tale
          with an errand in it is not done.
        set: {has_errand: true}
        note: You have a word to carry to Annis in Karse.
      take_speech:
        label: Have him teach you his plea (helps the plea)
        text: Seven judges had made it, and he gave it to you clause by clause, walking backward down the passage. He got to the last word. You never learned her name.
        set: {has_speech: true}
      take_air:
        label: Take what air he has left (1 Breath back, and it will be brought against you)
        if: breath > 0
        text: You took him by the beard and put your mouth on his. He had been a strong man, and he beat on your back like a moth. The tally-woman dipped her pen.
        tick: {breath: -1}
        set: {wronged: true, wrong: warlord, witness: the lord of war}
    goto: king

  king:
    title: The Eel King
    text:
      - You went in, and you looked for him, and saw only a round black room with wet walls. Then the walls slid.
      - if: not overdue
        text: Once round that room he went, and twice round, and his head came down out of the roof.
      - if: overdue
        text: Three times round that room he went, and the rest of him lay out along the river, for he had fattened on every year that you had stayed away.
      - His eyes were white as boiled eggs. The hooks of his crown had rusted, and bled, and rusted again, and there were things on them that had not done moving.
      - if: surety == 'finger'
        text: On the lowest hook hung your finger, and it pointed at you.
      - if: actor.age < 30
        text: '"So soon," said the King, "and so little on it. But you let it lie, {actor}, you let it lie."'
      - if: actor.age >= 30
        text: '"{actor}," said the King, and he passed his tongue over your face. "{actor.age} years. Oh, it has been about."'
      - |
        "Three things I shall ask you, and this is the first. Of all the times that it went in and out, which was the best?"

        Now when the King is tasting, he shuts his eyes, and that is the time to lie to him, or to {actor.skill.magic: strike,
        or to call the river|strike}. The dearer the breath, the tighter he shuts them. But the dearer the breath, the less is
        left for the telling.
    choices:
      best_maren:
        label: Give him Maren's forehead against your breast (his eyes shut fast, and the telling suffers much)
        if: wed
        text: You had held it, so that she could hear the better, and she had said, "No, go on." You gave him that. "Warm," said the King. "So that is warm." His eyes shut fast, and a shudder went all down him into the dark.
        set: {gave_best: true, gave_dearest: true}
      best_friend:
        label: Give him the breath you drew before you saved {friend_name} (his eyes shut fast, and the telling suffers much)
        if: friend != 'nobody'
        text: You had been afraid, and it went in to the very bottom, and you found that you had begun. You gave him that. "For another," said the King. "I never had one that was for another." And his eyes shut fast.
        set: {gave_best: true, gave_dearest: true}
      best_first:
        label: Give him your first, on the bank (his eyes half shut, and the telling suffers a little)
        text: It had smelt of mud and mint and somebody's bonfire, and it hurt all the way down. You gave him that. "Mint," said the King. "Say it again." And his eyes shut half way.
        set: {gave_best: true}
      keep_best:
        label: Keep it behind your teeth (his eyes stay open, and the telling stays whole)
        text: '"Was it by day or by night?" he said. "Was it indoors or out?" You said nothing. The walls drew in by the breadth of a hand, and his eyes stayed wide.'
    goto: the_second

  the_second:
    text: |
      "This is the second thing," said the King. "Who stands by you? Name a name, and I will fetch them down. But nobody
      comes into my house and takes home all that they brought."
    choices:
      call_friend:
        label: Name {friend_name} (some help to every way out, but nobody will be on the rope)
        if: on_the_rope
        text: The rope went slack, and came down in loops, and {friend_name} came down with it, wide-eyed, and took you by the arm. "I'll keep the rope," said the King.
        set: {second: friend}
      call_maren:
        label: "Name Maren (much help to the {actor.skill.magic: telling and magic|telling}, but he will keep her hearing)"
        if: wed
        text: She came in her leather apron, with the sparks still dying on it. "I know the parts you leave out," said Maren. And the King put his tongue in her one ear and her other ear. "That will come on by morning," he said.
        set: {second: maren}
        note: Maren stood by you, and the King kept her hearing.
      call_tib:
        label: Name Tib (much help to the plea, but he will keep her voice)
        if: tib_left == 'reading' or tib_left == 'trusted' or tib_left == 'freed'
        text: Down came Tib, with her skirts over her head. "I dared you, and I'll see it out," she said. "I am Garland, of the Widow's blood." And the King drew back a little. "Speak tonight, Garland," he said, "for you will never speak after."
        set: {second: tib}
        note: Tib stood by you, and the King kept her voice.
      call_mother:
        label: Name your mother (much help to the lie, but she will live only one winter more)
        text: She came down as if it were her own cellar stair. "Whatever my child says is so," said your mother, who had never told a lie. The King breathed on her, and she drew her shawl closer, and it did no good.
        set: {second: mother}
        note: Your mother stood by you, and has one winter left.
      call_wick:
        label: Name Wick (much help to the fight, but his bees will never know him again)
        text: Down came Wick, as big as a door, and began to roll up his sleeves. "I held your shoes last time," he said. And the King licked him from heel to crown, and took the smell of honey off him for ever.
        set: {second: wick}
        note: Wick stood by you, and lost his bees by it.
      stand_alone:
        label: Name nobody
        text: '"I came alone the first time," you said. "So you did," said the King.'
    goto: account

  account:
    text:
      - if: two_debts
        text: He ran his chin along your ribs. "There are two debts here," he said. "A goose-girl, and a dog. You shall win for both or lose for both."
      - '"And this is the third thing. I lent, and you had the good of it. Will you give it back?"'
      - "Four ways out of the Eel King's hall, {actor.skill.magic: and for you a fifth, and|and} each may be tried but once. And whoever wins must still pay a price, or else stake the winning on one throw more."
    choices:
      tell:
        label: The telling. Tell him your life, so that he cannot bear to end it
        once: true
        test:
          skill: [command, lore, haggling]
          modifiers:
            He has heard many: {add: -3}
            He looks for much by now: {add: -1, if: overdue}
            One Tale: {add: 1, if: tales == 1}
            Two Tales: {add: 2, if: tales == 2}
            Three Tales: {add: 3, if: tales == 3}
            A sailor's way with a yarn: {add: 1, if: actor.served.sailor}
            You know his hunger: {add: 2, if: knows_hunger}
            An errand still to run: {add: 1, if: has_errand}
            The bees have heard it: {add: 1, if: rehearsed}
            Maren knows the rest: {add: 2, if: second == 'maren'}
            A friend beside you: &beside {add: 1, if: second == 'friend'}
            He has had a taste: {add: -1, if: gave_best and not gave_dearest}
            He has had the best: {add: -2, if: gave_dearest}
            Two debts: &two_debts {add: -1, if: two_debts}
            Your wrong is heard: {add: -2, if: wronged}
          success: {call: the_telling}
          failure:
            label: &winds "{can_put_off: He takes 2 Breath, or 1 Breath and something dear|{on_the_rope and breath >= 2: The rope saves you, and is spent|He winds in the line}}"
            text: You told him where you went, and you told him what you got, and it was all as dry as a bill. "But what was it *like*?" said the King. "What was it *like*?" And you could not say.
            call: he_winds
      plead:
        label: The plea. Deny his right to call it home
        once: true
        test:
          skill: [law, haggling]
          modifiers:
            His own court: {add: -3}
            Long overdue: {add: -2, if: overdue}
            No day was set: {add: 2, if: knows_flaw}
            The widow's judgment: {add: 2, if: has.precedent}
            A hundred in silver: {add: 1, if: credits >= 100}
            The war lord's plea: {add: 1, if: has_speech}
            Sallow bears witness: {add: 1, if: forgiven}
            You came down by right: {add: 1, if: came_by == 'right'}
            A Garland speaks for you: {add: 2, if: second == 'tib'}
            A friend beside you: *beside
            Two debts: *two_debts
            Your wrong is heard: {add: -1, if: wronged}
          success: {call: the_terms}
          failure:
            label: *winds
            text: He heard you to the end. "I was here before the law," said the King. "I was here before the land that it is the law of."
            call: he_winds
      cheat:
        label: The lie. Swear that you paid it long ago
        once: true
        test:
          skill: deceit
          modifiers:
            He keeps a book: {add: -3}
            He has watched you for years: {add: -2, if: overdue}
            The false tally: {add: 3, if: has.false_tally}
            His own tally is gone: {add: 3, if: has.tally}
            His eyes are half shut: &half_shut {add: 1, if: gave_best and not gave_dearest}
            His eyes are shut: &shut {add: 2, if: gave_dearest}
            You came with no chain: {add: 1, if: came_by == 'stealth'}
            The tally-woman holds her tongue: {add: 1, if: unhooked}
            Your mother swears to it: {add: 2, if: second == 'mother'}
            A friend beside you: *beside
            Two debts: *two_debts
          success: {call: the_oath}
          failure:
            label: *winds
            text: '"Paid," said the King. "Paid, is it?" He laid his head against your chest, hooks and all. "Then what are you saying it with?"'
            call: he_winds
      kill:
        label: The fight. Take him by the gills
        once: true
        test:
          skill: [blade, brawling]
          characteristic: strength
          modifiers:
            He is the Eel King: {add: -1}
            He has grown: {add: -2, if: overdue}
            Slime: {add: -2, if: not has.ash}
            Ash to the elbow: {add: 1, if: has.ash}
            His eyes are half shut: *half_shut
            His eyes are shut: *shut
            His bailiffs are broken: {add: 1, if: came_by == 'force'}
            Wick has his tail: {add: 2, if: second == 'wick'}
            A friend beside you: *beside
            Two debts: *two_debts
          success: {call: the_hold}
          failure:
            label: *winds
            text: You might as well have taken hold of the river. He poured through your arms, and put one turn of himself about you, and you heard your ribs go like dry reed.
            call: he_winds
      usurp:
        label: Magic. Call the river, and see which of you it obeys
        if: actor.skill.magic
        once: true
        test:
          skill: magic
          modifiers:
            It is his river: {add: -2}
            He has grown: {add: -1, if: overdue}
            His eyes are half shut: *half_shut
            His eyes are shut: *shut
            You hold your tally: {add: 2, if: has.tally}
            Maren gives you the note: {add: 2, if: second == 'maren'}
            You rode the flood: {add: 1, if: came_by == 'flood'}
            A friend beside you: *beside
            Two debts: *two_debts
          success: {call: the_crown}
          failure:
            label: *winds
            text: You called, and the river lifted its head. Then he called, in the tongue that he had taught it when it was a spring, and it went to him.
            call: he_winds
      default:
        label: "Keep the breath, and let him take {surety == 'brother': Wick|the mill}"
        if: surety != 'finger'
        once: true
        call: the_surety
      pay:
        label: Give it back, and die
        call: the_last_asking

routines:
  chained:
    text: But they had taken better than you. The chain went round your neck, and they drew you down by the long way, through every drain and dyke in the parish.
    tick: {breath: 2}

  last_breath:
    branch:
      - if: on_the_rope
        text: |
          The dark came in from the edges, and then the rope came tight. Up you went through the black, and the green, and
          the brown, and there was {friend_name}, heels dug in the bank, and you got one mouthful of the night. Then the rope
          parted, and he drew you down again.

          "Once," said the King.
        set: {rope_used: true, breath: 3}
      - text: And there was no more line to wind. It came up out of you in one silver bubble, and it knew its own way to the King's mouth.
        end: called_in
