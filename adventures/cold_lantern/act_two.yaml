# Act II: the checkpoint, the trapped fitter and the hot compartment.

vars:
  knows_ducts: false
  knows_price: false
  went_loud: false
  described: false
  stripped_stores: false
  left_fitter: false
  joss_will_swear: false
  pulse_timed: false
  hatch_down: false
  diver: {type: character}
  core_read: false
  winded: false
  joss_exposed: false
  sledged: false
  tries_at_the_port: {max: 2}

conditions:
  shielded: has.rad_suit or hatch_down
  can_wrap_joss: edda.gear.thermal_cloak or not gave_blankets
  still_deciding: not shielded and not pulse_timed and (tries_at_the_port < 2 or cell_charged)

foes:
  tall_guard:
    name: Tall guard
    damage: 2D
    hits: 1
    says:
      attack: [{sequence: ['"This is a warning," says the tall guard, aiming at you.', '']}]
      down: The tall guard sits down, and looks about for the clipboard.
      captured: '"I should like it noted that I resisted," says the tall guard.'
  short_guard:
    name: Short guard
    damage: 2D
    hits: 1
    says:
      down: '"They said it was just sitting," says the short guard, from the floor.'
      captured: The short guard asks if he can put his socks on.

shared_choices:
  study_the_plan:
    label: "Learn the deck plan on the wall, for {knows_ducts: a valve that would be useful in a fight|a way round the guards}"
    once: true
    text: |
      A lobby, with an air duct under its floor. A mess room, a long gallery of valves, and the exchanger. The
      way back is by the freight landing, which is full of things to hide behind. Long ago somebody drew a
      heart on the boiler, and wrote *Osk and Dilly*. {knows_ducts: One valve on the landing, a yellow one, points straight across the room.}
    set: {knows_valve: knows_valve or knows_ducts, knows_ducts: true}
  ask_holt_why:
    label: Call Holt, and ask whether Sool is right (it will steady you, and help you argue who was hurt)
    once: true
    text: |
      "Every morning," she says. "There's a camp at Tollgate that would take them. Families are split by
      trade, and the over-sixties go somewhere else that I can't get the address of. I put it to a vote, and
      eight hundred and six said to try. If they'd said the other thing I'd be good at that."

      Sool had not mentioned a vote.
    set: {doubting: false, knows_vote: true}
    note: Holt told you that the ring had voted to try.
  do_the_sums:
    label: Work out what the ring is worth dead, for haggling with Sool or arguing who paid
    once: true
    text: |
      You price a habitat ring by the tonne, on the back of Carrow Mutual's letter, and have to turn it
      sideways for the noughts. Five hundred was only what Sool had on him. Somebody who would spend that much
      could also afford to be sued.
    set: {knows_price: true}

