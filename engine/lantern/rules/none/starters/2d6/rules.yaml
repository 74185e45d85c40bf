# Rules for a game of two dice plus a stat: 10 or more is a success, 7 to 9 has a cost, and 6 or less is a miss.
# To use them in another story, copy this file there and write `include: rules.yaml`.
# The next line stops warnings about any of them that your story does not use.
# lantern: allow-in-file unused-routine, unused-condition, unset-variable

vars:
  nerve: {start: 0, min: -1, max: 3, name: Nerve, show: bar, description: For doing it anyway.}
  wits: {start: 0, min: -1, max: 3, name: Wits, show: bar, description: For noticing and inventing.}
  charm: {start: 0, min: -1, max: 3, name: Charm, show: bar, description: For being believed.}
  grit: {max: 3, name: Grit, show: bar, description: "It adds to your rolls, growing with each miss until one comes off."}
  result: {start: miss, options: [miss, mixed, success]}

conditions:                     # after a roll, ask `if: succeeded`, `if: at_a_cost` or `if: missed`
  succeeded: result == 'success'
  at_a_cost: result == 'mixed'
  missed: result == 'miss'

routines:
  choose_stats:                 # call this once, at the start
    choices:
      daring: {label: "I go first (Nerve +2, Wits +1, Charm -1)", set: {nerve: 2, wits: 1, charm: -1}}
      sharp: {label: "I think first (Wits +2, Charm +1, Nerve -1)", set: {wits: 2, charm: 1, nerve: -1}}
      winning: {label: "I talk first (Charm +2, Nerve +1, Wits -1)", set: {charm: 2, nerve: 1, wits: -1}}

  roll_nerve:
    table:
      name: Nerve
      dice: 2D6 + nerve + grit
      rows: &bands              # &bands gives these rows a name, and *bands below uses them again
        10+: {label: Success, set: {result: success, grit: 0}}
        7-9: {label: At a cost, set: {result: mixed, grit: 0}}
        6-: {label: Miss, set: {result: miss}, add: {grit: 1}}
  roll_wits:
    table: {name: Wits, dice: 2D6 + wits + grit, rows: *bands}
  roll_charm:
    table: {name: Charm, dice: 2D6 + charm + grit, rows: *bands}
