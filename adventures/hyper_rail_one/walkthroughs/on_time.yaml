description: What the steward knew is worth $40,000.
at: getaway
set: {knows_crake: true}
steps:
  - cab
  - bargain
  - {expect: credits == 40000}
ending: on_time
