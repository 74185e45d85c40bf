# The guard car, the vault, and the cage for those who surrender.

routines:
  police_fight:
    tick: {alarm: 1}
    fight:
      foes: [guard, cook]
      objective: Clear the guard car. It is the only way to the vault.
      events:
        second_guard:
          if: crew.size >= 2 and not police_thinned
          text: Another guard dropped out of the top bunk with one boot on.
          foes_arrive: guard
        sergeant:
          if: alarm >= 3 and not police_thinned
          round: 2
          text: The sergeant busted out of the washroom, lathered to the eyes and already shooting.
          foes_arrive: sergeant
        relief:
          if: crew.size >= 4
          text: The man who had been holding four kings took it personally.
          foes_arrive: guard
      actions:
        dynamite:
          label: Light the dynamite and hold it up
          if: has.dynamite
          text: They were paid by the hour. {actor} stuffed the stick down the garbage chute with an inch of fuse to spare.
          take: dynamite
          foes_flee: [guard, cook, sergeant]
        stove:
          label: Kick the stove over (2 Damage to every foe)
          once: true
          test:
            skill: bootin
            who: actor
            minor:
              label: the firebox flares
              text: The firebox flared up and took {actor}'s eyebrows.
              suffer: dazzled
            success:
              text: Ten gallons of chili went down that car at shin height, eating the varnish as it came.
              foes_hit: {guard: 2, cook: 2, sergeant: 2}
            failure: {label: The turn is wasted, text: It was bolted down.}
      won:
        text: |
          {foe.guard.down or foe.cook.down or foe.sergeant.down: You cuffed the fallen to their own bunks, and they were still there at Mars.}
          {foe.guard.fled or foe.cook.fled or foe.sergeant.fled: The ones who ran didn't stop short of the caboose.}
          {actor} raked in the poker pot on the way through. It was all IOUs.
      lost:
        label: Locked up without your loot
        text: The guards picked each other up, shook hands all around, and started arguing over who would have to tell the Marshal.
        goto: cage

scenes:
  police_car:
    title: The Guard Car
    text:
      - |
        The corridor ended at a door with a barred window. On the other side were bunks, a rack of rifles, a cook
        stirring chili, and the only way to the vault.
      - if: police_thinned
        text: Most of the bunks were empty and the poker game was down to a few hands. From a long way back came the sound of guards being fed beans.
      - if: not police_thinned and alarm < 3
        text: The guards were playing poker, with their gun belts hung on the bedposts.
      - if: not police_thinned and alarm >= 3
        text: The guards were playing poker with their guns in their laps. Somebody had tacked up a description of you, and it was hurtful.
    choices:
      hostage:
        label: March Toby through at gunpoint (Alarm +1)
        if: toby_along
        text: |
          "Stand back, they're *desperate*," said Toby, correcting your aim. His mother owned a ninth of the railroad. The
          guards parted like the Red Sea, and closed up behind you on the telegraph key.
        tick: {alarm: 1}
      crawlway:
        label: Take the crawlway in the blueprints
        if: has.drawings
        needs: not has.cow
        why: The cow won't fit.
        text: It was right where the blueprints said. You slid under that poker game on your backs, close enough to see who was cheating. It was all of them.
      inspection:
        label: Walk in and announce an inspection
        needs: not hunted
        why: They know who you are.
        test:
          skill: tootin
          situation: [jobs, officials]
          minor:
            label: one of them wires the head office
            text: The youngest guard, who wanted to get ahead, slipped off to wire the head office and ask how you spelled your name.
            tick: {alarm: 1}
          success:
            text:
              - '{actor} ran a finger down the rifle rack and studied it until a grown man started to cry. They held the far door for you.'
              - {if: has.cow, text: '"And the cow, Inspector?" "Is also an inspector."'}
            call: spend_luck
          failure:
            label: They don't buy it
            text: '"We got inspected last week," said the cook, and drew the ladle.'
            call: police_fight
      roof:
        label: Go over the roof (Mars +1)
        needs: not has.cow
        why: The cow can't climb.
        tick: {mars: 1}
        test:
          skill: [rootin, bootin]
          situation: [jobs, hull]
          minor:
            label: they hear boots overhead
            text: Space is quiet, but a tin roof is a tin roof. Down below, the betting stopped.
            tick: {alarm: 1}
          success:
            text: '{actor} led off along the catwalk with the stars coming at you like sleet. There was one set of tracks up there already, long ones, in the frost. You found the far hatch in a hurry.'
            call: spend_luck
          failure:
            label: You drop in among the guards
            text: You picked one hatch too soon, and came down in the middle of the pot.
            call: police_fight
      rush:
        label: Kick the door in and fight (Alarm +1)
        text: The door went the length of the car and took the card table with it.
        call: police_fight
    goto: the_gap

  vault_door:
    title: The Vault Door
    text:
      - |
        It was round, nine feet across, and so thick that it was a different time on the other side. It had a dial, a keyhole
        and a doormat. The mat said RULE 12, and the ceiling over it was drilled full of little holes.
      - if: crew.magpie
        text: '"A Hollis and Daughter," said Magpie, putting on her glasses. "I hung this one. Nine days, and nobody offered me a cup of coffee."'
      - if: sees_wires
        text: '{anyone.boon.eye_for_traps: To an Eye for Traps it was plain as a skunk in church|The blueprints had it in red} that the ceiling shot anybody who skipped the mat. You pulled the fuse.'
    steps:
      - branch:
          - if: not sees_wires
            choices:
              wipe:
                label: Wipe your feet until the mat is satisfied (Mars +1)
                text: '"Again," said the mat. "Heels." It had you wipe till you could feel the floor through your socks, and then a row of gun barrels slid back up into the ceiling.'
                tick: {mars: 1}
              step_over:
                label: "Jump the mat and take what comes (2 {crew.size >= 2: Health each|Health}, which can capture)"
                text: '"Rule 12," said the mat. "Passengers will wipe their feet." It rained rock salt and carpet tacks, at muzzle speed.'
                hazard: {damage: 2, who: all}
          - set: {wires_seen: true}
      - choices:
          key:
            label: Use Toby's key
            if: has.vault_key
            text: Eight tons of door swung open as easy as a drunk's wallet, and wished Master Toby a pleasant afternoon.
          blast:
            label: Blow it with the dynamite (Alarm +2)
            if: has.dynamite
            text: It never scratched that door. They found it years later on one of Jupiter's moons, as good as new and still locked.
            take: dynamite
            tick: {alarm: 2}
          dial:
            label: Crack the combination (Mars +1)
            tick: {mars: 1}
            test:
              skill: rootin
              situation: [jobs, locks]
              minor:
                label: a bell rings in the guard car
                text: The third wheel was a dummy, with a little bell on it.
                tick: {alarm: 1}
              boon:
                text: '{actor} got so far inside the lockmaker''s head as to know what he took for breakfast, and was never fooled by that kind of mind again.'
                gain: eye_for_traps
                set: {wires_seen: true}
              success:
                text: '{actor} laid an ear to the steel and picked out the tumblers over three miles of wheels. Four, forty, four, forty. She had used the timetable.'
                call: spend_luck
              failure:
                label: It opens, but wakes the machine that guards the vault
                text: On the third wrong number the door opened by itself, so the thing that lived in the vault could see who it was.
                set: {auditor_awake: true}
          wall:
            label: Forget the door and go through the wall (Mars +1)
            tick: {mars: 1}
            test:
              skill: bootin
              situation: [jobs, breaching]
              minor:
                label: it is loud
                text: It was like being the clapper in the Liberty Bell.
                suffer: deafened
              success:
                text: She had spent all the money on the door. {actor} opened up the wall beside it like a can of peaches.
                call: spend_luck
              failure:
                label: You get in, but wake the machine that guards the vault
                text: You had a hole the size of a pie plate when something on the other side took hold of the edge and helped.
                set: {auditor_awake: true}
    goto: vault

  vault:
    title: The Vault
    text: |
      There sat the payroll in canvas sacks, already on a handcart, so much silver that the train leaned. There was a tin
      box chained to a shelf, and a pistol as long as a fence rail wired in a glass case. In the corner stood seven feet of
      cast iron with an adding machine for a chest and a green eyeshade. Its nameplate said AUDITOR.
    branch:
      - if: auditor_awake or hunted
        text: '"DISCREPANCY," it said, and stood up another three feet.'
        fight:
          foes: [auditor]
          situation: [machines]
          objective: "Stop the Auditor, which stands between you and the loot. {fight.round < 3 and not hunted: It reports you in round 3.}"
          events:
            overtime:
              round: 3
              text: The Auditor typed up a report on the fight so far and fired it up a tube.
              tick: {alarm: 1}
          actions:
            sums:
              label: Tell it that its books are a penny off
              once: true
              test:
                skill: tootin
                who: actor
                situation: [officials]
                minor:
                  label: it counts {actor}'s ribs first
                  text: It picked {actor} up and went through {actor.them} by hand, looking for the penny.
                  health: -3
                success:
                  text: The Auditor froze with one fist in the air. "FROM THE TOP," it said.
                  foes_yield: auditor
                failure: {label: The turn is wasted, text: '"THEY ARE NOT," it said.'}
            dynamite:
              label: Drop the dynamite in its in-box (7 Damage)
              if: has.dynamite
              text: '"RECEIVED," said the Auditor, and filed it.'
              take: dynamite
              foes_hit: {auditor: 7}
          won:
            text: '{foe.auditor.captured: It clanked back to its corner and started over from thirty-one years ago. They tell me it is up to the second August.|One last inch of paper tape curled out of the wreck, in red.} The vault was yours.'
          lost:
            label: Locked up without your loot
            text: The Auditor stamped you RECEIVED, on the forehead, and went back to its corner.
            goto: late_cage
      - text: It was switched off between stations, to save the battery.
    goto: loot

  loot:
    choices:
      payroll:
        label: Wheel out the payroll, all $90,000 (Mars +1)
        once: true
        tick: {mars: 1}
        test:
          task: Get the handcart off its chain
          skill: [bootin, rootin]
          situation: [jobs, hauling]
          minor:
            label: a sack bursts, loudly
            text: One sack split, and a thousand silver dollars took off down the train to tell everybody.
            tick: {alarm: 1}
          success:
            text: The cart was chained to the floor until {actor} reasoned with the chain. It had one bad wheel and ninety thousand dollars on it, and it sang like a choir.
            give: payroll
            call: spend_luck
          failure:
            label: You get it, but sack by sack
            text: The chain won. You mucked out that payroll a sack at a time, onto a dessert cart with a bad wheel.
            tick: {mars: 2}
            give: payroll
      contracts:
        label: Cut loose the tin box of contracts (Mars +1)
        once: true
        text:
          - Four hundred contracts, payable to bearer, half of them signed with a thumb. There were no copies. Copies cost money.
          - if: knows_marshal
            text: You looked under O. *Obuya, T., Marshal. Ten years, less one month per head, plus six weeks per cartridge.* He had worked it up to sixty-one.
        tick: {mars: 1}
        give: contracts
      pistol:
        label: "Take the big pistol, which does 5 Damage {not wires_seen: (Alarm +1)}"
        once: true
        set: {pistol_taken: true}
        steps:
          - branch:
              - if: wires_seen
                text: It was wired in two places, and you knew both.
              - text: You put an elbow through the case, and a bell went off like a dropped stove.
                tick: {alarm: 1}
          - pick: {label: "Who takes it?"}
          - text: '*To H. Crake, from her grateful employees*, it said down the barrel. She had docked their pay for it, so they''d bought the biggest one in the store. {actor} needed both hands and a knee.'
            arm: {name: Testimonial, damage: 5, minor_damage: 2}
      leave:
        label: Get out with what you have
        if: not (has.payroll and has.contracts and pistol_taken)
        goto: leaving_the_vault
    otherwise:
      text: There was nothing left in there but the echo.
      goto: leaving_the_vault

  # The cage is two scenes, one before the vault and one after. As one it would close a loop round half the story,
  # and the prover would have to keep all that the loop reads at every step of it.
  cage:
    title: Lost and Found
    take: [jewels, cow, dynamite]
    branch:
      - &claimed
        if: friend_aboard
        text: |
          They took your loot and threw you in the lost-and-found cage with six hundred umbrellas. You whistled. It was a
          long wait, but along came {old_friend} with a claim check, described you to the clerk, and signed for you.
        tick: {mars: 2}
      - &break_out
        text: |
          The cells had all been rented out to passengers, so they took your loot and threw you in the lost-and-found cage
          with six hundred umbrellas. Your guns were turned in as found and landed on the next shelf. The clerk went to
          lunch. A long way off, somebody started humming.
        tick: {mars: 2}
        test:
          task: Break out of the cage before the Marshal comes
          skill: [rootin, bootin]
          situation: [jobs, locks, breaching]
          minor:
            label: somebody gets a good look
            text: The clerk came back for his sandwich and got a long, clear look at {actor}.
            suffer: wanted
            set: {slipped: true}
          success:
            text: It took {actor} fourteen umbrellas. You came out by the clerk's back stairs, well forward, with the humming one door behind.
            set: {slipped: false}
            call: spend_luck
          failure:
            label: You go home empty-handed, or on 5 or less to the mines
            branch:
              - if: slipped
                text: It was the best-made thing on the train. You were still working at it when you noticed the humming had stopped, right behind you.
                end: hard_labour
              - text: You gave up on the lock and climbed in a steamer trunk. Ninety days later it was auctioned off unclaimed, and Lom got it for a dollar.
                goto: reckoning
    goto: out_of_the_cage

  late_cage:
    title: Lost and Found
    take: [payroll, contracts, jewels, cow, dynamite]
    branch:
      - if: visited.cage
        text: This time the Marshal locked the cage himself, and then he stood there, and he was still standing there at Mars.
        end: hard_labour
      - *claimed
      - *break_out
    goto: getaway

  # Only a game saved in the cage by an earlier edition can have seen the vault.
  out_of_the_cage:
    branch:
      - {if: visited.vault, goto: getaway}
      - goto: vault_door
