# The run to Outfall: by air for a crew with a pilot, or by road for anyone. Either fight ends at the
# town boundary if the vehicle lasts that long.

vars:
  first_blood: false
  churns_gone: false

vehicles:
  ambulance:
    name: Sister's ambulance
    profile: flyer
    weapon: {name: Avalanche gun, damage: 8D}
    crash: 1D
  tractor:
    name: Sister's tractor
    profile: groundcar
    armor: 29
    weapon: {name: Avalanche gun, damage: 8D}
    crash: 1D

foes:
  red_drone: {name: Red drone, vehicle: flyer, damage: 8D, hits: 3}
  yellow_drone: {name: Yellow drone, vehicle: flyer, damage: 8D, hits: 3}

routines:
  # Speed cannot close a lake that has opened.
  make_up_time:
    branch:
      - {if: not late, tick: {ice: -1}}

  lose_a_drone:
    branch:
      - {if: foe.red_drone.standing, foes_hit: {red_drone: 3}}
      - {foes_hit: {yellow_drone: 3}}

scenes:
  garage:
    title: The Garage
    text:
      - if: anyone.wounded or anyone.shaken
        text: Berit has brought a bag of dressings from Sister, labelled in the order that you will need them.
      - if: bereaved
        text: You keep looking round for someone who is not coming. Berit has noticed, and stays close.
      - |
        There are two vehicles, and one avalanche gun that bolts to either. The ambulance is a flyer, older
        than Sister. The tractor has a snow blade and a trailer of milk churns, and would take all day.
      - if: crew.ace
        text: Ace has been round the ambulance once and is standing very still. They have left the big engines in, from when she did mountain work.
      - if: not anyone.skill.piloting
        text: You look into the ambulance. It has fourteen levers, and none of them is labelled.
    rest: true
    choices:
      fly:
        label: Take the ambulance down the gorge
        needs: anyone.skill.piloting
        why: You have no pilot.
        note: You flew Berit down the gorge.
        branch:
          - if: under_fire
            text: You go out through the doors without opening them. The walker's bolt arrives as you clear the wall.
            hazard: {damage: 8D, vehicle: ambulance}
        goto: by_air
      drive:
        label: Take the tractor by the gorge road (it costs time)
        note: You drove Berit to Outfall on the milk tractor.
        steps:
          - branch:
              - if: under_fire
                text: You go out between the walker's feet with the blade up. Its bolt comes down through the bonnet.
                hazard: {damage: 8D, vehicle: tractor}
          - tick: {ice: 1}
        goto: by_road

  by_air:
    title: The Gorge
    text:
      - |
        The gorge is ninety kilometres of blue ice, and all of it is coming down. Waterfalls that stopped
        seventy years ago are starting again in mid-air. Berit, strapped to the stretcher, says that she has
        never travelled in anything with a window.
      - if: crew.ace
        text: Ace tries the left pedal, and the right, and drops until the spray is on the glass. His ears have gone flat. He has been turned down by four flying schools, and he would like them all to be here.
      - Two cutting drones let go of the cliff behind you. Each is the size of a bus, with nobody aboard. Your hand weapons won't mark them, but the avalanche gun will.
    choices:
      fly_low:
        label: Stay low, and watch for the second one
        test:
          skill: [recon, tactics]
          situation: [ambush]
          success:
            text: The yellow one has gone ahead to wait behind a buttress. {actor} sees its shadow on the spray, and you come round the corner with the gun already pointing.
            set: {first_blood: true}
          failure:
            text: "{actor} is still looking behind when the yellow one comes out from a buttress in front."
      fly_fast:
        label: Open the big engines, and make up time (she may not stand it)
        test:
          skill: piloting
          situation: [hazardous_route]
          success:
            text: "{actor} pushes the levers through a strip of tape marked NO. Thirty kilometres go by in one blue smear, and the drones have to burn everything to keep up."
            call: make_up_time
          failure:
            text: Something that {actor} was relying on comes off, and goes through the tail.
            hazard: {damage: 8D, vehicle: ambulance}
    goto: dogfight

  dogfight:
    fight:
      foes: [red_drone, yellow_drone]
      vehicle: ambulance
      range: medium
      cover: none
      situation: [hazardous_route]
      actions:
        under_the_falls:
          label: Lead one under a waterfall that is about to let go
          if: actor.skill.piloting
          once: true
          test:
            skill: piloting
            who: actor
            situation: [hazardous_route]
            success:
              text: "{actor} goes behind the icicles with a wingtip ticking along them, and blips the engines. Ten thousand tonnes come off the cliff. The drone is in the middle of it."
              call: lose_a_drone
            failure:
              text: It lets go early. {actor} gets most of the ambulance out from under.
              hazard: {damage: 8D, vehicle: ambulance}
        stall_turn:
          label: Cut the engines, and let them both overshoot
          if: actor.skill.piloting and fight.standing == 2
          once: true
          test:
            skill: piloting
            who: actor
            edge: dunnock_fate == 'rescued'
            edge_label: Dunnock's warning
            success:
              text: It goes quiet. The blankets rise off the shelves. {actor} lets her fall off to the left, and the drones, both correcting, meet overhead.
              foes_hit: {red_drone: 1, yellow_drone: 1}
            failure:
              text: The engines take three tries to restart, and {actor} says something to them on each.
        out_the_back:
          label: Open the back doors, and feed one the bedding
          if: not actor.skill.piloting
          once: true
          test:
            skill: [survival, tactics, mechanical]
            who: actor
            situation: [improvised]
            success:
              text: "{actor} waits until the intake fills the doorway, and lets go of a mattress. The drone drops back, coughing feathers."
              branch:
                - {if: foe.yellow_drone.standing, foes_hit: {yellow_drone: 1}}
                - {foes_hit: {red_drone: 1}}
            failure:
              text: The mattress sails away down the gorge, a long way from anything.
      events:
        opening_shot:
          if: first_blood
          foes_hit: {yellow_drone: 1}
        shot_down:
          if: vehicle.ambulance.wrecked
          goto: on_foot
        the_needle:
          round: 2
          text: Ahead, the gorge is plugged with ice from wall to wall. The river has bored a hole through it, somewhat narrower than your wings.
          choices:
            thread_it:
              label: Go through the hole, on edge
              test:
                skill: piloting
                situation: [hazardous_route]
                success:
                  text:
                    - "{actor} stands her on one wing and takes her in. It is green inside, and roaring, and it bends. The mirror fills with orange. Then daylight."
                    - if: actor == 'ace'
                      text: Ace finds that he has been singing. Berit asks if all pilots can do that. "No," he says.
                  foes_hit: {red_drone: 3, yellow_drone: 3}
                  note: You flew the ambulance through a hole in the ice, and nothing that followed came out.
                failure:
                  text: "{actor} takes her in, and it bends the other way. You come out with less wing, and you are still being followed."
                  hazard: {damage: 8D, vehicle: ambulance}
            go_over:
              label: Climb over, and keep fighting
              text: The ambulance goes up like a woman carrying shopping upstairs. There are still twenty kilometres to go.
        town_limits:
          round: 5
          text: A painted board goes by, and a smell of fish. GANYMEDE is not insured inside the town, and the chase ends as if at the end of a lead.
          goto: outfall
      won:
        branch:
          - {if: vehicle.ambulance.wrecked, goto: on_foot}
        text: The mirror is empty. Berit asks whether that was the usual way.
        goto: outfall
      lost: {goto: given_a_lift}
      fled: {goto: lying_up}

  by_road:
    title: The Gorge Road
    text:
      - |
        The road is a shelf above the river, and the tractor does twelve kilometres an hour. Berit rides among
        the churns, and looks at everything.
      - if: crew.ace
        text: Ace keeps looking at the sky.
      - if: crew.bram
        text: '"Were you always a soldier?" she asks Bram. "What for?"'
    steps:
      - branch:
          - if: crew.bram
            test:
              skill: command
              who: bram
              situation: [purpose]
              success:
                text: '"Today it''s for getting you to Outfall," Bram says. She seems to find that enough to go on with, and so does he.'
                set: {berit_steady: true}
              failure:
                text: Bram says that he will think about it. Six kilometres later she sees that he still is.
      - text: |
          At noon two cutting drones come up level with the road. Each is the size of a bus, with nobody
          aboard. Your hand weapons won't mark them. You have the avalanche gun, and a good deal of
          overhanging snow.
        choices:
          hug_the_cliff:
            label: Get in under the overhang, and fire as they come in after you
            test:
              skill: [driving, recon, tactics]
              situation: [ambush]
              success:
                text: "{actor} picks the spot. The red one has to come in sideways, feeling its way, and the first shell takes off one of its saws."
                set: {first_blood: true}
              failure:
                text: "{actor} picks a spot with a waterfall in it, and you fight the first part of the battle with the wipers on."
          drop_the_trailer:
            label: Bring Berit into the cab, and cut the trailer loose for speed
            text: Two hundred litres of milk go over the edge, and the tractor leaps to twenty kilometres an hour. You will be early, if you arrive, but there is nothing left to throw.
            set: {churns_gone: true}
            call: make_up_time
    goto: road_fight

  road_fight:
    fight:
      foes: [red_drone, yellow_drone]
      vehicle: tractor
      range: short
      cover: solid
      actions:
        bring_down_the_snow:
          label: Work out where to hit the snow above one
          once: true
          test:
            skill: [survival, explosives, physics]
            who: actor
            situation: [glare]
            success:
              text: "{actor} aims at nothing, a long way up. There is a pause. Then the whole white hillside goes past the window, with a drone in it."
              call: lose_a_drone
            failure:
              text: The hillside comes down where {actor} said, give or take the width of a tractor.
              hazard: {damage: 8D, vehicle: tractor}
        use_the_blade:
          label: Let one take hold, and scrape it off on the cliff
          once: true
          test:
            skill: [driving, close_quarters, mechanical]
            who: actor
            situation: [hold]
            edge: dunnock_fate == 'rescued'
            edge_label: Dunnock's warning
            success:
              text: It gets a claw into the roof. {actor} hauls the left lever back and keeps it there, with sparks coming in at the window, until there is only the claw.
              call: lose_a_drone
            failure:
              text: It lets go in time, and takes the roof rack with it.
        roll_a_churn:
          label: Make a churn into a bomb, for one to pick up
          if: not churns_gone
          once: true
          test:
            skill: [chemistry, explosives, engineering]
            who: actor
            situation: [improvised]
            success:
              text: They are built to collect anything metal that falls off a vehicle. {actor} has filled this with fuel and tank salts. The nearest tucks the churn under its belly, and flies on for about four seconds.
              call: lose_a_drone
            failure:
              text: The nearest drone collects it, weighs it, and files it. Nothing else happens.
      events:
        opening_shot:
          if: first_blood
          foes_hit: {red_drone: 1}
        broken_down:
          if: vehicle.tractor.wrecked
          goto: on_foot
        the_bridge:
          round: 2
          text: The road crosses a side valley on a bridge of packed snow, which has been there for seventy years and is dripping. There is a longer way, round the head of the valley, with no shelter.
          choices:
            rush_the_bridge:
              label: Take the bridge, flat out
              test:
                skill: [driving, survival, physics]
                situation: [hazardous_route]
                success:
                  text: "{actor} keeps to the blue parts. The bridge falls in behind you a length at a time, and beyond it the cliff leans out over the road like a porch, all the way to the Outfall tunnel. Nothing with wings can get at you."
                  note: You took the tractor over a snow bridge as it fell.
                  goto: outfall
                failure:
                  text: The last few metres go while you are on them. The blade catches the far side, and {actor} winches you up by it, with saws at work on the roof.
                  hazard: {damage: 8D, vehicle: tractor}
            go_round:
              label: Go round, and keep fighting
              text: It is four kilometres, and you can be seen for all of them. Berit passes up the shells.
        the_tunnel:
          round: 5
          text: The road turns into the cliff, by a tunnel a hand wider than the tractor. You hear something try to follow. At the other end there is a smell of fish.
          goto: outfall
      won:
        branch:
          - {if: vehicle.tractor.wrecked, goto: on_foot}
        text: Pieces are still arriving in the river as you go into the Outfall tunnel, where nothing else can follow. Berit has been counting them.
        goto: outfall
      lost: {goto: given_a_lift}
      fled: {goto: lying_up}

  on_foot:
    title: The Last Eleven Kilometres
    text: |
      You dig Berit out of a drift, unhurt. The wreck ticks and settles behind you, and nothing takes any
      further notice of you. It is eleven kilometres to Outfall, and she can walk about one.
    note: The drones wrecked your vehicle, and you went on without it.
    choices:
      carry_her:
        label: Carry her, and don't stop
        test:
          skill: [athletics, survival]
          situation: [exertion]
          success:
            text: She weighs about as much as a wet coat. To keep {actor} going she recites the breakfast order for a crew of sixty, with the eggs.
          failure:
            text: "{actor} manages six, and then there is a night in a culvert."
            tick: {ice: 1}
      raft_down:
        label: Put her on a door, and ride the river (quick, and it will hurt)
        text: The river is mostly lumps. You arrive under the Outfall fish dock in twenty minutes, holding her up out of it.
        hazard: {damage: 2D, max: 1}
    goto: outfall

  lying_up:
    text: You back into a cave behind a waterfall and switch everything off. The drones go up and down outside until their fuel runs low, which is the next morning.
    tick: {ice: 1}
    note: You hid from the drones overnight.
    goto: outfall

  given_a_lift:
    text: |
      You stop, and show a pillowcase. Rusk comes down in the tug and has you and Berit aboard for cocoa.
      "Outfall? I'm going there myself," she says. "Day after tomorrow."
    tick: {ice: 2}
    note: You surrendered in the gorge, and Rusk took her time delivering you.
    goto: outfall