routines:
  # Called at the first quiet moment after each place where someone can die, so it must read right anywhere.
  # It is only text, because a branch on `bereaved` costs the proof too much.
  mourn:
    text:
      - if: bereaved
        sequence:
          - |
            You start to say something over your shoulder, and stop. The crew channel still shows everyone who
            docked, but not every line has breathing on it. You will have to come back down for that,
            afterwards, with a stretcher and nothing to hurry for.
          - You have not closed the dead line on the crew channel. It carries a drip, from somewhere behind you.
          - You catch yourself leaving room, in a corridor, for somebody to get by.

  take_a_dose:
    hazard: {damage: 2D, radiation: true, max: 1, who: diver}

  free_the_fitter:
    set: {fitter_rescued: true, left_fitter: false}
    text: |
      Joss's leg is open from knee to ankle, and now that the weight is off, it has started to bleed in
      earnest.
    test:
      task: Stop the bleeding
      skill: [survival, biology]
      situation: [first_aid]
      free_edge: not gave_blankets
      free_edge_label: blankets for the shock
      hindrance: hours >= 4
      hindrance_label: the hours that he has waited
      success:
        text: |
          {actor} finds the artery on the first try and ties it off with the cord of the green hat. Joss has
          about one answer in him before you fold him into the goods hoist.
        note: You got Joss Brack out from under the pipes.
        choices:
          ask_who_did_it:
            label: Ask who did this to him, and whether he will swear to it
            if: not visited.landing and not knows_valve
            call: joss_swears
          ask_about_the_deck:
            label: Ask what would help, if it comes to a fight down here
            if: not visited.landing and not knows_valve
            text: '"Yellow valve, on the landing. It''ll blow right across the room if you look at it."'
            set: {knows_valve: true}
        otherwise:
          call: joss_swears
      failure:
        label: He will live, but be in no state to tell you anything
        text: |
          It takes {actor} three tries, and Joss faints during the second. He is breathing when you fold him
          into the goods hoist and press the button for the dock. Whatever he saw down here goes up with him.
        note: You got Joss Brack out from under the pipes, barely alive.

  joss_swears:
    text: |
      "Two of them, with a pipe cutter. The woman dropped the rack on me. The lad came back after and left me
      his water. I'll swear to that."
    set: {joss_will_swear: true}

  leave_joss:
    text:
      - if: edda.gear.thermal_cloak
        text: Edda takes off her thermal cloak and tucks it round him. That will hold him until the evening, if somebody comes back.
      - if: can_wrap_joss and not edda.gear.thermal_cloak
        text: You pack the ship's blankets round him. That will hold him until the evening, if somebody comes back.
      - if: not can_wrap_joss
        text: You have nothing to put over him, and the warm line is cooling.
      - The knocking follows you a long way down the gallery.
    set: {left_fitter: true, joss_exposed: not can_wrap_joss}
    note: You left Joss Brack under the pipes.
    branch:
      - if: promised_pim
        text: Holt asks over the comm whether you have seen him, with the queue listening, and you have to say.
        add: {favours: -2}

  read_the_log:
    text: |
      {actor} scrolls back three weeks. Eleven times a door opens to a contractor's pass, and six minutes
      later a coolant line loses pressure, in the short strokes of a hand cutter. Every second night, ten past
      four. They even signed out.
    set: {core_read: true}
    tick: {umbral: 1}
    note: The core's log shows every cut, made by hand, to a schedule, on contractors' passes.

  choose_a_diver:
    branch:
      - if: echo_cross
        pick:
          label: "Who goes in? Echo will not. The clamp takes Mechanical."
          # With only strangers beside her, whoever acted last goes in.
          # lantern: allow may-be-absent
          who: [edda, bram, ace, newcomer, newcomer_2, newcomer_3, newcomer_4]
      - pick: {label: "Who goes in? The clamp takes Mechanical."}

