# The rulebook has no tables, so all of these are house rules. They are written as an author would write them:
# copy any key into an adventure to replace it there.

skills:
  athletics: Climbing, swimming and running
  blade: Swords, axes and knives
  bow: Bows, slings and thrown spears
  brawling: Fists and furniture
  command: Being obeyed
  deceit: Lies, disguises and forgeries
  haggling: Prices and bargains
  law: Oaths, deeds and precedents
  locks: Locks, traps and mechanisms
  lore: Histories, scripts and gods
  magic: Spells, which nobody can try unskilled
  physic: Wounds, fevers and poisons
  seamanship: Boats, ropes and tides
  stealth: Going unnoticed
  survival: Weather, tracks and beasts

gear:
  sword: {name: A good sword, skill: blade}
  horn_bow: {name: A horn bow, skill: bow}
  lodestone: {name: A lodestone, skill: seamanship}
  herbal: {name: A herbal, skill: physic}
  scales: {name: A pair of true scales, skill: haggling}
  picks: {name: A roll of picks, skill: locks}

careers:
  soldier:
    name: Soldier
    description: Fight for pay
    enlistment: {target: 6, helps: {strength: 8, endurance: 9}}
    achievement: {target: 5, helps: {endurance: 7, dexterity: 10}}
    promotion: {target: 7, helps: {social_standing: 8, intelligence: 9}}
    reenlistment: {target: 4, helps: {strength: 7}}
    basics: [blade, bow, athletics, command]
    training: [blade, blade, bow, command, physic, endurance]
    ranks: {Pikeman: {}, Corporal: brawling, Sergeant: command, Captain: law, Colonel: {}, Marshal: social_standing}
    benefits: [{credits: 15}, {credits: 30}, sword, {credits: 45}, sword, social_standing]
  sailor:
    name: Sailor
    description: Go to sea
    enlistment: {target: 6, helps: {dexterity: 7, endurance: 9}}
    achievement: {target: 5, helps: {dexterity: 8, strength: 9}}
    promotion: {target: 7, helps: {intelligence: 8, education: 9}}
    reenlistment: {target: 4, helps: {endurance: 7}}
    basics: [seamanship, athletics, brawling, haggling]
    training: [seamanship, seamanship, athletics, blade, survival, dexterity]
    ranks: {Deckhand: {}, Steersman: seamanship, Boatswain: brawling, Mate: command, Shipmaster: {}, Admiral: social_standing}
    benefits: [{credits: 10}, {credits: 25}, lodestone, {credits: 50}, lodestone, {credits: 90}]
  scholar:
    name: Scholar
    description: Read books
    enlistment: {target: 7, helps: {education: 7, intelligence: 8}}
    achievement: {target: 5, helps: {intelligence: 6, education: 10}}
    promotion: {target: 8, helps: {education: 8, social_standing: 8}}
    reenlistment: {target: 4, helps: {education: 6}}
    basics: [lore, law, physic, deceit]
    training: [lore, lore, law, physic, locks, education]
    ranks: {Copyist: {}, Reader: lore, Lecturer: command, Doctor: physic, Dean: {}, Provost: social_standing}
    benefits: [{credits: 5}, herbal, {credits: 20}, intelligence, herbal, {credits: 60}]
  trader:
    name: Trader
    description: Buy and sell
    enlistment: {target: 7, helps: {intelligence: 7, social_standing: 7}}
    achievement: {target: 5, helps: {intelligence: 7, endurance: 9}}
    promotion: {target: 7, helps: {social_standing: 8, education: 9}}
    reenlistment: {target: 4, helps: {social_standing: 6}}
    basics: [haggling, law, deceit, survival]
    training: [haggling, haggling, law, deceit, bow, social_standing]
    ranks: {Pedlar: {}, Carrier: survival, Factor: haggling, Merchant: law, Guildmaster: {}, Magnate: social_standing}
    benefits: [{credits: 20}, scales, {credits: 50}, scales, {credits: 90}, {credits: 160}]
  rogue:
    name: Rogue
    description: Live by your wits
    enlistment: {target: 5, helps: {dexterity: 9}}
    achievement: {target: 6, helps: {dexterity: 6, intelligence: 8}}
    promotion: {target: 7, helps: {intelligence: 7, dexterity: 10}}
    reenlistment: {target: 3}
    basics: [stealth, locks, deceit, athletics]
    training: [stealth, stealth, locks, deceit, blade, dexterity]
    ranks: {Lookout: {}, Cutpurse: stealth, Burglar: locks, Fence: haggling, Ringleader: command, Kingpin: {}}
    benefits: [{credits: 5}, picks, {credits: 30}, picks, {credits: 70}, {credits: 140}]
  barbarian:
    name: Barbarian
    description: Live wild
    enlistment: {target: 6, helps: {endurance: 7, strength: 8}}
    achievement: {target: 6, helps: {endurance: 6, strength: 8}}
    promotion: {target: 7, helps: {strength: 8, intelligence: 9}}
    reenlistment: {target: 3}
    basics: [survival, brawling, bow, stealth]
    training: [survival, bow, blade, athletics, brawling, strength]
    ranks: {Herder: {}, Hunter: bow, Raider: blade, Champion: survival, Warleader: command, Chieftain: {}}
    benefits: [{credits: 5}, horn_bow, endurance, {credits: 25}, horn_bow, sword]

tables:
  pastimes: [strength, endurance, intelligence, brawling, athletics, deceit]
  magical_education: [magic, magic, magic, lore, physic, {magic: 2, endurance: -1}]
  calamities:
    Maimed: {dexterity: -2}
    Fevered: {endurance: -2}
    Imprisoned: {strength: -1, locks: 1}
    Disgraced: {social_standing: -2}
    Betrayed: {social_standing: -1, deceit: 1}
    Cast adrift: {survival: 1}
  ageing:
    30: {target: 6, loss: 1}
    38: {target: 9, loss: 1}
    46: {target: 10, loss: 2}
