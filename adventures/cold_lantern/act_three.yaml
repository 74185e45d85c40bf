# Act III: the saboteurs. The stake is the core, and every way of losing it to them leads to a chase.
# The fight has two parts: Korr and Dab go for the core, and then GANYMEDE's breaker comes for all of it.

vars:
  forewarned: false
  lying_in_wait: false
  knows_valve: false
  rummaged: false
  parleyed: false
  breaker_came: false
  breaker_took_dab: false
  let_them_run: false
  log_burned: false
  # Who has made off with the core. The options are written as names because the text prints them.
  runner: {start: nobody, options: [nobody, Korr, Dab, Sool]}
  witness: {start: nobody, options: [nobody, Korr, Dab, Sool]}

conditions:
  expecting_trouble: knows_guns or sledged
  expected: hired_openly or told_the_ring or described
  saboteurs_standing: foe.korr.standing or foe.dab.standing
  runner_standing: (runner == 'Korr' and foe.korr.standing) or (runner == 'Dab' and foe.dab.standing)
  runner_fled: (runner == 'Korr' and foe.korr.fled) or (runner == 'Dab' and foe.dab.fled)
  # It cuts in at round 3, or sooner if the fight looks like ending without it.
  wall_due: fight.round > 2 or fight.standing < 2 or (foe.korr.hurt and not sool_provoked)

foes:
  korr:
    name: Korr
    damage: 3D
    hits: 3
    cover: solid
    flanks: true
    says:
      attack:
        - sequence: ['"Legs," Korr calls. "We''re only doing legs."', Korr fires in twos and counts them., '']
      hurt:
        - sequence: ['"That''s nothing," Korr says, for the boy''s benefit.', Korr has stopped saying that it is nothing.]
      down: Korr puts her carbine down carefully, with the catch on, and then falls over it.
      captured: "{not breaker_took_dab: \"All right,\" says Korr. \"All right. Mind the boy.\"}"
  dab:
    name: Dab
    damage: 3D
    hits: 2
    cover: light
    flanks: true
    morale: yields
    says:
      attack:
        - sequence: [Dab shuts his eyes to fire., '"Sorry," says Dab.', '']
      hurt: '"Auntie," says Dab, astonished, "they''re *hurting* me."'
      down: Dab sits down against the conduit. Boiled sweets roll away across the deck.
      captured: Dab puts up both hands, and asks if that is high enough.
  sool:
    name: Sool
    damage: 3D
    hits: 2
    range: short
    starts_at: close
    traits: [stun]
    boss: true
    morale: flees
    says:
      attack:
        - sequence: [Sool holds the stunner well away from his shirt., '']
      hurt: '"But I''m not *in* this," says Sool.'
      fled: Sool remembers an appointment.
      captured: '"Mind the cuffs," says Sool.'
  breaker:
    name: Breaker
    nature: machine
    damage: 4D
    hits: 6
    armor: 6
    range: close
    cover: light
    says:
      attack:
        - cycle:
            - '"Reducing," says the voice. The shears open.'
            - '"Please keep still. It makes a neater bale."'
            - It measures first, with a little red line, across the neck and the knees.
      hurt:
        - sequence:
            - '"Damage to plant," says the voice. "Chargeable."'
            - A leg folds. It cuts the leg off, weighs it, and comes on.
            - The voice has begun to read out the names of your next of kin.
            - '"Chargeable," it says. "Chargeable."'
      down: '"Carried forward," says the voice. The lens stays on you for as long as it can.'

