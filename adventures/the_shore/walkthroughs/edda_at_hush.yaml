description: Edda runs from the voice, comes back, and loses Old Grief
crew: [edda]
at: hush
set: {days: 55, reckoned: 55, port: hush, bus: told}
steps:
  - bus_to_the_tuners
  - {choose: bus_cut, outcome: failure}
  - {choose: bus_wait, expect: bus == 'heard' and not edda.bane.old_grief}
