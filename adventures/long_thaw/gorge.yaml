# The run to Outfall: by air for a crew with a pilot, or by road or river for anyone. Either fight ends at the
# town boundary if the vehicle lasts that long.

vars:
  first_blood: false
  churns_gone: false

conditions:
  knows_drones: dunnock_fate == 'rescued' or smugglers_route
  drone_in_close: fight.round > 1 or fight.standing == 2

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
  red_drone:
    name: Red drone
    vehicle: flyer
    damage: 8D
    hits: 3
    says:
      attack:
        - sequence:
            - The red drone spins up its saw. You feel the note in your teeth.
            - '"Derelict vehicle," the red drone announces. "Commencing cut."'
            - The red drone matches your speed exactly, and leans in.
      hurt:
        - sequence:
            - A panel tears off the red drone. It corrects, and closes again.
            - The red drone is burning along one side. It takes no notice.
      down: The red drone's saw runs on for some seconds after the rest of it has stopped.
  yellow_drone:
    name: Yellow drone
    vehicle: flyer
    damage: 8D
    hits: 3
    says:
      attack:
        - sequence:
            - The yellow drone paints a dotted line across the cab in red light, and lights its torch.
            - '"Contents, organic," the yellow drone announces. "No value."'
            - The yellow drone drops out of the spray with its claws open.
      hurt:
        - sequence:
            - The yellow drone loses a claw, and unfolds a spare.
            - Fuel streams from the yellow drone and freezes in a long feather.
      down: The yellow drone's gas bottles burst one after another, and the echoes bring down more ice.

routines:
  # Speed cannot close a lake that has opened.
  make_up_time:
    branch:
      - {if: not late, tick: {ice: -1}}

  lose_a_drone:
    branch:
      - {if: foe.red_drone.standing, foes_hit: {red_drone: 3}}
      - {foes_hit: {yellow_drone: 3}}

  lie_up_in_the_garage:
    text: Berit lights the forge and boils the dressings. She picks the stone out of you with tweezers, a piece at a time, and then you sleep for twelve hours on the sacks. The gutters run all night.
    tick: {ice: 1}
    rest: true

  parting_shot_misses:
    branch:
      - if: under_fire and foe.walker.blinded
        text: The walker fires as the doors open. You put out its cameras, and it has turned the wrong way. The bolt goes into the lake.

