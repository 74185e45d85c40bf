# The two who may join, and the supper that ends each term.

vars:
  # The made character whose story is told.
  own: {type: character}

conditions:
  # Nobody's story reaches its last beat in the first sixteen days.
  tale_early: days > 56
  tale_wait: max(days - 56, 0)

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
    description: Ten years on a cutting gang at Offcut. She knows where every ship comes apart, and would like to be on one that doesn't.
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
  term_supper:
    text:
      - if: terms_left == 1
        text: "{crew.size == 1: You do the accounts alone, with your supper on your knee.|Afterwards you do the accounts at the galley table, and it turns into supper.}"
      - if: terms_left == 0
        text: "{crew.size == 1: The lamp over the galley table has gone, and you eat by the light of the stove.|Somebody has got hold of a fowl. It is carved with a ruler, and the account book is put under the short leg of the table.}"
      - if: terms_left == 1 and crew.ace and crew.edda
        text: Ace has worked out that if nobody ate, you would be clear by spring. Edda asks him to show his working, and corrects the part about how long it takes to starve.
      - if: terms_left == 1 and crew.bram
        text: Bram has ruled the days that are left on the bulkhead, in fives, the way he did in the line.
      - if: terms_left == 1 and crew.tull
        text: Tull has been asked not to give the odds at meals. He writes them on a slip and leaves it under the salt.
      - if: terms_left == 1 and crew.echo and coil == 'worn'
        text: Echo eats with one hand on the deck. "That coil's flat," she says. "It's like living with someone who hums."
      - if: terms_left == 0 and debt > credits + 16000
        text: "The sum comes out the same from either end. {crew.size > 1: Everyone is very polite about the last potato.}"
      - if: terms_left == 0 and debt > 0 and debt <= credits + 16000
        text: You have been over the sum three ways. With every job paying, nothing breaking and one real stroke of luck, it can be done.
      - if: terms_left == 0 and crew.pepper
        text: Pepper has told you what the ship would fetch by weight, in case it helps. She has also, without mentioning it, painted her name on a locker.
      - if: terms_left == 0 and crew.echo and crew.bram
        text: '"What will you do if we lose her?" Echo asks. Bram thinks about it for so long that she puts the kettle on. "Carry things off," he says.'
      - if: terms_left == 0 and own.here and crew.size > 1 and not own_sworn and own_tale != 'late'
        text: "{own} still wants {own.goal}, and is asked how that is going."
      - if: terms_left == 0 and own.here and (own_sworn or own_tale == 'late')
        text: "{own_tale == 'rode': The talk on the quay has been of the Round, and {own} has had to describe it again. It is getting longer.|{own} has kept the boots that went round the Lantern, and has them up on the stove rail.}"
      - if: terms_left == 0 and crew.edda and bus == 'heard'
        text: Edda has done the cooking. It is mostly onions.
      - if: terms_left == 0 and crew.ace and chattel_free
        text: Ace has taken to sitting on a chair. It does not suit his back, and he will not hear a word against it.
      - if: badly_hurt
        text: "{terms_left == 1: The tanks at Candlemas are mentioned, and what they cost, and the bandages are boiled again.|There is an injury aboard that has stopped getting better. You have learned to work round it.}"
      - if: bereaved
        text: You have laid one place too many again.
