# One way through the adventure. `lantern test` plays it and says if it stops working.
# It follows the lighthouse story, so rewrite it when you write your own.
description: Wren finds the key and lights the lamp
steps:
  - choose: search              # a choice, by its id
    outcome: success            # how its test goes; Lantern finds dice to suit
    expect: found_key           # a condition that should now be true
    see: under a flowerpot      # words that should have been shown
  - unlock                      # short for `choose: unlock`
  - light
ending: safe_harbour
