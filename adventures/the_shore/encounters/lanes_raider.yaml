# Miss Scrivener: a fight between ships, which a gun makes worth having.

vars:
  scrivener: {start: unmet, options: [unmet, paid, escaped, beaten]}

foes:
  scrivener_ship:
    name: The Late Bell
    vehicle: trader
    damage: 8D
    hits: 6
    traits: [auto]
    says:
      attack:
        - sequence:
            - '"Eyes front," says Miss Scrivener, and the guns run out.'
            - '"This is for your own good. Fire, Desmond."'
            - '"I can wait all day. It is your own time that you are wasting."'
            - '"Allow for the drift, Desmond. What did we say about drift?"'
            - '"Five more minutes, everybody. Finish the ship that you are on."'
      hurt: [{sequence: ['"Who threw that?"', A row of coat pegs sails out through the hole., '"Better," says Miss Scrivener, coughing. "You see what you can do when you try."', Somewhere aboard her a handbell is ringing.]}]
      down: Her drive goes out for good. A gym vest is pushed through a hole in the wreck, on a pointer.

decks:
  lanes:
    cards:
      scrivener_raid: {if: days <= 56, once: true, weight: 3, goto: scrivener_hails}

scenes:
  scrivener_hails:
    title: The Late Bell
    text:
      - |
        A school boat slides out from behind a buoy. She is still painted yellow, and has four guns.

        "Good morning, *Good Intent*. I said, good *morning*."

        Every quay has heard of Miss Scrivener. When Umbral closed her school she took the top form on an outing, and that was fifteen years ago. They are large men now. She has robbed two hundred ships to keep them in boots, and has yet to find one of them a situation.

        "The fees are Cr900. Or you may show me what you know, until four o'clock, and I warn you that I mark strictly."
      - if: has.deck_gun
        text: She has not noticed your deck gun. With the price on her and the takings aboard, she is worth Cr4,800.
      - if: not has.deck_gun
        text: You have no gun. There is the buoy's mooring chain, and whatever you can throw. The wardens would give Cr1,800 to find her stopped.
      - {if: not anyone.skill.piloting, text: "Without a trained pilot you will dodge very little of what she fires."}
      - {if: crew.bram, text: Bram has taken his elbows off the console.}
      - {if: crew.tull, text: '"She damages most of the ships that resist," says Tull, "but she seldom finishes one." He has put his hand up to say it.'}
    choices:
      scrivener_pay:
        label: Pay the fees
        cost: 900
        text: Desmond, a bearded man in short trousers, comes across for it, and says thank you when prompted.
        set: {scrivener: paid}
      scrivener_cargo:
        label: Offer her your cargo instead
        if: cargo != 'none'
        text: '"It will do for a project," says Miss Scrivener. They carry it off in pairs, holding hands across the gap.'
        set: {cargo: none, scrivener: paid}
      scrivener_run:
        label: Run for it
        cost: {fuel: 1}
        test:
          skill: [piloting, tactics]
          situation: [ambush]
          hindrance: true
          hindrance_label: she has the faster ship
          success: {text: '"We do not *run* in the lanes," she calls, but {actor} has put the buoy between you and is burning fuel like straw.', set: {scrivener: escaped}}
          failure:
            label: She catches you
            text: '"Desmond," says Miss Scrivener. Desmond has been kept back for gunnery, because he enjoys it. Afterwards he comes across for the fees.'
            set: {scrivener: paid}
            credits: -900
            hazard: {damage: 8D, vehicle: good_intent}
      scrivener_fight:
        label: Show her what you know (five rounds at most, and she can wreck the ship)
        fight:
          foes: [scrivener_ship]
          vehicle: good_intent
          range: medium
          objective: "Stop the Late Bell, or last out round 5, when school ends. {not has.deck_gun: Each round brings a new chance, and three that come off will do it.}"
          actions:
            scrivener_chain:
              label: Cut close round the buoy, and lead her across its chain
              once: true
              if: actor.skill.piloting or not anyone.skill.piloting
              test:
                skill: [piloting, tactics, recon]
                who: actor
                situation: [hazardous_route]
                success: {text: It takes a strip off her like peel., foes_hit: {scrivener_ship: 2}}
                failure: {text: She lifts over it like a woman crossing a puddle.}
            scrivener_boiler:
              label: Screw down the galley boiler, and put it out of the lock
              once: true
              if: not has.deck_gun and fight.round >= 2 and (actor.skill.engineering or not anyone.skill.engineering)
              test:
                skill: [engineering, explosives, chemistry, mechanical]
                who: actor
                situation: [improvised]
                success: {text: It bursts under her bows. You will be washing in cold., foes_hit: {scrivener_ship: 2}}
                failure: {text: It sails past her and whistles to itself.}
            scrivener_sham:
              label: Play dead until she comes close, and light the drive in her face
              once: true
              if: not has.deck_gun and fight.round >= 3 and (actor.skill.system_ops or actor.skill.deceive or actor.skill.biology or not (anyone.skill.system_ops or anyone.skill.deceive or anyone.skill.biology))
              test:
                skill: [deceive, system_ops, sneaking, biology]
                who: actor
                situation: [ambush]
                success: {text: The yellow paint goes black from end to end., foes_hit: {scrivener_ship: 2}}
                failure: {text: '"I shall need a note from your mother."'}
            scrivener_desmond:
              label: Order Desmond to fire the guns on the other side, where her fuel tank hangs
              once: true
              if: not has.deck_gun and fight.round >= 4 and (actor.skill.command or not anyone.skill.command)
              test:
                skill: [command, psychology, deceive, charm]
                who: actor
                situation: [rally]
                success: {text: 'Desmond has always done what the last person told him. "Oh, *Desmond*," says Miss Scrivener, in the glare.', foes_hit: {scrivener_ship: 2}}
                failure: {text: '"Miss, the other ship is talking to me, Miss."'}
            scrivener_gravel:
              label: Dive through the gravel at the edge of the lane, with her on your tail
              once: true
              if: not has.deck_gun and fight.round >= 5 and (actor.skill.piloting or not anyone.skill.piloting)
              test:
                skill: [piloting, recon, survival]
                who: actor
                situation: [hazardous_route]
                success: {text: She has windows all down both sides. You hear them go., foes_hit: {scrivener_ship: 2}}
                failure: {text: '"We shall go round by the path, boys."'}
            scrivener_bell:
              label: Ring a bell on her own channel, and call playtime
              once: true
              if: actor.skill.communications or actor.skill.command or actor.skill.psychology
              test:
                skill: [communications, command, psychology]
                who: actor
                situation: [rally]
                success: {text: "You hear thirty seats tip up. \"That bell is for *me*,\" cries Miss Scrivener.", foes_delayed: [scrivener_ship]}
                failure: {text: '"I know who that was."'}
          events:
            scrivener_home_time:
              round: 6
              text: A clock strikes four on the open channel. The guns run in, and you hear chairs being put up on desks. "Six out of ten," says Miss Scrivener, sheering off. "We shall go over this again next term."
              set: {scrivener: escaped}
              goto: landfall
          won:
            set: {scrivener: beaten}
            note: You beat Miss Scrivener, the raider.
            branch:
              - if: has.deck_gun
                text: |
                  You keep the gun on her until the wardens come. Fifteen years' fees are in a cupboard marked CONFISCATED, with a great many catapults, and your share of it and the reward is Cr4,800.

                  "Eight out of ten," says Miss Scrivener, as they take her off. "Will somebody see that Desmond has his drops?"
                credits: 4800
              - text: |
                  With no gun to cover her you dare not board. The wardens get the cupboard where she keeps her takings, and send you Cr1,800 for the information.

                  "Resourceful," says Miss Scrivener, as you go, "but untidy."
                credits: 1800
          fled:
            label: You throw her the Cr900, and lose a day in hiding
            text: You put the fees out of the lock, and lie behind a rock with everything off while she goes up and down the lane calling the register.
            credits: -900
            add: {days: -1}
            set: {scrivener: paid}
          lost:
            label: She takes Cr1,500 and any cargo
            text: She has the boys tow you to the harbour bar, when they have been through the hold. A slip is pasted to your lock. *Shows spirit. Must learn to duck.*
            credits: -1500
            set: {cargo: none, scrivener: paid}
    goto: landfall
