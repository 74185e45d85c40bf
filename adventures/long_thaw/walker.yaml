# The walker is a band above anything that the crew can carry. It can be sunk, tripped, gassed, talked
# down, stalled and blown up, or opened and then reached through the hatch.

vars:
  lid_open: false
  on_the_lake: false
  stopped_by: {start: force, options: [force, lake, cable, ether, talk]}
  under_fire: false

conditions:
  # It stands off for the first round, so no plan can be finished before it has fired.
  within_reach: fight.round > 1

foes:
  walker:
    name: Dunnock's walker
    vehicle: walker
    damage: 3D
    traits: [slow]
    hits: 2
    target: large
    weak_points: [sensors]

routines:
  open_the_lid:
    set: {lid_open: true}
    foes_weak_points: {walker: [crew, hatch]}

  pull_him_out:
    text: |
      You go out along a ladder, flat on your face. The cab is a metre down, in water as warm as a bath, and
      once it has filled the lid opens easily. He comes up by the hood of his anorak, not breathing.
    set: {dunnock_fate: rescued}
    note: You pulled Dunnock out of the lake.
    test:
      skill: [survival, biology]
      situation: [first_aid]
      success:
        text: "{actor} has him going again inside a minute. He lies looking at all that sky. \"There's two drones in the gorge,\" he says. \"They can't turn left as well as right.\""
      failure:
        text: It takes {actor} and then Sister most of the morning. When he can talk, he says that there are two drones in the gorge, and that they are bad at turning left.
        tick: {ice: 1}

  leave_him_in:
    text: The lamps stay on under the water for a surprisingly long time. Berit asks whether there was anybody in it.
    set: {dunnock_fate: drowned, berit_steady: false}
    note: You left Dunnock to drown in his cab.

