# A line that starts with # is a note to yourself. Indent with spaces, two at a time.
format: 1
id: my_adventure
title: My Adventure
summary: One night train, one border, and a swarm of bees with no papers.
rules: none
include: rules.yaml             # the stats and the three kinds of result are in that file
start: platform                 # the first scene

clocks:                         # trouble that builds up
  suspicion:
    name: Suspicion
    size: 3
    when_full:
      text: The inspector lays his ear against your hatbox, and keeps it there.
      end: put_off

scenes:
  platform:
    title: The Night Train
    text: |
      Your grandmother's orchard is on one side of the new border, and her bees were on the other. Now they are in a
      hatbox on your knees, asleep. Livestock may not cross.

      She asked you because of the way you deal with trouble.
    call: choose_stats
    goto: compartment

  compartment:
    title: Second Class
    text: At midnight someone turns the heating up. The hatbox begins to hum, and the inspector is two doors away.
    choices:                    # this menu comes back until a choice leaves the scene
      window:                   # a `table` shows the odds of its rows, so let the label say what is at stake
        label: Hold the box out of the window to cool, risking 1 Suspicion or 2 on a miss
        steps:                  # roll first, then say what each result means
          - call: roll_nerve
          - branch:
              - if: succeeded
                text: Two miles of frost, and they are sleeping like judges.
                goto: border
              - if: at_a_cost
                text: It works. You greet the inspector with snow on one arm.
                tick: {suspicion: 1}
                goto: border
              - text: A tunnel. You get the box in just in time, and now they are awake *and* offended.
                tick: {suspicion: 2}
      smoke:
        label: Find some smoke to calm them, risking 1 Suspicion
        once: true
        steps:
          - call: roll_wits
          - branch:
              - if: missed
                text: You set light to the timetable. It is noticed.
                tick: {suspicion: 1}
              - if: at_a_cost
                text: The colonel lends you his cigar. He tells the whole corridor what you wanted it for.
                tick: {suspicion: 1}
                goto: border
              - text: You admire the colonel's cigar until he lights it. The humming sinks to a purr.
                goto: border

  border:
    title: The Border
    text: |
      The inspector has a new cap and a bad cold. "Anything alive?" he says. A single bee walks out from under the lid
      and stands looking at him.
    choices:
      truth:
        label: Tell him about the orchard, risking a bribe or 1 Suspicion on a miss
        steps:
          - call: roll_charm
          - branch:
              - {if: succeeded, end: blossom}
              - {if: at_a_cost, end: duty_paid}
              - text: '"Everybody has a grandmother," he says. But he has not reached for his whistle yet.'
                tick: {suspicion: 1}
      brooch:
        label: Put the bee on your lapel and call it a brooch, risking a bribe or 2 Suspicion on a miss
        once: true
        steps:
          - call: roll_nerve
          - branch:
              - {if: succeeded, text: '"Very lifelike," he says.', end: blossom}
              - {if: at_a_cost, text: '"I am very fond of honey," he tells the brooch.', end: duty_paid}
              - {text: The brooch climbs into your ear., tick: {suspicion: 2}}

endings:
  blossom:
    title: Apple Blossom
    text: |
      He writes *one hat*. In May the bees go out over the orchard, and every day they cross the border and come back
      with the other country's clover.
  duty_paid:
    title: Duty Paid
    text: |
      He writes *one hat*, and under it his address. Every autumn for thirty years your grandmother sends him a jar, for
      his cold, and complains about it.
  put_off:
    title: The Halt
    text: |
      They put you off at a halt with no name, exactly on the line. Neither country will have the bees. By summer they
      have settled in the signal box, and you are thinking of planting some trees.
