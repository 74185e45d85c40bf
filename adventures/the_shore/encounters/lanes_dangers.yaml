# Danger to the ship, to a life, and in the hold.

vars:
  lamp_rod: {start: unmet, options: [unmet, saved, left]}

foes:
  tapper_mother:
    name: Ma Tapley
    damage: 3D
    hits: 2
    range: short
    traits: [zero_g, stun]
    morale: yields
    says:
      attack: [{cycle: ['"Mind the nice people''s paint," she says, and fires a pound of dried peas.', She hooks a foot under a pipe and reloads from her apron., '"This is your dinner I''m wasting, boys."']}]
      hurt: '"In front of the children!"'
      down: She drifts up against the lamp, with her apron floating.
      captured: '"Put it back, boys," she says. "All of it. Breathe out."'
  tapper_clifford:
    name: Our Clifford
    damage: 2D
    range: engaged
    traits: [stun]
    morale: flees
    says:
      attack: [{cycle: [He comes off the ceiling swinging a sandbag., He apologises and swings again.]}]
      down: Clifford folds up round his sandbag.
      fled: He goes back down the hose, calling for his mother.
  tapper_norris:
    name: Little Norris
    damage: 2D
    range: engaged
    traits: [stun]
    morale: flees
    says:
      attack: [{cycle: [He swims at you like a frog., He is the larger of the two and comes feet first.]}]
      down: Norris ends up in the cargo net, and seems content there.
      fled: He remembers that he has left something on.

decks:
  lanes:
    cards:
      runaway:
        once: true
        text:
          - |
            "Ship ahead, get out of the lane," says a woman's voice. "No, wait. Don't."

            The last truck of her ore train has broken its coupling, and is coming up behind you at a speed that makes
            the scope stammer. It is eight hundred tons of nickel with a cottage on top. Her father is in the cottage.
            It is his afternoon for a bath, and he has taken the comm off the hook.

            In six minutes the lane bends, and the truck will not. She is Gerda Maas, she is an hour astern, and she has Cr400.
          - {if: crew.pepper, text: '"That goes through us like a boot through a pie," says Pepper. "Bags I the window."'}
        choices:
          runaway_shoulder:
            label: Lay the ship alongside, and shoulder it round the bend (you get Cr400, and may dent her badly)
            test:
              skill: [piloting]
              situation: [hazardous_route]
              success:
                text: "{actor} leans on it, a ton at a time, with the plates shrieking. You go round the bend a yard from a frosted window. An old man rubs a hole in the steam, sees you, and draws the curtain."
                credits: 400
              failure:
                text: It goes round, and it does so by rolling over you. Gerda pays what she promised, and can hardly look at your ship.
                credits: 400
                hazard: {damage: 10D, vehicle: good_intent}
          runaway_jump:
            label: Send someone across on a line, to wind on the brake (you get Cr400 if it holds)
            test:
              skill: [athletics, mechanical]
              situation: [exertion]
              success: {text: "It takes ninety turns of the wheel. At the eightieth the cottage door opens, and {actor} is handed a bucket of slops.", credits: 400}
              failure:
                text: The line comes taut with {actor} in a loop of it. The jerk slews the truck into the buoy chain, which stops it. Gerda's money goes to pay for the buoy.
                hazard: {damage: 4D, max: 1}
          runaway_decline:
            label: Get out of the lane, and leave him to it (it burns 1 fuel, and the Slate will hear)
            text: It goes by with its chimney smoking. Gerda is still ringing him long after the bend, and it is still engaged.
            add: {with_slate: -1, fuel: -1}

      middle_ground:
        once: true
        text:
          - |
            The Middle Ground lightship is burning much too brightly. The man who answers your hail is speaking from the floor.

            "The chain broke on the damper rod. Mr Ames went in to see, and he's stopped talking. I've got the end of it round my arms." His name is Cornelius Keogh, and he is the cook. "If I let go it all goes up. It wants somebody to go past Mr Ames and put the pin in. The tender's coming on Friday."

            It is Tuesday. Your counter has begun to click from here.
          - {if: crew.edda, text: '"Half a minute in there is a sunburn," says Edda. "Mr Ames has had an hour."'}
        choices:
          rod_pin:
            label: Go in, and put the pin in (you get Cr400, and may be burnt)
            set: {lamp_rod: saved}
            test:
              skill: [engineering, athletics, mechanical]
              situation: [repair, glare]
              success:
                text: The room is a lovely blue. {actor} steps over Mr Ames, finds the hole at the first try, and is out in twenty seconds. The chain has to be unwound from the cook like wool. The Lane Office pays a fixed sum.
                credits: 400
              failure:
                text: The pin is bent. {actor} has to straighten it on the rail, in the blue light, with the hair lifting on both arms, and try again. It goes in. The Lane Office pays a fixed sum.
                credits: 400
                hazard: {damage: 4D, max: 1}
          rod_cut:
            label: Take the chain from him with your winch, and cut the pile out from outside
            cost: {credits: 300, days: 1}
            text: It takes twenty hours, and he talks for all of them, mostly about suet. When the pile floats clear, the light goes out. He asks whether somebody could look in the oven.
            set: {lamp_rod: saved}
          rod_decline:
            label: Tell him that you will hurry the tender, and leave him holding it
            text: '"Thank you," he says. "That''s very kind." You can see the light astern for the rest of the jump.'
            set: {lamp_rod: left}

      tappers:
        once: true
        text: |
          Your ears pop, and your supper rises off the plate. Someone has cut the gravity. In the hold a hose as thick as a man has come through the wall, and three people in patched suits are stealing your air.

          "Go back to bed, dears," says the one with the blunderbuss. "We only take half. I've seven at home, and they will keep breathing." This is Ma Tapley. Our Clifford and Little Norris have sandbags, and have been upside down since birth.
        choices:
          tappers_pay:
            label: Buy her off
            cost: 600
            text: She patches the hole beautifully, and tells you that you want to get that filter seen to.
          tappers_yield:
            label: Let her have it, and go on slowly, lying down
            cost: {days: 1}
            text: You spend the time on the deck, panting, with a headache like a hatchet.
          tappers_fight:
            label: Fight them for it, weightless (they mean only to stun you)
            fight:
              foes: [tapper_mother, tapper_clifford, tapper_norris]
              range: close
              cover: light
              zero_g: true
              objective: Get the Tapleys out of your hold. Most guns kick badly here.
              actions:
                tappers_gravity:
                  label: Put the gravity back on while the boys are on the ceiling
                  once: true
                  test:
                    skill: [engineering, electronics, system_ops]
                    who: actor
                    situation: [power]
                    success: {text: It lasts one second. They have never fallen before., foes_hit: {tapper_clifford: 1, tapper_norris: 1}}
                    failure: {text: The fuse is in Ma's apron.}
                tappers_reverse:
                  label: Kick the hose loose, and point it at Ma
                  test:
                    skill: [athletics, mechanical, survival]
                    who: actor
                    situation: [improvised]
                    success: {text: It takes her by the seat of the suit., foes_hit: {tapper_mother: 1}}
                    failure: {text: It thrashes out of reach.}
              won: {text: "You post them back down their own hose, and keep the pump, which is a good one.", credits: 400}
              fled: {label: They take the air, text: You sit it out in the cockpit and go on at a crawl., add: {days: -1}}
              lost: {label: They take the air and Cr500, text: "She tucks you in, and goes through your pockets.", credits: -500, add: {days: -1}}
