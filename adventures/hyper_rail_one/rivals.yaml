# The Pargeters have bought the same plan. You meet them before the job, on the way in and on the way out.

routines:
  family_fight:
    text: '"Whoever falls down, leave ''em for the Marshal," said Ma, and cocked the carpetbag.'
    fight:
      foes: [ma]
      objective: Whip the Pargeters and keep what you stole. If you give up, Ma takes any payroll, jewels or cow.
      events:
        eldest:
          if: crew.size >= 2
          text: Eldest pulled up a lamppost and hefted it to find the heavy end.
          foes_arrive: eldest
        middle:
          if: crew.size >= 3
          text: Middle took out his teeth and set them somewhere safe.
          foes_arrive: middle
        other_middle:
          if: crew.size >= 4 and pargeters != 'misled'
          text: What you had taken for the end of the car was Other Middle.
          foes_arrive: other_middle
        from_the_kitchen:
          round: 3
          if: crew.size >= 4 and pargeters == 'misled'
          text: Other Middle came pounding back from the kitchen with a whole ham, and he meant to use it.
          foes_arrive: other_middle
      actions:
        favourite:
          label: Ask Ma which son is her favorite
          if: foe.ma.standing and foe.middle.standing and not knows_family
          once: true
          test:
            skill: tootin
            who: actor
            minor:
              label: she shoots first
              text: She let the carpetbag answer first.
              health: -3
            success:
              text: '"I don''t have favorites," said Ma, looking square at Eldest.'
              foes_flee: middle
            failure: {label: The turn is wasted, text: '"None of ''em," said Ma. They knew that.'}
        the_will:
          label: Tell Middle what you overheard about the will
          if: foe.middle.standing and knows_family
          once: true
          text: '{actor} asked Middle how he felt about Eldest getting the mule. "The *mule*, Ma?" he said. She wouldn''t look at him.'
          foes_flee: middle
        dynamite:
          label: Toss Eldest the dynamite and holler "Catch" (6 Damage to him, and 2 to the rest)
          if: has.dynamite and foe.eldest.standing
          text: He had always been good at catching. He turned around to show the family.
          take: dynamite
          foes_hit: {eldest: 6, middle: 2, other_middle: 2, ma: 2}
      won:
        text:
          - Ma dug a slug out of her corset and bit it to see whose it was. "I'll remember this," she said. "I got nothing else to do nights."
          - if: foe.eldest.down
            text: 'You left her kicking her boys awake in order of age{foe.middle.fled: , and hollering for Middle to quit sulking}.'
        set: {ma_left: beaten}
      lost:
        label: They take any payroll, jewels or cow
        text: They went through you like a sluice box and kept everything that glittered. Ma had the whole family out the far door, walking or carried, before you found your hats.
        take: [payroll, jewels, cow]
        set: {ma_left: richer}

