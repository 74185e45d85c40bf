# Time and the debt. Whatever takes days ends with `goto: port`, which looks at the date. The days are paid for at the next jump,
# so that they never show among the stakes of a roll.

vars:
  days:
    start: 72
    max: 72
    name: Days left
    unit: [day, days]
    show: bar
    description: Until Settling Day, when the whole debt is due. A term ends at 48 and at 24.
  debt: {max: 99999, name: Debt, unit: credits, show: bar, better: lower, description: What you owe Carrow Mutual on the ship.}
  # Below 0, the crew has paid ahead.
  instalment: {start: 7000, min: -7000, max: 7000}
  # `days` as it was when the books were last made up.
  reckoned: {start: 72, max: 72}
  terms_left: {start: 2, max: 2}
  # Tolls, fines and upkeep that have yet to be taken from the purse.
  unpaid: {max: 20000}
  payment: {max: 99999}
  missed: {max: 2}
  jobs_counted: {max: 40}
  paid_off: false
  # The crew can no longer go back to the ports.
  last_act: false

conditions:
  days_to_term: max(days - terms_left * term, 0)
  next_payment: if(terms_left > 0, min(max(instalment, 0), debt), debt)
  days_unpaid: max(reckoned - days, 0)
  spare_cash: max(credits - 1500, 0)

achievements:
  paid_in_full: {name: Paid in Full, description: Pay off the Good Intent with money.}

routines:
  # Set `payment` first.
  pay_carrow:
    add: {debt: -payment, instalment: -payment}
    branch:
      - if: debt == 0
        text:
          - The deed comes by the next relay, and then the original by post. It has a red line ruled through Carrow's name.
          - if: not pargeter_taken
            text: "Miss Pargeter has pinned a slip to it: *I see so few of these. I am so very glad it was you.*"
        set: {paid_off: true, debt_cleared: true}
        achieve: [paid_in_full]
        note: You paid off the Good Intent.

  pay_the_bills:
    steps:
      - branch:
          - if: unpaid > credits and not paid_off
            text:
              - sequence:
                  - The purse will not cover it. The rest is billed to Carrow, and Carrow adds a quarter for its trouble.
                  - What you cannot pay goes to Carrow, plus a quarter.
            add: {debt: (unpaid - credits) * 5 / 4}
      - credits: -unpaid
      - set: {unpaid: 0}

  move_the_clocks:
    steps:
      - tick:
          ganymede: (season - days) / 10 - (season - reckoned) / 10
          umbral: (season - days + 4) / 11 - (season - reckoned + 4) / 11
          slate: (season - days + 7) / 15 - (season - reckoned + 7) / 15
      - set: {reckoned: days}

  pay_your_way:
    steps:
      - branch:
          - if: days_unpaid > 0
            text: "Food, air and berth for {days_unpaid} {days_unpaid: day|days} come to {money(days_unpaid * upkeep)}."
            add: {unpaid: days_unpaid * upkeep}
      - call: pay_the_bills
      - call: move_the_clocks

scenes:
  port:
    steps:
      - branch:
          - if: vehicle.good_intent.wrecked
            text: |
              The *Good Intent* will not hold air, let alone jump. The harbour's own gang takes her in hand without
              asking, since she is a danger to the berth, and charges Cr3,000.
            repair: [good_intent]
            add: {days: -3, unpaid: 3000}
      - call: pay_the_bills
      - branch:
          - {if: days == 0, goto: settling_day}
          - {if: terms_left > 0 and days <= terms_left * term, goto: term_day}
    goto: quay

  term_day:
    title: Term Day
    text:
      - if: debt > 0 and not knows_pargeter and terms_left == 2
        text: |
          The call finds you in the galley. "It's only me," says Miss Pargeter, across several light years. You can
          hear her needles going. "First term. I always think it comes round quicker than the others."
      - if: debt > 0 and not knows_pargeter and terms_left == 1
        text: '"Second term," says Miss Pargeter. She sounds as if she has a cold, or has been up all night.'
      - if: debt > 0 and knows_pargeter and not pargeter_taken
        text: '"It''s only me," says Miss Pargeter. "I did think of asking someone else to ring, but they''d have wanted to know why." There is no sound of needles.'
      - if: debt > 0 and pargeter_taken
        text: The call is from a young man who has Window Nine now. He reads your name off a card, and gets it wrong.
      - if: debt > 0
        text: >-
          {next_payment > 0: You are down for {money(next_payment)}.|You have paid this instalment already.} Carrow will charge
          {interest_rate} per cent on whatever is left owing tonight{terms_left == 2: , and anything extra that you send
          comes off the next instalment}. {missed > 0 and next_payment > 0: If this one is missed as well, it goes to the
          bailiffs.}
      - if: debt == 0
        text: All along the quay, comms are ringing in other people's galleys. Yours does not. You sit and listen to it not ringing.
    steps:
      - branch:
          - if: debt > 0
            choices:
              pay_it_all:
                label: Pay off the whole debt
                if: credits >= debt
                cost: debt
                set: {payment: debt}
                call: pay_carrow
              pay_the_instalment:
                label: "{next_payment > 0: Pay the instalment, and no more|Keep your money}"
                if: next_payment < debt
                cost: next_payment
                set: {payment: next_payment}
                call: pay_carrow
              pay_what_you_can_spare:
                label: Send {money(spare_cash)}, and keep Cr1,500 to live on
                if: spare_cash > next_payment and credits < debt
                set: {payment: spare_cash}
                steps:
                  - credits: -payment
                  - call: pay_carrow
              pay_most_of_it:
                label: Send all that you have, which is more than half (a fine of Cr500, and no black mark)
                if: credits < next_payment and credits * 2 > next_payment
                set: {payment: credits}
                add: {debt: 500}
                steps:
                  - credits: -payment
                  - call: pay_carrow
              miss_it:
                label: Say that you cannot pay (a fine of Cr1,500, and a black mark)
                if: next_payment > 0
                text: "{pargeter_taken: He says that he has made a note.|\"Oh, my dears,\" she says. You hear her take down a different book.}"
                add: {missed: 1, debt: 1500}
                note: "You missed the {terms_left == 2: first|second} instalment."
      - text:
          - {if: debt > 0, text: "The interest comes to {money(interest)}."}
        add: {debt: interest, terms_left: -1}
        set: {instalment: "min(instalment, 0) + full_instalment", favour_asked: false}
        reset: [load_at_tollgate, load_at_lantern, load_at_hush, load_at_candlemas, load_at_noon, load_at_armistice, load_at_offcut]
      - call: term_supper
      - xp: jobs_done - jobs_counted
      - set: {jobs_counted: jobs_done}
        advance: true
      - text: A term is about an evening's play, and this is a good place to stop.
      - branch:
          - {if: missed == 2, goto: bailiffs}
    goto: quay
