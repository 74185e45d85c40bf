# The walker is a band above anything that the crew can carry. It can be sunk, tripped, gassed, talked
# down, stalled and blown up, or opened and then reached through the hatch.

vars:
  lid_open: false
  on_the_lake: false
  lake_refused: false
  stopped_by: {start: force, options: [force, lake, cable, ether, talk]}
  under_fire: false
  cutter_killed: false
  cable_parted: false

conditions:
  # It stands off for the first round, so no plan can be finished before then.
  within_reach: fight.round > 1
  # A crew that has bled enough is spared the bolt that is meant for Berit.
  can_shield_her: not (anyone.maimed or anyone.broken or everyone.hurt)

foes:
  walker:
    name: GANYMEDE's walker
    vehicle: walker
    damage: 3D
    traits: [slow]
    hits: 2
    target: large
    weak_points: [sensors]
    says:
      attack:
        - sequence:
            - '"Get down," Dunnock screams on the loudspeaker. "It''s got you, I can''t stop it." The gun has already fired.'
            - The breech closes. The barrel drifts across the stacks, finds warm breath, and stops.
            - '"Site not clear," says a recorded voice. "Site not clear."'
            - The next bolt rises from the rack, furred with frost.
      hurt:
        - if: lid_open
          text: Dunnock cries out and falls across the levers. The machine staggers through a stack. He drags himself upright, and it comes on.
        - if: not lid_open
          text: Hydraulic oil sprays across the snow and smokes there. The machine shifts its weight to three legs and comes on.

routines:
  # The cab is out of everyone's reach until the walker comes in among the stacks.
  open_the_lid:
    set: {lid_open: true}
    branch:
      - if: within_reach
        foes_weak_points: {walker: [crew, hatch]}

  draw_the_shot:
    steps:
      - pick: {label: Who stands up?}
      - text: "{actor} stands, steaming in the cold. The barrel comes back. The bolt bursts a stack an arm's length away, and Berit sees who it was meant for."
        add: {nerve: 1}
        hazard: {damage: 5D, max: 1}

  let_it_fire_on_her:
    text: She drops. The bolt goes through the door where her head was, and through two walls behind it. She lies on the step with her arms over her neck.
    add: {nerve: -1}

  pull_him_out:
    text: |
      You go out flat along a ladder, with a rope round your waist. The cab is two metres down. You have to wait
      for it to fill before the lid will move, and you hear it fill. He comes up by the hood of his parka. He is
      not breathing.
    set: {dunnock_fate: rescued}
    note: You pulled Dunnock out of the lake.
    test:
      task: Bring Dunnock round
      skill: [survival, biology]
      situation: [first_aid, cold]
      free_edge: knows_cold
      free_edge_label: knowing what the cold does
      success:
        text: '{actor} has him breathing inside a minute. He lies on the ice and stares at the whole width of the sky. "Two drones in the gorge," he says. "Break left. They can''t follow you round."'
      failure:
        label: He lives, but it takes until dark
        text: It takes {actor} and Sister until dark. When he can speak, he tells you that there are two drones in the gorge, and that they cannot turn hard to the left.
        tick: {ice: 1}

  leave_him_in:
    text:
      - The beating goes on while you cross the yard. It stops as you reach the garage. The lamps burn under the ice for another hour.
      - '"There was a man in that," Berit says.'
      - if: crew.edda
        text: '"Yes," says Edda. "Four minutes, in that water. I could have got him back."'
    set: {dunnock_fate: drowned, berit_steady: false}
    add: {nerve: -1}
    note: You left Dunnock to drown in his cab.

