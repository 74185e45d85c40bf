# A line that starts with # is a note to yourself. Indent with spaces, two at a time.
format: 1
id: my_adventure
title: My Adventure
summary: The mill has been grinding for nine nights, and nobody has brought it any corn.
rules: none
include: rules.yaml             # Skill, Stamina, Luck, meals and combat are in that file
start: 1                        # scenes may have names or numbers

items:
  sword: {name: The village sword, description: It adds 1 to your attacks.}
  crowbar: {name: Crowbar, description: It would stop most things turning.}

journal:                        # the player can open it at any time
  errand: {kind: promise, text: Stop the mill.}
  gravel: {kind: evidence, name: The sacks, if: has.crowbar, text: The mill is grinding the hill to gravel.}

scenes:
  1:
    title: 1                    # the player sees the title, and never the id
    text: |
      The miller was buried ten days ago, and for nine nights his mill has been grinding. Each morning there is a row of
      sacks at the gate. Each morning there is a little less of the hill.

      The village has lent you a sword, and would like it back.
    give: [sword]
    set: {weapon: 1}
    call: roll_stats
    goto: 2

  2:
    title: 2
    text: There are two ways in. Something tall is standing in the doorway, and the wheel turns past an open window.
    choices:
      door:
        label: Walk up to the door
        goto: 3
      wheel:
        label: Ride the wheel up to the window, using up 1 Luck
        steps:                  # one thing after another
          - call: test_luck
          - branch:             # the first that fits
              - if: lucky
                text: You step off at the top like a lord leaving a coach.
                goto: 4
              - text: The wheel takes you up, over, under, and along the bottom of the race.
                set: {damage: 4}
                call: hurt

  3:
    title: 3
    text: |
      It is made of flour sacks, and wears the miller's apron. It looks you over as he used to, guessing your weight.
      Then it picks up the crowbar.
    steps:
      - set: {foe: The sack-man, foe_skill: 8, foe_stamina: 6, can_escape: true}
        call: combat
      - branch:
          - {if: escaped, text: "He goes back to his doorway, and to his darning.", goto: 2}
      - text: A seam goes. He runs out across the step, a fine grey gravel, and takes some time to stop.
        give: [crowbar]
    goto: 4

  4:
    title: 4
    text: |
      The millstones are as hot as loaves. Over the hopper, in chalk, is the list of what the miller meant to do before
      winter. All of it is crossed off but the last line, which says "Keep things going."
    choices:
      jam:
        label: Drive the crowbar into the gears
        needs: has.crowbar      # shown, but it cannot be picked until this is true
        why: You have nothing strong enough.
        end: broken
      chalk:
        label: Climb over the stones and cross off the last line
        roll:                   # a roll of your own, outside the rules
          name: Test your Skill
          dice: 2D6
          at_most: skill
          success: {end: finished}
          failure:              # Lantern works out what this costs, and tells the player before the roll
            label: "The stones {stamina > 3: catch|kill} you"     # your own words for it, if you want any
            text: The stone takes your boot heel, and tries for the rest.
            set: {damage: 3}
            call: hurt
    offer: [eat]

endings:
  broken:
    title: A Spanner in the Works
    text: |
      Oak teeth go through the roof like hail. The village will be carting its corn six miles for years, and on still
      nights you can hear something in the ruin, patiently sorting the pieces.
  finished:
    title: All Done
    text: |
      You draw the line. The stones slow, and the whole building lets out a long, floury breath. Downstairs, somebody
      hangs up an apron.
