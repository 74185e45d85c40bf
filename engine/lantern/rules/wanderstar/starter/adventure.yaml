# A line that starts with # is a note to yourself. Indent with spaces, two at a time.
format: 1
id: my_adventure
title: My Adventure
summary: The lamp on the point has gone out, and a ship is due.
start: gate                     # the first scene

crew:                           # who the player can take along
  wren:
    name: Wren Ashby
    short_name: Wren
    pronouns: she/her
    skills: {recon: trained, athletics: experienced}
    contact: {name: Captain Orr, role: officer}    # someone for the story to mention

vars:                           # what the story remembers
  found_key: false

clocks:                         # trouble that builds up
  ship:
    name: The ship nears the rocks
    size: 2
    when_full:
      text: Out in the dark, a bell rings once and stops.
      end: wrecked

scenes:
  gate:
    title: The Lighthouse Gate
    text: |
      The lamp is out, the gate is locked, and the keeper does not answer.

      Far off, you can see the lights of a ship.
    choices:                    # this menu comes back until a choice leaves the scene
      search:
        label: Look for a spare key
        once: true
        test:                   # Lantern shows the odds and rolls the dice
          skill: recon
          success:
            text: "{actor} finds it under a flowerpot."    # text that starts with { needs quotes
            set: {found_key: true}
          failure:
            text: Nothing but snails, and the ship is closer.
            tick: {ship: 1}
      unlock:
        label: Unlock the gate
        if: found_key           # hidden until this is true
        goto: lamp_room
      climb:
        label: Climb the wall
        test:
          skill: athletics
          success:
            goto: lamp_room
          failure:
            text: The wet stone throws you off.
            tick: {ship: 1}

  lamp_room:
    title: The Lamp Room
    text: The keeper is asleep in his chair, with the matches in his hand.
    choices:
      light:
        label: Light the lamp
        end: safe_harbour

endings:
  safe_harbour:
    title: Safe Harbour
    text: The beam swings out over the water, and the ship begins to turn. {actor.contact} will hear of this.
  wrecked:
    title: Too Late
    text: By morning the beach is covered in oranges.