scenes:
  the_yard:
    title: The Walker
    text:
      - |
        Eighty metres of yard lie between the porch and the garage, with stacks of cut ice for cover. The walker
        stands in the middle. Sleet has glazed it all night, and when it turns, the glaze cracks off its legs in
        sheets.

        Nothing you carry will go through that plate. The gun is slow to load, and three bolts would kill anyone.
        But the machine weighs fifty-two tonnes, and it is standing beside a rotten lake. It steers by cameras.
        There is a man inside, under a lid.
      - '"Go back in," says the loudspeaker. "Please. It''s already seen you."'
    choices:
      go_at_dawn:
        label: Go out among the stacks, and take it on
        text: Berit waits in the porch in Sister's spare coat. You run. The cold closes on your teeth, and behind the noise of your boots you hear the gun come round.
        goto: walker_fight
      hang_out_sheets:
        label: Send the ice gang out first, under the gun, to blind it and force the lid open
        needs: cutters_help
        why: You did not go and win their help.
        text: |
          Thirty old people walk out behind wet sheets, which freeze as they go and hide their heat. They hoist one
          on ice poles and drop it over the cameras. The walker claws at its own face. Then the lid bursts its seal
          and a head comes out, gasping.
        set: {lid_open: true}
        note: The ice gang blinded the walker with wet sheets.
        roll:
          name: The ice gang's retreat
          task: Get them all back indoors
          dice: 2D6
          at_least: 7
          success:
            text: They back away in line, sheets up, and the door shuts on the last of them.
          failure:
            label: One of them is killed, with Berit watching
            text: The wind lifts a corner of one sheet. The bolt takes the woman behind it through the chest and carries her to the wall. Her name was Ilse Maar.
            set: {cutter_killed: true}
            add: {nerve: -1}
            note: Ilse Maar of the ice gang was killed in the yard.
        goto: walker_fight
      show_the_pass:
        label: Hold up your staff pass, and tell him to open the lid (Rusk will cancel it)
        if: has.staff_pass
        text: |
          You tell him that you are his relief. "Oh, thank God," he says, and the seal blows. He has one leg out
          when Rusk speaks in the cab, too low for you to hear. He gets back in. He cannot make himself shut the
          lid. The pass goes blank in your hand, and the gun comes round.
        set: {lid_open: true}
        take: [staff_pass]
        note: You used GANYMEDE's own pass to get the walker's lid open.
        goto: walker_fight
      take_the_culvert:
        label: Leave it standing, and crawl under it by the hot drain (a day, and it gets a shot at your vehicle)
        text: The pipe is as wide as your shoulders and half full. The spring water hides your heat. It will not hide a sound. Berit follows with a hand round your ankle.
        test:
          task: Pass under the walker unheard
          skill: sneaking
          situation: [dark, tunnels]
          free_edge: knows_gait
          free_edge_label: knowing its step
          opposed: {name: The walker's microphones, bonus: 2}
          success:
            text: "{actor} moves only when the walker does, a body's length at a time. It takes all day. You come up through the garage floor with your skin white and split."
            set: {under_fire: true}
            tick: {ice: 1}
            note: You crawled under the walker, and left it standing.
            goto: garage
          failure:
            label: You come up at its feet
            text: A buckle scrapes. A foot comes down through the pipe a metre ahead of {actor}, and daylight falls in. You send Berit back and climb out through the hole.
            goto: walker_fight

  walker_fight:
    fight:
      foes: [walker]
      range: short
      cover: solid
      objective:
        - Stop the walker before round 8, when Rusk turns it on the ward.
        - if: not within_reach
          text: Its legs and cab come within reach in round 2.
        - if: within_reach and (lid_open or on_the_lake)
          text: "{lid_open: The lid is open.} {on_the_lake: It is at the edge of the thin ice.}"
      actions:
        lure_it:
          label: Run out on the lake, and draw it to the thin ice
          once: true
          test:
            skill: [survival, athletics, tactics]
            who: actor
            situation: [glare]
            free_edge: knows_spring
            free_edge_label: knowing where the spring is
            hindrance: not knows_spring and ice < 4
            hindrance_label: guessing at the ice
            success:
              text: "{actor} runs out left of the causeway. The ice sags at every stride, and water wells up in the footprints. The walker turns to follow. Someone must stand out there and bring it the last ten metres."
              set: {on_the_lake: true}
            failure:
              label: It keeps off the lake, and cannot be sunk
              text: The walker sets one foot on the lake, reads the load, and takes it off. {actor} has a long run back in the open.
              set: {lake_refused: true}
        be_the_bait:
          label: Stand still beyond the thin ice, and sink it
          if: not lake_refused
          needs: on_the_lake and within_reach
          why: "{on_the_lake: It will get there in round 2.|It must be drawn to the thin ice first.}"
          test:
            skill: [survival, command, psychology]
            who: actor
            situation: [hold]
            free_edge: staked_the_spring
            free_edge_label: the path that you staked
            success:
              text: "{actor} stands with empty hands and watches it come. One step, and the ice groans. Two. At the third a crack runs out of sight with a noise like a cable parting, and the whole grey acre tilts, and fifty-two tonnes go down into the steam."
              set: {stopped_by: lake}
              foes_hit: {walker: 2}
            failure:
              label: It stops short, and you must try again
              text:
                - cycle:
                    - "{actor} breaks a step too soon. The walker halts on the last of the sound ice."
                    - The ice cracks under its forefoot, and it draws the foot back.
                    - It is one step short when the gun comes down level with {actor}'s face. Nobody could have stood still.
        pull_the_handle:
          label: Climb its leg, and blow the lid to expose the driver
          if: not lid_open
          needs: within_reach
          why: It is out of reach until round 2.
          test:
            skill: [mechanical, athletics, close_quarters]
            who: actor
            situation: [hold]
            free_edge: knows_handle
            free_edge_label: Pemberly's yellow handle
            hindrance: not knows_handle
            hindrance_label: nothing to go on
            success:
              text: The rungs are iced and the leg is moving. {actor} hooks an elbow through, rides it up and down, and gets a hand to a yellow handle. The lid blows off its seal. The driver is in the open.
              call: open_the_lid
            failure:
              label: You are thrown off, and must try again
              text:
                - cycle:
                    - The leg stamps, and {actor} is thrown into the slush.
                    - "{actor} reaches the knee as it closes, and lets go to keep the arm."
                    - A rung sheds its ice, and {actor} falls with it.
        trip_it:
          label: Run the tow cable round a bollard, and trip it
          if: has.tow_cable
          needs: within_reach
          why: It is out of reach until round 2.
          once: true
          test:
            skill: [engineering, athletics, tactics, survival]
            who: actor
            situation: [improvised]
            free_edge: knows_gait
            free_edge_label: knowing its step
            success:
              text: "{actor} takes three turns on the bollard and drops flat. The walker steps. The cable leaps out of the slush, wrings itself dry, and holds. The machine goes down on its knees, and every window in the house breaks."
              set: {stopped_by: cable}
              foes_yield: [walker]
            failure:
              label: The cable parts
              text: The foot comes down on the cable and shears it. The loose end goes over {actor}'s head and cuts a stack of ice in half.
              set: {cable_parted: true}
              take: [tow_cable]
        gas_it:
          label: Pour ether into its air intake, and put the driver out
          if: has.ether
          needs: within_reach
          why: It is out of reach until round 2.
          once: true
          test:
            skill: [chemistry, sneaking]
            who: actor
            success:
              text: The grille in its heel is sucking in sleet. {actor} runs beside it and empties a flask. The breathing on the loudspeaker slows. His hand comes off the lever, and the walker kneels and goes dark.
              set: {stopped_by: ether}
              foes_yield: [walker]
            failure:
              label: He shuts the intake for good
              text: The foot lifts as {actor} pours. The driver smells it, and a steel shutter drops over the grille.
        talk_him_up:
          label: Work on the driver's fear until he opens the lid
          if: not lid_open
          once: true
          test:
            skill: [psychology, deceive]
            who: actor
            situation: [read_people]
            free_edge: knows_dunnock
            free_edge_label: his dread of the lid
            success:
              text: '{actor} shouts that the air vent has iced over. "It hasn''t," says the loudspeaker. "Has it?" You listen to him try to breathe. Then the seal blows, and he comes up into the sleet with his mouth wide open.'
              call: open_the_lid
            failure:
              label: Rusk cuts off his outside microphone
              text: '"Don''t," he says. "Don''t say that." Then Rusk''s voice, quite calm. "He can''t hear you now."'
        talk_him_down:
          label: Look the driver in the face, and get him to shut it down
          needs: lid_open and within_reach
          why: "{lid_open: He is too far off until round 2.|The lid must be open first.}"
          once: true
          test:
            skill: [command, psychology, negotiate]
            who: actor
            free_edge: knows_dunnock
            free_edge_label: knowing Dunnock
            success:
              text: '{actor} steps out where he can see, and says his name. He cannot stop the gun, but he can stop the engine. "She''ll put me in a cot," he says. He is crying. He reaches down and pulls the key.'
              set: {stopped_by: talk}
              foes_yield: [walker]
            failure:
              label: He drives on, and must be stopped some other way
              text: '"I can''t," he shouts. "You don''t know what she does." He pulls his hood down over his ears and drives on.'
      events:
        packed_in_snow:
          if: knows_heat and fight.round == 1
          text: You have packed snow between your coats, as Sister showed you. The gun passes over you, comes back, and hunts.
          foes_delayed: [walker]
        it_comes_on:
          round: 2
          text:
            - if: not on_the_lake
              text: Rusk says one word on the radio. The walker wades in among the stacks, and blocks of half a tonne go over in front of it. You can reach it now.
            - if: on_the_lake
              text: The walker makes for the lake by the shortest way, straight through the stacks. You can reach it as it passes.
          branch:
            # A crew that is already bleeding is spared this.
            - if: not anyone.hurt
              test:
                task: See which stack will fall, and get everyone clear
                skill: [recon, tactics]
                situation: [ambush]
                free_edge: knows_gait
                free_edge_label: knowing its step
                success:
                  text: "{actor} shouts, and you roll clear. The stack comes down where you were lying."
                failure:
                  label: The ice comes down on you
                  text: The stack goes over on top of you.
                  hazard: {damage: 3D, max: 1, who: all}
        already_open:
          round: 2
          if: lid_open
          call: open_the_lid
        no_window:
          if: foe.walker.blinded and not lid_open
          text: The cameras are out, and the cab is a steel box in the dark. You hear him bear it for a count of five. Then the seal blows, and he is steering with his head in the wind.
          call: open_the_lid
        it_finds_berit:
          round: 3
          if: can_shield_her
          text: The gun lifts away from you. Berit has come out on the step to see, with the heat of the kitchen pouring round her.
          choices:
            draw_its_fire:
              label: Stand up, tear your coat open, and draw the shot (expect a wound)
              call: draw_the_shot
            shout_her_down:
              label: Stay in cover, and scream at her to drop (she loses nerve)
              call: let_it_fire_on_her
        sister_calls:
          if: anyone.maimed or anyone.broken
          text: Sister has seen the blood from the ward. "I can mend that," she shouts. "I can't mend the next one. Come in, and take the drain."
          choices:
            come_in:
              label: Fall back, be stitched, and take the drain (a day, and it gets a shot at your vehicle)
              text: Sister works on the scullery floor, fast, with nothing for the pain. She closes what can be closed.
              rest: true
              goto: the_drain
            stay_out:
              label: Stay out and finish it (the next bolt may kill)
              text: You wave her back from the window. Overhead the next bolt slides into the breech.
        out_of_patience:
          round: 8
          text: '"Leave them, Dunnock," Rusk says. "Open the ward." The claw goes in through the slates, and sleet falls on the tanks. You walk out with your hands up before it can go in again.'
          goto: locked_in
      won:
        branch:
          # The gun finds Berit in round 3. A quicker win must pay the same price.
          - {if: fight.round < 3 and can_shield_her, goto: last_bolt}
        goto: walker_down
      lost:
        label: Rusk locks you up, and it costs at least a day
        text: You kneel in the slush. The gun rests on each of you in turn for the twenty minutes that Rusk takes to walk up the causeway.
        goto: locked_in
      fled:
        label: By the drain. It costs a day, and a shot at your vehicle
        goto: the_drain

  last_bolt:
    text:
      - Berit has heard the engine stop. She comes out on the step, with the heat of the kitchen pouring round her.
      - "The gun has its own battery, and one bolt left. {stopped_by == 'lake': It is the last thing above water.} It swings round to the house."
    choices:
      draw_the_last_bolt:
        label: Stand up, tear your coat open, and draw the shot (expect a wound)
        call: draw_the_shot
      duck_the_last_bolt:
        label: Keep down, and scream at her to drop (she loses nerve)
        call: let_it_fire_on_her
    goto: walker_down

  walker_down:
    branch:
      - if: stopped_by == 'lake'
        text:
          - It settles on the bottom with its lamps shining up through the water. The way to the garage is clear.
          - if: lid_open
            text: The lid slammed as it went under.
          - The weight of the lake is on that lid. From the hole comes the small, regular sound of someone beating on it.
          - if: crew.bram
            text: Bram is already unbuckling his armour.
          - if: crew.bram and crew.ace
            text: '"He shot at us," Ace says. "The gun did," says Bram. "Hold this rope."'
        note: You sank the walker in the lake.
        choices:
          rescue_dunnock:
            label: Go in after the driver (it may take the day)
            call: pull_him_out
          leave_dunnock:
            label: "Leave him to drown, and get Berit to the garage {crew.bram: (Bram may refuse)}"
            branch:
              - if: crew.bram
                test:
                  task: Make Bram walk away from a drowning man
                  skill: tactics
                  who: bram
                  situation: [leaving_someone]
                  success:
                    text: Bram does the buckles up again. "I'll remember this," he says.
                    call: leave_him_in
                  failure:
                    label: He goes in anyway
                    text: '"No," Bram says. "I''m not doing that again." He goes for a ladder.'
                    call: pull_him_out
              - call: leave_him_in
      - steps:
          - branch:
              - {if: stopped_by == 'cable', note: You tripped the walker with a tow cable.}
              - {if: stopped_by == 'ether', note: You put the walker's driver to sleep.}
              - {if: stopped_by == 'talk', note: You talked Dunnock into switching off the walker.}
              - if: foe.walker.down
                text: The blast has taken a foreleg off at the hip. The walker sways on three, feeling for the ground, and then goes through the coal shed. The gun twitches until its oil has drained.
                note: You stalled the walker, and blew it up while it stood still.
              - text: The walker stands with one foot in the air. The gun sinks until it points at the ground. The driver hangs in his straps, senseless and alive.
                note: You got the walker's lid open, and stopped the man inside.
          - branch:
              - if: bereaved
                text: When Dunnock can stand, he sees what is lying in the yard. "It's for hulls," he says. "It's only meant for hulls." Sister goes past him with a sheet.
          - text:
              - You get the driver down and put a blanket round him. It is very quiet. Water drips from every roof. "She'll come for me," he says, when he can. "I've lost her a machine."
              - if: crew.ace
                text: |
                  Ace has found the site cash box behind the seat. "Nine hundred. If it goes missing, they'll say he took it."

                  {crew.echo: "Then put it back," says Echo.}
            set: {dunnock_fate: spared}
            choices:
              send_him_in:
                label: Give him shelter in the house, and ask what is waiting in the gorge
                text: |
                  Sister finds him a bed by a window that opens. "Two cutting drones," he says. "Break left when
                  they come. The big saw's on that side, and they can't follow you round."
                set: {dunnock_fate: rescued}
                note: You found Dunnock a place at Wellhead, and he warned you about the drones.
              strip_the_cab:
                label: Leave him for Rusk, and take the cash box from the cab (you get Cr900)
                text:
                  - He watches you break it open. Then he starts down the causeway on foot, towards the fog, because there is nowhere else.
                  - if: crew.bram and crew.size > 1
                    text: Bram will not carry the box, or take a share.
                credits: 900
                note: You robbed the walker's cash box, and left Dunnock to answer for it.
    goto: garage

  the_drain:
    text: |
      The hot drain runs from the scullery to the garage. It is as wide as your shoulders, and you crawl it with
      Berit's hand round your ankle. It takes until night. The walker keeps pace overhead, and grit sifts down on
      your neck at each step. When you come up through the garage floor it is standing outside the doors.
    set: {under_fire: true}
    tick: {ice: 1}
    note: You gave up the yard to the walker, and went by the drain.
    goto: garage

  locked_in:
    title: The Ice Store
    text:
      - |
        Rusk takes your boots and locks you in the ice store with Berit. "I'll open this when the lake's out," she
        says. "Most people last." You lie in a heap for warmth all that night and the next day. The walker paces
        outside. Then someone breathes at the keyhole.
      - if: not visited.boiler_room
        text: '"It''s the porter. Edwin Pemberly, Sister''s brother. I ran from GANYMEDE, and they want me badly. They have a cot waiting."'
      - if: visited.boiler_room
        text: '"It''s Pemberly."'
      - The key turns. He has your boots. "If I walk down the causeway and say who I am, she'll send the machine after me. You'd have ten minutes. I am very frightened, so please tell me quickly."
    tick: {ice: 1}
    note: The walker beat you, and Rusk locked you up.
    choices:
      let_him_go:
        label: Let him give himself up
        text: You see it from the garage window. He walks straight, with his hands out from his sides. The walker follows him into the fog, and you hear the claw close.
        set: {pemberly_taken: true}
        note: Edwin Pemberly gave himself up to GANYMEDE to get you out.
      wait_for_dark:
        label: Send him back into hiding, and go by the roofs (a day, and it gets a shot at your vehicle)
        text: '"Thank you," he says, and his legs give way. You wait for a snow squall to blind the gun. It comes the next night, and you cross the roofs in it with Berit on a rope.'
        set: {under_fire: true}
        tick: {ice: 1}
        note: You would not let Edwin Pemberly give himself up for you.
    goto: garage
