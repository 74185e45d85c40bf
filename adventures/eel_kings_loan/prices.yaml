# What the King is paid. A road that is won ends with a choice of prices, of which the life supplies some, or with one
# more throw to pay nothing. A road that is lost costs Breath, or something that was dear.
routines:
  he_winds:
    branch:
      - if: can_put_off
        text:
          - sequence:
              - Then he began to wind, and you felt the line come up your throat. "Give me something to chew on," said the King, "and I will wind the slower."
              - Again he began to wind. "What else have you?" said the King. "Twice I may be put off, and never three times."
        choices:
          give_keepsake:
            label: "Give him your mother's {keepsake == 'knife': knife|{keepsake == 'book': book|stocking}}, that you were to bring back (costs 1 Breath)"
            if: not gave_keepsake
            text: It had lain in her kitchen, and it had been in the sun. He took it on his tongue, and turned it over and over, and the line ran slack a while.
            set: {gave_keepsake: true}
            add: {gifts: 1}
            tick: {breath: 1}
          give_years:
            label: Give him ten years off the end of your life (costs 1 Breath, and Strength −2)
            if: not gave_years
            text: He sucked them out of you like marrow. They were the quiet ones, by the fire, and your hair floated up white before your eyes.
            set: {gave_years: true}
            add: {gifts: 1}
            gain: {strength: -2}
            tick: {breath: 1}
          give_nothing:
            label: "Give him nothing (costs 2 Breath{breath >= 2: , and {on_the_rope: the rope|your life}})"
            text:
              - sequence:
                  - You shut your hands and you shut your teeth. And he wound, and he wound, and red lights swam in the black.
                  - You shook your head, and he wound until you could hear the sea.
            tick: {breath: 2}
      - text:
          - sequence:
              - And he wound, and there was no putting him off.
              - And he wound again, hand over hand, that has no hands.
        tick: {breath: 2}

  the_telling:
    text: |
      You told him bread. You told him frost, and a dog's ear, and how it is to come over a hill and see a town with
      its lamps lit. And the walls left off sliding, and his great jaw sank down into the mud.

      "Go up and get more," he said. "But leave me a piece of it to lie on. You will never know that you had it."
    choices:
      leave_maren:
        label: Leave him Maren (you will not know her)
        if: wed
        text: You told her once more from the beginning, the forehead and the furnace and the two loaves. And as you told it, it went, like a hem unpicking.
        set: {price: maren, won_free: true}
        end: well_used
      leave_friend:
        label: Leave him the day that you saved {friend_name} (you will be strangers)
        if: friend != 'nobody'
        text: It was the best thing you ever did, and it came away clean, like the stone from a plum.
        set: {price: friend, won_free: true}
        end: well_used
      leave_shame:
        label: Leave him {witness}, and what you did (you will sleep sound, and it can never be mended)
        if: wronged
        text: '"That is the bitter piece," said the King, "and I like it best." And oh, how light you were without it.'
        set: {price: shame, won_free: true}
        end: well_used
      leave_home:
        label: Leave him Sallow, and all your childhood (you will not know your mother)
        text: You gave him the osiers and the skipping rope, and Wick with your shoes, and a woman with her arms in the dough. You wondered, as it went, who she was.
        set: {price: home, won_free: true}
        end: well_used
      break_off:
        label: Leave him nothing, and break off in the middle of the best part
        test:
          task: Make him let you go for the sake of the rest
          skill: [deceit, lore]
          characteristic: intelligence
          modifiers:
            He is not used to waiting: {add: -1}
            You kept the best back: {add: 1, if: not gave_best}
            An errand still to run: {add: 1, if: has_errand}
            Short of breath: &short {add: -1, if: breath >= 2}
          success:
            text: '"And then the door opened," you said, "and who do you think it was?" And you shut your mouth. He lashed, and he begged, and he beat the mud to a smoke. But you would not say.'
            set: {won_free: true}
            end: well_used
          failure:
            label: &lost "This way is shut{can_put_off: , and he takes 2 Breath, or 1 Breath and something dear|{on_the_rope and breath >= 2: , and the rope is spent}}"
            text: You stopped, and he waited, and he had waited out the sea. You blurted the end of it. "Is that all?" said the King.
            call: he_winds

  the_terms:
    text:
      - |
        You stood up in the mud and said your say. He had the book brought, and he had it read, and he had it read again,
        and he could find no hole to slide through. For the old things are bound by their word, as we are not.
      - if: has.precedent
        text: '"The *widow*," he said, and the whole house shook.'
      - '"Keep it, then," said the King. "But it is mine still, and there must be a rent."'
    choices:
      rent_silver:
        label: Offer all your silver, and all that you will ever have (you will die a beggar)
        needs: credits >= 100
        why: He will not stoop for less than 100 silver.
        text: You turned out your purse, and the pieces went down into the mud, winking, like little fish.
        credits: -credits
        set: {price: silver, won_free: true}
        end: renewed
      rent_winters:
        label: Offer your winters, to be spent here with him
        text: '"From the first ice to the first cuckoo," said the King. "I shall keep a place for you, close in."'
        set: {price: winters, won_free: true}
        end: renewed
      rent_eels:
        label: Swear that Sallow shall never take another eel (your neighbours will go hungry)
        text: It was not yours to swear, and you swore it. And up and down the river every trap and net burst open in the dark.
        set: {price: eels, won_free: true}
        end: renewed
      no_rent:
        label: Answer that no rent was named, and none is owed
        test:
          task: Hold him to the letter of his bargain
          skill: [haggling, command]
          characteristic: social_standing
          modifiers:
            He never gave anything away: {add: -1}
            Your mother's book: {add: 2, if: keepsake == 'book' and not gave_keepsake}
            Sallow bears witness: {add: 1, if: forgiven}
            Short of breath: *short
          success:
            text: Three times he asked, and three times you said no. And what is denied three times under water is denied for good.
            set: {won_free: true}
            end: renewed
          failure:
            label: *lost
            text: '"No rent, no lease," said the King. "You have said it yourself." And the book shut.'
            call: he_winds

  the_oath:
    text: |
      "Paid," you said, "seven years ago, at a ford, on a Friday." And he went back through all that he had ever
      swallowed, and he could not be sure. He had never before been not sure.

      "Then somebody has made a fool of me," said the King, very low. "Tell me who. Or else swear to it by your name,
      and if you swear false, may your name fall off you."
    choices:
      blame_tallywoman:
        label: Say that the tally-woman wrote it wrong (she will suffer for it)
        text:
          - He did not answer. Part of him went out under the door, and you heard the pen drop.
          - if: unhooked
            text: She had said that she would hold her tongue, and she held it, even then.
        set: {price: tallywoman, won_free: true}
        end: cheated
      blame_girl:
        label: Say that what he hears in you is the goose-girl's debt, and he should ask her (he will)
        if: two_debts
        text: You had spat on it and struck hands. But the weight went out of your chest, and off up the river, toward the sound of geese.
        set: {price: girl, won_free: true}
        end: cheated
      swear_by_name:
        label: Swear by your name (nobody will ever know you again)
        text: '"As I am {actor}," you said. And it slid off you like a wet shirt, and the current had it.'
        set: {price: name, won_free: true}
        end: cheated
      hold_it:
        label: Say nothing, and walk out with the breath held still, so that he cannot hear it
        test:
          task: Cross his hall without one breath in or out
          skill: [stealth, athletics]
          characteristic: endurance
          modifiers:
            It is a long hall: {add: -1}
            Your mother's stocking to stop your mouth: {add: 2, if: keepsake == 'stocking' and not gave_keepsake}
            The tally-woman opens the door: {add: 1, if: unhooked}
            Short of breath: *short
          success:
            text: It had gone round since you were nine, and you stopped it. Ten steps, and his ear at your back. Twenty steps, and the hooks in your hair. Thirty steps, and the door.
            set: {won_free: true}
            end: cheated
          failure:
            label: *lost
            text: You had your hand on the latch when it turned over in you, once, as small as a mouse. "*There* it is," said the King.
            call: he_winds

  the_hold:
    text: |
      You got your arms in at his gills, and you locked your hands. And he turned to a pike, and you held him. And he
      turned to a rope of ice, and you held him. And he turned to a child of nine, drowning, with your own face, and
      you held him.

      Then he was himself again, and he would not die. His heart lay far down his throat, and it wanted hours to cockcrow.
    choices:
      arm_down:
        label: Reach down his throat for the heart (you will lose the arm)
        text: In you went to the shoulder, and found it, no bigger than a walnut and as cold as a well. You closed your hand, and he closed his teeth.
        set: {price: arm, won_free: true}
        end: no_king
      haul_him:
        label: Make the rope fast in his gills, and let {friend_name} haul (it will ruin both those hands)
        if: on_the_rope
        text: You tugged three times. And the rope ran out, and smoked, and ran red, and held. Inch by inch he was drawn up out of the water, that had never been out of it, and the air killed him.
        set: {price: hands, won_free: true}
        end: no_king
      break_weir:
        label: Kick out the king-post, and bring the weir down on him (it will flood Sallow)
        text: You set your heel to the post, once, and twice, and the third time it gave. And all the stones of the weir came down on his head, and all the river came after.
        set: {price: weir, won_free: true}
        end: no_king
      hold_on:
        label: Hold on until cockcrow
        test:
          skill: [athletics, survival]
          characteristic: endurance
          modifiers:
            It is a long night: {add: -1}
            Your father's knife to pin him: {add: 2, if: keepsake == 'knife' and not gave_keepsake}
            Wick has his tail: {add: 1, if: second == 'wick'}
            Short of breath: *short
          success:
            text: He dragged you down to the sea, and he dragged you up to the spring, and he dragged you home again. And a cock crew in Sallow, and the light came down through the water, and he could not get from under it.
            set: {won_free: true}
            end: no_king
          failure:
            label: *lost
            text: You held him past midnight, and you held him past one. Then he said, in your mother's voice, "Let go, you are hurting," and you let go.
            call: he_winds

  the_crown:
    text: |
      You called, and he called, and the river stood between you, trembling. Then it came and lay down at your feet.
      And without it he was only an eel, as long as your leg, and the crown rolled off him.

      But a river is a hungry beast, and it looked to you to be fed.
    choices:
      wear_crown:
        label: Put on the crown, and give it yourself (you will never walk dry land again)
        text: The hooks went in one by one, and each knew its place.
        set: {price: land, won_free: true}
        end: crowned
      feed_it:
        label: Promise it what he gave it, whoever falls in
        text: '"One a year," you said, "and only such as would have fallen anyway." And you thought you had heard that voice before.'
        set: {price: children, won_free: true}
        end: crowned
      give_warmth:
        label: Give it the warmth of your heart (you will love nobody)
        text: You thought of everyone who was dear to you, one after another, and the river lapped, and they were only people.
        set: {price: warmth, won_free: true}
        end: crowned
      bid_it_fast:
        label: Bid it go hungry
        test:
          task: Master the river with nothing in your hand
          skill: [command, seamanship]
          characteristic: endurance
          modifiers:
            It has always been fed: {add: -1}
            You hold your tally: {add: 1, if: has.tally}
            Short of breath: *short
          success:
            text: It rose up over you as high as a church, and you said, "Down." And it stood, and it dripped, and it went down.
            set: {won_free: true}
            end: crowned
          failure:
            label: *lost
            text: It smelt your empty hand, and it turned away. It nosed the crown back on to his head, and he swelled until he filled the room.
            call: he_winds

  the_surety:
    text:
      - if: surety == 'brother'
        text: '"Wick," said the King. "I have had the taste of that name a long while. But he must be called into my mouth, and it must be your voice. He always came when you called."'
      - if: surety == 'brother' and second == 'wick'
        text: Wick stood by with his sleeves rolled, and had not understood.
      - if: surety == 'mill'
        text: '"Wheel and stone and all the bread to come," said the King. "But the mill stands on one pin, and it must be your hand that draws it. The miller is asleep over it, and all his house."'
    choices:
      give_whole:
        label: "{surety == 'brother': Call him|Draw the pin}"
        text: "It was very quickly done. It was no harder than {surety == 'brother': calling a dog|drawing a cork}."
        set: {price: whole}
        end: forfeit
      go_halves:
        label: "{surety == 'brother': Give half your years, so that Wick need only give half of his|Give half your years for time to wake the house, and then draw the pin}"
        text: '"Half from you, and the rest from them," said the King. "That is two tastes for one." And he bit.'
        set: {price: shared}
        end: forfeit
      take_it_back:
        label: "Take back the word (costs 1 Breath{breath == 3: , and {on_the_rope: the rope|your life}})"
        text: '"No," you said. But he had begun to swallow, and you had to pull the word out of his throat.'
        tick: {breath: 1}

  the_last_asking:
    text:
      - sequence:
          - You bowed your head. Now it is the law that one who pays freely may ask one thing, and the King must grant it. "Ask," he said.
          - You bowed your head again, and this time he had a coil behind you. "Ask," he said.
    choices:
      send_word:
        label: "Ask to say farewell to {wed: Maren|your mother}"
        text: He let you have as much of it as would carry three words up through the water. Then you breathed out.
        set: {price: word}
        end: called_in
      keep_memory:
        label: Ask to remember your life, as the drowned do not
        text: '"It will hurt you," said the King. You said that you knew it. Then you breathed out.'
        set: {price: memory}
        end: called_in
      ransom_girl:
        label: Ask that your breath pay for the goose-girl too
        if: two_debts
        text: He weighed it on his tongue, and there was just enough in it for two. So you kept your word, and breathed out.
        set: {price: ransom}
        end: called_in
      free_drowned:
        label: Ask him to let go whoever you left to drown
        if: left_one_drowning
        text: '"I keep what the water takes," said the King. "But I must grant it." And you breathed out, and something went up past you, and touched your cheek as it went.'
        set: {price: release}
        end: called_in
      draw_back:
        label: "Lift your head, and try another way (costs 1 Breath{breath == 3: , and {on_the_rope: the rope|your life}})"
        once: true
        text: But you thought of the smell of rain on a dry road, and you could not do it. He had already taken a sip.
        tick: {breath: 1}
