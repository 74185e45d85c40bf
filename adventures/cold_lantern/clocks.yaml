# Nothing ticks by itself. Errands and delays cost an hour, and every third hour costs a deck.
# A full clock interrupts whatever the crew is doing, so its last chance must read right anywhere.

vars:
  # It only counts up, so that a lost hour reads as a cost. The deadline beside it moves when a deck is won back.
  hours:
    max: 23
    name: Hours
    show: bar
    out_of: hours + 3 * (4 - residents) - hours % 3
    description: Hours spent, out of those that the ring has. Every third closes a deck, and at the last Holt calls the boats.
  tanks_drained: false
  ring_addressed: false

routines:
  an_hour_passes:
    branch:
      # The hour and the deck go in one block, so that the deadline is never shown between the two.
      - if: hours % 3 == 2
        text:
          - sequence:
              - A chime sounds all round the ring. Holt's voice gives Deck Five ten minutes to collect its things.
              - The chime again. Holt reads out the number of another deck, and a fan you had stopped hearing runs down.
              - The chime sounds, and the lights drop to brown. Another deck has gone.
        add: {hours: 1}
        tick: {residents: 1}
      - text:
          - if: hours % 3 == 1 and residents == 3
            text: Stewards are taking the covers off the boats. Holt has no deck left to close, and one more hour will finish it.
          - if: hours % 3 == 1 and residents < 3
            cycle:
              - The lights dip, and come back a little lower. One more hour and Holt will have to close a deck.
              - Frost has reached the inside of the wall clocks. The next hour you spend will cost a deck.
        add: {hours: 1}

shared_choices:
  haul_the_wheel:
    label: Reach into the steam and haul it shut (it will scald)
    test: &haul
      skill: [athletics, survival]
      situation: [hold, exertion]
      free_edge: ampoule_left
      free_edge_label: the strong stim
      success:
        text: It takes nine turns. {actor} counts them aloud, and on the ninth the pipes go quiet.
        set: {ampoule_spent: true}
        tick: {ganymede: -1}
        note: You shut the crossover by hand, through live steam.
        hazard: {damage: 2D, max: 1}
      failure:
        label: The tap cracks, and the ring is lost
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
              "That was the last deck I had to spare," Holt says, for your ears only. "I have the whole ring
              in a space meant for three hundred, and they've started moving toward the boats without me. The
              order's written. If you know a reason I shouldn't read it out, I need it now."
            - |
              Holt again, hoarse. "That's the time you bought, spent. They'd like to know what you did with
              it. I have the order in my hand."
      choices:
        address_the_ring:
          label: Have her patch you through to every speaker, and ask them for three hours
          once: true
          set: {ring_addressed: true}
          test:
            skill: [command, charm, psychology]
            free_edge: queue_trusts or knows_vote
            free_edge_label: knowing these people
            hindrance: holt_minds or seat_promised
            hindrance_label: what they have heard of you
            success:
              text: |
                {actor} tells them what you know and how long you need, and leaves out the part about hope.
                For a while the channel carries only coughing. Then somebody sits down on a suitcase, and it
                spreads.

                "Three hours," says Holt.
              tick: {residents: -1}
              note: You talked the ring back from the boats.
            failure:
              label: They board, and the job is over
              text: |
                {actor} is still speaking when the first boat seals. Holt lets the sentence finish before she
                takes the channel back.
              goto: evacuation
        call_in_favours:
          label: Ask everyone who owes you to sit down in the boat hatches (6 favours)
          if: favours >= 6
          text: |
            You give Holt a list of names, and she reads it out. One at a time they carry their chairs to the
            hatches and sit down facing the crowd. Nobody likes to be the first to climb over a neighbour. It
            will hold for three hours.
          add: {favours: -6}
          tick: {residents: -1}
          note: Your friends sat in the boat hatches, and bought you three hours.
        drain_the_tanks:
          label: "Give her your fuel to burn (no running away, and Cr900 to fill up again{with_ace: ; Ace will mind})"
          once: true
          text:
            - |
              You give her the hatch code. Twenty minutes later a hose is pumping your one jump's worth into
              the dock's emergency burners, and people are standing round them with their gloves off. It will
              last three hours. The *Good Intent* is now a room.
            - if: with_ace
              text: '"That was the door," says Ace. "That was the only door we had, and you have put it on the fire."'
          set: {tanks_drained: true, ace_sore: true}
          tick: {residents: -1}
          note: You burned your own fuel to keep the ring warm.
        call_the_boats:
          label: Tell her to read the order (this ends the job)
          if: not ring_addressed or not tanks_drained or favours >= 6
          text: '"Thank you for not dressing it up," she says.'
          note: You told Holt to call the boats.
          goto: evacuation
      otherwise:
        text: You have nothing left to burn, and they have heard your speech. Holt gives you time to think of something else, and then picks up the order.
        goto: evacuation

  ganymede:
    name: GANYMEDE
    size: 4
    start: 1
    description: How near the exchanger is to failing for good. Noise and warnings tick it. At 3, Umbral will balk at the repair.
    when_full:
      text:
        - sequence:
            - |
              The deck kicks. Every pipe in sight starts to knock, and Ibbot, the chief engineer, is on all
              channels at once. "Main loop's dumping. It's all going, all of it. There's a crossover, there's
              one every thirty metres, red wheel, anybody, it has to be shut in two minutes or the tap cracks."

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
            situation: [improvised, repair]
            free_edge: ibbot_trusts
            free_edge_label: Ibbot's directions
            success:
              text: |
                {actor} knocks the gauge off its stub and lets the line scream itself empty through the hole.
                After that the wheel turns with one finger. The knocking slows and stops.
              tick: {ganymede: -1}
              note: You caught the main loop before it cracked the tap.
            failure:
              label: It must be shut by hand, in the steam, with Disadvantage
              text: The bleed ices shut. {actor} has used up one of the two minutes.
              choices:
                haul_the_wheel:
                  label: Reach into the steam and haul it shut (it will scald)
                  test: {<<: *haul, hindrance: true, hindrance_label: the minute that you lost}
              offer: [stand_clear]
      offer: [haul_the_wheel, stand_clear]

  umbral:
    name: Umbral
    size: 4
    description: Your case against the leaseholder's silence. Four pieces of evidence fill it, and a full case needs no luck.
    when_full:
      text: You have the damage, the hands that did it, the money behind them and the cost in people. Even a lawyer could follow it.
