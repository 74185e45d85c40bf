description: The charge is let off, which fills GANYMEDE's clock, and the crossover is hauled shut at once
at: twelfth_cut
set: {ganymede: 3}
steps:
  - ignore_the_charge
  - {choose: haul_the_wheel, outcome: success}
  - {expect: ganymede == 3 and forewarned, scene: hot_compartment}