routines:
  hold_korr:
    set: {witness: Korr}
    tick: {umbral: 1}
    note: You took Korr alive, and she will talk.

  hold_dab:
    set: {witness: Dab}
    tick: {umbral: 1}
    note: You took Dab alive, and he will talk.

  # Nobody dies of a shot that the player had no say in.
  warning_shot:
    branch:
      - if: actor.maimed and actor.broken
        text: It goes by close enough to move {actor}'s collar.
      - text: The ricochet comes {actor}'s way.
        hazard: {damage: 3D, max: 1}

  go_for_the_core:
    steps:
      - branch:
          - if: foe.dab.standing
            text:
              - if: foe.korr.standing
                text: '"Now," says Korr, and Dab comes over the conduit with his carbine slung and both hands out for the core.'
              - if: not foe.korr.standing
                text: Nobody has told Dab to stop. He comes over the conduit in tears, with both hands out for the core.
            set: {runner: Dab}
            foes_exposed: [dab]
            foes_delayed: [dab]
          - text: Korr shoots out the nearest lamp and comes for the core herself.
            set: {runner: Korr}
            foes_exposed: [korr]
            foes_delayed: [korr]
      - test:
          task: Keep hold of the core
          skill: [close_quarters, athletics]
          situation: [hold]
          free_edge: kind_to_dab and runner == 'Dab'
          free_edge_label: Dab's reluctance
          hindrance: winded or parleyed or (rummaged and went_loud)
          hindrance_label: being caught off balance
          opposed: {name: The saboteur, bonus: 1, defending: true}
          success:
            text: "{actor} gets an arm through the handle and stays put. The core goes nowhere."
            set: {runner: nobody}
          failure:
            label: It will reach the lift at the end of round 2
            text: |
              {actor} is left holding a glove. {runner} has the core in both hands and is dragging it toward
              the lift. It will be there by the end of round 2.
            take: [core]

  away_in_the_lift:
    text: The lift doors close on {runner} and the core.
    note: "{runner} got away from you with the core."
    goto: chase

  # A parley that fails has let them come closer, and has given away where you are.
  talk_breaks_down:
    set: {parleyed: true, forewarned: false}
    goto: firefight

  the_wall_opens:
    text:
      - |
        A red line appears on the outer wall, and goes round in a neat oblong. The oblong falls in. Behind it,
        sealed to the hull like a leech, is a ship-breaking machine the size of a van, with shears on one arm
        and a torch on the other. There is a scrap of red anorak caught in the shears.

        It has a woman's voice, quite young, reading from a list. "Lot nine. One control core, thirty-one
        kilos, for destruction. Ship's crew, {crew.size}, no value. Contractors, two, work complete, no
        value."
      - if: foe.sool.standing
        text: '"Agent, one, overdue," it adds. Sool thinks that there has been a mistake, and turns his stunner on you again, to be seen being useful.'
    set: {breaker_came: true, sool_afraid: sool_afraid or foe.sool.standing}
    foes_arrive: [breaker]
    branch:
      - if: foe.dab.fled
        text: It steps down into the room, and lights the torch.
      - text:
          - "Dab is nearest. It picks him up by one leg, and the little red line runs over him. {foe.korr.down: Korr tries to get up, and cannot.|Korr makes a noise that you would not have thought was in her.}"
          - if: crew.bram and crew.ace
            text: '"He was shooting at us," says Ace. "He was missing," says Bram.'
        choices:
          pull_him_clear:
            label: "Go in under the shears and pull him out ({saboteurs_standing: they will give up to you|you keep your witness}, and you may be cut)"
            note: You pulled Dab out of the breaker's shears.
            test:
              skill: [close_quarters, athletics]
              success:
                text: "{actor} gets him by the belt, and he comes out of his boot. The shears close on the boot, and catch {actor} in passing."
                foes_yield: [korr, dab]
                hazard: {damage: 3D, max: 1}
              failure:
                label: You get him out, but the shears get more of you
                text: It takes {actor} three pulls. Dab comes out of his boot, and the shears close on what is left within reach.
                foes_yield: [korr, dab]
                hazard: {damage: 4D, max: 1}
          cover_their_escape:
            label: Draw it out of cover, and shout to them to run (an easier fight, and neither of them testifies)
            if: not foe.korr.down and not foe.dab.down
            text: You beat on a housing until the lens comes round. It puts Dab down, and walks out into the room to look. Korr has him through the stairwell door before he has stopped bouncing, and she does not look back.
            set: {let_them_run: true}
            note: You drew off the breaker, and let Korr and Dab run.
            foes_exposed: [breaker]
            foes_flee: [korr, dab]
          use_the_moment:
            label: "Let it have him, and hit it while it is busy (he will die{with_bram or with_edda: , and not all of you will forgive it})"
            text:
              - It takes eight seconds, and he is alive for five. You spend them well, on the joints of the torch arm. Then it prints a ticket.
              - if: not foe.korr.down
                text: Korr empties her carbine into it, and goes on pulling the trigger, and then sits down on the floor.
              - if: with_bram
                text: '"I won''t be led by you again," says Bram. "I''ll finish this, and that''s all."'
              - if: with_edda
                text: Edda has counted the five seconds. She will be able to tell you about each of them.
            set: {breaker_took_dab: true, bram_sore: true, edda_sore: true}
            note: You let the breaker have Dab, to get a clear shot at it.
            steps:
              - foes_hit: {dab: 2, breaker: 2}
              - {foes_yield: [korr], foes_delayed: [breaker]}

  the_torch_finds_it:
    text: |
      It puts one foot on the core and runs the torch along the service socket, where the log is. "Lot nine,
      part," it says. While it prints the ticket you get the drum out from under it, smoking, and run for the
      pod. The core will still run an exchanger, but it will never prove anything.
    set: {log_burned: true}
    give: [core]
    note: The breaker burned the log out of the core.
    branch:
      - {if: core_read, set: {core_read: false, knows_pattern: true}, tick: {umbral: -1}}
    goto: outside

  # For a crew that is leaving a fight unfinished.
  those_left_behind:
    text:
      - if: foe.korr.down
        text: Korr is lying where she fell, and there is no time to go back. Nobody else will.
      - if: foe.dab.down and not breaker_took_dab
        text: Dab has stopped calling for his aunt. It will be too late for him long before anyone comes down.
      - if: (foe.korr.captured or foe.dab.captured) and not let_them_run
        text: You cannot run and keep a prisoner. By the time you look back, there is only a cable tie on the deck.
      - if: foe.sool.captured or foe.sool.standing
        text: When you look round for Sool, the stairwell door is swinging.

