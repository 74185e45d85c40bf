# Miss Scrivener: a fight between ships, which a gun makes worth having.

vars:
  scrivener: {start: unmet, options: [unmet, paid, escaped, beaten]}

foes:
  scrivener_ship:
    name: The Late Bell
    vehicle: trader
    damage: 10D
    hits: 7
    traits: [auto]
    says:
      attack: [{cycle: ['"Eyes front," says Miss Scrivener, and the guns run out.', '"This is for your own good. Fire, Desmond."', '"I can wait all day. It is your own time that you are wasting."']}]
      hurt: [{sequence: ['"Who threw that?"', A row of coat pegs sails out through the hole., '"Better," says Miss Scrivener, coughing. "You see what you can do when you try."', Somewhere aboard her a handbell is ringing.]}]
      down: Her drive goes out. A gym vest is pushed through a port, on a pointer.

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

        "The fees are Cr1,200. Or you may show me what you know, and I warn you that I mark strictly."
      - if: has.deck_gun
        text: She has not noticed your line-thrower. There is a price on her, and she carries her takings aboard.
      - if: not has.deck_gun
        text: You have no gun. There is the buoy's mooring chain, and whatever you can throw.
      - {if: crew.bram, text: Bram has taken his elbows off the console.}
      - {if: crew.tull, text: '"She wrecks {has.deck_gun: one in ten of the armed ships that|two in five of the unarmed ships that} resist," says Tull. He has put his hand up to say it.'}
    choices:
      scrivener_pay:
        label: Pay the fees
        cost: 1200
        text: A bearded man in short trousers comes across for it, and says thank you when prompted.
        set: {scrivener: paid}
      scrivener_cargo:
        label: Offer her your cargo instead
        if: cargo != 'none'
        text: '"It will do for a project," says Miss Scrivener. They carry it off in pairs, holding hands across the gap.'
        set: {cargo: none, scrivener: paid}
      scrivener_run:
        label: Run for it (1 fuel, and she may get a clear shot)
        set: {scrivener: escaped}
        test:
          skill: [piloting, tactics]
          situation: [hazardous_route, ambush]
          success: {text: '"We do not *run* in the lanes," she calls, but {actor} has put the buoy between you and is burning fuel like straw.', add: {fuel: -1}}
          failure:
            text: '"Desmond," says Miss Scrivener. Desmond has been kept back for gunnery, because he enjoys it.'
            add: {fuel: -1}
            hazard: {damage: 10D, vehicle: good_intent}
      scrivener_fight:
        label: Show her what you know (she can wreck the ship)
        fight:
          foes: [scrivener_ship]
          vehicle: good_intent
          range: medium
          objective: "Put the Late Bell out of action. {not has.deck_gun: With no gun, it must be done with the chain and your wits.}"
          actions:
            scrivener_chain:
              label: Cut close round the buoy, and lead her across its chain
              if: actor.skill.piloting or not anyone.skill.piloting
              test:
                skill: [piloting, tactics]
                who: actor
                situation: [hazardous_route]
                hindrance: fight.round > 1
                hindrance_label: she is a quick learner
                success: {text: It takes a strip off her like peel., foes_hit: {scrivener_ship: 1}}
                failure: {text: '"I have seen that one before."'}
            scrivener_boiler:
              label: Screw down the galley boiler, and put it out of the lock
              once: true
              if: actor.skill.engineering or actor.skill.explosives or actor.skill.chemistry
              test:
                skill: [engineering, explosives, chemistry]
                who: actor
                situation: [improvised]
                success: {text: It bursts under her bows. You will be washing in cold., foes_hit: {scrivener_ship: 1}}
                failure: {text: It sails past her and whistles to itself.}
            scrivener_sham:
              label: Play dead until she comes close, and light the drive in her face
              once: true
              # She keeps her distance from a ship that has fired on her.
              if: not has.deck_gun
              test:
                skill: [deceive, system_ops, sneaking]
                who: actor
                situation: [ambush]
                success: {text: The yellow paint goes black from end to end., foes_hit: {scrivener_ship: 2}}
                failure: {text: '"I shall need a note from your mother."'}
            scrivener_bell:
              label: Ring a bell on her own channel, and call home time
              once: true
              if: actor.skill.communications or actor.skill.command or actor.skill.psychology
              test:
                skill: [communications, command, psychology]
                who: actor
                situation: [rally]
                success: {text: "You hear thirty seats tip up. \"That bell is for *me*,\" cries Miss Scrivener.", foes_delayed: [scrivener_ship]}
                failure: {text: '"I know who that was."'}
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
                  With no gun to cover her you dare not board. The wardens get the cupboard where she keeps her takings, and send you Cr1,200 for the information.

                  "Resourceful," says Miss Scrivener, as you go, "but untidy."
                credits: 1200
          fled:
            label: You lose a day and 1 fuel in hiding
            text: You lie behind a rock with everything off, while she goes up and down the lane calling the register.
            add: {days: -1, fuel: -1}
            set: {scrivener: escaped}
          lost:
            label: She takes Cr1,500 and any cargo
            text: She has the boys tow you to the harbour bar, when they have been through the hold. A slip is pasted to your lock. *Shows spirit. Must learn to duck.*
            credits: -1500
            set: {cargo: none, scrivener: paid}
    goto: landfall
