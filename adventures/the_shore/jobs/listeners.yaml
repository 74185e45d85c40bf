# Hush. An old listener has felt something go by. The hearing turns on a clue that the player must read.

vars:
  listen: {start: open, options: [open, kept, told, retired]}

decks:
  work_hush:
    cards:
      listen_notice:
        label: An old listener wants an instrument carried upstairs, and a witness that she is not mad (you get Cr3,200, a day)
        once: true
        weight: 2
        goto: listen_offer

routines:
  listen_keep_the_bearing:
    set: {lead_hush: true}
    add: {leads: 1}
    note: A listener at Hush gave you the bearing of a warm world with no sun.

scenes:
  listen_offer:
    title: What Goes By
    text: |
      Something the weight of a cow passes your face, and a good while later comes back.

      "Stand still," says Waits-for-the-Swing. She has minded the pendulum for fifty years. It writes the moon's
      tides in a tray of sand, and she takes your finger and draws it down the furrow until you come to a kink.

      "That's ten years old. It gets a hair deeper every month. Something is going by, a long way out, and it is as
      heavy as a world. I've said so, and tomorrow they meet to find me a nice quiet room."
    choices:
      listen_ask_nephew:
        label: Speak to the man who is breathing by the door
        once: true
        text: |
          He is her nephew, Keeps-Good-Time, and he brought the complaint. "It's the pumps. They're older than she
          is, and they shake the rock. She won't have it. She sleeps here now, and last month she asked me how my
          mother was." He swallows. "She laid my mother out."
      listen_ask_trays:
        label: Ask whether she keeps the old trays
        once: true
        text: |
          "One a week, set in wax. I name them for whatever happened. That's Two Weddings, when they danced a crack in
          the Fourth. That's Everyone Coughed. That's the Ore Boat, which came down without asking. That's Cold
          Porridge, when Umbral stopped everything to reline the tap. That's my sister." She leaves her hand on that one.
      listen_accept:
        label: Ask what is to be carried
        goto: listen_outside
      listen_decline: {label: Leave her to her family, text: '"Duck," she says, as you go.', goto: port}

  listen_outside:
    title: Upstairs
    add: {days: -1}
    text:
      - |
        She puts a silver cup in your hands. A wire runs from its foot, to be held against the lip. It came with the
        first families, and whatever warmth falls into it, from however far, you will feel.

        "It has to be pointed at the sky. And nobody else has the lip for it, so I'm afraid the instrument is me."
        She has never been above the dock. Her teeth have begun to click.
      - if: crew.echo
        text: '"There''s no roof," Echo tells her. "You keep waiting for your voice to come back. I was sick in my helmet."'
    steps:
      - choices:
          listen_carry:
            label: Take her up the crater wall on your back
            test:
              skill: [athletics, survival]
              situation: [exertion, cold]
              success: {text: "She weighs about as much as her suit. {actor} climbs with the two helmets touching, so that she will have some breathing to listen to."}
              failure:
                label: She panics
                text: Halfway up her helmet slips away from yours, and she hears nothing at all. You get her down. It is the next day before she stops screaming and asks for her boots.
                add: {days: -1}
          listen_fly:
            label: Lift her in the ship, and hold it steady with the lock open
            cost: {fuel: 1}
            test:
              skill: [piloting, engineering, physics]
              success: {text: "{actor} shuts down everything warm and lets the ship hang. The old woman sits in the lock with her legs over the edge."}
              failure:
                label: The ship's own heat drowns the cup
                text: All she can feel is your galley. You put it out, and sit a day in your suits while the hull goes cold.
                add: {days: -1}
      - text:
          - |
            She moves the cup across the stars a finger's breadth at a time. At a place where there is nothing, she
            stops. It comes to you through the helmets.

            "Oh," she says. "It's *warm*."

            The Wanderborn came from a world like that, with no sun and its own fire inside. She had thought there
            was only the one. "And right by the lanes. Any ship that jumped too near would be fetched out like a
            hair from soup. Have you been losing any?"
          - if: crew.tull and not has_the_position
            text: '"Twenty-three," Tull says faintly. "In nine years."'
          - if: has_the_position
            text: You tell her how many, and that she is pointing the cup at a pencil cross on your chart. "You *knew*," she says. "And you let me come up here." But you had not known why a ship should stop there, or what kept them alive.
    goto: listen_hearing

  listen_hearing:
    title: The Hearing
    text: |
      Three hundred people are keeping quiet in a round room. Her nephew speaks first, gently. The pumps shake the
      rock, he says, and the rock shakes the sand, and his aunt is very tired.

      They ask her to answer. She has not slept since the sky, and she begins to tell them about a dress she once had.
      The chair, embarrassed, will allow her witness to send for one tray.
    steps:
      - choices:
          listen_tray_latest:
            label: This week's, where the kink is deepest
            text: It goes from hand to hand. "And the pumps have never been worse," says her nephew.
            goto: listen_retired
          listen_tray_boat:
            label: The Ore Boat
            text: The sand is all in one corner. Somebody laughs, and is hushed.
            goto: listen_retired
          listen_tray_porridge:
            label: Cold Porridge
            text: |
              It goes from hand to hand, and comes last to her nephew. The pumps were stopped all that week. You hear
              his nail go down the furrow, and catch.

              "I withdraw," he says. "Auntie, I withdraw."

              The chair asks whether the witness has anything to add before costs are awarded. So far it is only a
              weight. The old woman is longing for them to know the rest. Her nephew has your sleeve: tell these people of a
              warm world, he whispers, and they will sell their blankets to get there.
            choices:
              listen_say_nothing:
                label: "Add nothing, and let them go home to bed (you get Cr3,200)"
                text: She pays you at the door of the pendulum room, and knots the bearing into a string for you. "Quite right," she says. "They'd only want to go."
                credits: 3200
                set: {listen: kept}
              listen_say_warm:
                label: "Tell them that it is warm (you get Cr2,600, since her costs will be forgotten in the uproar; Umbral will not like it)"
                text: |
                  A bench goes over. Then an old man starts on one low note, and the room takes it up, until it buzzes
                  in the roots of your teeth. It is what they sing to children, about going home.

                  By morning half the Seventh has stopped paying Umbral and begun saving for a ship. She knots the
                  bearing into a string for you. On the stairs, hands keep coming out of the dark to touch your sleeve.
                credits: 2600
                set: {listen: told, welcome_hush: true}
                add: {with_umbral: -1}
                tick: {slate: 1}
          listen_tray_weddings:
            label: Two Weddings
            text: '"So it feels dancing," says her nephew. "That is rather my point."'
            goto: listen_retired
      - call: listen_keep_the_bearing
    goto: job_done

  listen_retired:
    text: |
      They vote by humming. The room they have found her is lined with felt, and nothing in it moves. She has only
      half your fee, but she has knotted the bearing into a string, and she keeps asking whether you have it safe.
    credits: 1600
    set: {listen: retired}
    call: listen_keep_the_bearing
    goto: job_done

journal:
  listen_lead:
    kind: evidence
    name: The listener's string
    if: lead_hush
    text: >-
      Something as heavy as a world has been passing the Shallows for ten years. It has no sun, and it is warm. A
      ship that jumped too near would be pulled out beside it. The knots give its bearing from Hush, but no distance.
