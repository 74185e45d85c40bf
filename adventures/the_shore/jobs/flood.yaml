# The flood: a village of barges that is salvage the moment it floats empty.

vars:
  flood: {start: open, options: [open, taken, spared, afloat, lost, sold]}
  flood_brink_drowned: false

conditions:
  flood_company: ruling == 'signed' or ruling == 'wreck'
  flood_dunnock: ruling != 'none' and dunnock_fate == 'rescued'
  flood_fee: if(flood_company, 3000, 3800)
  flood_bribe: if(flood_company, 2500, 1500) - if(with_ganymede <= -2, 700, 0)

vehicles:
  flood_tractor:
    name: The hospital's tractor
    profile: groundcar
    armor: 27
    weapon: {name: Avalanche gun, damage: 9D}
    crash: 3D

foes:
  flood_tug:
    name: Towing drone
    vehicle: flyer
    damage: 10D
    hits: 2
    says:
      attack:
        - cycle:
            - '"Obstruction," the towing drone announces, and tries to shoulder you off the dyke.'
            - The towing drone sets its skids on the bonnet and bears down.
      hurt: It sags, sheds a fan blade, and climbs again.
      down: It goes into the river, still reading out the claim.
      fled: It tips its lamp at you and goes home.
  flood_hook:
    name: Grapnel drone
    vehicle: flyer
    damage: 3D
    hits: 2
    traits: [slow]
    aims_at: occupants
    says:
      attack: A grapnel comes in at the cab window on ten metres of chain.
      hurt: Its winch screams.
      down: It drops on the dyke, and its chain comes down on top of it, fathom after fathom.
      fled: It winds in its chain and goes home.

decks:
  work_candlemas:
    cards:
      flood:
        label: "{flood_company: The parish|The hospital} wants a village moved before the ice dam bursts (you get {money(flood_fee)}, a day, and people may be killed)"
        once: true
        goto: flood_village

