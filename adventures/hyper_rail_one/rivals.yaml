# The Pargeters have bought the same plan. You meet them before the job, on the way in and on the way out.

routines:
  family_fight:
    text: '"Whoever falls over, leave them for the police," says Ma, and cocks the handbag.'
    fight:
      foes: [ma]
      events:
        eldest:
          if: crew.size >= 2
          text: Eldest pulls up a lamp standard and looks to see which end is heavier.
          foes_arrive: eldest
        middle:
          if: crew.size >= 3
          text: Middle takes his teeth out and puts them somewhere safe.
          foes_arrive: middle
        other_middle:
          if: crew.size >= 4 and pargeters != 'misled'
          text: What you had taken for the end of the car is Other Middle.
          foes_arrive: other_middle
        from_the_kitchen:
          round: 3
          if: crew.size >= 4 and pargeters == 'misled'
          text: Other Middle gets back from the kitchen, with a ham, and uses it.
          foes_arrive: other_middle
      actions:
        favourite:
          label: Ask Ma which son is her favourite
          if: foe.ma.standing and foe.middle.standing
          once: true
          test:
            skill: tootin
            who: actor
            minor:
              label: "{actor} loses 3 Health to the handbag"
              text: She answers with the handbag first.
              health: -3
            success:
              text: '"I don''t have favourites," says Ma, looking at Eldest. Middle goes and sits in the lavatory.'
              foes_flee: middle
            failure: {label: The turn is wasted, text: '"None of them," she says. They knew that.'}
        dynamite:
          label: Toss the dynamite to Eldest and shout "Catch"
          if: has.dynamite and foe.eldest.standing
          text: He has always been good at catching. He turns to show the others.
          take: dynamite
          foes_hit: {eldest: 6, middle: 2, other_middle: 2, ma: 2}
      won:
        text: Ma sits down in a fern and gets out a bottle of iodine. "You've been lucky," she says. "I'm not long over a cold."
        set: {ma_left: beaten}
      lost:
        label: They take any payroll, jewels or cow
        text: You are gone through like a jumble sale. Ma has the loot carried out, and tells you to sit up straight.
        take: [payroll, jewels, cow]
        set: {ma_left: richer}

