# Offcut to Hush. A heist planned from parts, with a fight between walkers. Opened by the meter at Hush.

vars:
  pump: {start: open, options: [open, aboard, cracked, lost, fitted]}
  pump_hours: {max: 3}
  pump_slacked: false
  pump_sanded: false
  pump_dummy: false
  pump_chained: false

conditions:
  pump_fee: if(pump == 'cracked', 3600, 5200)

decks:
  work_offcut:
    cards:
      pump_notice:
        label: "Ask Mother Gault about the pump for Hush (you get Cr5,200, paid there; a theft, and the yard has walkers)"
        if: sent_to_offcut and days > long_days
        once: true
        weight: 4
        goto: pump_offer
  business_hush:
    cards:
      pump_deliver: {label: Bring the pump down to the pipe-warden, if: pump == 'aboard' or pump == 'cracked', goto: pump_delivery}

journal:
  pump_promise:
    kind: promise
    if: pump != 'open'
    text: Take the pump from Offcut to Hush.
    kept: pump == 'fitted'
    broken: pump == 'lost'

vehicles:
  pump_mule:
    name: The Mule
    profile: walker
    weapon: {name: Cutting lance, damage: 8D, range: medium, traits: [zero_g]}

foes:
  pump_ganger:
    name: Knuckle's walker
    vehicle: walker
    damage: 8D
    armor: 20
    hits: 4
    morale: yields
    says:
      attack: [{cycle: ['"Eight tonnes, you are," says Knuckle. "That''s my rent."', The shears close where your cab was.]}]
      hurt: [{sequence: [A leg goes off by itself towards the sun., A hose bursts and snows on you., '"They dock me for those," says Knuckle.']}]
      down: It lets go of the hull, a foot at a time.
      captured: Knuckle switches off, and gets out his sandwiches.
  pump_mate:
    name: His mate's walker
    vehicle: walker
    damage: 7D
    armor: 20
    hits: 1
    says:
      attack: [{cycle: [The saw comes round in perfect silence., Sparks fill your window.]}]
      down: It drifts to the end of its hose, and hangs there, swearing.

