journal:
  king:
    kind: person
    name: The Eel King
    if: visited.weir_pool
    text:
      - He lent you one breath, and sends for it when it lies idle. He is harder to deal with once you are 38.
      - There are four ways out of his hall. The telling takes Command, Lore or Haggling. The plea takes Law or Haggling. The lie takes Deceit. The fight takes Blade or Brawling, and Strength.
      - {if: actor.skill.magic, text: "And Magic is a fifth, that is in no rhyme."}
  mother:
    kind: person
    name: Your mother
    if: actor.careers > 0
    text: "{forgiven: She knows what you pledged, and so does all Sallow, and they will stand by you.|She has never asked about the water jug.} {second == 'mother': She came down for you, and has one winter left.}"
  wick:
    kind: person
    name: Wick
    if: visited.weir_pool
    text: "Your brother, who follows you everywhere. {surety == 'brother': You pledged him to the King.} {second == 'wick': He came down for you, and lost his bees by it.}"
  tib:
    kind: person
    name: Tib Garland
    if: actor.careers > 0
    text:
      - She dared you on to the weir.
      - {if: tib == 'told' and not visited.ferry, text: "You told her all, and she is learning her letters for your sake."}
      - {if: tib == 'spared' and not visited.ferry, text: "You lied to her, and she sings again."}
      - {if: tib == 'blamed' and not visited.ferry, text: "You told her that she killed you, and she believes it."}
      - {if: second != 'tib' and (tib_left == 'reading' or tib_left == 'trusted' or tib_left == 'freed'), text: She will come if you name her.}
      - {if: tib_left == 'rested' or tib_left == 'deceived', text: "You left her at peace, and out of it."}
      - {if: tib_left == 'bound', text: You ate her egg.}
      - {if: second == 'tib', text: "She came down for you, and he will keep her voice."}
  godden:
    kind: person
    name: Godden
    if: godden_fate != 'unmet' or friend == 'godden'
    text: "A pikeman, with pear trees at home. {godden_fate == 'lost': You left him in the ford, and the King has him.|You pulled him from the ford, and he owes you a pull.}"
  oyelle:
    kind: person
    name: Oyelle
    if: oyelle_fate != 'unmet' or friend == 'oyelle'
    text: "A sailmaker. {oyelle_fate == 'lost': You left her in the sea, and the King has her.|You pulled her from the sea, and she owes you a pull.}"
  pellam:
    kind: person
    name: Pellam
    if: pellam_fate != 'unmet' or friend == 'pellam'
    text: "He shared your bench. {pellam_fate == 'lost': You named him, and he went off the bridge, and the King has him.|You shared his blame, and he owes you a pull.}"
  sabet:
    kind: person
    name: Sabet
    if: sabet_fate != 'unmet' or friend == 'sabet'
    text: "She led the caravan. {sabet_fate == 'lost': You sent her down the well, and the King has her.|You kept her from the well, and she owes you a pull.}"
  nib:
    kind: person
    name: Nib
    if: nib_fate != 'unmet' or friend == 'nib'
    text: "The thinnest man in Vash. {nib_fate == 'lost': You left him to the tide, and the King has him.|You pulled him from the drain, and he owes you a pull.}"
  hroa:
    kind: person
    name: Hroa
    if: hroa_fate != 'unmet' or friend == 'hroa'
    text: "She had all the songs of the Karrow. {hroa_fate == 'lost': You walked on, and the King has her.|You pulled her from the ice, and she owes you a pull.}"
  bettany:
    kind: person
    name: Bettany
    if: bettany_fate != 'unmet' or friend == 'bettany'
    text: "The cooper's wife. {bettany_fate == 'lost': You let her knock, and the King has her.|You got her out of the flood, and she owes you a pull.}"
  maren:
    kind: person
    name: Maren Tuck
    if: wed
    text: "Your wife, a bellfounder. She knows whose breath it is. {second == 'maren': She came down for you, and he will keep her hearing.}"
  linnet:
    kind: person
    name: Linnet
    if: daughter != 'none'
    text: "Your daughter. {daughter == 'swims': You taught her to swim.|You kept her from the water.}"
  corvin:
    kind: person
    name: Corvin Tarr
    if: corvin != 'unmet'
    text: "He taught you your work, and keeps the sluice at Sallow. {corvin == 'honoured': You did well by him.|You sent him there, and he remembers.}"
  jessamy:
    kind: person
    name: Jessamy Voyle
    if: jessamy != 'unmet'
    text: "She sold you to your masters. {jessamy == 'pardoned': You lent her your horse.|You took the purse from under her head.}"
  avice:
    kind: person
    name: Avice
    if: pupil != 'unmet'
    text: "The young one, quick as a wren. {pupil == 'warned': You warned her, and she will be at your back.|You let her fall.}"
  goody:
    kind: person
    name: Goody Ames
    if: goody != 'unmet'
    text: "She had a lent breath, and never used it. {goody == 'watched': You sat with her when he came.|You left her to meet him alone.}"
  tallywoman:
    kind: person
    name: The tally-woman
    if: visited.counting_house
    text: "She keeps the King's book. {unhooked: You drew the hook from her hand, and she will not give you away.}"

  bring_it_back:
    kind: promise
    if: actor.careers > 0
    text: "Bring back your mother's {keepsake == 'knife': knife|{keepsake == 'book': book|stocking}}. It was lent and not given."
    kept: won_free and not gave_keepsake
    broken: gave_keepsake
  girls_debt:
    kind: promise
    if: two_debts
    text: Settle the goose-girl's debt with your own.
    kept: won_free and price != 'girl' or price == 'ransom'
    broken: price == 'girl'
  annis:
    kind: promise
    if: has_errand
    text: Take the war lord's last word to Annis in Karse.
    kept: won_free and price != 'land'

  no_day:
    kind: evidence
    name: No day was set
    if: knows_flaw
    text: Your page of the King's book names no day for payment. It helps the plea.
  hunger:
    kind: evidence
    name: His hunger
    if: knows_hunger
    text: He is starved for the dry world, and cannot strike while he listens. It helps the telling.
  lock:
    kind: evidence
    name: The lock
    if: knows_rack
    text: The lock on his rack of tallies lifts off.
  weir:
    kind: evidence
    name: The ways down
    if: scouted
    text: You know the otter's slide and the sluice, and where the bailiffs walk.
  plea:
    kind: evidence
    name: The war lord's plea
    if: has_speech
    text: Seven judges made it, and you have it by heart.
  wrong:
    kind: evidence
    name: What he has against you
    if: wronged
    text: He knows about {witness}. Unless you make amends, it will harm the telling and the plea.