scenes:
  chop_house:
    title: Thursday Night
    text: |
      You go over the plan at the chop house, quietly, with the cruet. At the next
      table an old woman in a fur hat is doing the same thing for three enormous men and a thin boy.
      She is doing it with pickled eggs.

      "Steerage," she says. "Livestock. Saloon." She eats the police.
    choices:
      ring_lom:
        label: Telephone Lom, and ask how many jars he has
        text: |
          "I said it was ninety per cent exclusive," says Lom. "That's Ma Pargeter. The boys are Eldest,
          Middle, Other Middle and Spare. Don't fight them if you've got anything on afterwards. And
          don't touch the little one. She calls him useless, but she's kept all his teeth."
      listen_in:
        label: Order pudding, and listen
        text: |
          The men answer to Eldest, Middle and Other Middle. "We don't open the vault," their mother tells
          them. "What do we do?" "Let some other fool open it, Ma." "And where's Spare?" "In the post, Ma."
          She cuts up the thin boy's chop for him, and calls him useless.
    goto: ma_pargeter

  ma_pargeter:
    text: |
      When you look round again she is in the chair opposite, with a handbag on her knees. The handbag
      has a trigger.

      "Pargeter," she says. "Mrs. You'll be the other fools. Now, we can go halves, and my boys will keep
      the police amused. Or I can meet you on your way out, and have all of it. I don't mind which. They need the exercise."
    choices:
      halves:
        label: Shake on halves
        text: She spits in her palm, and has Eldest do the shaking. "You'll hear us," she says. "Four o'clock, in the winter garden, with my half. I've buried two husbands who were going to pay me on Monday."
        set: {pargeters: partners}
        note: You owe Ma Pargeter half the payroll. Her sons will distract the police.
      move_an_egg:
        label: Say no, and rearrange her eggs as you leave
        test:
          skill: rootin
          situation: [sneaking]
          minor:
            label: Eldest leans on {actor}, for 3 Health
            text: Eldest thinks that {actor} is after his chips, and rests an elbow on the hand.
            health: -3
          success:
            text: '{actor} stumbles against their table and apologises. The vault is now next to the kitchen. Other Middle, who has to learn things by heart, is learning it by heart.'
            set: {pargeters: misled}
            note: One of the Pargeter sons will be waiting for you in the wrong car.
          failure:
            label: The whole family will be waiting
            text: '"Put the saloon back," says Ma, without turning her head. "And you can leave the engine where it is, I''m having that for breakfast."'
      inform:
        label: Say that you'll think about it, and sell them to the police
        text: |
          The reward is $5,000, and the desk sergeant is so pleased that he stands down Friday's extra men.
          From across the street you watch four Pargeters being put in the lock-up. Ma is looking at the hinges. Then she looks at you.
        credits: 5000
        set: {pargeters: shopped}
        note: You informed on the Pargeters. The police think that the robbery is off.
    goto: friday

  diversion:
    branch:
      - if: pargeters == 'partners'
        text: Somewhere aft a gymnasium blows up. Your partners are earning their half.
        tick: {alarm: -2}
    goto: mail_car

  mail_car:
    title: The Mail Car
    text:
      - |
        The mail car is unattended, and something is knocking. It is outside. The iron arm that snatches
        up mailbags has stuck half way in, and from it hangs a large parcel, marked FRAGILE, with a
        spacesuit helmet looking out of one end.

        It is Spare, the youngest Pargeter. He holds his air gauge against the window, and then, in case you are busy, shrugs.
      - if: pargeters == 'shopped'
        text: He was in the post before the police came for the others.
    choices:
      fetch_him:
        label: Go out along the arm and get him (Mars +1)
        tick: {mars: 1}
        test:
          skill: [bootin, rootin]
          situation: [hull]
          minor:
            label: the arm comes unstuck; {actor} loses 4 Health
            text: The arm frees itself when {actor} is half way along, and tries to sort {actor.them} under Overseas.
            health: -4
          success:
            text: '{actor} brings him in by the string. He lies among the seed catalogues, going from blue to grey. "Was I meant to knock?" he says. "Ma said not to make a fuss."'
          failure:
            label: You get him, but it takes an age; Mars +2
            text: The knots are his mother's. By the time {actor} has sawn through the last of them he has fainted, and has to be brought round with a scented letter.
            tick: {mars: 2}
        goto: spare
      ring_for_him:
        label: Ring for the mail clerk, and hide (Alarm +1)
        text: |
          The clerk winds him in, weighs him, and finds him underpaid. From behind the sacks you hear him
          being arrested. He is asked if he is alone, and says, "Oh, no, there's some people just there," but
          by then you have reached the door.
        tick: {alarm: 1}
        set: {spare: arrested}
        note: You left Spare Pargeter to the police.
      pull_blind:
        label: Pull down the blind. The guard's van has a net
        text: |
          You pull the lever marked RETURN TO SENDER, and then the blind. There is a net on the guard's van for
          things that fall off, and it catches most of them. The knocking has stopped, anyway. You go on through
          the parcels, making rather a lot of noise with your feet.
        set: {spare: dropped}
        note: You dropped Spare Pargeter off the side of the train.
    goto: police_car

  spare:
    text: |
      He has been in the parcel since last night's chop, with a torch, a railway whistle and the job of
      unlocking a door for the others. He has forgotten which.

      "I don't really like crime," he says. "I like stamps. Is there anything I can do for you? I'd like to have done something."
    choices:
      send_to_ma:
        label: Send him to tell his mother who brought him in
        text: He has you write it on his hand. Then he sets off in the wrong direction, comes back, and sets off again, trailing brown paper.
        set: {spare_sent: true}
        note: Spare Pargeter has gone to put in a word for you.
      send_whistling:
        label: Send him to the far end of the train, to blow the whistle (Alarm −2)
        text: Some minutes later it starts, a long way aft, thin and conscientious. A great many boots go by in that direction. It is still going when they get there.
        set: {spare: arrested}
        tick: {alarm: -2}
        note: You used Spare Pargeter as a decoy, and the police have him.
    goto: police_car

  winter_garden:
    title: The Winter Garden
    text:
      - |
        The next car is all glass and palm trees. Ma Pargeter has had a wicker chair put in the middle of the
        only path, and is knitting something with a very large neck.
      - if: pargeters == 'partners'
        text: '"Four o''clock," she says. "The boys have done a gymnasium for you. Let''s see my half."'
      - if: pargeters == 'shopped'
        text: She has a lock-up door with her. "We came on by goods train," she says. "I hear I fetched five thousand."
      - if: pargeters == 'rivals' or pargeters == 'misled'
        text: '"There you are," she says. "Was it a nice vault? Put it all down by the fern."'
      - if: crew.size >= 2
        text: Some of the palm trees are sons.
      - if: crew.size == 1
        text: She has sent the boys to wait outside, since there is only one of you and she has her pride.
      - if: spare_sent
        text: Spare is standing behind her with his hand up.
      - if: spare == 'arrested'
        text: '"And my youngest is in handcuffs, and says that he met some nice people."'
      - if: spare == 'dropped'
        text: '"And my youngest has come in a net. He''s described your hat."'
    choices:
      let_spare_speak:
        label: Point out that Spare has something to say
        if: spare_sent
        needs: pargeters != 'shopped'
        why: You sold her to the police. She is not taking questions.
        text: |
          He reads it off his hand. Ma goes on knitting to the end of the row. "Four minutes of air," she
          says. "I told that post office." She does up his top button, hard enough to lift him.

          "I never saw you," she says. "I shall see you next time."
      pay_half:
        label: Give her half the payroll
        if: has.payroll and pargeters == 'partners'
        text: |
          She has Middle count it, and then counts it. "Well, that's a novelty," she says. "There's a Marshal up
          ahead with a lot of friends in the cupboards. We'll go round and lean on the cupboards."
        set: {halved: true}
        note: You paid Ma Pargeter her half. The Marshal will have no deputies.
      pay_all:
        label: Hand over the payroll
        if: has.payroll and pargeters != 'partners'
        text: It goes off among the palms on its one bad wheel. Ma gives you a dollar out of it, for your trouble, and tells you not to spend it all on sweets.
        take: payroll
        credits: 1
        set: {ma_left: richer}
      own_up:
        label: Explain that you left the payroll in the vault
        if: not has.payroll
        needs: pargeters != 'shopped'
        why: She has not come about the money.
        test:
          skill: tootin
          minor:
            label: she has everyone shaken, for 3 Health each
            text: She has you held up by the ankles and shaken, to be sure.
            hazard: {damage: 3, who: all}
          success:
            text: '"You opened it," says Ma, "and you came *away*." {actor} nods. She rolls up her knitting and leads the family forward, telling them that this is what comes of education.'
            set: {ma_left: richer}
          failure:
            label: It comes to a fight
            text: '"Nobody is that stupid," says Ma, "and I speak as a mother."'
            call: family_fight
      glass:
        label: Shoot out the roof and run (4 Health each; Alarm +1)
        text: |
          The winter garden leaves by the roof, palms first. You go along the floor from bench to bench, with your
          ears bleeding, and get the far door shut. Through its window you see Ma hanging from a radiator
          by her knitting, with her hat still on.
        tick: {alarm: 1}
        set: {ma_left: beaten}
        hazard: {damage: 4, who: all}
      stand:
        label: Tell her to come and get it
        call: family_fight
    goto: sick_bay