scenes:
  flood_village:
    title: Five Barges
    text:
      - |
        The gorge is plugged with ice as high as a church, and has twelve kilometres of water behind it. Below, on the
        flats, stands Five Barges: the first settlers' landing craft, chained together and roofed with turf. You drive
        out in the hospital's tractor. Nobody has packed.

        "They'll float," says Adjoa Brink, the headwoman. "That's the trouble. Afloat with no one aboard, we're a wreck."
        Two of GANYMEDE's drones are sitting on the dyke like herons. "And with us aboard, the ice comes through the walls. I've
        ninety people. Find me a third thing."
      - if: flood_dunnock
        text: Dunnock is driving, with the roof off. "I know that model," he says. "Still can't turn left."
      - if: ruling == 'claimed'
        text: She knows who you are. "You've done some salvage yourselves," she says. "I'll want more than your word."
      - if: ruling == 'master'
        text: Berit has sent the ice gang down with their saws, and they have marked where the dam is thinnest.
    set: {flood: taken}
    choices:
      flood_promise:
        label: Send them up the hill, and promise to keep the barges for them
        if: ruling != 'claimed'
        text: She has you say it again in front of the others. They go up the hill in the dusk, with the hens in prams.
        add: {days: -1}
        goto: flood_dusk
      flood_surety:
        label: Send them up the hill, and pay for their keep there, to show that you mean to hold the barges
        if: ruling == 'claimed'
        cost: 600
        text: She has the notes looked at by two other people. They go up the hill in the dusk, with the hens in prams.
        add: {days: -1}
        goto: flood_dusk
      flood_fly:
        label: Fetch the Good Intent, and melt a spillway with her drive (it could cripple her)
        add: {days: -1}
        goto: flood_gorge
      flood_decline: {label: Tell her that there is no third thing, set: {flood: open}, goto: port}

  flood_gorge:
    text:
      - You stand her on her tail in the gorge, with rock ten metres off either side. The ice begins to roar. In a moment there is nothing in the ports but steam.
      - if: crew.pepper
        text: '"Two hundred tonnes of good plate," says Pepper, strapping in. "I''m just saying what they''ll get for us."'
    choices:
      flood_by_eye:
        label: Hold her there by hand, and feel for the walls
        test:
          skill: piloting
          situation: [hazardous_route]
          free_edge: ruling == 'master'
          free_edge_label: the ice gang's marks
          success: {text: "{actor} flies by the echo of the drive, and walks her sideways a metre at a time.", goto: flood_spillway}
          failure: {label: The gorge falls on the ship, goto: flood_icefall}
      flood_by_figures:
        label: Wedge her on her legs, and work out how long a burn the ice will stand
        test:
          skill: [engineering, physics, explosives]
          situation: [improvised]
          hindrance: ruling != 'master'
          hindrance_label: ice that nobody has sounded
          success: {text: "{actor} makes it ninety seconds, and cuts the drive at eighty-eight.", goto: flood_spillway}
          failure: {label: The gorge falls on the ship, goto: flood_icefall}

  flood_spillway:
    text: A notch opens, and a brown rope of water comes through it. It runs all night. At Five Barges it rises to the second doorstep, and goes down.
    set: {flood: spared}
    goto: flood_morning

  flood_icefall:
    text: A slab the size of the courthouse leans out of the steam and lies down on her. You scrape back to the flats. The village has heard the dam crack, and is running for the hill. "You'll keep them for us," Brink shouts. "You owe us that."
    hazard: {damage: 15D, vehicle: good_intent}
    goto: flood_dusk

  flood_dusk:
    text:
      - |
        You have five barges and a cat. The dam is ticking. At midnight the tractor's radio clears its throat, and it is Mr Daalder of
        GANYMEDE, who hates to think of you out in this. You have earned your fee: the people are safe. He will add
        {money(flood_bribe)} if you go to bed.
      - if: with_ganymede <= -2
        text: '"It would have been more," he says, "but I have been reading your file."'
      - if: crew.bram
        text: '"They''ve left their doors unlocked," says Bram. "Turn him off."'
      - if: crew.ace
        text: '"Has anybody looked at that ice?" says Ace. "They''re houses. People get other houses. I''ve lived in a crate."'
    choices:
      flood_ride:
        label: Stay aboard, and ride it out (you could be maimed)
        goto: flood_water
      flood_fight:
        label: Fight the drones with the tractor's avalanche gun (a grapnel can maim, or worse)
        goto: flood_dyke
      flood_sell:
        label: "Take his money, and let GANYMEDE have the village (you get {money(flood_fee + flood_bribe)} in all)"
        text: You hear it from the road, like a long train. At dawn the barges go over Outfall one at a time, on wires, with water running out of the beds.
        credits: flood_fee + flood_bribe
        set: {flood: sold}
        tick: {ganymede: 1}
        steps:
          - add: {with_ganymede: 1, with_slate: -1}
        goto: job_done

  flood_dyke:
    text: The dam goes with a thud that puts up every bird on the flats. Both drones light their lamps and rise.
    fight:
      foes: [flood_tug, flood_hook]
      vehicle: flood_tractor
      range: short
      objective: It takes both drones to lift a barge. Bring one down before the water comes, in round 4.
      actions:
        flood_mast:
          label: Lead them round the smokehouse mast, and foul their chains
          once: true
          test:
            skill: [driving, tactics, piloting]
            who: actor
            situation: [hazardous_route]
            free_edge: flood_dunnock
            free_edge_label: Dunnock, shouting "Left!"
            success: {text: The chains meet and wind. The drones come together with a clang., foes_hit: {flood_tug: 1, flood_hook: 1}}
            failure: {text: They go over the top of it.}
        flood_voices:
          label: Get on the radio, and be a family at supper
          once: true
          test:
            skill: [deceive, communications, psychology]
            who: actor
            success: {text: "{actor} asks somebody to pass the salt. The drones stop dead, and refer it to the legal department. One of them drifts into a tree.", foes_delayed: [flood_tug, flood_hook], foes_hit: {flood_tug: 1}}
            failure: {text: '"Bearing does not match," says the drone.'}
      events:
        flood_one_left: {round: 2, if: fight.standing < 2, foes_flee: [flood_tug, flood_hook]}
        flood_arrives:
          round: 4
          if: fight.standing == 2
          text: The water comes over the dyke, and you run for it. The drones go to work behind you.
          set: {flood: lost}
          goto: flood_morning
      won:
        text: The water comes round the bend with whole trees standing up in it. The barges lift, groan, and go up with it, unclaimed.
        set: {flood: afloat}
        add: {with_ganymede: -1}
      lost: {label: GANYMEDE has the barges, text: A grapnel lifts you off the dyke and sets you in a hedge., set: {flood: lost}}
      fled: {label: GANYMEDE has the barges, text: Behind you the first wire comes taut., set: {flood: lost}}
    goto: flood_morning

  flood_water:
    text: |
      First comes a wind that smells of cellars. Then the floor hits your knees, and a floe comes in through the
      dresser. You get a lamp up on the roof, where the drones can see that it is held.

      There is another lamp, three barges down. Brink did not trust you. Her barge is going under by the head, and
      between you is a chain as thick as a thigh, whipping in and out of the water.
    steps:
      - choices:
          flood_chain:
            label: Go along the chain for her
            test:
              skill: [athletics, survival]
              situation: [cold, exertion]
              success: {text: "{actor} goes out between two jerks of it and comes back between two more, with Brink swearing underneath one arm."}
              failure:
                label: You reach her, and the ice reaches you
                text: "{actor} has her by the hair when the barges swing together. It is Brink who does the hauling after that."
                hazard: {damage: 4D, ap: 5}
          flood_keep_lamp:
            label: "Stay where you are, and keep the lamp up (she will drown)"
            text: Hers stays alight for a surprisingly long time, and for a moment even under the water.
            set: {flood_brink_drowned: true}
      - set: {flood: afloat}
    goto: flood_morning

  flood_morning:
    text:
      - if: flood == 'lost'
        text: By morning there are five oblongs of dry ground on the flats. The people are alive, and your fee is paid. They stand about in the road with the prams, and Brink asks if you know of anywhere.
      - if: flood == 'afloat'
        text: By morning the village is in a different parish, with a tree through it. The drones have gone. People are shovelling out their kitchens.
      - if: flood != 'lost'
        text: "{flood_brink_drowned: Brink's son has been along the bank twice. He does not ask what you saw. He|Brink} comes round with a bucket, in which the village has put Cr700 on top of your fee. It is what they had for seed."
    credits: flood_fee
    tick: {ganymede: "if(flood == 'lost', 1, -1)"}
    choices:
      flood_take_bucket: {label: Take it (you get Cr700), if: flood != 'lost', text: Some of it is still wet., credits: 700, goto: job_done}
      flood_leave_bucket:
        label: Tell them to buy the seed
        if: flood != 'lost'
        text: "{flood_brink_drowned: He nods, and goes back to the bank.|She looks into the bucket. \"There's a sixth barge,\" she says, \"up the creek. It wants a roof, and somebody under it.\"}"
        set: {welcome_candlemas: welcome_candlemas or not flood_brink_drowned}
        goto: job_done
      flood_lodge_them:
        label: Rent them the net loft in Outfall for the summer
        if: flood == 'lost'
        cost: 900
        text: It sleeps ninety, if they all turn over together. The town hears who paid.
        add: {with_slate: 1}
        goto: job_done
      flood_walk_on: {label: Say that you are strangers here, if: flood == 'lost', text: '"Yes," she says.', goto: job_done}
