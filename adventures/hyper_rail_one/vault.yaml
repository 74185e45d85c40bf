# The police car, the vault, and the cage for those who surrender.

routines:
  police_fight:
    tick: {alarm: 1}
    fight:
      foes: [guard, cook]
      events:
        second_guard:
          if: crew.size >= 2 and not police_thinned
          text: Another guard drops out of the top bunk with one boot on.
          foes_arrive: guard
        sergeant:
          if: alarm >= 3 and not police_thinned
          round: 2
          text: The sergeant comes in from the washroom, lathered to the eyes and already firing.
          foes_arrive: sergeant
        relief:
          if: crew.size >= 4
          text: The man who was winning at dominoes takes it personally.
          foes_arrive: guard
      actions:
        dynamite:
          label: Light the dynamite and hold it up
          if: has.dynamite
          text: They are paid by the hour. They leave by both doors, and {actor} posts the stick out through the rubbish chute just in time.
          take: dynamite
          foes_flee: [guard, cook, sergeant]
        stove:
          label: Kick the stove over
          once: true
          test:
            skill: bootin
            who: actor
            minor:
              label: "{actor} is Dazzled for this fight"
              text: The stove flares in {actor}'s face.
              suffer: dazzled
            success:
              text: Forty pints of stew go down the car at shin height.
              foes_hit: {guard: 2, cook: 2, sergeant: 2}
            failure: {label: The turn is wasted, text: It is bolted down.}
      won:
        text: '{actor} steps over the last of them and turns off the gas under the kettle.'
      lost: {label: Locked up without your loot, goto: cage}