scenes:
  lift_down:
    title: Six Minutes
    steps:
      - text:
          - |
            The lift has a gate for a door and a loudspeaker that plays dance music. The closed decks go up past
            you one at a time. On one there is a school, with the chairs on the desks. On the next, a street of
            washing, frozen so stiff that it has kept the shape of the draught.
          - if: crew.echo
            text: Echo's shoulders come down as the light goes. She clicks her tongue at the shaft, and listens to what it says.
          - if: crew.ace and not ace_cross and not bram_cross
            text: Ace has been round the lift four times.
          - if: crew.ace and bram_cross
            text: '"It''s only money, Bram," says Ace. "That''s what I''ve got against it," says Bram.'
          - if: crew.bram and ace_cross
            text: '"You enjoyed that," says Ace. "I did," says Bram. "Well, enjoy it when they come for the ship. You can go back to the army. I get listed with the fittings."'
          - if: crew.edda and crew.echo
            text: '"Did your people ever leave a warren?" Edda asks. "No," says Echo. "Some of them stopped."'
        offer: &in_the_lift [study_the_plan, ask_holt_why, do_the_sums]
      - text: The tune ends, and the same one begins. You are halfway.
        offer: *in_the_lift
      - branch:
          - {if: newcomer.here, goto: deck_seven}
    goto: checkpoint

  checkpoint:
    title: The Checkpoint
    text:
      - |
        The lift opens on two floodlights and a folding table. A short guard is drying his socks on one of the
        lamps. A tall one has a clipboard and a pistol, and holds the clipboard as if it were the dangerous
        one.
      - if: hired_openly
        text: '"Deck''s closed," he says. "We were told you might be along."'
      - if: not hired_openly
        text: '"Deck''s closed," he says, and looks through his pages for who you might be.'
      - if: crew.ace and crew.size > 1
        text: The tall guard points his pen at Ace. "And that'll have to be signed for. Is it equipment or livestock?"
      - if: crew.ace and crew.size == 1
        text: The tall guard leans over to look behind Ace, into the empty lift. "Whose is this? Did somebody send it down?"
    choices:
      show_the_pass:
        label: Hand over Dab's pass (no roll, but you will not have it to show Umbral)
        if: has.contractor_pass
        text: |
          "More of you," says the tall guard, and drops it in a box. "Tell your friend to stop being sick
          in our bucket."
        take: [contractor_pass]
        note: You walked through the checkpoint on a saboteur's pass.
        goto: mess_room
      bluff:
        label: Say that you are the repair crew, and late
        test:
          skill: [deceive, charm]
          situation: [officialdom]
          free_edge: has.work_order
          free_edge_label: your work order
          edge: true
          edge_label: the repair-crew story
          opposed: {name: The tall guard, bonus: 0}
          success:
            text: |
              {actor} complains about the lift, the hours and the state of the last man's welds. It is the
              complaining that does it. The short guard moves the table himself.
            note: You talked your way through the checkpoint.
            goto: mess_room
          failure:
            label: "{has.work_order: You will have to pay, retreat or be reported|He reports you}"
            text:
              - if: actor == 'bram'
                text: '"Repair crew," says Bram, like a man giving his name, rank and number.'
              - '"Repairing what?" says the tall guard. {actor} says the pipes. He asks which.'
            branch:
              - {if: has.work_order, goto: turned_back}
              - text: He has reported you before you can think of one. Nobody stops you walking past, now that it is somebody else's business.
                note: The guards reported you to their employer.
                set: {described: true}
                tick: {ganymede: 1}
                goto: mess_room
      out_paper_him:
        label: Demand to see his own authorisation
        test:
          skill: bureaucracy
          situation: [officialdom]
          free_edge: knows_guards or has.warrant
          free_edge_label: "knowing the regulations"
          opposed: {name: The tall guard, bonus: 0}
          success:
            text: |
              {actor} reads it slowly and asks who countersigned the annex. There is no annex. The tall guard
              has always feared that there might be, and he stands aside to look for it.
            note: You beat the checkpoint with its own paperwork.
            goto: mess_room
          failure:
            label: He will let you by when you have filled in his forms
            text: He has it laminated. He has been hoping for three weeks that someone would ask, and he has a procedure ready, in triplicate. It takes an hour.
            call: an_hour_passes
            goto: mess_room
      let_ace_answer:
        label: "Stand back, and let Ace answer for himself (shame may make them helpful{ace_cross: , and Ace will think better of you})"
        if: crew.ace
        set: {ace_sore: false}
        test:
          skill: [network, deceive]
          who: ace
          situation: [officialdom]
          success:
            text: |
              Ace gives his name, his licence number and the name of a tribunal, and asks the guard to say
              that again for the recording. There is no recording. The table is moved, and somebody calls him
              sir. The short guard, to make amends, draws him the way to the blast hatch, and says that it
              wants its pawl knocking out.
            set: {knows_hatch: true}
            note: You shamed the checkpoint into letting a Companion through.
            goto: mess_room
          failure:
            label: You will have to pay, retreat or be reported
            text: '"It talks," says the short guard. "That''s a different form." They try to tie a luggage label to Ace''s vest, and he says what he thinks of that.'
            goto: turned_back
      take_the_duct:
        label: Step back, and crawl under them by the air duct that you know of
        if: knows_ducts
        goto: crawlway
      find_crawlway:
        label: Apologise, step back, and look for another way round
        if: not knows_ducts
        test:
          skill: recon
          situation: [glare, tunnels]
          success:
            text: Behind the lamps, the steam from the socks is drifting sideways. {actor} follows it to a grille.
            goto: crawlway
          failure:
            label: You will have to pay, retreat or be reported
            text:
              - if: actor == 'echo'
                text: Echo has her eyes screwed shut, and the lamps come through the lids.
              - '{actor} can make out nothing but green spots. "Lost something?" says the tall guard, and writes down the time.'
            goto: turned_back
      go_loud:
        label: Go through them (the GANYMEDE clock ticks, and Holt asked for quiet)
        goto: shootout

  crawlway:
    text: |
      The duct is half a metre square and perfectly black, and it runs directly under the table. You can hear the
      short guard explaining what he would do with a boat of his own.
    test:
      task: Crawl under the guards without a sound
      skill: sneaking
      free_edge: knows_ducts
      free_edge_label: knowing the shape of the duct
      situation: [dark, tunnels]
      opposed: {name: The guards, bonus: 0}
      success:
        text: |
          {actor} finds the ribs of the duct by touch and moves from one to the next. You come out thirty
          metres on, while he is still choosing the upholstery.
        note: You crawled under the checkpoint unseen.
        goto: mess_room
      failure:
        label: You will have to pay, retreat or be reported
        text: A panel goes *bong* under {actor}. The talk stops. You are drawn out of the grille backwards, by the ankles.
        goto: turned_back

  turned_back:
    text: The tall guard unhooks his comm. "I'm going to have to ring this in," he says, with quiet joy.
    choices:
      bribe_the_guards:
        label: Ask what they are paid, and double it (Cr800)
        if: not knows_guards
        needs: credits >= 800
        why: You don't have it.
        text: The short guard names the figure before the tall one can stop him. They go and inspect the lift for a while.
        credits: -800
        note: You bought your way through the checkpoint.
        goto: mess_room
      pay_his_rent:
        label: Offer to see to the short one's rent (Cr300)
        if: knows_guards
        needs: credits >= 300
        why: You don't have it.
        text: The short guard puts his finger on the hook of the comm, and keeps it there until his colleague has agreed to inspect the lift.
        credits: -300
        note: You bought your way through the checkpoint.
        goto: mess_room
      take_the_stairs:
        label: Retreat, and come round by the outer stairwell (an hour)
        text: He hangs up the comm, disappointed. You ride the lift halfway up, and start down again by the stairs. There are six hundred, each in its own coat of ice.
        note: You were turned back at the checkpoint, and took the long way down.
        call: an_hour_passes
        goto: mess_room
      walk_past:
        label: Let him describe you to his employers, and walk past (the GANYMEDE clock ticks)
        text: |
          They are not paid to shoot anyone in the back. You hear him spelling your description to somebody
          who has already hung up.
        note: The guards reported you to their employer.
        set: {described: true}
        tick: {ganymede: 1}
        goto: mess_room
      draw_on_them:
        label: Stop him by force, before he can describe you (the GANYMEDE clock ticks)
        goto: shootout

  shootout:
    text: The table goes over. The short guard, barefoot, dives for his gun.
    set: {went_loud: true, holt_minds: true}
    note: You fought the guards, and the whole ring heard it.
    steps:
      - fight:
          objective: Get past the table. Every shot can be heard on the dock.
          foes: [tall_guard, short_guard]
          range: close
          cover: light
          situation: [glare]
          won:
            text:
              - One floodlight is left, swinging. The clipboard has slid under the lift door.
              - if: foe.tall_guard.down or foe.short_guard.down
                text: They were hired to sit at a table. You put what you have done in the lift, with a sock tied round the worst of it, and press the button for the clinic.
              - if: foe.tall_guard.captured or foe.short_guard.captured
                text: There is plenty of flex on a floodlight. While you are tying the knots you are asked whether this will go in the report.
          lost:
            label: They will lock you up for an hour
            text: |
              They lock you in a paint store and go upstairs to ask for a rise. The hinges are on the inside,
              but it takes an hour.
            call: an_hour_passes
          fled:
            label: The long way down, by the stairs, takes an hour
            text: You make the door of the outer stairwell. It comes out on the right deck, six hundred icy steps and an hour later.
            call: an_hour_passes
      - call: mourn
      - text: |
          "That came up the shaft like a drum," says Holt, on the comm. "I have a woman here with a broken
          pelvis who was standing near the boat hatch. I did ask."
        tick: {ganymede: 1}
    goto: mess_room

  mess_room:
    title: The Mess Room
    text: |
      The only light is from the radiation signs. The engineers' mess is as the first alarm left it, with four
      hands of cards face down and a sandwich that has been bitten once. On the shift board, one name has been
      moved to IN and never moved back.

      By the door stands a cube of scrap about knee high, neatly strapped. It is made of a theodolite, a pair
      of boots and a good deal of red anorak. You have been looking at it for some time before you see the
      plait. There is a printed ticket under the strap. *Mixed, 68 kilos. No value.*

      You have found the surveyor. Whatever did it has gone out through the wall, and welded up behind itself.
      You do not want to be long in here, but there is platinum in the stores cage, and Holt did say salvage.
    choices:
      strip_the_stores:
        label: Strip the platinum out of the spares (Cr1,400, and an hour)
        text: |
          It comes in gauzes, the size of a playing card, one to each filter. There are ninety filters. You
          try not to wonder what they were being kept for, and by the fortieth you have succeeded.
        set: {stripped_stores: true}
        credits: 1400
        note: You stopped to strip the engineers' stores.
        call: an_hour_passes
      raid_the_lockers:
        label: Take the first-aid kit, and a dosimeter for the hot compartment
        text:
          - |
            The first-aid kit is still on its bracket. The rack marked SUITS has six hangers on it, and a
            receipt from the guards' firm, which has taken them away for testing.
          - if: not has.dosimeter
            text: They missed a dosimeter, which was being used as a bookmark.
        give: [first_aid_kit, dosimeter]
      read_the_day_book:
        label: Read what Joss Brack wrote in the day book about the blast hatch and the valves
        text: |
          It is in pencil, dated yesterday. *Came down on my own hook as nobody else will. That noise is no
          bearing. Hatch motor seized, will go if pawl is knocked out. Yellow valve on landing STILL not seen
          to. Have put a cloth over the lady and it keeps sliding off. Going to look. If Pim asks I am at
          work. J.B.*
        set: {knows_valve: true, knows_hatch: true}
        note: Joss Brack's day book gave you the trick of the blast hatch, and a warning about the yellow valve.
    goto: gallery

  gallery:
    title: The Valve Gallery
    text:
      - |
        The gallery is lined with coolant mains, furred with frost. Something is knocking on one, in threes.
      - |
        It is a man in a green hat, with a spanner, pinned under a pipe rack at the bottom of a side bay. He
        has lasted a day by lying against the one warm line. "Don't run," says Joss Brack. "Floor's slippy.
        Has my girl still got the tickets?"
      - if: crew.bram
        text: Bram is down in the bay before he has decided anything.
      - if: crew.echo and crew.bram
        text: |
          "That's an hour of bolts," says Echo. "An hour is a third of a deck. In the warren we do the tap
          first and the man after, and the man would tell you so."

          "He can tell me upstairs," says Bram.
      - if: with_echo and not crew.bram
        text: '"That''s an hour of bolts," says Echo. "In the warren we do the tap first and the man after, and the man would tell you so."'
    choices:
      dig_him_out:
        label: "Unbolt the rack piece by piece (an hour{with_echo: ; Echo will mind})"
        text:
          - There are twenty-two bolts. Joss knows the size of each, and tells you when you are doing it wrong.
          - if: with_echo
            text: Echo does nine of them, faster than anybody. "I'll remember that I was asked," she says.
        set: {echo_sore: true}
        steps:
          - call: free_the_fitter
          - call: an_hour_passes
      heave_the_rack:
        label: Lift the rack off him in one go
        test:
          skill: [athletics, mechanical]
          situation: [exertion, improvised]
          free_edge: anyone.gear.toolkit
          free_edge_label: the jack in the toolkit
          success:
            text: "{actor} gets a length of conduit under it and leans. The rack rises a hand's breadth, and Joss comes out on his elbows."
            call: free_the_fitter
          failure:
            label: It comes down on you, and the bolts take an hour after all
            text: The rack rises, turns over, and sheds its top row on {actor}. After that it has to be the bolts, and an hour of them.
            steps:
              - hazard: {damage: 3D, max: 1}
              - call: free_the_fitter
              - call: an_hour_passes
      send_for_diggers:
        label: Have Holt send down the people who owe you (4 favours, and you will not hear his story)
        needs: favours >= 4
        why: You are not owed enough.
        text: |
          She has called for volunteers twice, and got a man of eighty and the child. This time she says who
          is asking. Five come down in the goods hoist, folded like deckchairs, with their own spanners.
        set: {fitter_rescued: true}
        add: {favours: -4}
        note: Your friends from the queue dug Joss Brack out.
      leave_him:
        label: "Leave him, and go for the core ({can_wrap_joss: wrapped up, he will last|he will not last}{promised_pim: ; it breaks your word}{crew.bram: ; Bram may refuse})"
        branch:
          - if: crew.bram
            text: Bram agrees that it is the right decision. He agrees from the bottom of the bay.
            set: {bram_sore: true}
            test:
              task: Walk away from him
              skill: tactics
              who: bram
              situation: [leaving_someone]
              free_edge: can_wrap_joss
              free_edge_label: a way to keep him warm
              success:
                text: One man against a whole ring. Bram does the sum, leaves his canteen within reach, and climbs out.
                call: leave_joss
              failure:
                label: Bram refuses, and spends an hour digging him out
                text: '"No," says Bram. He kneels and starts on the first of twenty-two bolts. It takes an hour, and he doesn''t speak again.'
                steps:
                  - call: free_the_fitter
                  - call: an_hour_passes
          - text: '"No, that''s right," Joss says. "That''s what I''d do."'
            call: leave_joss
    goto: twelfth_cut

  twelfth_cut:
    title: The Twelfth Line
    text:
      - |
        Twelve coolant lines run into the exchanger wall. Eleven have beards of ice, each at a comfortable
        height to work. The cuts have been dabbed with acid, and would pass for rust with anyone who wanted
        them to.
      - |
        The twelfth is the main loop, and it is whole. Taped behind it is a grey brick with a kitchen timer on
        top, in the shape of a hen. Somebody has been told to hurry.
    choices:
      disarm_the_charge:
        label: Disarm it, and keep the charge
        test:
          skill: [explosives, electronics, chemistry]
          free_edge: anyone.gear.hand_lamp
          free_edge_label: a lamp to see the wires by
          success:
            text: |
              It is lovely work, with every wire labelled in a small, square hand. {actor} follows the labels
              backwards. The hen stops ticking, and you have a cutting charge.
            give: [cutting_charge]
            note: You disarmed the charge on the main loop, and kept it.
          near_miss:
            text: |
              The hen rings. {actor} already has the brick off the pipe, and bowls it down the gallery. The
              main loop is safe. Some of the gallery comes back.
            note: You got the charge off the main loop with a second to spare.
            hazard: {damage: 2D, max: 1}
          failure:
            label: It goes off in your face
            text: |
              The hen rings. When {actor} can hear again, there is a split in the main loop as long as a
              forearm, and it is whistling.
            note: The charge on the main loop went off in your face.
            steps:
              - hazard: {damage: 2D, max: 1}
              - tick: {ganymede: 1}
      bypass_the_loop:
        label: Leave it ticking, and run hoses round that length of pipe (an hour)
        text: |
          It is simple, heavy, filthy work, and you do it with one ear on the hen. You are round the corner,
          wringing out your sleeves, when it blows up two metres of empty pipe.
        note: You bypassed the main loop before the charge went off.
        call: an_hour_passes
      ignore_the_charge:
        label: Let it go off, so that they think it got you (the GANYMEDE clock ticks, but you will see them first)
        text: |
          There is a ring, and a thud, and the frost jumps off every surface in the gallery and hangs in the
          air. The main loop has held, more or less. It has begun to whistle. You scream a little, for anyone who
          may be listening, and then keep very quiet.
        set: {forewarned: true}
        note: You let the charge on the main loop go off.
        tick: {ganymede: 1}
    goto: hot_compartment

  hot_compartment:
    title: The Hot Compartment
    text:
      - |
        It is warm here, and you wish that it were not. Through a leaded port you can see the head of the tap,
        naked in its pit, with the shielding stacked neatly beside it. Twelve paces in, the control core sits
        in a magnetic clamp.
      - if: visited.workshop
        text: A trail of Ibbot's washers stops halfway, at a dropped glove.
      - if: crew.echo
        text: Echo swears, at length, in the language of the warren. Where she comes from, people are put outside for less than this.
      - if: not has.rad_suit
        text: |
          Going in means a dose that no armour stops and no first aid mends. A stiff clamp means two.
      - if: anyone.hurt and not has.rad_suit
        text: For someone already hurt, that could be the end.
      - if: has.rad_suit
        text: You unroll Dilly's suit. It smells of pears and old rubber, and the seals are good.
      - if: ibbot_trusts and not has.rad_suit
        text: '"Hatch control''s on your left," says Ibbot in your ear. "I''m here. I''m sitting down."'
    choices:
      time_the_pulse:
        label: Sit still and learn the rhythm of the radiation, for one clean run
        if: still_deciding
        once: true
        add: {tries_at_the_port: 1}
        test:
          skill: recon
          situation: [radiation, patience]
          free_edge: has.dosimeter
          free_edge_label: the dosimeter
          success:
            text: |
              The glow in the pit swells and sinks. {actor} sits through nine rounds of it without stirring,
              and has it: fifty seconds hot, twenty slack. That is one clean run, if the clamp comes at the
              first pull.
            set: {pulse_timed: true}
          failure:
            label: You sit there for nothing
            text:
              - if: actor == 'ace'
                text: Ace counts to thirty, gets up to look at something, and has to start again. After an hour of this he stays up.
              - if: actor != 'ace'
                text: There is a rhythm. In the course of an hour {actor} makes it fifty seconds, then thirty-five, then seventy.
            call: an_hour_passes
      drop_the_hatch:
        label: Drop the blast hatch over the pit, and make the room safe
        if: still_deciding
        once: true
        add: {tries_at_the_port: 1}
        test:
          skill: [engineering, system_ops]
          situation: [improvised, repair]
          free_edge: ibbot_trusts or knows_hatch
          free_edge_label: good advice
          success:
            text: |
              The motor is a lump of rust. {actor} leaves it out of the discussion, and goes for the pawl with
              a bent bracket. Four tonnes of hatch come down over the pit, and the warmth goes off your face.
            set: {hatch_down: true}
            note: You shut the tap behind its blast hatch.
          failure:
            label: It comes off its runners
            branch:
              - if: ibbot_trusts
                text: '"Stop, stop, that''s the wrong, stop," says Ibbot, who has been listening. The hatch sticks a hand''s breadth above the main loop.'
              - text: The hatch jumps its runners, misses the pit, and comes to rest with one corner in the main loop.
                tick: {ganymede: 1}
      power_the_hatch:
        label: Drive the hatch down with Edda's power cell (no roll, but it will be flat if it comes to a fight)
        if: still_deciding and cell_charged
        text: The motor screams, sheds its rust, and puts four tonnes of hatch down over the pit. The cell is too hot to hold, and quite flat.
        set: {hatch_down: true, cell_spent: true}
        note: You shut the tap behind its blast hatch.
      send_echo:
        label: Ask Echo to run in with her toolkit (one dose, and the clamp needs no roll)
        if: still_deciding and echo.gear.mechanical_toolkit
        needs: not echo_cross
        why: She refuses. You may ask somebody whose opinion you value.
        pick: echo
        goto: clamp
      go_in:
        label: "{echo.gear.mechanical_toolkit: Send somebody else|Go} in now (one dose, or two if the clamp sticks)"
        if: still_deciding and (crew.size > 1 or not echo.gear.mechanical_toolkit)
        call: choose_a_diver
        goto: clamp
    otherwise:
      branch:
        - {if: echo.gear.mechanical_toolkit and not echo_cross and (shielded or pulse_timed), pick: echo}
        - {if: not shielded, call: choose_a_diver}
      goto: clamp

  clamp:
    set: {diver: actor}
    steps:
      - branch:
          - if: has.rad_suit
            text: "{diver} goes in at a waddle, breathing somebody else's air."
          - if: hatch_down
            text: "{diver} walks in. With the pit shut it is only a room."
          - if: pulse_timed
            text: The glow sinks, and {diver} runs.
          - text: "{diver} runs. The air tastes of coins, and there are small blue flashes that don't stop when {diver.they} blink{diver.s}."
            call: take_a_dose
      - branch:
          - if: not diver.here
            text: The clamp is open when the running stops. You fish the core out with a cable hook, and then you use the hook again.
          - if: diver == 'echo' and echo.gear.mechanical_toolkit
            text: She has had the right driver out of her toolkit since the gallery. A quarter turn, a slap, and the clamp lets go.
          - if: shielded
            text: With no need to hurry, {diver} finds the release behind the clamp, where no sane person would put it.
          - test:
              task: Get the clamp open at the first pull
              skill: mechanical
              situation: [repair]
              free_edge: anyone.gear.toolkit or anyone.gear.mechanical_toolkit
              free_edge_label: the right tools
              who: diver
              success:
                text: There is a release behind the clamp, where no sane person would put it. {diver} finds it first time.
              failure:
                label: A dose of radiation, which can kill someone who is badly hurt
                text: The release won't move. {diver} has to stay, and beat on it with a piece of shielding until it does. Behind {diver.them}, the pit brightens.
                call: take_a_dose
      - text: |
          The core comes out over the sill, a steel drum with one handle. Without it the exchanger drops to a
          slow, safe idle, and stops pumping the ring's heat out into space. You have bought Holt three hours.
        give: [core]
        tick: {residents: -1}
        note: You got the control core out of the hot compartment.
      - call: mourn
    goto: the_log

  the_log:
    title: What the Core Knows
    text: There is a service socket under the handle. Whatever has been done to this exchanger, the core was watching.
    steps:
      - choices:
          read_the_core:
            label: Read its log here and now
            if: not knows_pattern and not ibbot_trusts
            test:
              skill: [engineering, electronics, system_ops]
              success:
                call: read_the_log
              failure:
                label: You trip its tamper alarm, and Ibbot must still read it
                text: It comes up as columns of raw figures. While {actor} is hunting for the key, the core decides that it is being stolen, and tells every receiver on the deck.
                tick: {ganymede: 1}
          save_it_for_ibbot:
            label: Leave the reading to Ibbot (an hour, later on)
            if: not knows_pattern and not ibbot_trusts
            text: You close the cover on the socket. It has kept for three weeks.
        otherwise:
          text: "{knows_pattern: You know just which nights to look at.|Ibbot talks you through it, key by key.}"
          call: read_the_log
      - text: |
          That leaves thirty-one kilos to be got to the freight landing, three hundred metres away along a
          corridor like the inside of an icebox. The one handle is placed so that the drum hits you in the
          knee. Stencilled on the lid are the words TWO MAN LIFT, and under them, in another hand and a long
          time ago, *ha ha*.
        choices:
          carry_the_core:
            label: Carry it through the cold, at a trot
            test:
              skill: [athletics, survival]
              situation: [exertion, cold]
              free_edge: can_wrap_joss and not left_fitter
              free_edge_label: something warm to wear
              success:
                text: "{actor} gets it onto one shoulder and does not put it down until the lift is in sight."
              failure:
                label: You arrive winded, and will find it harder to hold on to
                text:
                  - if: actor == 'echo'
                    text: Echo was grown for a third of this gravity, and her knees bring it up every few steps.
                  - By the last bend {actor} is dragging it, and you could be heard on the moon.
                set: {winded: true}
          use_the_ampoule:
            label: Have Edda break out the strong stim (no roll, but the gloom afterwards will show when you argue)
            if: ampoule_left
            text: '"You will feel marvellous," says Edda, "and then you will feel that Mr Vantongue had a point. You are not to believe either." The corridor goes by like a short hall.'
            set: {ampoule_spent: true, doubting: true}
          sledge_the_core:
            label: "Rig a sledge, and go slowly enough to hear an ambush (an hour{anyone.hurt: , with a rest})"
            text: A locker door and some cable do it. You stop twice in the lee of the warm line, and eat what you have.
            set: {sledged: true}
            rest: true
            call: an_hour_passes
    goto: good_news

  good_news:
    text:
      - |
        "The needle's stopped," says Holt in your ear. "Ibbot is tapping it. That's you, isn't it?" For a
        moment there is only the noise of the dock behind her.

        "There's a boat loading now. Sixty people, who have sold everything for the seats and can't afford to
        come back. If I announce it, they'll get off. But whoever did this will hear, and you aren't upstairs
        yet. So I need to know that it's coming to me."
      - if: with_echo
        text: '"Tell them," says Echo. "It''s their heat. You don''t keep a thing like that from the people who live on it."'
      - if: with_edda and crew.echo
        text: '"I have told people that the worst was over," says Edda, "and then had to go back in. If we fail, those sixty have no seats." "If we don''t, they have no homes," says Echo. They both look at you.'
      - if: with_edda and not crew.echo
        text: '"Don''t," says Edda. "I have told people that the worst was over, and then had to go back in. If we fail, those sixty have no seats."'
    choices:
      tell_the_ring:
        label: "Promise it, and have her announce it (2 favours, but the saboteurs will hear{with_edda: ; Edda will mind})"
        text:
          - |
            You hear it twice, once in your ear and once, late and enormous, down the ventilation. Then comes
            a sound that you take for another fault in the pipes. It is people banging on them.
          - if: with_edda
            text: '"That is sixty more patients," says Edda, "and you have admitted them without asking me."'
        set: {told_the_ring: true, queue_trusts: true, holt_minds: false, edda_sore: true, echo_sore: false}
        add: {favours: 2}
        note: You told the ring that the core was coming, and sixty people got off their boat.
      keep_it_quiet:
        label: "Tell her to wait, and let the boat go {with_echo: (Echo will mind)}"
        text:
          - |
            "Yes. That's the prudent thing." She doesn't ask whether prudence is the reason. A little later
            the deck gives a slight nod underfoot, as the boat lets go.
          - if: with_echo
            text: '"You want to be able to change your mind," says Echo. "I''d have liked it better if you had said so."'
        set: {echo_sore: true, edda_sore: false}
        note: You kept the news back, and a boat left with sixty people on it.
    goto: landing
