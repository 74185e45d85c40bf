# Act III: the saboteurs. The stake is the core, and every way of losing it leads to a chase.

vars:
  forewarned: false
  lying_in_wait: false
  knows_valve: false
  rummaged: false
  # Who has made off with the core. The options are written as names because the text prints them.
  runner: {start: nobody, options: [nobody, Korr, Dab, Sool]}
  witness: {start: nobody, options: [nobody, Korr, Dab, Sool]}

conditions:
  saboteurs_standing: foe.korr.standing or foe.dab.standing
  runner_standing: (runner == 'Korr' and foe.korr.standing) or (runner == 'Dab' and foe.dab.standing)
  runner_fled: (runner == 'Korr' and foe.korr.fled) or (runner == 'Dab' and foe.dab.fled)

foes:
  korr: {name: Korr, damage: 3D, hits: 2, cover: solid, flanks: true, morale: flees}
  dab: {name: Dab, damage: 3D, hits: 2, cover: light, flanks: true, morale: flees}
  sool: {name: Sool, damage: 3D, hits: 2, range: short, starts_at: close, traits: [stun], boss: true, morale: flees}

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
          - text: Korr shoots out the nearest lamp and comes for the core herself.
            set: {runner: Korr}
            foes_exposed: [korr]
      - test:
          skill: [close_quarters, athletics]
          situation: [hold]
          edge: kind_to_dab and runner == 'Dab'
          edge_label: Dab's reluctance
          hindrance: winded
          hindrance_label: the long carry
          opposed: {name: The saboteur, bonus: 1}
          success:
            text: "{actor} gets an arm through the handle and stays put. The core goes nowhere."
            set: {runner: nobody}
          failure:
            text: |
              {actor} is left holding a glove. {runner} has the core and is dragging it toward the lift. You
              have one round to stop that.
            take: [core]

  away_in_the_lift:
    text: The lift doors close on {runner} and the core.
    note: "{runner} got away from you with the core."
    goto: chase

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
            label: Go through the kitbag (you will have your back to the lift)
            text: |
              A boy's vest, darned. An army sapper's discharge, in the name of Korr. Eleven invoices for
              *pipework*, in a small, square hand, and a copy of each marked SECOND REMINDER.
            set: {rummaged: true, knows_korr: true}
            note: You found Korr's invoices. She has not been paid.
          keep_to_the_wall:
            label: Keep to the housings, and watch the lift
            text: You go from one housing to the next, setting the core down softly each time. One of the stools has no frost on it.
      - branch:
          - if: went_loud
            text: |
              Whoever lives here heard the shooting at the checkpoint, and has had time to choose a place. A
              shot comes off the deck plates.
            call: warning_shot
          - test:
              skill: [recon, tactics]
              situation: [ambush]
              edge: knows_guns
              edge_label: expecting guns
              hindrance: hired_openly or told_the_ring or rummaged
              hindrance_label: their head start
              success:
                text: The lift cable has begun to hum. {actor} hears it, and has the core down behind a housing before the doors open.
                set: {forewarned: true}
              failure:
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
    choices:
      open_fire:
        label: Fight for it
        branch:
          - if: forewarned
            text: You let them get well out from the lift, where there is nothing to stand behind.
            set: {lying_in_wait: true}
        goto: firefight
      diagnose_dab:
        label: Tell her what the radiation is doing to the boy
        needs: knows_burns or anyone.skill.biology
        why: You don't know what is wrong with him.
        test:
          skill: [biology, psychology]
          situation: [medicine]
          edge: knows_burns
          edge_label: knowing his symptoms
          opposed: {name: Korr, bonus: 1}
          success:
            text: |
              {actor} lists what Dab has had so far, in order, and then what comes next week.

              "Auntie?" says Dab. "They said the badges would go red." Korr looks at the green radiation badge
              on her own collar. She scrapes it with a thumbnail, and it is paint. After a moment her carbine
              comes skating across the floor. "He sees a medic first," she says. "Then I'll tell you anything
              you like."
            call: hold_korr
            goto: supper_plans
          failure:
            text: '"Auntie?" says Dab. "They''re trying it on," says Korr, a little too fast, and fires to end the subject.'
            goto: firefight
      offer_a_way_out:
        label: Offer her a way out of this
        test:
          skill: [command, negotiate, psychology]
          situation: [read_people]
          edge: knows_korr or has.warrant or kind_to_dab
          edge_label: something to offer her
          hindrance: crew.size > 2
          hindrance_label: her feeling cornered
          opposed: {name: Korr, bonus: 0}
          success:
            text: "{actor} asks whether she has been paid in full, and how she rates her chances of it once she is the only loose end. You can hear her doing the sum."
            branch:
              - if: has.warrant
                text: |
                  You slide the warrant across. She reads it twice. "Me, and the boy goes free. In writing."
                  You put it in writing.
                call: hold_korr
              - text: '"We were never here," Korr says. She backs into the lift, keeping Dab behind her with one hand.'
                note: You talked Korr and Dab into walking away.
            goto: supper_plans
          failure:
            text: '"That''s decent of you," says Korr. "But I''ve never left a job half done, and it''s all I''ve got in the way of references."'
            goto: firefight
      bluff_korr:
        label: Claim that the log has been sent, and the wardens are docking
        test:
          skill: [deceive, charm]
          edge: core_read
          edge_label: quoting the log
          opposed: {name: Korr, bonus: 1}
          success:
            text: |
              {actor} sounds bored, and asks how she spells her name. That does it. They leave so fast that
              Dab has to come back for the pipe cutter, and says sorry.
            note: You bluffed Korr and Dab off the deck.
            goto: supper_plans
          failure:
            text: '"Sent it on what?" says Korr. "I cut that cable myself."'
            goto: firefight
      kill_the_lights:
        label: Short out the lights, and slip past them to the lift
        test:
          skill: [electronics, sneaking]
          situation: [dark]
          edge: forewarned
          edge_label: not being seen
          opposed: {name: Korr, bonus: 1}
          success:
            text: |
              {actor} puts a spanner across two things that were never meant to meet. In the blackness Dab
              says "Auntie?" and Korr says "Stand *still*," and between them they mark the way round. They
              find out where you are when the dance music starts.
            note: You slipped past the saboteurs in the dark, and took their lift.
            goto: supper_plans
          failure:
            text: The lights go out. Then the emergency lights come on, and there is {actor}, in the middle of the floor, on tiptoe.
            set: {forewarned: false}
            goto: firefight
      run_for_the_pod:
        label: Run for the service pod with the core (it leaves them the deck)
        branch:
          - if: forewarned
            text: You keep the housings between you all the way. Korr is still addressing the room when the lock shuts.
          - text: It is twenty metres, and they fire for all of them.
            hazard: {damage: 3D, max: 1, who: all}
        goto: outside
      slide_it_over:
        label: Slide the core over, and hope to get it back
        text: '"Sensible," says Korr. She has Dab carry it, and keeps the carbine on you until the doors meet.'
        set: {runner: Korr}
        take: [core]
        note: You gave up the core at gunpoint.
        goto: chase

  firefight:
    title: The Fight for the Core
    fight:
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
              text: "{actor} gets there second."
        rally:
          label: Stand up and lead a rush on their cover
          if: crew.size > 1 and saboteurs_standing
          once: true
          test:
            skill: [command, tactics]
            who: actor
            situation: [rally]
            success:
              text: "{actor} gets up and walks into it, and it turns out to be impossible not to follow. In five paces you are round the end of their cover."
              foes_exposed: [korr, dab]
            failure:
              text: "{actor} gets up, alone, and is noticed."
              hazard: {damage: 3D, max: 1}
        blow_the_valve:
          label: Open a coolant valve across their end of the room
          if: saboteurs_standing
          once: true
          test:
            skill: [engineering, mechanical, chemistry, explosives]
            who: actor
            situation: [improvised]
            edge: knows_valve
            edge_label: Joss's yellow valve
            success:
              text: "{actor} picks the yellow one. A white bar of coolant crosses the landing at chest height, and there is screaming inside it."
              foes_exposed: [korr, dab]
              foes_hit: {korr: 1, dab: 1}
            failure:
              text: It is the wrong valve, and it points at {actor}.
              hazard: {damage: 2D, max: 1}
        call_for_surrender:
          label: Call on them to give up
          if: fight.round > 1 and saboteurs_standing and (foe.korr.hurt or foe.dab.hurt or not foe.korr.standing or not foe.dab.standing)
          once: true
          test:
            skill: [command, psychology, negotiate]
            who: actor
            edge: knows_korr or has.warrant
            edge_label: terms to offer
            success:
              text: "{actor} says that there's a clinic upstairs, and that nobody is being paid enough for this. The firing stops."
              foes_yield: [korr, dab]
            failure:
              text: The answer takes a piece out of the wall.
      events:
        caught_in_the_open:
          if: lying_in_wait
          foes_exposed: [korr, dab]
        early_grab:
          if: not forewarned and fight.round == 1
          call: go_for_the_core
        early_escape:
          round: 2
          if: not forewarned and runner_standing
          call: away_in_the_lift
        late_grab:
          round: 2
          if: forewarned and saboteurs_standing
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
          if: foe.korr.standing and (everyone.maimed or everyone.broken) and not runner_standing
          text: '"Look at the state of you," Korr calls. "I''m paid for pipes. I don''t want to have killed anybody over pipes. Last time of asking."'
          choices:
            give_it_up:
              label: Let her have the core, and hope to get it back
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
      won:
        branch:
          - {if: runner_fled, call: away_in_the_lift}
        goto: aftermath
      lost:
        label: They take the core, and you will have to chase it
        text: You lie with your cheek on the deck and listen to the core being dragged away.
        take: [core]
        note: You lost the fight on the landing, and the core with it.
        branch:
          - {if: foe.korr.standing, set: {runner: Korr}}
          - {if: foe.dab.standing, set: {runner: Dab}}
          - {set: {runner: Sool}}
        goto: chase
      fled:
        label: To the service pod, with the core if you still have it
        branch:
          - if: runner_standing or runner_fled
            text: You fall back behind the last housing, and nobody troubles to follow.
            call: away_in_the_lift
          - text: You go down the row of housings with the core banging between them, and through the pod lock.
            give: [core]
            goto: outside

  aftermath:
    text: The landing ticks and drips. The core has a new dent, and its light is still on.
    set: {runner: nobody}
    give: [core]
    note: You held the landing, and the core.
    branch:
      - if: foe.korr.captured
        text:
          - if: foe.dab.down
            text: Korr has her overalls off to the waist and is packing them into Dab's side. "Get him upstairs," she says, "and I'll say what you like."
          - if: not foe.dab.down
            text: Korr holds out her wrists for the cable tie. "I kept the invoices," she says. "I always keep the invoices."
        call: hold_korr
      - if: foe.dab.captured
        text:
          - if: foe.korr.down
            text: Dab keeps asking his aunt what he should say. When she doesn't tell him, he says all of it.
          - if: not foe.korr.down
            text: Dab starts confessing before you have found anything to tie him with. He has to be asked to slow down.
        call: hold_dab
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
            label: Try to stop the bleeding
            test:
              skill: [survival, biology]
              situation: [first_aid]
              success:
                text: It takes both hands and most of a sleeve, but {actor} gets it stopped. You have a prisoner.
                branch:
                  - {if: foe.dab.down, call: hold_dab}
                  - {call: hold_korr}
              failure:
                text: "{actor} goes on pressing long after there is any need."
                note: A saboteur died on the landing, under your hands.
          call_the_lift:
            label: Pick up the core and call the lift
            text: The lift takes longer than a few minutes.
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
      - Behind you, a pipe cutter starts up. They have nothing to be discreet about now.
    set: {runner: nobody}
    note: You escaped with the core, and left the saboteurs the engineering deck.
    steps:
      - choices:
          fly_the_pod:
            label: Fly through the plumes
            test:
              skill: [piloting, driving]
              situation: [hazardous_route]
              edge: knows_pod
              edge_label: knowing the gaps
              success:
                text: "{actor} lets two gaps go by and takes the third, sideways. You dock at the freight lobby with the paint still on."
              failure:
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
    text:
      - if: foe.sool.captured or foe.sool.standing
        text: When you look round for Sool, the stairwell door is swinging.
      - if: foe.korr.captured or foe.dab.captured
        text: You can go after the core or sit on a prisoner. You tie a quick knot, knowing that it will not hold.
      - The lift takes six minutes to reach the dock, and the indicator has started to climb. There is time to try one thing.
    steps:
      - choices:
          race_the_lift:
            label: Take the service pod up the outside, and get there first
            test:
              skill: [piloting, driving]
              situation: [hazardous_route]
              edge: knows_pod
              edge_label: knowing the gaps
              success:
                text: |
                  {actor} goes through the coolant plumes with the collision alarm singing one long note. When
                  the lift opens you are leaning on the wall opposite. {runner} looks at you, looks at the
                  core, and runs faster without it.
                goto: core_regained
              failure:
                text: You lose four minutes behind a plume of frozen coolant. At the top the lift is standing open.
          stop_the_lift:
            label: Get into the lift's wiring and bring it back down
            test:
              skill: [electronics, system_ops, mechanical]
              situation: [improvised]
              success:
                text: |
                  {actor} persuades the lift that it is on fire. It comes back down with its roof hatch open
                  and the core on the floor, which would not fit through.
                goto: core_regained
              failure:
                text: "{actor} turns off the light inside the lift, and then the music. You follow when it has been sent back empty."
          climb_the_shaft:
            label: Jump for the counterweight cable, and climb
            test:
              skill: [athletics, survival]
              situation: [exertion, tunnels]
              success:
                text: |
                  {actor} comes through the roof hatch feet first at Deck Three. There is a short, cramped
                  discussion. {runner} gets out at Deck Two, and the core stays.
                goto: core_regained
              failure:
                text: The cable is greased. {actor} comes down it a good deal faster than the lift went up, and you have to wait for the next one.
                hazard: {damage: 2D, max: 1}
          raise_the_dock:
            label: Have Holt put you on the dock speakers, and ask the queue to block the doors
            test:
              skill: [command, charm, psychology]
              edge: queue_trusts
              edge_label: friends in the queue
              hindrance: holt_minds or not queue_trusts
              hindrance_label: being a stranger
              success:
                text: |
                  The lift opens on three hundred people and a sofa. Nobody does anything. {runner} puts the
                  core down and is allowed, slowly, through.
                goto: core_regained
              failure:
                text: Nobody is going to lose their place for a voice on a speaker. By the time you get up there, they can only point.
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
            goto: handover
          take_it_to_tollgate:
            label: Take the right door, and try your luck with Quaile (both sides will hate you)
            needs: not tanks_drained
            why: You burned your fuel to warm the dock.
            goto: casting_off
    goto: supper_plans