scenes:
  police_car:
    title: The Police Car
    text:
      - |
        The corridor ends at a door with a wired-glass window. Beyond it are bunks, a rifle rack,
        a cook stirring something, and the only way to the vault.
      - if: police_thinned
        text: Most of the bunks are empty, and it is a small game of dominoes. From far behind you comes the sound of policemen being given beans.
      - if: not police_thinned and alarm < 3
        text: The guards are playing dominoes.
      - if: not police_thinned and alarm >= 3
        text: The guards are playing dominoes with their helmets on. Someone has pinned up a description of you, and it is hurtful.
    choices:
      hostage:
        label: March Toby through at gunpoint
        if: toby_along
        text: |
          "Stand back, they're *desperate*," says Toby, adjusting your aim. His mother owns a ninth of the
          railway. The guards stand back, and as soon as you are through they run for the Marshal.
        tick: {alarm: 1}
      crawlway:
        label: Take the crawlway in the drawings
        if: has.drawings
        needs: not has.cow
        why: The cow will not fit.
        text: It is just where the drawings say. You pass beneath the dominoes on your back, near enough to see who is cheating.
      inspection:
        label: Walk in and announce an inspection
        needs: not hunted
        why: They know who you are.
        test:
          skill: tootin
          situation: [officials]
          minor:
            label: one of them rings head office; Alarm +2
            text: The youngest guard, who is keen, slips off to telephone and ask how to spell your name.
            tick: {alarm: 2}
          success:
            text:
              - '{actor} runs a finger along the rifle rack and looks at it for some time. They hold the far door open for you.'
              - {if: has.cow, text: '"And the cow, Inspector?" "Is also an inspector."'}
          failure:
            label: It comes to a fight
            text: '"We had the inspection last week," says the cook, and takes the ladle out of the pot.'
            call: police_fight
      roof:
        label: Go over the roof (Mars +1)
        needs: not has.cow
        why: The cow has no spacesuit.
        tick: {mars: 1}
        test:
          skill: [rootin, bootin]
          situation: [hull]
          minor:
            label: they hear boots overhead; Alarm +1
            text: Space is silent, but a tin roof is a tin roof. Below you the dominoes stop.
            tick: {alarm: 1}
          success:
            text: '{actor} leads along the catwalk with the stars going by like sleet, and finds the far hatch on the latch.'
          failure:
            label: You drop in among the guards, and fight
            text: The hatch that you pick is one too soon. You land on the table.
            call: police_fight
      rush:
        label: Kick the door in and fight
        text: The door goes down on top of the dominoes.
        call: police_fight
    goto: the_gap

  vault_door:
    title: The Vault Door
    text:
      - |
        It is round, nine feet across, and has a dial, a keyhole and a doormat. The mat says WELCOME.
        It is the only friendly thing that you have seen Mrs Crake spend money on.
      - if: crew.magpie
        text: '"A Hollis and Daughter," says Magpie, putting on her glasses. "I hung this one. Nine days, and nobody offered me a coffee."'
      - if: anyone.boon.eye_for_traps
        text: To an Eye for Traps, it is plain that the ceiling shoots anyone who does not use the mat. You wipe your feet.
    steps:
      - branch:
          - if: not anyone.boon.eye_for_traps
            choices:
              wipe:
                label: Wipe your feet
                text: The mat clicks. A voice says, "Thank you. Bylaw 12," and a row of small gun barrels slides back into the ceiling.
              step_over:
                label: Step carefully over the mat
                text: '"Bylaw 12," says a voice. "Passengers will wipe their feet." The ceiling shoots you.'
                hazard: {damage: 2, who: all}
      - choices:
          key:
            label: Use Toby's key
            if: has.vault_key
            text: Eight tons of door swing open and wish Master Toby a pleasant afternoon.
          blast:
            label: Use the dynamite (Alarm +2)
            if: has.dynamite
            text: The door is unharmed. It lies there, unharmed, some way from the wall.
            take: dynamite
            tick: {alarm: 2}
          dial:
            label: Work the dial (Mars +1)
            tick: {mars: 1}
            test:
              skill: rootin
              situation: [locks]
              minor:
                label: a tell-tale rings in the police car; Alarm +1
                text: The third wheel is a dummy, with a little bell on it.
                tick: {alarm: 1}
              boon:
                text: '{actor} begins to see how the designer thought, and will never be surprised by that sort of mind again.'
                gain: eye_for_traps
              success:
                text: '{actor} listens to the wheels drop. Eleven, fifty-two, eleven, fifty-six. She has used the timetable.'
              failure:
                label: It opens, but wakes what is inside
                text: At the third wrong number the door opens by itself, so that what lives in the vault can see who it is.
                set: {auditor_awake: true}
          wall:
            label: Ignore the door and go through the wall (Mars +1)
            tick: {mars: 1}
            test:
              skill: bootin
              situation: [breaching]
              minor:
                label: "{actor} is Deafened for the heist"
                text: It is like being the clapper of a bell.
                suffer: deafened
              success:
                text: All the money went on the door. {actor} opens up the wall beside it like a tin of sardines.
              failure:
                label: You get in, but wake what is inside
                text: You have made a hole the size of a plate when something on the other side takes hold of the edge and helps.
                set: {auditor_awake: true}
    goto: vault

  vault:
    title: The Vault
    text: |
      The payroll is in canvas sacks, already on a handcart. There is a tin box on a shelf, and a
      presentation pistol in a glass case. In the corner stands an iron thing, seven feet tall, with an
      adding machine for a chest and a green eyeshade. Its plate says AUDITOR.
    branch:
      - if: auditor_awake or hunted
        text: '"DISCREPANCY," it says, and unfolds.'
        fight:
          foes: [auditor]
          situation: [machines]
          events:
            overtime:
              round: 3
              text: The Auditor prints a short report on the fight so far and posts it up a tube.
              tick: {alarm: 1}
          actions:
            sums:
              label: Tell it that its figures are a cent out
              once: true
              test:
                skill: tootin
                who: actor
                situation: [officials]
                minor:
                  label: it recounts {actor}'s ribs first, for 3 Health
                  text: It picks {actor} up and checks, by hand, for the cent.
                  health: -3
                success:
                  text: The Auditor stops with one fist in the air. Then it goes back to its corner and begins again from thirty-one years ago.
                  foes_yield: auditor
                failure: {label: The turn is wasted, text: '"THEY ARE NOT," it says.'}
            dynamite:
              label: Put the dynamite in its out-tray
              if: has.dynamite
              text: '"RECEIVED," says the Auditor, and files it.'
              take: dynamite
              foes_hit: {auditor: 7}
          won: {text: A last inch of paper tape curls out of it. The vault is yours.}
          lost: {label: Locked up without your loot, goto: cage}
      - text: It is switched off between stations, to save the battery.
    goto: loot

  loot:
    choices:
      payroll:
        label: Wheel out the payroll (Mars +1)
        once: true
        tick: {mars: 1}
        test:
          skill: [bootin, rootin]
          situation: [hauling]
          minor:
            label: a sack bursts, loudly; Alarm +1
            text: One sack splits. Two thousand silver dollars set off down the train to tell everybody.
            tick: {alarm: 1}
          success:
            text: The cart is chained to the floor until {actor} has a word with the chain. It has one bad wheel and ninety thousand dollars on it.
            give: payroll
          failure:
            label: You load it sack by sack; Mars +2
            text: The chain wins. You move the payroll, a sack at a time, on to the tea trolley.
            tick: {mars: 2}
            give: payroll
      contracts:
        label: Pick the tin box off its chain (Mars +1)
        once: true
        text:
          - Four hundred contracts, payable to bearer, many of them signed with a thumb. There are no copies. Copies cost money.
          - if: knows_marshal
            text: You look under O. *Obuya, T., Marshal. Ten years, extended for breakages.* It has been extended to sixty-one.
        tick: {mars: 1}
        give: contracts
      pistol:
        label: Take the pistol, though the case looks wired
        once: true
        steps:
          - branch:
              - if: anyone.boon.eye_for_traps
                text: It is wired, in two places. You unhook both.
              - text: It is wired.
                tick: {alarm: 1}
          - pick: {label: "Who takes it?"}
          - text: '*To H. Crake, from her grateful employees*, says the barrel. The cost was stopped from their wages, and they bought the biggest one in the shop. {actor} needs both hands.'
            arm: {name: Testimonial, damage: 5, minor_damage: 2}
      leave:
        label: Get out while you can
        goto: telephone

  cage:
    title: Lost Property
    take: [payroll, contracts, jewels, cow, dynamite]
    branch:
      - if: visited.cage
        text: This time they use the cage with a lock that works, and somebody sits on it.
        end: hard_labour
      - text: |
          The cells are all let to passengers, so they take what you have stolen and shut you in the lost
          property cage, with six hundred umbrellas. Your own things are handed in as found, and arrive
          on the shelf beside you ten minutes later. The clerk goes to lunch.
        tick: {mars: 2}
        test:
          skill: [rootin, bootin]
          situation: [locks, breaching]
          minor:
            label: "{actor}'s face goes on a poster, for good"
            text: The clerk comes back for his sandwich, and gets a long clear look at {actor}.
            suffer: wanted
          success:
            text: It takes {actor} fourteen umbrellas. You come out by the clerk's private passage, well forward, with nobody about.
            branch:
              - {if: visited.vault, goto: getaway}
              - goto: vault_door
          failure:
            label: You stay caught, and the heist is over
            text: It is the best-made thing on the train. Mrs Crake hates to lose lost property.
            end: hard_labour