scenes:
  the_yard:
    title: The Walker
    text:
      - |
        It stands between the house and the garage. Nothing that you can carry will go through that plate. Its
        gun is slow to load, and three bolts would kill anybody.
      - |
        But it weighs forty tonnes, beside a lake. It sees through cameras. And there is a man inside, under a
        lid.
      - '"Please go back in," says the loudspeaker, and blows its nose. "I''ve been told to."'
    choices:
      go_at_dawn:
        label: Go out among the stacks of cut ice, and take it on
        text: Berit waits in the porch, in Sister's second-best coat. You get as far as the first stack before the gun comes round.
        goto: walker_fight
      hang_out_sheets:
        label: Have the ice gang hang out the washing first
        needs: cutters_help
        why: The ice gang is not with you.
        text: |
          It is wash day, they tell the loudspeaker, and they are deaf. Line after line goes up across the
          yard, and a wet double sheet is hoisted on a pole and dropped over the cameras. The walker claws at
          its face. Then the lid bangs open, and a head comes out, gasping.
        set: {lid_open: true}
        note: The ice gang blinded the walker with the washing.
        goto: walker_fight
      show_the_pass:
        label: Hold up your staff pass, and say that you are his relief
        if: has.staff_pass
        text: |
          "Oh, thank God," says the loudspeaker, and the lid swings up. He has one leg out when Rusk's voice
          starts up in the cab, asking who the hell he thinks has come to relieve him. He gets the leg back
          in. He can't bring himself to shut the lid.
        set: {lid_open: true}
        note: You used GANYMEDE's own pass to get the walker's lid open.
        goto: walker_fight
      take_the_culvert:
        label: Leave it standing, and crawl to the garage by the hot drain
        text: It is sixty metres of pipe, half full of bathwater, with Berit holding on to an ankle. If you are heard, you will come up at the walker's feet.
        test:
          skill: sneaking
          situation: [dark, tunnels]
          opposed: {name: The walker's microphones, bonus: 2}
          success:
            text: "{actor} moves only when the house empties a bath. It takes all day, and you come up through the garage floor. The walker will get one shot as you leave."
            set: {under_fire: true}
            tick: {ice: 1}
            note: You crawled under the walker, and left it standing.
            goto: garage
          failure:
            text: A foot comes down on the pipe just ahead of {actor}, and stays there. You send Berit back, and climb out by a grating.
            goto: walker_fight

  walker_fight:
    fight:
      foes: [walker]
      range: short
      cover: solid
      actions:
        lure_it:
          label: Run out on the lake, and draw it onto thin ice
          once: true
          test:
            skill: [survival, athletics, tactics]
            who: actor
            situation: [glare]
            edge: knows_spring
            edge_label: knowing where the spring is
            hindrance: not knows_spring and ice < 4
            hindrance_label: guessing at the ice
            success:
              text: "{actor} runs left of the causeway, over ice that bends like a mattress. The walker turns to follow. It will need a reason to take the last few steps."
              set: {on_the_lake: true}
            failure:
              text: The walker tries the ice with one toe, and thinks not. {actor} has a long run back.
        be_the_bait:
          label: Stand still beyond the thin ice, and let it come
          if: on_the_lake and within_reach
          test:
            skill: [survival, command, psychology]
            who: actor
            situation: [hold]
            success:
              text: "{actor} stands in the open with empty hands. The walker takes three steps. On the fourth it curtseys, and goes on going down."
              set: {stopped_by: lake}
              foes_hit: {walker: 2}
            failure:
              text:
                - cycle:
                    - "{actor} breaks a step too soon, and the walker stops to watch {actor.them} go."
                    - The ice speaks under its front foot, and it takes the foot back. {actor} will have to look more tempting.
                    - It is one step short when the gun comes round, and {actor}'s legs decide the matter.
        pull_the_handle:
          label: Climb its leg, and get the lid open
          if: within_reach and not lid_open
          test:
            skill: [mechanical, athletics, close_quarters]
            who: actor
            situation: [hold]
            edge: knows_handle
            edge_label: Pemberly's yellow handle
            hindrance: not knows_handle
            hindrance_label: nothing to go on
            success:
              text: It kicks like a cow, and {actor} stays on. There is a yellow handle. The lid flies up, and now there is only an anorak between you and the driver.
              call: open_the_lid
            failure:
              text:
                - cycle:
                    - It shakes {actor} off into the slush.
                    - "{actor} gets as far as the knee, and the knee bends."
                    - The rungs are iced, and {actor} comes down all of them.
        trip_it:
          label: Take the tow cable round its ankles and a bollard
          if: has.tow_cable and within_reach
          once: true
          test:
            skill: [engineering, athletics, tactics, survival]
            who: actor
            situation: [improvised]
            success:
              text: "{actor} makes it fast and waves. The walker steps forward. The cable comes up out of the slush, wringing itself dry, and holds, and forty tonnes lie down on their face."
              set: {stopped_by: cable}
              foes_yield: [walker]
            failure:
              text: It steps out of the loop like someone getting out of trousers. {actor} hauls the cable back in.
        gas_it:
          label: Work out where it breathes, and pour in the ether
          if: has.ether and within_reach
          once: true
          test:
            skill: [chemistry, sneaking]
            who: actor
            success:
              text: There is a grille in its heel that is sucking in the rain. {actor} empties a flask into it. The loudspeaker says that it feels much better now, and the walker kneels.
              set: {stopped_by: ether}
              foes_yield: [walker]
            failure:
              text: That was the exhaust. {actor} backs away through a sweet-smelling fog.
        talk_him_up:
          label: Ask the driver how the air is in there
          if: not lid_open
          once: true
          test:
            skill: [psychology, deceive]
            who: actor
            situation: [read_people]
            edge: knows_dunnock
            edge_label: his dread of the lid
            success:
              text: "{actor} wonders aloud how long the fan has been making that noise. \"What noise?\" says the loudspeaker. Ten seconds later the lid is open and he is drinking the rain."
              call: open_the_lid
            failure:
              text: '"I''ve been told not to chat," says the loudspeaker.'
        talk_him_down:
          label: Look him in the face, and tell him to switch it off
          if: lid_open and within_reach
          once: true
          test:
            skill: [command, psychology, negotiate]
            who: actor
            edge: knows_dunnock
            edge_label: knowing Dunnock
            success:
              text: It was easier on a screen. He looks at {actor}, and at the girl in the porch, and the engine runs down.
              set: {stopped_by: talk}
              foes_yield: [walker]
            failure:
              text: '"I''ve got a daughter," he shouts, and fumbles for the next bolt.'
      events:
        already_open:
          if: lid_open and fight.round == 1
          call: open_the_lid
        it_comes_on:
          round: 2
          text:
            - if: not on_the_lake
              text: Rusk says something short over the radio, and the walker wades in among the ice stacks. Now its legs are within reach, and so are you.
            - if: on_the_lake
              text: The walker makes for the lake by the shortest way, which is through the ice stacks. Its legs come within reach as it passes.
          test:
            skill: [recon, tactics]
            situation: [ambush]
            success:
              text: "{actor} sees which stack is going, and you are out from under it."
            failure:
              branch:
                - if: anyone.hurt
                  text: A stack goes over, in blocks the size of trunks. The last one stops against {actor}'s boot.
                - text: A stack goes over on you, in blocks the size of trunks.
                  hazard: {damage: 3D, max: 1, who: all}
        no_window:
          if: foe.walker.blinded and not lid_open
          text: With its cameras gone, the cab is a box with no window. You hear him bear it for a count of five. Then the lid crashes back, and he is steering with his head out.
          call: open_the_lid
        sister_calls:
          if: anyone.maimed or anyone.broken
          text: Sister has opened a window. "I can mend that," she calls. "I don't say I can mend the next one. There is a drain to the garage, if you'll come in and be sensible."
          choices:
            come_in:
              label: Fall back to the house, and take the drain (it costs time)
              goto: the_drain
            stay_out:
              label: Stay out and finish it (it may kill you)
              text: The window shuts.
        out_of_patience:
          round: 8
          text: Rusk's voice comes on, and tells the driver to stop playing and lean on the house. A chimney comes down through the roof of the ward. You put your hands up before he can do it again.
          goto: locked_in
      won: {goto: walker_down}
      lost:
        text: The gun stays on you until Rusk has walked up the causeway with a padlock.
        goto: locked_in
      fled: {goto: the_drain}

  walker_down:
    branch:
      - if: stopped_by == 'lake'
        text:
          - It settles on the bottom with its lamps shining up through the water. The way to the garage is clear.
          - if: lid_open
            text: The lid slammed as it went.
          - The weight of the lake is on that lid, and from the hole comes the small, regular sound of somebody beating on it.
          - if: crew.bram
            text: Bram has started taking off his armour.
        note: You sank the walker in the lake.
        choices:
          rescue_dunnock:
            label: Go in after the driver
            call: pull_him_out
          leave_dunnock:
            label: Leave him, and get Berit to the garage
            branch:
              - if: crew.bram
                test:
                  skill: tactics
                  who: bram
                  situation: [leaving_someone]
                  success:
                    text: Bram does the buckles up again, one at a time.
                    call: leave_him_in
                  failure:
                    text: Bram gets as far as the garage, where there is a ladder, and comes back with it.
                    call: pull_him_out
              - call: leave_him_in
      - steps:
          - branch:
              - {if: stopped_by == 'cable', note: You tripped the walker with a tow cable.}
              - {if: stopped_by == 'ether', note: You put the walker's driver to sleep.}
              - {if: stopped_by == 'talk', note: You talked Dunnock into switching off the walker.}
              - if: foe.walker.down
                text: One leg goes across the yard by itself. The rest stands a moment longer, and then sits down on the coal shed.
                note: You stalled the walker, and blew it up while it stood still.
              - text: The walker stops with one foot in the air. The cab is well padded, and the driver is alive in it, though he has stopped taking an interest.
                note: You got the walker's lid open, and stopped the man inside.
          - branch:
              - if: bereaved
                text: When he is able to, Dunnock climbs down, and sees what is lying in the yard. "It's for hulls," he says. "It's only meant for hulls." Sister goes past him with a sheet.
          - text: The driver is sat on a bucket, in a blanket, until he can talk. "That's my job gone," he says. "She'll take the machine out of my wages first."
            set: {dunnock_fate: spared}
            choices:
              send_him_in:
                label: Tell him that the house needs a driver
                text: |
                  "Would it be outdoors?" he says. You say that it would be almost entirely outdoors. He
                  thinks. "There's two drones in the gorge. They're no good at turning left."
                set: {dunnock_fate: rescued}
                note: You found Dunnock a place at Wellhead, and he warned you about the drones.
              strip_the_cab:
                label: Leave him there, and take the cash box from the cab (Cr900)
                text: It is marked SUNDRIES. He watches you go through it, and asks if he can have the photograph off the lid.
                credits: 900
                note: You robbed the walker's cash box.
    goto: garage

  the_drain:
    text: |
      The hot drain runs from the scullery to the garage. It has to be let cool, and then it has to be
      crawled, with Berit holding on to an ankle. All the way you can feel the walker shifting its feet
      overhead. It will get one shot as you leave.
    set: {under_fire: true}
    tick: {ice: 1}
    note: You gave up the yard to the walker, and went by the drain.
    goto: garage

  locked_in:
    title: The Linen Room
    text:
      - Rusk locks you in with the sheets, and sends in a good dinner. All that night and the next day you listen to the gutters running. Then somebody coughs at the keyhole.
      - if: not visited.boiler_room
        text: '"It''s the porter. Edwin Pemberly, Sister''s brother. I used to be with GANYMEDE, and they have wanted me for some time."'
      - if: visited.boiler_room
        text: '"It''s Pemberly. From behind the boiler."'
      - The key turns. "If I go out and say who I am, I think they'll all look at me for about ten minutes. I'd rather not, of course."
    tick: {ice: 1}
    note: The walker beat you, and Rusk locked you up.
    choices:
      let_him_go:
        label: Let him do it
        text: He has put on a tie. You see him from the garage window, crossing the yard with his hand held out, and the walker bending to look.
        set: {pemberly_taken: true}
        note: Edwin Pemberly gave himself up to GANYMEDE to get you out.
      wait_for_dark:
        label: Send him back into hiding, and wait for dark (more time, and a parting shot)
        text: '"Oh," he says. "Thank you." You hear him sit down on the floor. At three in the morning you go along the roof, with Berit on a rope of pillowcases.'
        set: {under_fire: true}
        tick: {ice: 1}
        note: You would not let Edwin Pemberly give himself up for you.
    goto: garage
