# One way through the adventure. `lantern test` plays it and says if it stops working.
# It follows the library story, so rewrite it when you write your own.
description: A fall, a natural 20 and three more weeks
steps:
  - choose: climb               # a choice, by its id
    outcome: failure            # how its roll goes; Lantern finds dice to suit
    see: opens its hands        # words that should have been shown
  - dice: [4]                   # or give the faces of the next roll
    expect: hp == 8             # a condition that should now be true
  - knock                       # short for `choose: knock`
  - choose: all_out
    dice: [3, 20]
  - dice: [5, 4]
    scene: study
  - choose: demand
    outcome: failure
  - renew
ending: renewed