scenes:
  chop_house:
    title: Thursday Night
    text: |
      You went over the plan one last time at the chophouse, real quiet, with the salt and pepper. At the next table
      an old woman in a buffalo hat was doing the same for three sons the size of boxcars and a fourth built like a
      rake. She was doing it with pickled eggs.

      "Steerage," she said. "Livestock. Saloon." She ate the law.
    choices:
      ring_lom:
        label: Get Lom on the wire, and take it out of his fee ($5,000 more, if you get back to him)
        text: |
          "I said it was *ninety percent* exclusive," said Lom. You described what you would do with his jar, and he
          came down five thousand dollars.

          "That's Ma Pargeter. She jumped the same claim so often it learned to duck. The boys are Eldest, Middle, Other
          Middle and Spare. Don't let any harm come to Spare. She calls him useless, but she's kept all his baby teeth."
        set: {lom_shamed: true}
      listen_in:
        label: Order pie, and listen for something to use against them
        text: |
          The big ones answered to Eldest, Middle and Other Middle. "We don't open the vault," their mother told them.
          "What do we do?" "Let some other fool open it, Ma." "And how does Spare get aboard?" "Parcel post, Ma, and the
          red crank brings him in."

          When Middle went for toothpicks she told Eldest he was getting the mule in her will. Then she cut up the thin
          one's chop for him, and him thirty years old.
        set: {knows_family: true}
    goto: ma_pargeter

  ma_pargeter:
    text:
      - |
        Next time you looked up she was in the chair across from you, with a carpetbag on her knees. The carpetbag had
        two triggers.

        "Pargeter," she said. "You'll be the other fools. Now, we can go halves, and my boys'll keep the law entertained.
        Or I can meet you on your way out and have it all. Suits me either way. They need the exercise."
      - if: crew.deacon and crew.tuesday
        text: '"There''s a reward out on this lady," Deacon remarked behind his napkin. "We don''t sell people to the company," said Tuesday. "Not at that price, I agree," said Deacon.'
    choices:
      halves:
        label: Shake on half the payroll (her boys will take 2 off the Alarm, just before the guard car)
        text: She spat in her palm and had Eldest do the shaking. "Four o'clock, in the palm car, with my half. I've buried two husbands that were going to pay me Monday."
        set: {pargeters: partners}
        note: You went halves with Ma Pargeter.
      move_an_egg:
        label: Say no, and shuffle her eggs so one son comes late to any fight
        if: crew.size >= 4
        test:
          skill: rootin
          situation: [jobs, sneaking]
          minor:
            label: Eldest leans on {actor}
            text: Eldest thought {actor} was after his potatoes, and rested an elbow on the hand. It was like being parked on.
            health: -2
          success:
            text: '{actor} stumbled against their table and begged pardon, and the vault was next door to the kitchen. Other Middle, who had to get things by heart, was getting it by heart.'
            set: {pargeters: misled}
            call: spend_luck
          failure:
            label: The whole family will be waiting
            text: '"Put the saloon back," said Ma, not turning her head. "And leave the engine be. That''s my breakfast."'
      turn_down:
        label: Say no, and take your chances with her on the way out
        if: crew.size < 4
        text: '"Good," said Ma. "I never liked fractions." She ate your saloon, salt and all, and left you her check.'
      inform:
        label: Sell them to the law ($5,000, and an easier boarding; she will never forgive it)
        text: |
          The desk sergeant was so tickled he sent Friday's extra men home. You watched from across the street while
          four Pargeters were put in the lockup. Ma looked the hinges over like a woman pricing eggs. Then she looked across the street.
        credits: 5000
        set: {pargeters: shopped}
        note: You sold the Pargeters to the law.
    goto: friday

  diversion:
    branch:
      - if: pargeters == 'partners'
        text: Way off aft, a bowling alley blew up. Your partners were earning their half.
        tick: {alarm: -2}
    goto: mail_car

  mail_car:
    title: The Mail Car
    text:
      - |
        There wasn't a soul in the mail car, and something was knocking. It was outside. The iron arm that snatches up
        mailbags had jammed halfway, and off the end of it, whipping in the slipstream, hung a long parcel marked
        FRAGILE with a helmet sticking out.

        It was Spare Pargeter. He held his air gauge up to the window. Then, in case you were busy, he shrugged.
      - if: pargeters == 'shopped'
        text: He'd been mailed before the law came for the others.
      - if: crew.magpie and crew.biscuit
        text: '"That is the competition," said Magpie. "That is a man turning blue," said Biscuit.'
    choices:
      fetch_him:
        label: "{knows_family: Wind him in with the red crank you heard about|Crawl out along the arm and get him (Mars +1)}"
        branch:
          - if: knows_family
            text: The red crank was behind the seed catalogs. You reeled him in like a catfish. "Was I supposed to knock?" he gasped. "Ma said not to make a fuss."
          - tick: {mars: 1}
            test:
              skill: [bootin, rootin]
              situation: [jobs, hull]
              minor:
                label: the arm comes unstuck
                text: The arm came to life with {actor} halfway out it, and did its best to sort {actor.them} under Foreign.
                health: -3
              success:
                text: '{actor} brought him in by the string and dumped him on the seed catalogs. "Was I supposed to knock?" he gasped. "Ma said not to make a fuss."'
                call: spend_luck
              failure:
                label: You get him, but it takes an age
                text: His mother had tied the knots. By the time {actor} sawed through the last one he had fainted, and had to be brought around with a perfumed letter.
                tick: {mars: 2}
        goto: spare
      ring_for_him:
        label: Ring for the mail clerk, who will arrest him (Alarm +1)
        text: |
          The clerk wound him in, weighed him, found him two cents short and put the irons on. Asked if he was alone,
          Spare said, "Oh, no, there's some folks right there," but you had made the door by then.
        tick: {alarm: 1}
        set: {spare: arrested}
        note: You left Spare Pargeter to the law.
      pull_blind:
        label: Drop him into the caboose's net (it costs nothing until Ma hears)
        text: |
          You hauled on the lever marked RETURN TO SENDER. There's a net on the caboose for things that fall off, and it
          catches the most of them. He was still shrugging as he went.
          {crew.biscuit and crew.size >= 2: Biscuit had refused to touch the lever, and she didn't speak to anybody for two cars.}
        set: {spare: dropped}
        note: You dropped Spare Pargeter off the side of the train.
    goto: police_car

  spare:
    text: |
      He had been in that parcel since supper with a candle, a train whistle, and orders to unlock a door. He'd forgotten which.

      "I never took to crime," he said. "I like stamps. Is there anything I can do for you? I'd like to have done something."
    choices:
      send_to_ma:
        label: Send him to tell his mother who saved his life
        text: He had you write it on his hand. Then he lit out in the wrong direction, came back, and lit out again, trailing brown paper.
        set: {spare_sent: true}
        note: You saved Spare Pargeter, and sent him home to his mother.
      send_whistling:
        label: Send him aft to blow his whistle until they catch him (Alarm −2)
        text: It started up a mile back, thin and faithful. Boots went by that way like a buffalo run. He was still blowing when they got there.
        set: {spare: arrested}
        tick: {alarm: -2}
        note: You used Spare Pargeter for bait, and the law has him.
    goto: police_car

  winter_garden:
    title: The Palm Car
    text:
      - |
        The next car was all glass and jungle, with Mars shining in like a forge. Ma Pargeter had set a rocker in the
        middle of the only path, and she was braiding a rope.
      - if: pargeters == 'partners'
        text: '"Four o''clock," she said. "My boys blew up a bowling alley for you. Let''s see my half."'
      - if: pargeters == 'shopped'
        text: She had the lockup door with her. "We came on by fast freight," she said. "I hear I fetched five thousand."
      - if: pargeters == 'rivals' or pargeters == 'misled'
        text: '"There you are," she said. "Nice vault? Set it all down by that fern."'
      - if: crew.size >= 2
        text: Some of the palm trees were sons.
      - if: crew.size == 1
        text: She had sent the big boys outside, there being only one of you. She had her pride.
      - if: spare_sent
        text: Spare stood behind her with his hand up.
      - if: spare == 'arrested'
        text: '"And my youngest is in irons, telling everybody he met some nice people. I''ve got that to see to, so don''t look for any favors."'
      - if: spare == 'dropped'
        text: |
          The rocker stopped. "And my youngest came home in a net. He's described your hat{pargeters == 'partners': , so there'll be no halves now}."
    choices:
      let_spare_speak:
        label: Point out that Spare has something to say
        if: spare_sent
        needs: pargeters != 'shopped'
        why: You sold her to the law. She isn't taking testimony.
        text: |
          He read it off his hand. Ma braided on a while. "Four minutes of air," she said. "I *told* that post office."
          She buttoned his top button so hard it lifted him off the floor.

          "I never saw you," she said, and dragged the rocker out of the path. "I'll see you next time."
      pay_half:
        label: "Pay her half the payroll{spare != 'arrested': , and her boys will see to the Marshal's deputies}"
        if: has.payroll and pargeters == 'partners' and spare != 'dropped'
        text:
          - She counted it twice and smelled it once. "Well, I'll be dipped," she said. "Paid."
          - if: spare != 'arrested'
            text: '"The Marshal''s up ahead with a deputy in every closet. We''ll go lean on the closets. Him I won''t touch, not for the other half."'
          - if: spare == 'arrested'
            text: She shouldered her half and went off to see about a jailbreak.
        set: {halved: true}
        note: You paid Ma Pargeter her half.
      pay_all:
        label: Hand over the whole payroll
        if: has.payroll and (pargeters != 'partners' or spare == 'dropped')
        text: Away it went through the palms on its one bad wheel. Ma flipped you a dollar out of it and told you not to spend it all in one saloon.
        take: payroll
        credits: 1
        set: {ma_left: richer}
      own_up:
        label: Convince her that you haven't got the payroll
        if: not has.payroll
        needs: pargeters != 'shopped'
        why: She didn't come about the money.
        test:
          skill: tootin
          situation: [jobs]
          minor:
            label: she shakes you down
            text: She picked you up by the heels and shook you like a gold pan, to be sure.
            hazard: {damage: 2, who: all}
          success:
            text: '"You got it *open*," said Ma, "and you came *away*." {actor} nodded. She coiled her rope and led the family forward, telling them this was what came of schooling.'
            set: {ma_left: richer}
            call: spend_luck
          failure:
            label: She won't believe it
            text: '"Nobody is that stupid," said Ma, "and I speak as a mother."'
            call: family_fight
      glass:
        label: "Shoot out the roof and run (Alarm +1; 4 {crew.size >= 2: Health each|Health}, which can capture)"
        text: |
          The jungle left by the roof, palms first, with a noise like the world getting a tooth pulled. You went along
          the floor from bench to bench with your ears bleeding and got the far door shut. The last you saw of Ma, she
          was streaming straight out from a radiator on the end of her rope, with her hat still on.
        tick: {alarm: 1}
        set: {ma_left: beaten}
        hazard: {damage: 4, who: all}
      stand:
        label: Tell her to come and get it
        call: family_fight
    goto: sick_bay
