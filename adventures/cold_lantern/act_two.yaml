# Act II: the checkpoint, the trapped fitter and the hot compartment.

vars:
  knows_ducts: false
  knows_price: false
  went_loud: false
  stripped_stores: false
  left_fitter: false
  joss_will_swear: false
  pulse_timed: false
  hatch_down: false
  diver: {type: character}
  core_read: false
  winded: false

conditions:
  shielded: has.rad_suit or hatch_down

foes:
  tall_guard: {name: Tall guard, damage: 2D, hits: 1}
  short_guard: {name: Short guard, damage: 2D, hits: 1}

shared_choices:
  study_the_plan:
    label: Scrape the frost off the deck plan on the wall
    once: true
    text: |
      A lobby, with an air duct under its floor. A mess room, a long gallery of valves, and the exchanger. The
      way back is by the freight landing, which is full of things to hide behind. Long ago somebody drew a
      heart on the boiler, and wrote *Osk and Dilly*.
    set: {knows_ducts: true}
  ask_holt_why:
    label: Call Holt, and ask whether she should just let it go
    once: true
    text: |
      "Every morning," she says. "There's a camp at Tollgate that would take them. Families are split by
      trade, and the over-sixties go somewhere else that I can't get the address of. I put it to a vote, and
      eight hundred and six said to try. If they'd said the other thing I'd be good at that."

      Sool had not mentioned a vote.
    set: {doubting: false}
    note: Holt told you that the ring had voted to try.
  do_the_sums:
    label: Work out what three thousand does to twenty-four
    once: true
    text: |
      After fuel, air and the interest since you docked, it buys you seven weeks. Then a man comes from Carrow
      Mutual with a padlock. You try it again without food, and get nine.

      Five hundred was only what Sool had on him. You price a ring by the tonne, and see how high he could go.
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
      skill: [survival, biology]
      situation: [first_aid]
      success:
        text: |
          {actor} finds the artery on the first try and ties it off with the cord of the green hat. Joss has
          about one answer in him before you fold him into the goods hoist.
        note: You got Joss Brack out from under the pipes.
        choices:
          ask_who_did_it:
            label: Ask who did this to him
            text: |
              "Two of them, with a pipe cutter. The woman dropped the rack on me. The lad came back after and
              left me his water. I'll swear to that."
            set: {joss_will_swear: true}
          ask_about_the_deck:
            label: Ask what you should know about this deck
            if: not visited.landing
            text: '"Mind the yellow valve on the landing. It''ll blow right across the room if you look at it."'
            set: {knows_valve: true}
      failure:
        text: |
          It takes {actor} three tries, and Joss faints during the second. He is breathing when you fold him
          into the goods hoist and press the button for the dock. Whatever he saw down here goes up with him.
        note: You got Joss Brack out from under the pipes, barely alive.

