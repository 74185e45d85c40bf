# The two who may join, and the supper that ends each term.

vars:
  # The made character whose story is told.
  own: {type: character}

crew:
  tull:
    name: Imre Tull
    short_name: Tull
    pronouns: he/him
    joins_later: true
    people: Seeder
    calling: Actuary
    description: Late of Carrow Mutual, where he noticed something. He can tell you the odds of anything, and has never been outdoors for long.
    characteristics: {education: advantage, strength: disadvantage}
    skills: {bureaucracy: professional, negotiate: experienced, research: experienced, political_science: trained, charm: trained, system_ops: trained, communications: trained, recon: trained}
    boons: {Reads the Small Print: [officialdom, leverage]}
    banes: {Indoor Man: [exertion, cold], Cannot Tell a Lie: [deceive]}
    armor: 4
    armor_name: His father's overcoat
  pepper:
    name: Pepper Truemark-Cinder
    short_name: Pepper
    pronouns: she/her
    joins_later: true
    people: Hound (Companion)
    calling: Ship-breaker
    description: Nine years on a cutting gang at Offcut. She knows where every ship comes apart, and would like to be on one that doesn't.
    characteristics: {dexterity: advantage, social_standing: disadvantage}
    skills: {ranged_weapons: professional, explosives: experienced, athletics: experienced, mechanical: trained, piloting: trained, driving: trained, close_quarters: trained, recon: trained}
    boons: {Knows Where It Comes Apart: [repair, improvised]}
    banes: {Company Property: [officialdom], Will Not Be Shut In: [tunnels, patience]}
    armor: 8
    rad: 4
    armor_name: Cutter's leathers
    weapons:
      rivet_gun: {name: Rivet gun, damage: 3D, range: short, ap: 2, traits: [zero_g]}

routines:
  term_supper: {}

scenes:
  relay: {title: The Relay, draw: {deck: calls, hand: all, offer: [back_to_the_quay]}, goto: port}
