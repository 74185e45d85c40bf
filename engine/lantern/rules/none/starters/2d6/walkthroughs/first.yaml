# One way through the adventure. `lantern test` plays it and says if it stops working.
# It follows the story of the bees, so rewrite it when you write your own.
description: A miss, a success and a price to pay
steps:
  - winning                     # a choice, by its id
  - choose: smoke
    outcome: 6-                 # how its roll goes; Lantern finds dice to suit
    expect: grit == 1           # a condition that should now be true
    see: the timetable          # words that should have been shown
  - choose: window
    dice: [4, 4]                # or give the dice: 8, and Nerve and Grit make it 10
    see: sleeping like judges
  - choose: truth
    outcome: 7-9
ending: duty_paid
