# One way through the adventure. `lantern test` plays it and says if it stops working.
# It follows the theatre story, so rewrite it when you write your own.
description: A tactful understudy saves the farewell
steps:
  - text: Ada                   # what the player types
  - choose: she                 # a choice, by its id
    see: Can she do it?         # words that should have been shown
  - soothe                      # short for `choose: soothe`
  - choose: sit
    expect: is_tactful          # a condition that should now be true
  - whisper
ending: under_the_throne
