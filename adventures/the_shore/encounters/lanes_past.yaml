# People from The Cold Lantern and The Long Thaw.

vars:
  adrift: {start: unmet, options: [unmet, saved, left]}
  stowaway: {start: unmet, options: [unmet, home, school]}
  outside: {start: unmet, options: [unmet, in, out]}

decks:
  lanes:
    cards:
      sool_adrift:
        if: sool_fate != 'unknown'
        once: true
        weight: 2
        text:
          - |
            A smart little launch is turning end over end in a lay-by. A mile off, a GANYMEDE tug is waiting for her to be abandoned.

            {sool_fate == 'partner': "Partners!" cries Sool Vantongue. "Oh, thank heaven. I said to myself, who do I know that I have made rich?"|"Oh dear," says Sool Vantongue. "It would be you."}
          - if: sool_fate == 'turned'
            text: He was on his way to give more evidence, and his engine has been switched off from head office.
          - if: sool_fate == 'arrested'
            text: He is out on bail. The company stood it, and has since switched off his engine, to save the cost of a trial.
          - if: sool_fate == 'partner'
            text: He has the paper that you signed together on the Lantern, framed, over the controls. He asked head office when your share of the scrap was coming, and his own, and they have switched off his engine.
          - if: sool_fate == 'at_large'
            text: He queried his expenses, and his engine has been switched off from head office, as a reminder.
          - '"It''s quite a good procedure. I drafted it. The heating goes next." His teeth are clicking. "I had no idea that it took so *long*."'
        choices:
          adrift_take:
            label: Take him off, under the tug's nose (GANYMEDE will resent it)
            text: He sits by the stove in your blanket, and does the washing up without being asked. "How many were there on the Lantern?" he says, over the sink. "I only had it as a percentage."
            add: {with_ganymede: -1}
            set: {adrift: saved}
          adrift_partners:
            label: Remind the tug that you are his partners, and that the launch is half yours (you get Cr800)
            if: sool_fate == 'partner'
            text: A vessel with an owner alongside is not abandoned. The tug looks it up, and buys out your half to save the paperwork. "We do work well together," says Sool, in your blanket. "I often think of the Lantern. Do you?"
            credits: 800
            set: {adrift: saved}
          adrift_price:
            label: Take him off at a price (GANYMEDE will resent it, whatever he pays)
            if: sool_fate != 'partner'
            test:
              skill: [negotiate, psychology, deceive]
              situation: [leverage, manipulation]
              success:
                text: He has Cr800 in his shoe, and the order that his tugs are to take the lanes in. He seems relieved to be back among professionals.
                credits: 800
                tick: {ganymede: -1}
                add: {with_ganymede: -1}
                set: {adrift: saved}
              failure:
                text: He writes you a handsome chit. It goes blank at about the time that he goes down your ramp, and the tug has taken your number.
                add: {with_ganymede: -2}
                set: {adrift: saved}
          adrift_leave:
            label: Leave him to the procedure
            text: '"No, quite," he says. "I should." He stays on the channel as long as it reaches, not saying anything. The tug dips her lamps to you.'
            add: {with_ganymede: 1}
            set: {adrift: left}

      pim_stows:
        # Before the first landing only, since she is met on the ring afterwards.
        if: lantern_fate != 'unknown' and port == 'lantern' and not visited.land_at_lantern
        once: true
        weight: 4
        text:
          - |
            The potato locker sneezes. Inside is Pim Brack, from the Lantern, in the grey pinafore of Umbral's charity school. She won the place by examination. She has run away from it on three ships, and you are the last leg.

            "They call me Icebox. They do an impression of us all queueing."
          - if: fitter_rescued
            text: '"And Dad can''t do his boots, with the leg. He says he can. He goes about with them undone."'
          - if: not fitter_rescued
            text: She has on a green hat that is too big for her. Matron was going to burn it.
          - if: promise_broken
            text: '"You needn''t promise anything," she adds. "You promised last winter, on the Lantern, and then you didn''t. Everybody knows."'
          - The school has put out a call. Unless she is back after the holidays, it wants Cr600 for the pinafore and the Latin.
        choices:
          stowaway_buy:
            label: Buy her out
            cost: 600
            text: She puts the pinafore out of the lock, and watches it go with its arms up. Then she writes you a note of hand, for payment when she is twenty. She has worked out the interest, and it is right.
            set: {stowaway: home}
          stowaway_talk:
            label: Persuade her to go back after the holidays
            test:
              skill: [psychology, command, charm]
              situation: [read_people, purpose]
              hindrance: promise_broken or lantern_betrayed
              hindrance_label: your record at the Lantern
              success: {text: '{actor} mentions that the people who switch off places like the Lantern all went to that school. Pim eats a raw potato, thinking. "Do they teach you how it''s done?" she says.', set: {stowaway: school}}
              failure: {text: "She hears you out, and gets back in the locker. The school sends its bill to the ship that landed her.", credits: -600, set: {stowaway: home}}
          stowaway_report:
            label: Report her, and have her fetched when the holidays are over (you get Cr200)
            text: She listens to you spell her name. For the rest of the jump she stands by the lock with her bag, so as not to use any more of your ship than she must.
            credits: 200
            add: {with_umbral: 1}
            set: {stowaway: school}

      dunnock_outside:
        if: ruling != 'none' and (dunnock_fate == 'driving' or dunnock_fate == 'spared')
        once: true
        weight: 2
        text: |
          A man is sitting on the outside of a GANYMEDE barge, with his back against the mast and empty air bottles all round him. The bargee hails you. She has tried orders, and she has tried soup.

          It is Dunnock, who drove the walker at Candlemas. The company has had him cleaning the insides of tanks. On Monday he came out of one, and now he will not go into anything. He has fifty minutes left.

          "I'm all right here," he says. "It's only the helmet I don't like. I've been thinking I might have it off, just for a bit."
        choices:
          outside_talk:
            label: Go across, sit down by him, and talk
            test:
              skill: [psychology, command, survival]
              situation: [read_people, leaving_someone]
              success:
                text: "{actor} asks about his daughter, and which side of the bed her window is. With four minutes left he comes in, backwards, holding {actor}'s boot. The bargee enters him as lost overboard, so that the company will stop looking."
                set: {outside: in}
              failure:
                label: You have to take him by force
                text: His hands go up to the catches. {actor} gets there first, and he fights all the way to the barge's lock. You can hear him through two hulls as you cast off.
                set: {outside: out}
                hazard: {damage: 3D, max: 1}
          outside_hold:
            label: Open your hold to the stars, and carry him in that, on your own air
            cost: {days: 1}
            text: You cannot make speed with the doors open. He rides on the sill with his legs over, and a hose. Towards the end he asks if you would shut them a foot, to see, and later on another foot.
            set: {outside: in}
          outside_decline:
            label: Send over some bottles, and go on
            cost: 100
            text: It comes to six more hours. He thanks you, and stands them in a row where he can see them.