scenes:
  garage:
    title: The Garage
    text:
      - if: sore
        text: You get the door shut and take stock of the injuries. They are stiffening already. Every jolt between here and Outfall is going to find them.
      - if: bereaved
        text: You hold the door a moment longer, for someone who is not coming. Berit takes it out of your hand.
      - |
        There are two vehicles, and one avalanche gun that bolts to either. The ambulance is a mountain flyer,
        older than Sister, with a skin you could push a thumb through. The tractor has a steel cab, a snow blade and
        a trailer of fuel churns. By the road it will take all day. The frozen river is half the distance, if it
        will bear.
      - if: crew.ace
        text: |
          Ace has his head inside the ambulance's cowling. "They left the big engines in," he says. "Oh, you beauty."

          {crew.echo: "The mounts are cracked," Echo says. "I will not tell you they'll hold, so don't ask me."}
    choices:
      fly:
        label: Fly the ambulance (quick, and thin-skinned)
        needs: anyone.skill.piloting
        why: You have no pilot.
        note: You flew Berit down the gorge.
        branch:
          - if: under_fire and not foe.walker.blinded
            text: You go out through the doors without opening them. The walker's bolt arrives as you clear the wall.
            hazard: {damage: 8D, vehicle: ambulance}
          - call: parting_shot_misses
        goto: by_air
      drive:
        label: Drive the tractor by the road (a day)
        note: You drove Berit to Outfall on the tractor.
        steps:
          - branch:
              - if: under_fire and not foe.walker.blinded
                text: You go out between the walker's feet with the blade up. Its bolt comes down through the bonnet.
                hazard: {damage: 8D, vehicle: tractor}
              - call: parting_shot_misses
          - tick: {ice: 1}
        goto: by_road
      drive_the_river:
        label: Drive the tractor down the frozen river, and lose no time if it bears
        note: You drove Berit down the frozen river.
        test:
          task: Keep six tonnes on sound ice for twenty kilometres
          skill: [driving, survival]
          situation: [hazardous_route, glare]
          free_edge: knows_thaw
          free_edge_label: knowing how ice fails
          hindrance: sore
          hindrance_label: wounds from the yard
          success:
            text: You drive with the doors tied open. {actor} steers from blue to blue, and the river runs under the tracks, close enough to see stones. At the first falls you climb to the road, hours ahead.
          failure:
            label: You go through, and winch it out
            text: The ice ticks, and the left track drops. Water fills the cab to the seats. It takes until dusk with the winch to drag the tractor over the rocks and up to the road.
            tick: {ice: 1}
            hazard: {damage: 8D, vehicle: tractor}
        goto: off_the_river
      dress_the_wounds:
        label: Stop first, and let Berit dress the wounds (a day; clears Wounded and Shaken)
        if: sore
        once: true
        call: lie_up_in_the_garage

  off_the_river:
    branch:
      - if: under_fire and not foe.walker.blinded
        text: The walker has followed along the bank as far as the falls. It fires once, at extreme range, as you reach the road.
        hazard: {damage: 8D, vehicle: tractor}
    goto: by_road

  by_air:
    title: The Gorge
    text:
      - |
        The gorge is ninety kilometres of blue ice, three hundred metres deep, and all of it is coming down.
        Waterfalls that stopped seventy years ago are starting again in mid-air. Each slab that falls sends a gust
        across the gorge that stands the ambulance on its side. Berit is strapped to the stretcher with her eyes
        wide open.
      - if: crew.ace
        text: |
          Ace drops until the spray is on the glass. "Four flying schools turned me down," he says. "I want it known that I'm happy." {crew.bram: Bram has both hands round a stanchion. "Noted," he says.}
      - Two slabs come off the cliff behind you and do not fall. They are cutting drones, eight metres long, with nobody aboard. Only the avalanche gun will mark them. The yellow one climbs away out of sight.
    choices:
      fly_low:
        label: Stay low, find the yellow one, and hit it first
        test:
          skill: [recon, tactics]
          situation: [ambush]
          free_edge: knows_drones
          free_edge_label: being warned of them
          success:
            text: It has gone ahead to wait behind a buttress. {actor} sees its shadow on the spray, and you come round the corner with the gun already laid.
            set: {first_blood: true}
          failure:
            label: You lose the first shot
            text: "{actor} is still looking astern when it comes out from a buttress ahead."
      fly_fast:
        label: Open the big engines, and win back a day of the ice
        needs: not late
        why: The ice has already gone.
        test:
          skill: piloting
          situation: [hazardous_route]
          hindrance: sore
          hindrance_label: wounds from the yard
          success:
            text: "{actor} pushes the levers through the wire. Rivets start along the wing root. A third of the gorge goes by in one blue smear, and the drones burn everything they have to stay with you."
            call: make_up_time
          failure:
            label: An engine mount lets go
            text: The port mount lets go. A turbine blade goes through the cabin between {actor} and the stretcher.
            hazard: {damage: 8D, vehicle: ambulance}
      hug_the_falls:
        label: Fly close under the falls, and let the ice come down between you
        if: late
        text: Ice hammers on the roof and stars the screen. More of it lands on the yellow drone.
        set: {first_blood: true}
        hazard: {damage: 7D, vehicle: ambulance}
    goto: dogfight

  dogfight:
    fight:
      foes: [red_drone, yellow_drone]
      vehicle: ambulance
      range: medium
      cover: none
      situation: [hazardous_route]
      objective: Keep Berit in the air until round 5, when you reach Outfall, or bring down both drones.
      actions:
        under_the_falls:
          label: Lead one under an icefall, and bring it down
          needs: actor.skill.piloting and fight.round > 1
          why: "{actor.skill.piloting: You reach the icefalls in round 2.|Only a pilot can.}"
          once: true
          test:
            skill: piloting
            who: actor
            situation: [hazardous_route]
            free_edge: knows_thaw
            free_edge_label: knowing how ice fails
            success:
              text: "{actor} slides in behind a grey curtain of ice, with a wingtip ticking along it, and opens the throttles. Ten thousand tonnes leave the cliff. The drone is underneath."
              call: lose_a_drone
            failure:
              label: It falls on you
              text: It lets go early. {actor} gets most of the ambulance out from under.
              hazard: {damage: 8D, vehicle: ambulance}
        stall_turn:
          label: Cut the engines, and make them collide
          needs: actor.skill.piloting and fight.standing == 2
          why: "{fight.standing == 2: Only a pilot can.|There is only one left.}"
          once: true
          test:
            skill: piloting
            who: actor
            free_edge: knows_drones
            free_edge_label: knowing that they cannot turn left
            success:
              text: The engines stop. The blankets lift off the shelves. {actor} lets her fall away to the left, and both drones try to follow, and they meet overhead.
              foes_hit: {red_drone: 1, yellow_drone: 1}
            failure:
              label: They dodge, and the turn is wasted
              text: They split, and pass on either side. The engines catch on the third try, ten metres off the river.
        out_the_back:
          label: Open the back doors, and throw a mattress into an intake
          needs: not actor.skill.piloting
          why: A pilot cannot leave the controls.
          once: true
          test:
            skill: [survival, tactics, mechanical]
            who: actor
            situation: [improvised]
            success:
              text: "{actor} hangs from a strap in the gale until the intake fills the doorway, and lets the mattress go. The drone swallows it and drops back, throwing sparks and wire."
              branch:
                - {if: foe.yellow_drone.standing, foes_hit: {yellow_drone: 1}}
                - {foes_hit: {red_drone: 1}}
            failure:
              label: The mattress is gone, and does no harm
              text: The wind takes it out of {actor}'s hands too soon.
      events:
        beacon:
          if: took_the_offer and fight.round == 1
          text: They have been following Rusk's beacon since the garage. The first cut comes before you can turn.
          hazard: {damage: 8D, vehicle: ambulance}
        opening_shot:
          if: first_blood
          foes_hit: {yellow_drone: 1}
        shot_down:
          if: vehicle.ambulance.wrecked
          goto: on_foot
        the_needle:
          round: 2
          text: Ahead, the gorge is plugged with ice from wall to wall. The river has bored a hole through it. The hole is narrower than your wings.
          choices:
            thread_it:
              label: Go through the hole on edge, where no drone can follow
              test:
                skill: piloting
                situation: [hazardous_route]
                hindrance: sore or vehicle.ambulance.damaged
                hindrance_label: the damage that you carry
                success:
                  text:
                    - "{actor} stands her on one wing and takes her in. It is green inside and roaring and it bends, and bends again, with the river a hand's breadth under one wingtip and the roof shaving paint from the other, and then the mirror fills with orange and there is daylight."
                    - if: actor == 'ace'
                      text: Ace has been singing. Berit asks whether all pilots can do that. "No," he says.
                  foes_hit: {red_drone: 3, yellow_drone: 3}
                  note: You flew the ambulance through a hole in the ice, and nothing that followed came out.
                failure:
                  label: You strike the wall, and the fight goes on
                  text: It bends the other way. {actor} leaves a metre of wing inside. The chase has gone over the top, and is waiting when you come out.
                  hazard: {damage: 8D, vehicle: ambulance}
            go_over:
              label: Climb over, and fight for three more rounds
              text: The ambulance labours up into the wind, icing as she goes. There are twenty kilometres left.
        town_limits:
          round: 5
          text: Roofs go by underneath. The pursuit stops dead at the town boundary, where GANYMEDE's licence ends, and hangs there with its tools running. It is still there at dark.
          goto: outfall
      won:
        branch:
          - {if: vehicle.ambulance.wrecked, goto: on_foot}
        text: "The mirror is empty. You can hear the wind again{vehicle.ambulance.damaged: , coming in through the holes}."
        goto: outfall
      lost: {label: "Rusk brings you in, and takes two days about it", goto: given_a_lift}
      fled: {label: You hide overnight and lose a day, goto: lying_up}

  by_road:
    title: The Gorge Road
    text:
      - |
        The road is a shelf cut in the cliff, half a metre wider than the tracks. Meltwater falls across it in
        ropes. The tractor makes twelve kilometres an hour, and Berit rides in the trailer under a tarpaulin.
      - if: crew.ace
        text: Ace rides with his head out of the window, watching the strip of sky. "I'd have had us there by now," he says.
      - if: crew.bram
        text: Bram sits with Berit, on the side of the drop. "You don't know us," she says. "What are you doing it for?"
    steps:
      - branch:
          - if: crew.bram
            test:
              task: Give Berit a true answer
              skill: command
              who: bram
              situation: [purpose]
              success:
                text: '"I lost track of that years ago," Bram says. "Today it''s to get you to Outfall. I woke up glad." She moves over and leans against the armour.'
                add: {nerve: 1}
              failure:
                label: He has none to give
                text: '"I don''t know," Bram says. Neither of them speaks for six kilometres.'
      - text: |
          The light changes. Two cutting drones have risen out of the gorge and are keeping level with the road.
          They are eight metres long, with nobody aboard. Only the avalanche gun will mark them. Above you hangs
          seventy years of snow.
        choices:
          hug_the_cliff:
            label: Get under an overhang, and hit the first one as it comes in
            test:
              skill: [driving, recon, tactics]
              situation: [ambush]
              free_edge: knows_drones
              free_edge_label: being warned of them
              success:
                text: "{actor} picks a hollow on a left-hand bend. The red drone has to come in sideways, feeling for the rock, and the first shell takes it under the saw."
                set: {first_blood: true}
              failure:
                label: You lose the first shot
                text: The hollow has a waterfall in it. By the time {actor} has cleared the screen they are on you.
          drop_the_trailer:
            label: "Cut the trailer loose for speed ({late: the ice has gone already, and you lose|wins back a day of the ice, and loses} the fuel churns)"
            text: You haul Berit into the cab and knock out the pin. The trailer runs back to the edge and is gone. The tractor picks up to twenty.
            set: {churns_gone: true}
            call: make_up_time
    goto: road_fight

  road_fight:
    fight:
      foes: [red_drone, yellow_drone]
      vehicle: tractor
      range: short
      cover: solid
      objective: Keep the tractor moving until round 5, when you reach the tunnel, or bring down both drones.
      actions:
        bring_down_the_snow:
          label: Shell the slope, and bury one in an avalanche
          needs: drone_in_close
          why: The other one is keeping its distance until round 2.
          once: true
          test:
            skill: [survival, explosives, physics]
            who: actor
            situation: [glare]
            free_edge: knows_thaw
            free_edge_label: knowing how ice fails
            success:
              text: "{actor} lays the gun on a crease in the snow, a long way up. For two seconds nothing happens. Then the mountain goes past the window, and the wind of it sucks the doors open."
              call: lose_a_drone
            failure:
              label: The edge of it catches you
              text: The slope breaks ten metres further along than {actor} judged. The edge of the slide hits the cab like wet cement.
              hazard: {damage: 8D, vehicle: tractor}
        use_the_blade:
          label: Let one take hold, and crush it against the cliff
          needs: drone_in_close
          why: The other one is keeping its distance until round 2.
          once: true
          test:
            skill: [driving, close_quarters, mechanical]
            who: actor
            situation: [hold]
            free_edge: knows_drones
            free_edge_label: knowing that they cannot turn left
            success:
              text: A claw comes through the roof. {actor} hauls the left lever back and holds it, with sparks pouring in at the window, until the weight comes off.
              call: lose_a_drone
            failure:
              label: It lets go unharmed
              text: It feels the rock coming, and lets go. It takes a strip of the roof with it.
        roll_a_churn:
          label: Fuse a fuel churn, and drop it for one to pick up
          needs: drone_in_close and not churns_gone
          why: "{churns_gone: The churns went with the trailer.|The other one is keeping its distance until round 2.}"
          once: true
          test:
            skill: [chemistry, explosives, engineering]
            who: actor
            situation: [improvised]
            success:
              text: They are built to collect any metal that falls off a wreck. {actor} lights a rag and kicks the churn over the tailboard. The nearest drone catches it and stows it in its belly.
              call: lose_a_drone
            failure:
              label: The churn is wasted
              text: The spray puts the fuse out. The drone catches the churn, weighs it, and comes on.
      events:
        beacon:
          if: took_the_offer and fight.round == 1
          text: They have been following Rusk's beacon since the garage. The first cut comes before you can turn.
          hazard: {damage: 8D, vehicle: tractor}
        opening_shot:
          if: first_blood
          foes_hit: {red_drone: 1}
        broken_down:
          if: vehicle.tractor.wrecked
          goto: on_foot
        the_bridge:
          round: 2
          text: The road crosses a side valley on a bridge of packed snow. It has stood for seventy years, and water is pouring out of its underside. Beyond it the road runs under solid rock. The long way round has no shelter.
          choices:
            rush_the_bridge:
              label: Take the bridge flat out, and leave them behind
              test:
                skill: [driving, survival, physics]
                situation: [hazardous_route]
                free_edge: knows_thaw
                free_edge_label: knowing how ice fails
                hindrance: sore
                hindrance_label: wounds from the yard
                success:
                  text: "{actor} keeps to the blue. The bridge drops away behind the tracks a length at a time. Then there is rock overhead, all the way to Outfall. You hear a saw try it, and break, and the sound of engines going home."
                  note: You took the tractor over a snow bridge as it fell.
                  goto: outfall
                failure:
                  label: It falls under you, and the fight goes on
                  text: The last five metres go while you are on them. The blade hooks the far side. {actor} winches you up by it, with a saw at work on the roof.
                  hazard: {damage: 8D, vehicle: tractor}
            go_round:
              label: Go round, and fight for three more rounds
              text: It is four kilometres of open snow. Berit passes up the shells.
        the_tunnel:
          round: 5
          text: The road turns into the cliff, by a tunnel a hand wider than the tractor. The pursuit drives itself into the mouth and jams there. You can hear it cutting at the rock for a long way.
          goto: outfall
      won:
        branch:
          - {if: vehicle.tractor.wrecked, goto: on_foot}
        text: The gorge is quiet, apart from the water. Berit climbs down at the last bend, and walks beside the tracks until her legs stop shaking.
        goto: outfall
      lost: {label: "Rusk brings you in, and takes two days about it", goto: given_a_lift}
      fled: {label: You hide overnight and lose a day, goto: lying_up}

  on_foot:
    title: The Last Nine Kilometres
    text:
      - You dig Berit out of a drift with your hands. She is whole.
      - if: fight.standing > 0
        text: Behind you the cutting starts. GANYMEDE's machinery has a wreck to work on, and takes no further interest in the contents.
      - It is nine kilometres to Outfall, and she can walk one. The sun is going off the gorge, and your clothes are wet through.
    note: The drones wrecked your vehicle, and you went on without it.
    choices:
      carry_her:
        label: Carry her, and do not stop
        test:
          skill: [athletics, survival]
          situation: [exertion, cold]
          free_edge: anyone.gear.field_stims
          free_edge_label: field stims
          hindrance: sore
          hindrance_label: your wounds
          success:
            text: "{actor} takes her on {actor.their} back and counts steps, and loses count. To keep you both awake she recites the breakfast order for a crew of sixty. She has been through it five times when you smell smoke."
          failure:
            label: A night in a snow hole
            text: "{actor} manages six kilometres and goes down. You dig a hole in a drift and lie in it until morning, with Berit in the middle."
            tick: {ice: 1}
      raft_down:
        label: "Put her on a door, and ride the river ({anyone.gear.thermal_cloak: it may hurt, though the cloak will keep her dry|it may hurt, and it will terrify her})"
        text: The water is at one degree and full of ice. It is twenty minutes to the Outfall fish dock, and you spend them in it, holding the door level.
        steps:
          - branch:
              - {if: anyone.gear.thermal_cloak, text: Berit comes ashore dry inside the thermal cloak.}
              - {add: {nerve: -1}}
          - hazard: {damage: 2D, max: 1}
    goto: outfall

  lying_up:
    text: You back into a cave behind a waterfall and shut everything off. A searchlight goes up and down the water all night. You sit without moving while your breath freezes on the glass. At dawn the hunt runs short of fuel and goes home.
    tick: {ice: 1}
    note: You hid from the drones overnight.
    goto: outfall

  given_a_lift:
    text: |
      You stop, and hang out a sheet. The saws halt a hand's breadth from the cab and stay there until the tug
      comes. Rusk is bound to deliver anyone she rescues. She puts you in an unheated hold and takes two days to
      fly fifty kilometres.
    tick: {ice: 2}
    note: You surrendered in the gorge, and Rusk took her time delivering you.
    goto: outfall
