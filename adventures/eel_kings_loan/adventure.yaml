format: 1
id: eel_kings_loan
title: The Eel King's Loan
summary: A tale from the fens. You drowned at nine, and were lent one breath. Live a whole life on it, then go home and pay.
ifid: A7FD1003-A098-4368-B5D2-50B15067E946
rules: wanderer
start: weir_pool
pregens: [stranger]
include:
  [life.yaml, careers/*.yaml, years.yaml, slack_year.yaml, sallow.yaml, reckoning.yaml, prices.yaml, endings.yaml, journal.yaml]

# The tale is told aloud, in the past tense, to a listener who stands in for its hero. The teller believes every word.
# The King's rhyme keeps its first line and changes the rest each time that it comes round.

promises:
  three_tales_can_be_had: {sometimes: tales == 3}
  a_rope_needs_a_friend: {always: friend != 'nobody' or not rope_used}

vars:
  surety: {start: finger, options: [finger, brother, mill]}
  tales:
    start: 0
    max: 3
    name: Tales
    description: Deeds worth telling. Each one helps if you tell the Eel King your life.
    show: bar
    out_of: 3

  # Whoever you saved last, who holds the rope at the weir.
  friend: {start: nobody, options: [nobody, godden, oyelle, pellam, sabet, nib, hroa, bettany]}
  friend_name: {type: text, start: your friend}
  # Each first term has someone in the water. Those who are left there become the King's.
  godden_fate: &fate {options: [unmet, saved, lost]}
  oyelle_fate: *fate
  pellam_fate: *fate
  sabet_fate: *fate
  nib_fate: *fate
  hroa_fate: *fate
  bettany_fate: *fate
  # Says only what the fates do, but as one flag it halves the proof.
  left_one_drowning: false
  # Somebody will speak against you. `witness` names the latest, and `wrong` is the latest wrong that drowned nobody.
  wronged: false
  witness: {type: text, start: the one you had wronged}
  wrong: {options: [none, hythe, ennor, duke, vash, karrow, servant, tib, warlord]}
  amended: {options: [never, with_silver, on_your_knees]}

  # What you told Tib Garland, who dared you on to the weir, and how you left her at the ferry.
  tib: {options: [told, spared, blamed]}
  tib_left: {options: [unmet, reading, rested, trusted, deceived, freed, bound]}
  keepsake: {options: [knife, book, stocking]}
  wed: false
  daughter: {options: [none, swims, kept_dry]}
  corvin: {options: [unmet, honoured, banished]}
  jessamy: {options: [unmet, robbed, pardoned]}
  pupil: {options: [unmet, warned, fallen]}
  goody: {options: [unmet, watched, left]}
  passenger: {options: [unmet, rowed, taken]}
  forgiven: false
  mustered: false

  knows_flaw: false
  knows_hunger: false
  knows_rack: false
  rehearsed: false
  scouted: false
  unhooked: false
  has_errand: false
  has_speech: false
  # The goose-girl's debt has been added to yours.
  two_debts: false
  came_by: {options: [chain, force, stealth, flood, right]}
  # You have told the King a good breath, and he is still tasting it. One that was shared with somebody tastes stronger.
  gave_best: false
  gave_dearest: false
  # Who was fetched down to stand by you.
  second: {options: [nobody, friend, maren, tib, mother, wick]}
  rope_used: false
  gifts: {max: 2}
  gave_keepsake: false
  gave_years: false
  won_free: false
  # What the ending cost: see prices.yaml.
  price:
    options:
      [nothing, maren, friend, home, shame, silver, winters, eels, name, tallywoman, girl, arm, hands, weir, land,
       children, warmth, whole, shared, word, memory, ransom, release]

conditions:
  # A long life teaches more, and makes the King harder to deal with.
  overdue: actor.age >= 38
  on_the_rope: friend != 'nobody' and not rope_used and second != 'friend'
  # Labels promise a Tale only while there is room for one.
  wants_tales: tales < 3
  # With three Breath spent, a gift would be thrown away.
  can_put_off: gifts < 2 and breath < 3

items:
  ash: {name: Bag of wood ash, description: No eel slips from an ashed hand. It helps the fight.}
  precedent: {name: The widow's judgment, description: A court once found against the Eel King. It helps the plea.}
  false_tally: {name: False tally, description: "A hazel stick, notched to show a debt paid. It helps the lie."}
  tally: {name: Your own tally, description: "The King's half of the stick that holds your debt. It helps the lie, and the calling of the river."}

clocks:
  breath:
    name: Breath spent
    description: You have one breath, and he wants it. When this fills, he has it.
    size: 4
    when_full:
      call: last_breath

scenes:
  weir_pool:
    title: The Weir at Sallow
    text:
      - |
        Draw in to the fire, and shut the door on the fen. I shall tell it as if it were you, for that is how it was
        told to me, and you shall say which way it went.

        You were nine years old, and you walked the weir at Sallow for a dare, and you fell. Down you went through the
        brown water, and down through the green water, and down into the black. And there the mud opened its eye.

        He was old when the fen was sea. He was thick as an oak and cold as a key, and every hook that ever was cast
        for him had grown into his head for a crown. He put his mouth against your mouth, and he said:
      - verse: |
          *In and out and round about,
            and mine it is, and mine.
          Go as far as foot can go,
            I'll pay you out the line.*
      - |
        "One breath I lend," said the Eel King. "When it lies idle I shall send for it, and if you are past
        seven-and-thirty by then I shall come the harder. Now, what will you pledge me, if you will not pay?"
    choices:
      pledge_brother:
        label: Your brother Wick, who follows you everywhere
        text: '"Wick," said the King, and he said it over again, to have the taste. And up you came, and there was Wick on the bank, holding your shoes.'
        set: {surety: brother}
        note: If you will not pay, the Eel King takes your brother Wick.
      pledge_mill:
        label: The mill, which feeds all Sallow
        text: '"Wheel and stone and all the bread to come," said the King. And up you came under the mill, and the wheel stood still to let you by.'
        set: {surety: mill}
        note: If you will not pay, the Eel King takes the mill at Sallow.
      pledge_finger:
        label: A finger of your own, here and now (Dexterity −1, and nobody else can pay for you)
        text: '"Hold it out," said the King. Ten fingers went down into that pool, and nine came up, and the place never bled.'
        note: The Eel King has your finger. Nobody else stands to lose by your debt.
    goto: life
