# One way through the story. `lantern test` plays it, and tells you if an edit has broken it.
# Name only the choices that matter: the rest of the life plays itself.
description: Kindness to a crow is repaid
steps:
  - feed
  - {choose: climb, outcome: success}
ending: rich
