# One way through the adventure. `lantern test` plays it and says if it stops working.
# It follows the mill story, so rewrite it when you write your own.
description: A ducking, a fight, a meal and the chalk
steps:
  - dice: [3]                   # the faces of the next roll
  - dice: [4, 4]
  - dice: [4]
    expect: skill == 9 and stamina == 20 and luck == 10    # a condition that should now be true
  - choose: wheel               # a choice, by its id
    outcome: failure            # how its roll goes; Lantern finds dice to suit
    see: bottom of the race     # words that should have been shown
  - door                        # short for `choose: door`
  - {choose: strike, outcome: failure}
  - {choose: strike, outcome: success}
  - {choose: lunge, outcome: success, expect: has.crowbar and stamina == 14}
  - {choose: eat, expect: stamina == 18}
  - {choose: chalk, outcome: success}
ending: finished
