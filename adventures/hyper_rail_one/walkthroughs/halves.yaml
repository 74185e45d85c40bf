description: Paying Ma Pargeter costs half the payroll and keeps the deputies in their closets.
at: winter_garden
set: {pargeters: partners, has.payroll: true, alarm: 5}
steps:
  - pay_half
  - walk_on
  - {see: a Pargeter leaning on each}
  - duel
  - magpie
  - {dice: [1, 1]}
  - {expect: fight.standing == 1}
  - {outcome: won}
  - {choose: zuzu, outcome: success}
  - {expect: credits == 45000}
ending: clean_away