scenes:
  landing:
    title: The Landing
    text: |
      The freight landing is a long room, with the lift at one end and the lock of a service pod at the other.
      The coolant housings down one side would stop a carbine. The conduit down the other would slow one down.
      Valves stand out everywhere, in colours that meant something once.

      Somebody has been living here between shifts. There are two camp stools, a kitbag, and a jigsaw of a
      beach, with the sky done.
    steps:
      - choices:
          search_the_camp:
            label: Go through the kitbag, for their papers and their money (you will have your back to the lift)
            text: |
              A boy's vest, darned. An army sapper's discharge, in the name of Korr. A sheaf of invoices for
              *pipework*, in a small, square hand, and a copy of each marked SECOND REMINDER. What is left of
              their advance is in a sock.
            credits: 300
            set: {rummaged: true, knows_korr: true, forewarned: false}
            note: You found Korr's invoices. She has not been paid.
          keep_to_the_wall:
            label: Keep to the housings, and watch the lift
            text: You go from one housing to the next, setting the core down softly each time. One of the stools has no frost on it.
      - branch:
          - if: forewarned
            text: The lift cable hums. Whoever is coming has heard the bang, and expects to find you in pieces. You have the core behind a housing long before the doors open.
          - if: went_loud
            text: |
              Whoever lives here heard the shooting at the checkpoint, and has had time to choose a place. A
              shot comes off the deck plates.
            call: warning_shot
          - test:
              task: See them before they see you
              skill: [recon, tactics]
              situation: [ambush]
              free_edge: not rummaged and (expecting_trouble or not expected)
              free_edge_label: keeping watch
              hindrance: rummaged and (expected or not expecting_trouble)
              hindrance_label: having your back turned
              success:
                text: The lift cable has begun to hum. {actor} hears it, and has the core down behind a housing before the doors open.
                set: {forewarned: true}
              failure:
                label: They catch you in the open
                text: The lift opens while you are in the middle of the floor. Somebody puts a warning shot into the deck.
                call: warning_shot
    goto: standoff

  standoff:
    text:
      - |
        Two carbines, and two sets of overalls with names on the pockets. KORR is square and grey, and moves
        like someone who has been shot at for a wage. DAB is the lad who fainted.
      - if: kind_to_dab and not forewarned
        text: '"Oh, no," says Dab. "Auntie, that''s who picked me up."'
      - if: kind_to_dab and forewarned
        text: '"If it''s who picked me up," Dab whispers, "can we not?"'
      - if: forewarned
        text: '"I know you''re in here," Korr tells the room. "I only want the drum. Slide it out and we all go home."'
      - if: not forewarned
        text: '"That was me being polite," says Korr. "I only want the drum. Slide it over and we all go home."'
      - if: robbed_dab
        text: '"And I''ll have his pass back. Robbing a sick boy."'
    choices:
      open_fire:
        label: "Shoot first, {forewarned: while you have them in the open|before they come any closer} (you may take one alive, for a witness)"
        branch:
          - if: forewarned
            text: You let them get well out from the lift, where there is nothing to stand behind.
            set: {lying_in_wait: true}
        goto: firefight
      diagnose_dab:
        label: Tell her what is wrong with the boy (a witness, and an hour to get him treated)
        needs: knows_burns or anyone.skill.biology or anyone.gear.med_scanner or has.dosimeter
        why: You don't know what is wrong with him.
        test:
          skill: [biology, psychology]
          situation: [medicine, diagnosis]
          free_edge: knows_burns and (anyone.gear.med_scanner or has.dosimeter)
          free_edge_label: a reading to show her
          edge: knows_burns
          edge_label: knowing his symptoms
          hindrance: robbed_dab
          hindrance_label: the stolen pass
          opposed: {name: Korr, bonus: 3}
          success:
            text: |
              {actor} lists what Dab has had so far, in order, and then what comes next week.

              "Auntie?" says Dab. "They said the badges would go red." Korr looks at the green radiation badge
              on her own collar. She scrapes it with a thumbnail, and it is paint. After a moment her carbine
              comes skating across the floor. "He sees a medic first," she says. "Then I'll tell you anything
              you like."
            steps:
              - call: hold_korr
              - call: an_hour_passes
            goto: supper_plans
          failure:
            label: They creep closer
            text: '"Auntie?" says Dab. "They''re trying it on," says Korr, a little too fast, and fires to end the subject.'
            call: talk_breaks_down
      offer_a_way_out:
        label: "Offer her {has.warrant: terms, under your warrant (she will testify)|a way out (no fight, and no witness)}"
        test:
          skill: [command, negotiate, psychology]
          situation: [read_people]
          free_edge: knows_korr
          free_edge_label: knowing that she is unpaid
          edge: has.warrant or kind_to_dab
          edge_label: something to offer her
          hindrance: crew.size > 2 or robbed_dab
          hindrance_label: her feeling cornered
          opposed: {name: Korr, bonus: 0}
          success:
            text: "{actor} asks whether she has been paid in full, and how she rates her chances of it once she is the only loose end. You can hear her doing the sum."
            branch:
              - if: has.warrant
                text: |
                  You slide the warrant across. She goes through it with a finger. "Me, and the boy goes free.
                  In writing." You put it in writing.
                call: hold_korr
              - text: '"We were never here," Korr says. She backs into the lift, keeping Dab behind her with one hand.'
                note: You talked Korr and Dab into walking away.
            goto: supper_plans
          failure:
            label: They creep closer
            text: '"That''s decent of you," says Korr. "But I''ve never left a job half done, and it''s all I''ve got in the way of references."'
            call: talk_breaks_down
      bluff_korr:
        label: Claim that the wardens are docking (they will run, and frighten Sool with it)
        test:
          skill: [deceive, charm]
          free_edge: core_read
          free_edge_label: quoting the log
          opposed: {name: Korr, bonus: 1}
          success:
            text: |
              {actor} sounds bored, and asks how she spells her name. That does it. They leave so fast that
              Dab has to come back for the pipe cutter, and says sorry.
            set: {sool_afraid: true}
            note: You bluffed Korr and Dab off the deck.
            goto: supper_plans
          failure:
            label: She fires at the voice
            text: '"Docking on whose say-so?" says Korr. "I cut that cable myself." She fires at the voice.'
            steps:
              - call: warning_shot
              - call: talk_breaks_down
      kill_the_lights:
        label: Short out the lights and slip past, leaving them the deck (the GANYMEDE clock ticks)
        test:
          skill: [electronics, sneaking]
          situation: [dark]
          free_edge: forewarned or anyone.gear.echolocation_rig
          free_edge_label: knowing where they are
          opposed: {name: Korr, bonus: 1}
          success:
            text: |
              {actor} puts a spanner across two things that were never meant to meet. In the blackness Dab
              says "Auntie?" and Korr says "Stand *still*," and between them they mark the way round. They
              find out where you are when the dance music starts.
            note: You slipped past the saboteurs in the dark, and took their lift.
            tick: {ganymede: 1}
            goto: supper_plans
          failure:
            label: They creep closer
            text: The lights go out. Then the emergency lights come on, and there is {actor}, in the middle of the floor, on tiptoe.
            call: talk_breaks_down
      run_for_the_pod:
        label: "Run for the service pod{not forewarned: , under fire} (no roll, but the GANYMEDE clock ticks)"
        branch:
          - if: forewarned
            text: You keep the housings between you all the way. Korr is still addressing the room when the lock shuts.
          - text: It is twenty metres, and they fire for all of them.
            hazard: {damage: 3D, max: 1, who: all}
        goto: outside
      slide_it_over:
        label: Slide the core over, unhurt, and try to catch it on the way up
        text: '"Sensible," says Korr. She has Dab carry it, and keeps the carbine on you until the doors meet.'
        set: {runner: Korr}
        take: [core]
        note: You gave up the core at gunpoint.
        goto: chase

  firefight:
    title: The Fight for the Core
    fight:
      objective:
        - if: runner_standing
          text: "{runner} has the core, and reaches the lift at the end of round 2."
        - if: not runner_standing and not breaker_came
          text: You have the core. Keep it from the lift, and take somebody alive to testify.
        - if: foe.breaker.standing
          text: Stop the breaker by the end of round 5, or it burns out the core's log and you must run, without your prisoners.
        - if: breaker_came and not foe.breaker.standing
          text: You have the core, and the breaker is finished. That leaves Sool.
      foes: [korr, dab]
      range: close
      cover: solid
      actions:
        hold_the_lift_door:
          label: Get to the lift door first, and hold it
          if: runner_standing
          test:
            skill: [close_quarters, athletics]
            who: actor
            situation: [hold]
            success:
              text: "{actor} fills the doorway. {runner}, with thirty-one kilos in one hand, runs into {actor.them} and sits down."
              give: [core]
              branch:
                - {if: runner == 'Dab', set: {runner: nobody}, foes_yield: [dab]}
                - {set: {runner: nobody}, foes_yield: [korr]}
            failure:
              label: The turn is lost
              text: "{actor} gets there second."
        rally:
          label: Stand up and lead a rush on their cover
          if: crew.size > 1 and saboteurs_standing
          once: true
          test:
            skill: [command, tactics]
            who: actor
            situation: [rally]
            hindrance: actor == 'bram' and bram_cross
            hindrance_label: having no heart for it
            success:
              text: "{actor} gets up and walks into it, and it turns out to be impossible not to follow. In five paces you are round the end of their cover."
              foes_exposed: [korr, dab]
            failure:
              label: You stand up alone
              text: "{actor} gets up, alone, and is noticed."
              hazard: {damage: 3D, max: 1}
        blow_the_valve:
          label: Open a coolant valve across their end of the room
          if: saboteurs_standing or foe.breaker.standing
          once: true
          test:
            skill: [engineering, mechanical, chemistry, explosives]
            who: actor
            situation: [improvised]
            free_edge: knows_valve
            free_edge_label: Joss's yellow valve
            success:
              text: "{actor} picks the yellow one. A white bar of coolant crosses the landing at chest height{saboteurs_standing: , and there is screaming inside it|, and hot metal cracks like a shot}."
              foes_exposed: [korr, dab, breaker]
              foes_hit: {korr: 1, dab: 1, breaker: 1}
            failure:
              label: It points at you
              text: It is the wrong valve, and it points at {actor}.
              hazard: {damage: 2D, max: 1}
        call_for_surrender:
          label: Call on them to give up
          if: fight.round > 1 and saboteurs_standing and (foe.korr.hurt or foe.dab.hurt or not foe.korr.standing or not foe.dab.standing)
          once: true
          test:
            skill: [command, psychology, negotiate]
            who: actor
            free_edge: knows_korr or has.warrant
            free_edge_label: terms to offer
            success:
              text: "{actor} points out that there is a clinic upstairs, and that nobody is being paid enough for this. The firing stops."
              foes_yield: [korr, dab]
            failure:
              label: They will not listen again
              text: The answer takes a piece out of the wall.
        cut_its_cable:
          label: Get behind the breaker and cut its cable
          if: foe.breaker.standing
          once: true
          test:
            skill: [electronics, mechanical, sneaking]
            who: actor
            situation: [power]
            free_edge: knows_pod
            free_edge_label: having seen it from outside
            hindrance: actor == 'echo' and echo_cross
            hindrance_label: her temper
            success:
              text: "{actor} goes between its legs and saws through something as thick as a wrist. It drops to its batteries, and to its knees."
              foes_hit: {breaker: 2}
            failure:
              label: It kicks
              text: It has a lens at the back as well. It moves {actor} aside with one leg.
              hazard: {damage: 3D, max: 1}
        shove_it_out:
          label: Put your back under it, and heave it out of its hole
          if: foe.breaker.standing and foe.breaker.hurt and fight.round >= 4
          once: true
          test:
            skill: [close_quarters, athletics]
            who: actor
            situation: [hold]
            hindrance: actor == 'bram' and bram_cross
            hindrance_label: having no heart for it
            opposed: {name: The breaker, bonus: 2}
            success:
              text: "{actor} gets in under the torch and stands up. Its seal tears, there is a moment of gale, and the emergency shutter comes down like a guillotine."
              foes_hit: {breaker: 6}
            failure:
              label: You are under the shears
              text: It weighs two tonnes, and it tells {actor} so.
              hazard: {damage: 4D}
        # For whoever has no gun, or is reloading one, as the deadline nears.
        freeze_its_works:
          label: Tip a bucket of coolant into the rent in its casing
          if: foe.breaker.standing and foe.breaker.hurt and fight.round >= 4
          test:
            skill: [chemistry, engineering]
            who: actor
            opposed: {name: The breaker, bonus: 1}
            success:
              text: "{actor} gets most of it in. Something hot in there goes off like a dropped tray."
              foes_hit: {breaker: 1}
            failure:
              label: You get the bucket back
              text: It takes the bucket from {actor}, reads the label, and returns the contents.
              hazard: {damage: 3D, max: 1}
        blind_it:
          label: "{actor.gear.hand_lamp: Put your hand lamp in its lens|Scream into its sonar with your rig}"
          if: foe.breaker.standing and (actor.gear.hand_lamp or actor.gear.echolocation_rig)
          once: true
          text: '"Recalibrating," says the voice. It walks out from behind its slab of wall, and measures a camp stool.'
          foes_exposed: [breaker]
          foes_delayed: [breaker]
        short_the_cell:
          label: Short your power cell across its hip
          if: foe.breaker.standing and actor == 'edda' and cell_charged
          once: true
          text: Edda looks for where the heart would be, says "Clear," from habit, and lets it have the whole charge.
          set: {cell_spent: true}
          foes_hit: {breaker: 1}
          foes_delayed: [breaker]
        read_its_plate:
          label: Get close, and read its owner's plate out to Holt (evidence)
          if: foe.breaker.standing and not money_proved
          once: true
          test:
            skill: [recon, research, communications]
            who: actor
            success:
              text: '{actor} reads it off at the top of {actor.their} voice: GANYMEDE Salvage, plant number, date of last service. "Got that," says Holt. "What is that noise?"'
              set: {plate_read: true, knows_ganymede: true}
              tick: {umbral: 1}
              note: You read GANYMEDE's name off the breaker, and Holt wrote it down.
            failure:
              label: You get too close
              text: "{actor} has got as far as the G when the arm comes round."
              hazard: {damage: 3D, max: 1}
      events:
        caught_in_the_open:
          if: lying_in_wait
          foes_exposed: [korr, dab]
        early_grab:
          if: not forewarned and fight.round == 1
          call: go_for_the_core
        still_dragging:
          round: 2
          if: not forewarned and runner_standing
          text: "{runner} has got the core as far as the lift, and is reaching for the button with an elbow."
          branch:
            - {if: runner == 'Dab', foes_delayed: [dab]}
            - {foes_delayed: [korr]}
        late_grab:
          round: 2
          if: forewarned and saboteurs_standing and not wall_due
          call: go_for_the_core
        late_escape:
          round: 3
          if: runner_standing
          call: away_in_the_lift
        slipped_away:
          if: runner_fled
          call: away_in_the_lift
        core_dropped:
          if: runner != 'nobody' and not runner_standing and not runner_fled
          text: The core rolls back across the landing in a wide curve, and you put a foot on it.
          set: {runner: nobody}
          give: [core]
        korr_holds_fire:
          if: foe.korr.standing and (everyone.maimed or everyone.broken) and not runner_standing and not wall_due
          text: '"Look at the state of you," Korr calls. "I''m paid for pipes. I don''t want to have killed anybody over pipes. Last time of asking."'
          choices:
            give_it_up:
              label: Let her have the core, and try to catch it on the way up
              set: {runner: Korr}
              take: [core]
              note: You gave up the core, too badly hurt to hold it.
              goto: chase
            fight_on:
              label: Fight on (it may kill you)
              text: '"Suit yourself," says Korr, unhappily.'
        sool_arrives:
          round: 2
          if: sool_provoked
          call: sool_joins_the_fight
        wall_opens:
          round: 2
          if: wall_due and not runner_standing
          call: the_wall_opens
        torch_on_the_core:
          round: 6
          if: foe.breaker.standing
          call: the_torch_finds_it
      won:
        branch:
          - {if: runner_fled, call: away_in_the_lift}
        goto: aftermath
      lost:
        label: "{foe.breaker.standing: It burns out the log, any prisoner escapes, and the GANYMEDE clock ticks|They take the core, and you will have to chase it}"
        steps:
          - branch:
              - {if: foe.breaker.standing, call: the_torch_finds_it}
          - text: You lie with your cheek on the deck and listen to the core being dragged away.
            take: [core]
            note: You lost the fight on the landing, and the core with it.
            branch:
              - {if: foe.korr.standing, set: {runner: Korr}}
              - {if: foe.dab.standing, set: {runner: Dab}}
              - {set: {runner: Sool}}
        goto: chase
      fled:
        label: "To the service pod{not runner_standing: , with the core and no prisoner; the GANYMEDE clock ticks}"
        branch:
          - if: runner_standing or runner_fled
            text: You fall back behind the last housing, and nobody troubles to follow.
            call: away_in_the_lift
          - text: You go down the row of housings with the core banging between them, and through the pod lock.
            give: [core]
            goto: outside

  aftermath:
    text:
      - The landing ticks and drips. The core has a new dent, and its light is still on.
      - if: breaker_took_dab
        text: Nobody wants to look at the bale, or to be seen stepping round it.
      - if: crew.echo and crew.edda and foe.breaker.down
        text: '"There was a person driving that," says Echo. "There was a person reading," says Edda. "I expect she gets a lunch hour."'
    set: {runner: nobody}
    give: [core]
    note: You held the landing, and the core.
    branch:
      - if: let_them_run
        text: Korr and Dab are six flights up by now. They have left a pipe cutter, one boot and nobody to question.
      - if: foe.korr.captured
        text:
          - if: breaker_took_dab
            text: '"I''ll give evidence," Korr says. "Against them first. Then I''ll think about you."'
          - if: foe.dab.down and not breaker_took_dab
            text: Korr has her overalls off to the waist and is packing them into Dab's side. "Get him upstairs," she says, "and I'll say what you like."
          - if: not foe.dab.down and not breaker_took_dab
            text: Korr holds out her wrists for the cable tie. "I kept the invoices," she says. "I always keep the invoices."
        call: hold_korr
      - if: foe.dab.captured and not breaker_took_dab
        text:
          - if: foe.korr.down
            text: Korr has died while nobody was looking. Dab keeps asking her what he should say, and when she doesn't tell him, he says all of it.
          - if: not foe.korr.down
            text: Dab starts confessing before you have found anything to tie him with. He has to be asked to slow down.
        call: hold_dab
      - if: breaker_took_dab
        text: Korr lived long enough to see it. There is nobody left to question.
      - if: foe.korr.down or foe.dab.down
        text:
          - if: foe.dab.down and foe.korr.down
            text: Korr is dead. She got about halfway across the floor toward the boy.
          - if: foe.dab.down and foe.korr.fled
            text: You can hear Korr on the stairs, calling to the boy to keep up. She thinks that he is behind her.
          - if: foe.dab.down
            text: Dab is lying against the conduit, pressing on the wrong place. He has a few minutes.
          - if: not foe.dab.down
            text: Korr is lying behind her housing, asking whether the boy got out. She has a few minutes.
        choices:
          save_a_saboteur:
            label: Try to stop the bleeding, and get a witness up to the clinic (an hour)
            steps:
              - test:
                  skill: [survival, biology]
                  situation: [first_aid]
                  success:
                    text: It takes both hands and most of a sleeve, but {actor} gets it stopped. You have a prisoner.
                    branch:
                      - {if: foe.dab.down, call: hold_dab}
                      - {call: hold_korr}
                  failure:
                    label: Your witness dies, and the hour is gone
                    text: "{actor} goes on pressing long after there is any need."
                    note: A saboteur died on the landing, under your hands.
              - call: an_hour_passes
          call_the_lift:
            label: "Pick up the core and call the lift {with_edda: (Edda will mind)}"
            text:
              - The lift takes longer than a few minutes. By the time it comes, you are the only ones waiting.
              - if: with_edda
                text: '"I could have done that one," says Edda.'
            set: {edda_sore: true}
            note: You left a saboteur to die on the landing.
      - if: foe.sool.captured
        text: The contractors have gone. Sool is sitting against a housing, asking whether this is really necessary.
      - text: They have left a pipe cutter, some blood and nobody to question.
    goto: supper_plans

  outside:
    title: The Outside Way
    text:
      - |
        The pod is a seat in a dustbin. Beyond its window, plumes of frozen coolant sweep past with the turn
        of the ring, each as hard as a wall. There is also a ladder, in a glass tube, that goes all the way up
        the outside of the shaft.
      - "Behind you, {breaker_came: the torch starts on the coolant mains|a pipe cutter starts up}. There is nothing to be discreet about now."
    set: {runner: nobody}
    note: You escaped with the core, and left the saboteurs the engineering deck.
    steps:
      - call: those_left_behind
      - choices:
          fly_the_pod:
            label: Fly through the plumes
            test:
              skill: [piloting, driving]
              situation: [hazardous_route]
              free_edge: knows_pod
              free_edge_label: knowing the gaps
              success:
                text: "{actor} lets two gaps go by and takes the third, sideways. You dock at the freight lobby with the paint still on."
              failure:
                label: You crash
                text: The fourth plume takes off the steering. The pod arrives at the freight lobby by hitting it.
                hazard: {damage: 3D, max: 1, who: all}
          climb_the_ladder:
            label: Haul the core up the ladder (an hour)
            text: Ten rungs, hook the core on, breathe. The gas giant goes by underfoot every four minutes.
            call: an_hour_passes
      - tick: {ganymede: 1}
    goto: supper_plans

  chase:
    title: Going Up
    text: The lift takes six minutes to reach the dock, and the indicator has started to climb. There is time to try one thing.
    steps:
      - call: those_left_behind
      - choices:
          race_the_lift:
            label: Take the service pod up the outside, and get there first
            test:
              skill: [piloting, driving]
              situation: [hazardous_route]
              free_edge: knows_pod
              free_edge_label: knowing the gaps
              hindrance: ace_cross
              hindrance_label: bad temper at the controls
              success:
                text: |
                  {actor} goes through the coolant plumes with the collision alarm singing one long note. When
                  the lift opens you are leaning on the wall opposite. {runner} looks at you, looks at the
                  core, and runs faster without it.
                goto: core_regained
              failure:
                label: You crash, and Sool gets the core
                text: A plume of frozen coolant takes off the steering, and the pod arrives by hitting the dock. The lift is standing open.
                hazard: {damage: 3D, max: 1, who: all}
          stop_the_lift:
            label: Get into the lift's wiring and bring it back down (an hour to get it going again)
            test:
              skill: [electronics, system_ops, mechanical]
              situation: [improvised, power]
              free_edge: cell_charged
              free_edge_label: a power cell
              success:
                text: |
                  {actor} persuades the lift that it is on fire. It comes back down with its roof hatch open
                  and the core on the floor, which would not fit through.
                call: an_hour_passes
                goto: core_regained
              failure:
                label: Sool gets the core
                text: "{actor} turns off the light inside the lift, and then the music. You follow when it has been sent back empty."
          climb_the_shaft:
            label: Jump for the counterweight cable, and climb (you may take a prisoner)
            test:
              skill: [athletics, survival]
              situation: [exertion, tunnels]
              free_edge: ampoule_left
              free_edge_label: the strong stim
              success:
                text: "{actor} comes through the roof hatch feet first at Deck Three. There is a short, cramped discussion."
                branch:
                  - {if: runner == 'Korr', call: hold_korr}
                  - {if: runner == 'Dab', call: hold_dab}
                  - {text: "Sool gets out at Deck Two, and the core stays."}
                goto: core_regained
              failure:
                label: You fall, and Sool gets the core
                text: The cable is greased. {actor} comes down it a good deal faster than the lift went up, and you have to wait for the next one.
                hazard: {damage: 2D, max: 1}
          call_in_the_queue:
            label: Have the people who owe you stand in front of the lift (6 favours, and no roll)
            if: favours >= 6
            text: The lift opens on thirty people and a sofa. Nobody does anything. {runner} puts the core down and is allowed, slowly, through.
            add: {favours: -6}
            goto: core_regained
          raise_the_dock:
            label: Have Holt put you on the dock speakers, and ask the queue to block the doors
            test:
              skill: [command, charm, psychology]
              free_edge: queue_trusts
              free_edge_label: friends in the queue
              hindrance: holt_minds or seat_promised
              hindrance_label: what they have heard of you
              success:
                text: |
                  The lift opens on three hundred people and a sofa. Nobody does anything. {runner} puts the
                  core down and is allowed, slowly, through.
                goto: core_regained
              failure:
                label: They panic, and Sool gets the core
                text: All they catch is that somebody is coming up with a gun. By the time you get there, those who have not run for the boats can only point.
                add: {favours: -2}
    goto: berth

  core_regained:
    set: {runner: nobody}
    give: [core]
    note: You got the core back.
    branch:
      # Sool took it in the lobby, so Osk has rung and the offer has been made.
      - if: visited.two_doors
        text: You wheel it back to the freight lobby on Sool's own trolley. There are still two doors, and one buyer fewer.
        choices:
          take_it_to_holt:
            label: Take the left door, and give it to Holt
            goto: left_door
          take_it_to_tollgate:
            label: "Take the right door, to Quaile (both sides will hate you{bram_cross or echo_cross: , and not all of you will stay})"
            needs: not tanks_drained
            why: You burned your fuel to warm the dock.
            goto: casting_off
    goto: supper_plans