scenes:
  pump_offer:
    title: The Pump
    text:
      - |
        "Hush is asking," you say. Mother Gault stops her torch. She is as wide as a hatch, and under her goggles she has
        the huge eyes of the galleries.

        "Thirty years," she says. "Now they write."

        She draws it in soot on her sleeve. The *Bountiful*, due for cutting on Friday. Pump room, amidships. Six tonnes, and
        the company won't sell, because Umbral asked it not to. She will leave her own walker unlocked tomorrow night. "The
        Mule. Pulls left. Time to fix two things first."
      - {if: live_out, text: 'She remembers the *Remonstrance*. "Three. Gang''ll help."'}
    set: {pump_hours: "if(live_out, 3, 2)"}
    add: {days: -1}
    goto: pump_plan

  pump_plan:
    choices:
      pump_slack:
        label: Go in ahead and slack off the bolts, so that it will lift in a moment
        if: pump_hours > 0
        once: true
        text: There are sixty-four. You leave each one on by a thread, and paint the rust back.
        set: {pump_slacked: true}
        add: {pump_hours: -1}
      pump_sand:
        label: "{offcut_has_dunnock: Ask Dunnock, who scrapes tanks here now, how to lame a yard walker|Pay a greaser to put grit in one of the two yard walkers}"
        if: pump_hours > 0
        once: true
        cost: if(offcut_has_dunnock, 0, 400)
        text: "{offcut_has_dunnock: He is grey with sludge, and glad to be asked something. He does it himself, with a spoon.|She has her own grit. She has been saving it.}"
        set: {pump_sanded: true}
        add: {pump_hours: -1}
      pump_build_dummy:
        label: Build a second pump out of drums and bronze paint
        if: pump_hours > 0
        once: true
        cost: 300
        text: From ten metres it would fool its mother. You strap it to the Mule's back.
        set: {pump_dummy: true}
        add: {pump_hours: -1}
      pump_chain:
        label: Saw nearly through a mooring chain on the way home, in case you are followed
        if: pump_hours > 0
        once: true
        text: It has four thousand tonnes of ferry on the end, and hums. You leave it a thumb's width.
        set: {pump_chained: true}
        add: {pump_hours: -1}
      pump_go: {label: "Leave the rest to luck, and take the Mule out", if: pump_hours > 0, goto: pump_room}
    otherwise: {goto: pump_room}

  pump_room:
    title: The Bountiful
    text:
      - |
        It goes beautifully. The Mule walks down the chain with her lamps out and in at a cargo door, and there it
        stands, green and enormous, with a maker's plate that somebody used to polish.

        You have the slings on when a line of light appears in the ceiling. It goes across, and turns a corner.

        "{unbolt == 'framed': Clerk's error|Shim sold you}," says Gault in your ear. "They've moved her up. She's being cut *now*."
      - {if: crew.echo, text: '"Don''t snatch it," says Echo. "It''s cast, it''ll crack like an egg. Oh, all right, snatch it a bit."'}
    add: {days: -1}
    branch:
      - {if: pump_slacked, text: The bolts go like shirt buttons. You are at the door with it when the ceiling is lifted off., set: {pump: aboard}}
      - test:
          task: Tear the pump off its bed in one piece
          skill: [mechanical, engineering, driving]
          situation: [improvised]
          success: {text: "{actor} rocks it like a tooth, with slag coming down on the cab. It comes.", set: {pump: aboard}}
          failure: {label: "It cracks, and will fetch Cr1,600 less", text: "It comes, all but one foot. A crack runs up the casing as far as the maker's name.", set: {pump: cracked}}
    goto: pump_outside

  pump_outside:
    text:
      - |
        Outside on the hull, Knuckle of the night gang is waiting in twelve tonnes of shears. {pump_sanded: His mate is a long way
        back, going round in a small circle.|His mate comes up over the keel behind you, with a saw.}

        "That's my tonnage," Knuckle says. "Nothing personal. I'll have it with you on it or off."
      - {if: crew.pepper, text: '"Give me the lance," says Pepper. "He had my lunch every day I was here."'}
    choices:
      pump_fight: {label: "Put the pump behind you, and light the lance", goto: pump_walkers}
      pump_throw_dummy:
        label: Throw the dummy at the stars, as if it were the real one
        if: pump_dummy
        test:
          skill: [deceive, driving, physics]
          free_edge: "true"
          free_edge_label: good bronze paint
          success: {text: "{actor} makes it look heavy. Knuckle goes after it with all four legs going, and is a mile out before he bites.", goto: pump_away}
          failure: {text: Six tonnes do not bounce off an aerial. Knuckle watches it go., goto: pump_walkers}
      pump_pay: {label: Pay him what it weighs, cost: 1800, text: He writes you a receipt for a quantity of vacuum., goto: pump_away}

  pump_walkers:
    fight:
      foes: [pump_ganger]
      vehicle: pump_mule
      zero_g: true
      range: short
      objective: Get the pump past the night gang. If the Mule is wrecked, you will be on foot among the shears.
      actions:
        pump_snap_chain:
          label: Kick through the chain that you sawed
          if: pump_chained and foe.pump_ganger.standing
          once: true
          text: The loose end comes across the hull like the side of a house.
          foes_hit: {pump_ganger: 2}
        pump_cut_plate:
          label: Blow the bolts of the plate that Knuckle is standing on
          if: foe.pump_ganger.standing
          once: true
          test:
            skill: [mechanical, explosives, tactics]
            who: actor
            situation: [improvised]
            success: {text: His magnets hold perfectly. He and the plate hit the next hulk together., foes_hit: {pump_ganger: 1}, foes_delayed: [pump_ganger]}
            failure: {text: It is the next plate that goes.}
        pump_read_meter:
          label: Work out aloud what this is costing Knuckle in air and spares
          if: foe.pump_ganger.hurt and foe.pump_ganger.standing
          once: true
          test:
            skill: [negotiate, psychology, bureaucracy]
            who: actor
            situation: [leverage]
            success: {text: You can hear him carrying the one., foes_yield: [pump_ganger]}
            failure: {text: '"I''m enjoying it," says Knuckle.'}
      events:
        pump_mate_comes: {round: 1, if: not pump_sanded, foes_arrive: [pump_mate]}
      won: {add: {with_ganymede: -1}, goto: pump_away}
      fled: {label: Drop the pump, text: You slip the slings and run. The shears have it in four before you reach the chain., goto: pump_gone}
      lost: {label: Lose the pump, text: They weigh you in with the rest of the night's scrap. It takes a day to get reclassified., add: {days: -1, with_ganymede: -1}, goto: pump_gone}

  pump_gone:
    text: Gault gives you Cr600 out of her own glove, for trying. "Don't tell them it was me you asked," she says.
    credits: 600
    set: {pump: lost}
    goto: job_done

  pump_away:
    text: Gault is in your hold when it comes aboard. She takes off a glove and raps something on the casing with her knuckles, quite long. "That's for my sister," she says. "If she asks. Hush. Go."
    goto: port

  pump_delivery:
    title: The Other One
    text:
      - |
        Two hundred people have come up with ropes, and it goes down twelve galleries by hand. {pump == 'cracked': They
        bind the crack with wire, and it will do.} At the bottom the old pump is knocking like a bailiff.

        "We can shut down and let the pipe cool," says Feels-for-Leaks. "That's a day with no heat, and I've a thousand
        put by to burn oil for the babies. Or somebody changes it over running, and has the thousand. It's been done.
        He could still play the drum afterwards."
      - {if: crew.echo, text: '"It was two people," says Echo. "They only tell you about the one."'}
    steps:
      - choices:
          pump_fit:
            label: Shut down, and fit it cold (you get {money(pump_fee)})
            cost: {days: 1}
            text: All Hush spends the day in the Twelfth, in a heap, with the children in the middle. You have never been so trodden on.
            credits: pump_fee
          pump_fit_hot:
            label: Change it over running (you get {money(pump_fee + 1000)}; the steam can maim)
            credits: pump_fee + 1000
            test:
              skill: [engineering, mechanical, athletics]
              situation: [repair, dark]
              success: {text: "{actor} learns the knock, and draws a bolt in each gap of it. The flanges part and meet again with one short scream."}
              failure:
                text: "{actor} is a beat late with the last flange, and has to hold it shut while others find the bolts."
                hazard: {damage: 4D, ap: 4}
      - text: |
          The knocking has stopped. It had gone on for so long that you had taken it for your own pulse. Then warmth
          goes up the stairs, a flight at a time.

          Feels-for-Leaks asks if there was any message. You rap out what you can remember.

          "She never could spell," says the pipe-warden. She asks you to do it again, on her arm.
        tick: {umbral: "if(pump == 'cracked', -1, -2)"}
      - set: {pump: fitted, welcome_hush: true}
    goto: job_done
