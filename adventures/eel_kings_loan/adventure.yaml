format: 1
id: eel_kings_loan
title: The Eel King's Loan
summary: You drowned at nine, and were lent one breath. Live a whole life on it, then go home and settle the account.
ifid: A7FD1003-A098-4368-B5D2-50B15067E946
rules: wanderer
start: weir_pool
pregens: [stranger]
include: [life.yaml, careers/*.yaml, years.yaml, slack_year.yaml, sallow.yaml, reckoning.yaml, endings.yaml]

promises:
  three_tales_can_be_had: {sometimes: tales == 3}
  a_rope_needs_a_friend: {always: friend != 'nobody' or not rope_used}

vars:
  surety: {start: finger, options: [finger, brother, mill]}
  # Whoever owes you most, and will turn up at the weir.
  friend: {start: nobody, options: [nobody, godden, oyelle, pellam, sabet, nib, hroa, bettany]}
  wronged: false
  # Things done that the King would like to hear about.
  tales: {start: 0, max: 3}
  # What you told Tib Garland, who dared you on to the weir.
  tib: {options: [told, spared, blamed]}
  keepsake: {options: [knife, book, stocking]}
  wed: false
  forgiven: false
  mustered: false
  knows_flaw: false
  knows_hunger: false
  knows_rack: false
  rehearsed: false
  scouted: false
  has_errand: false
  has_speech: false
  # A child's debt has been added to yours.
  two_debts: false
  # You have told the King your best moment, and he is still tasting it.
  gave_best: false
  rope_used: false

conditions:
  # A long life teaches more, and makes the King harder to deal with.
  overdue: actor.age >= 38

items:
  ash: {name: Bag of wood ash, description: Nothing slips out of a hand that is coated in it.}
  precedent: {name: The widow's judgment, description: A court once found against the Eel King.}
  false_tally: {name: False tally, description: "A hazel stick, notched to show a debt paid."}
  tally: {name: Your own tally, description: The King's half of the stick that records your debt.}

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
    text: |
      You are nine, and you have been under the water for some time. It has stopped hurting.

      Something as thick as a barrel comes out from beneath the sill and looks you over with one eye and then the
      other. It wears a crown of fish-hooks, grown in.

      "I could lend you a breath," says the Eel King. "One will do, if you keep turning it over. I shall send for it
      when you stop using it. Past thirty-seven, there is interest. What can you offer as surety?"
    choices:
      pledge_brother:
        label: Your brother Wick, who is five and follows you everywhere
        text: '"Done," says the King. Wick is on the bank when you come up, holding your shoes.'
        set: {surety: brother}
        note: If you default, the Eel King takes your brother Wick.
      pledge_mill:
        label: The mill, which feeds the village and is not yours
        text: '"That has never stopped anyone," says the King. You come up under the wheel, coughing weed.'
        set: {surety: mill}
        note: If you default, the Eel King takes the mill at Sallow.
      pledge_finger:
        label: Nothing that belongs to anyone else
        text: '"Then I will take something on deposit." You come up with nine fingers.'
        note: The Eel King has your finger. Nobody else stands to lose by your debt.
    goto: life
