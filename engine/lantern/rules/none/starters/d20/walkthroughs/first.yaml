# One way through the adventure. `lantern test` plays it and says if it stops working.
# It follows the library story, so rewrite it when you write your own.
description: A fall, a potion, a natural 20 and three more weeks
steps:
  - dice: [5, 5, 4, 1]          # the faces of the next roll
  - dice: [6, 2, 5, 5]
  - dice: [3, 3, 2, 2]
  - choose: climb               # a choice, by its id
    outcome: failure            # how its roll goes; Lantern finds dice to suit
    see: opens its hands        # words that should have been shown
  - dice: [4]
    expect: hp == 8             # a condition that should now be true
  - {choose: drink, dice: [4, 4], expect: hp == 12}
  - knock                       # short for `choose: knock`
  - choose: all_out
    dice: [3, 20]
  - dice: [5, 4]
    scene: study
  - choose: demand
    outcome: failure
  - renew
ending: renewed