scenes:
  lift_down:
    title: Six Minutes
    text:
      - |
        The lift has a gate for a door and a loudspeaker that plays dance music. The closed decks go up past
        you one at a time. On one there is a school, with the chairs on the desks. On the next, a street of
        washing, frozen so stiff that it has kept the shape of the draught.
      - if: crew.echo
        text: Echo's shoulders come down as the light goes. She clicks her tongue at the shaft, and listens to what it says.
      - if: crew.ace
        text: Ace has been round the lift four times.
    steps:
      - offer: &in_the_lift [study_the_plan, ask_holt_why, do_the_sums]
      - text: The tune ends, and the same one begins. You are halfway.
        offer: *in_the_lift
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
        label: Show them Dab's spare pass
        if: has.contractor_pass
        text: |
          "More of you," says the tall guard, and copies out the number. "Tell your friend to stop being sick
          in our bucket."
        note: You walked through the checkpoint on a saboteur's pass.
        goto: mess_room
      bluff:
        label: Say that you are the repair crew, and late
        test:
          skill: [deceive, charm]
          situation: [officialdom]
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
            text:
              - if: actor == 'bram'
                text: '"Repair crew," says Bram, like a man giving his name, rank and number.'
              - '"Repairing what?" says the tall guard. {actor} says the pipes. He asks which.'
            goto: turned_back
      out_paper_him:
        label: Demand to see his own authorisation
        test:
          skill: bureaucracy
          situation: [officialdom]
          edge: has.work_order or has.warrant
          edge_label: papers of your own
          opposed: {name: The tall guard, bonus: 0}
          success:
            text: |
              {actor} reads it slowly and asks who countersigned the annex. There is no annex. The tall guard
              has always feared that there might be, and he stands aside to look for it.
            note: You beat the checkpoint with its own paperwork.
            goto: mess_room
          failure:
            text: He has it laminated. He has been hoping for three weeks that someone would ask.
            goto: turned_back
      let_ace_answer:
        label: Let Ace answer for himself
        if: crew.ace
        test:
          skill: [network, deceive]
          who: ace
          situation: [officialdom]
          success:
            text: |
              Ace gives his name, his licence number and the name of a tribunal, and asks the guard to say
              that again for the recording. There is no recording. The table is moved, and somebody calls him
              sir.
            note: You shamed the checkpoint into letting a Companion through.
            goto: mess_room
          failure:
            text: '"It talks," says the short guard. "That''s a different form." They try to tie a luggage label to Ace''s vest, and he says what he thinks of that.'
            goto: turned_back
      find_crawlway:
        label: Apologise, step back, and look for another way round
        once: true
        test:
          skill: recon
          situation: [glare, tunnels]
          edge: knows_ducts
          edge_label: the deck plan
          success:
            text: Behind the lamps, the steam from the socks is drifting sideways. {actor} follows it to a grille.
            goto: crawlway
          failure:
            text:
              - if: actor == 'echo'
                text: Echo has her eyes screwed shut, and the lamps come through the lids.
              - '{actor} can make out nothing but green spots. "Lost something?" says the tall guard, and writes down the time.'
      go_loud:
        label: Go through them (the noise will carry, and Holt asked for quiet)
        goto: shootout

  crawlway:
    title: The Crawlway
    text: |
      It is half a metre square and perfectly black, and it runs directly under the table. You can hear the
      short guard explaining what he would do with a boat of his own.
    test:
      skill: sneaking
      situation: [dark, tunnels]
      opposed: {name: The guards, bonus: 0}
      success:
        text: |
          {actor} finds the ribs of the duct by touch and moves from one to the next. You come out thirty
          metres on, while he is still choosing the upholstery.
        note: You crawled under the checkpoint unseen.
        goto: mess_room
      failure:
        text: A panel goes *bong* under {actor}. The talk stops. You are drawn out of the grille backwards, by the ankles.
        goto: turned_back

  turned_back:
    text: The tall guard unhooks his comm. "I'm going to have to ring this in," he says, with quiet joy.
    choices:
      bribe_the_guards:
        label: Ask what they are paid, and double it (Cr800)
        needs: credits >= 800
        why: You don't have it.
        text: The short guard names the figure before the tall one can stop him. They go and inspect the lift for a while.
        credits: -800
        note: You bought your way through the checkpoint.
        goto: mess_room
      take_the_stairs:
        label: Retreat, and come round by the outer stairwell (an hour)
        text: He hangs up the comm, disappointed. You ride the lift halfway up, and start down again by the stairs. There are six hundred, each in its own coat of ice.
        note: You were turned back at the checkpoint, and took the long way down.
        call: an_hour_passes
        goto: mess_room
      walk_past:
        label: Let him ring, and walk past while he does (the saboteurs will hurry)
        text: |
          They are not paid to shoot anyone in the back. You hear him spelling your description to somebody
          who has already hung up.
        note: The guards reported you to their employer.
        tick: {ganymede: 1}
        goto: mess_room
      draw_on_them:
        label: Stop him by force (the noise will carry)
        goto: shootout

  shootout:
    text: The table goes over. The short guard, barefoot, dives for his gun.
    set: {went_loud: true, holt_minds: true}
    note: You fought the guards, and the whole ring heard it.
    steps:
      - fight:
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

      Off the mess is the stores cage, unlocked. Holt did say salvage on anything you find, and you can see
      platinum from here.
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
        label: Grab what might keep you alive, and move on
        text:
          - |
            The first-aid kit is still on its bracket. The rack marked SUITS has six hangers on it, and a
            receipt from the guards' firm, which has taken them away for testing.
          - if: not has.dosimeter
            text: They missed a dosimeter, which was being used as a bookmark.
        give: [first_aid_kit, dosimeter]
      read_the_day_book:
        label: Read the last page of the day book
        text: |
          It is in pencil, dated yesterday. *Came down on my own hook as nobody else will. Noise again at
          4.10, same as two nights ago and two before that. That is no bearing. Hatch motor seized, will go if
          pawl is knocked out. Going to look. If Pim asks I am at work. J.B.*
        set: {knows_pattern: true, knows_hatch: true}
        note: Joss Brack's day book gave you the hour of the noise, and the trick of the blast hatch.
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
    choices:
      dig_him_out:
        label: Unbolt the rack piece by piece (an hour)
        text: There are twenty-two bolts. Joss knows the size of each, and tells you when you are doing it wrong.
        steps:
          - call: free_the_fitter
          - call: an_hour_passes
      heave_the_rack:
        label: Lift the rack off him in one go (quick, unless it comes down on you)
        test:
          skill: [athletics, mechanical]
          situation: [exertion, improvised]
          success:
            text: "{actor} gets a length of conduit under it and leans. The rack rises a hand's breadth, and Joss comes out on his elbows."
            call: free_the_fitter
          failure:
            text: The rack rises, turns over, and sheds its top row on {actor}. After that it has to be the bolts, and an hour of them.
            steps:
              - hazard: {damage: 3D, max: 1}
              - call: free_the_fitter
              - call: an_hour_passes
      leave_him:
        label: Tell him that the core comes first, and go on
        text:
          - if: promised_pim
            text: You don't mention what you promised his daughter.
        branch:
          - if: crew.bram
            text: Bram says it himself, firmly. He says it from the bottom of the bay.
            test:
              skill: tactics
              who: bram
              situation: [leaving_someone]
              success:
                text: |
                  One man against eleven hundred. Bram does the sum, leaves his canteen within reach, and
                  walks. The knocking follows you a long way down the gallery.
                set: {left_fitter: true}
                note: You left Joss Brack under the pipes.
              failure:
                text: Then he kneels and starts on the first of twenty-two bolts. It takes an hour, and he doesn't speak.
                steps:
                  - call: free_the_fitter
                  - call: an_hour_passes
          - text: '"No, that''s right," Joss says. "That''s what I''d do." When you are nearly out of earshot, the knocking starts again.'
            set: {left_fitter: true}
            note: You left Joss Brack under the pipes.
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
        label: Disarm it (if it goes off, the GANYMEDE clock ticks)
        test:
          skill: [explosives, electronics, chemistry]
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
        label: Get behind something and let it go off (the GANYMEDE clock ticks)
        text: |
          There is a ring, and a thud, and the frost jumps off every surface in the gallery and hangs in the
          air. The main loop has held, more or less. It has begun to whistle.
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
        text: Echo says what they say in the warren on finding an airlock open and a child asleep.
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
        label: Sit still and learn the rhythm of the radiation
        if: not shielded
        once: true
        test:
          skill: recon
          situation: [radiation, patience]
          success:
            text: |
              The glow in the pit swells and sinks. {actor} sits through nine rounds of it without stirring,
              and has it: forty seconds hot, twenty slack. That is one clean run, if the clamp comes at the
              first pull.
            set: {pulse_timed: true}
          failure:
            text:
              - if: actor == 'ace'
                text: Ace counts to thirty, gets up to look at something, and has to start again. The third time, he stays up.
              - if: actor != 'ace'
                text: There is a rhythm. {actor} makes it fifty seconds, then thirty-five, then seventy.
      drop_the_hatch:
        label: Get the blast hatch down over the pit (an hour lost if it jams)
        if: not shielded
        once: true
        test:
          skill: [engineering, system_ops]
          situation: [improvised]
          edge: ibbot_trusts or knows_hatch
          edge_label: good advice
          success:
            text: |
              The motor is a lump of rust. {actor} leaves it out of the discussion, and goes for the pawl with
              a bent bracket. Four tonnes of hatch come down over the pit, and the warmth goes off your face.
            set: {hatch_down: true}
            note: You shut the tap behind its blast hatch.
          failure:
            text: The hatch drops a third of the way, across the door. It takes an hour to wind it back to where it was.
            call: an_hour_passes
      send_echo:
        label: Let Echo take her toolkit in for the core (the clamp needs no roll)
        if: echo.gear.mechanical_toolkit
        pick: echo
        goto: clamp
      go_in:
        label: Go in for the core, and take your chances with the clamp
        if: crew.size > 1 or not echo.gear.mechanical_toolkit
        pick: {label: "Who goes in? The clamp takes Mechanical."}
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
          - test:
              skill: mechanical
              who: diver
              success:
                text: There is a release behind the clamp, where no sane person would put it. {diver} finds it first time.
              failure:
                text: The release won't move. {diver} has to stay, and beat on it with a piece of shielding until it does.
                branch:
                  - if: not shielded
                    text: Behind {diver.them}, the pit brightens.
                    call: take_a_dose
      - text: |
          The core comes out over the sill, a steel drum with one handle. Without it the exchanger drops to a
          slow, safe idle, and stops pumping the ring's heat out into space. You have bought Holt a deck.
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
            test:
              skill: [engineering, electronics, system_ops]
              edge: knows_pattern
              edge_label: knowing when to look
              success:
                text: |
                  {actor} scrolls back three weeks. Eleven times a door opens to a contractor's pass, and six
                  minutes later a coolant line loses pressure, in the short strokes of a hand cutter. Every
                  second night, ten past four. They even signed out.
                set: {core_read: true}
                tick: {umbral: 1}
                note: The core's log shows eleven cuts, made by hand, to a schedule, on contractors' passes.
              failure:
                text: It comes up as columns of raw figures, and {actor} can't find the key. Ibbot could read it, given time.
          save_it_for_ibbot:
            label: Leave the reading to Ibbot, who will need time
            text: You close the cover on the socket. It has kept for three weeks.
      - text: |
          That leaves thirty-one kilos to be got to the freight landing, four hundred metres away along a
          corridor like the inside of an icebox. The one handle is placed so that the drum hits you in the
          knee. Stencilled on the lid are the words TWO MAN LIFT, and under them, in another hand and a long
          time ago, *ha ha*.
        choices:
          carry_the_core:
            label: Carry it, at a trot
            test:
              skill: [athletics, survival]
              situation: [exertion]
              success:
                text: "{actor} gets it onto one shoulder and does not put it down until the lift is in sight."
              failure:
                text:
                  - if: actor == 'echo'
                    text: Echo was grown for a third of this gravity, and her knees bring it up every few steps.
                  - By the last bend {actor} is dragging it, and you could be heard on the moon.
                set: {winded: true}
          sledge_the_core:
            label: Rig a sledge, go gently, and get your strength back (an hour)
            text: A locker door and some cable do it. You stop twice in the lee of the warm line, and eat what you have.
            rest: true
            call: an_hour_passes
    goto: good_news

  good_news:
    text: |
      "The needle's stopped," says Holt in your ear. "Ibbot is tapping it. That's you, isn't it?" For a moment
      there is only the noise of the dock behind her.

      "There's a boat loading now. Sixty people, who have sold everything for the seats and can't afford to
      come back. If I announce it, they'll get off. But whoever did this will hear, and you aren't upstairs
      yet. So I need to know that it's coming to me."
    choices:
      tell_the_ring:
        label: Tell her that it is, and to announce it (whoever did this will hear too)
        text: |
          You hear it twice, once in your ear and once, late and enormous, down the ventilation. Then comes a
          sound that you take for another fault in the pipes. It is people banging on them.
        set: {told_the_ring: true, queue_trusts: true, holt_minds: false}
        note: You told the ring that the core was coming, and sixty people got off their boat.
      keep_it_quiet:
        label: Tell her to wait until it is on her table
        text: |
          "Yes. That's the prudent thing." She doesn't ask whether prudence is the reason. A little later the
          deck gives a slight nod underfoot, as the boat lets go.
        note: You kept the news back, and a boat left with sixty people on it.
    goto: landing
