# Nothing ticks by itself. Errands and delays cost an hour, and every third hour costs a deck.
# A full clock interrupts whatever the crew is doing, so its last chance must read right anywhere.

vars:
  hours: {start: 0, max: 3}
  tanks_drained: false

routines:
  an_hour_passes:
    add: {hours: 1}
    branch:
      - if: hours == 3
        text:
          - sequence:
              - A chime sounds all round the ring. Holt's voice gives Deck Five ten minutes to collect its things.
              - The chime again. Holt reads out the number of another deck, and a fan you had stopped hearing runs down.
              - The chime sounds, and the lights drop to brown. Another deck has gone.
        set: {hours: 0}
        tick: {residents: 1}
      - if: hours == 2
        text:
          - cycle:
              - The lights dip, and come back a little lower. One more hour and Holt will have to close a deck.
              - Frost has reached the inside of the wall clocks. The next hour you spend will cost a deck.

shared_choices:
  haul_the_wheel:
    label: Reach into the steam and haul it shut (it will scald)
    test:
      skill: [athletics, survival]
      situation: [hold, exertion]
      success:
        text: It takes nine turns. {actor} counts them aloud, and on the ninth the pipes go quiet.
        tick: {ganymede: -1}
        note: You shut the crossover by hand, through live steam.
        hazard: {damage: 2D, max: 1}
      failure:
        text: It takes nine turns. {actor} manages six.
        goto: tap_cracks
  stand_clear:
    label: Get clear and let it go (this ends the job)
    note: When the main loop let go, you stood clear.
    goto: tap_cracks

clocks:
  residents:
    name: Residents
    size: 4
    start: 2
    description: How far the cold has spread. Every third hour you spend ticks it. When it fills, Holt calls the boats.
    when_full:
      text:
        - sequence:
            - |
              "That was the last deck I had to spare," Holt says, for your ears only. "I have eleven hundred
              people in a space meant for three hundred, and they've started moving toward the boats without
              me. The order's written. If you know a reason I shouldn't read it out, I need it now."
            - |
              Holt again, hoarse. "That's the time you bought, spent. They'd like to know what you did with
              it. I have the order in my hand."
      choices:
        address_the_ring:
          label: Have her patch you through to every speaker, and ask them to stay
          once: true
          test:
            skill: [command, charm, psychology]
            edge: queue_trusts or sool_mood == 'exposed'
            edge_label: friends in the queue
            hindrance: holt_minds
            hindrance_label: the shooting they heard
            success:
              text: |
                {actor} tells them what you know and how long you need, and leaves out the part about hope.
                For a while the channel carries only coughing. Then somebody sits down on a suitcase, and it
                spreads.

                "Three hours," says Holt.
              tick: {residents: -1}
              note: You talked the ring back from the boats.
            failure:
              text: |
                {actor} is still speaking when the first boat seals. Holt lets the sentence finish before she
                takes the channel back.
              goto: evacuation
        drain_the_tanks:
          label: Give her your ship's fuel to burn (you will not be able to run)
          once: true
          text: |
            You give her the hatch code. Twenty minutes later a hose is pumping your one jump's worth into the
            dock's emergency burners, and people are standing round them with their gloves off. It will last
            three hours. The *Good Intent* is now a room.
          set: {tanks_drained: true}
          tick: {residents: -1}
          note: You burned your own fuel to keep the ring warm.
        call_the_boats:
          label: Tell her to read the order (this ends the job)
          text: '"Thank you for not dressing it up," she says.'
          note: You told Holt to call the boats.
          goto: evacuation

  ganymede:
    name: GANYMEDE
    size: 4
    start: 1
    description: How near the exchanger is to failing for good. Noise and warnings hurry its enemies, and tick it.
    when_full:
      text:
        - sequence:
            - |
              The deck kicks. Every pipe in sight starts to knock, and Ibbot, the chief engineer, is on all
              channels at once. "Main loop's dumping. It's all going, all of it. There's a crossover, there's
              one every forty metres, red wheel, anybody, it has to be shut in two minutes or the tap cracks."

              There is a red wheel ten paces from you. Steam is coming out round the stem.
            - |
              The knocking starts again, harder. "It's let go further down," Ibbot says. "Same as before. Red
              wheel. Please."
      choices:
        rig_the_crossover:
          label: Bleed the pressure off first, with whatever is to hand
          once: true
          test:
            skill: [engineering, mechanical, chemistry]
            situation: [improvised]
            edge: ibbot_trusts
            edge_label: Ibbot's directions
            success:
              text: |
                {actor} knocks the gauge off its stub and lets the line scream itself empty through the hole.
                After that the wheel turns with one finger. The knocking slows and stops.
              tick: {ganymede: -1}
              note: You caught the main loop before it cracked the tap.
            failure:
              text: The bleed ices shut. {actor} has used up one of the two minutes.
              offer: [haul_the_wheel, stand_clear]
      offer: [haul_the_wheel, stand_clear]

  umbral:
    name: Umbral
    size: 4
    description: Your case against the leaseholder's silence. Four pieces of evidence fill it, and a full case needs no luck.
    when_full:
      text: You have the damage, the hands that did it, the money behind them and the cost in people. Even a lawyer could follow it.
