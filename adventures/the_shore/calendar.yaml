# Time and the debt. Whatever takes days ends with `goto: port`, which catches up with them.

vars:
  days:
    start: 72
    max: 72
    name: Days left
    unit: [day, days]
    show: bar
    description: Until Settling Day, when the whole debt is due. A term ends at 48 and at 24.
  debt: {max: 99999, name: Debt, unit: credits, show: bar, better: lower, description: What you owe Carrow Mutual on the ship.}
  instalment: {start: 7000, max: 14000}
  # `days` as it was when the books were last made up.
  reckoned: {start: 72, max: 72}
  terms_left: {start: 2, max: 2}
  # Tolls and upkeep that have yet to be taken from the purse.
  unpaid: {max: 20000}
  payment: {max: 99999}
  missed: {max: 2}
  jobs_counted: {max: 40}
  paid_off: false
  # The crew can no longer go back to the ports.
  last_act: false

conditions:
  days_to_term: max(days - terms_left * term, 0)
  next_payment: if(terms_left > 0, min(instalment, debt), debt)
  spare_cash: max(credits - 1500, 0)

achievements:
  paid_in_full: {name: Paid in Full, description: Pay off the Good Intent with money.}

routines:
  # Set `payment` first.
  pay_carrow:
    add: {debt: -payment, instalment: -payment}
    branch:
      - if: debt == 0
        text: |
          Miss Pargeter sends the deed by the next relay, and then the original by post. It has a red line ruled
          through Carrow's name. She has pinned a slip to it: *I see so few of these. I am so very glad it was you.*
        set: {paid_off: true, debt_cleared: true}
        achieve: [paid_in_full]
        note: You paid off the Good Intent.

  make_up_the_books:
    set: {unpaid: "unpaid + max(reckoned - days, 0) * upkeep", reckoned: days}
    branch:
      - if: unpaid > credits and not paid_off
        text:
          - sequence:
              - The purse will not cover the berth and the groceries. The port bills Carrow, and Carrow adds a quarter for its trouble.
              - The port bills Carrow for what you cannot pay.
        add: {debt: (unpaid - credits) * 5 / 4}

  pay_your_way:
    steps:
      - tick:
          ganymede: (season - days) / 10 - (season - reckoned) / 10
          umbral: (season - days + 4) / 11 - (season - reckoned + 4) / 11
          slate: (season - days + 7) / 15 - (season - reckoned + 7) / 15
      - call: make_up_the_books
      - credits: -unpaid
      - set: {unpaid: 0}

scenes:
  port:
    steps:
      - branch:
          - if: vehicle.good_intent.wrecked
            text: |
              The *Good Intent* will not hold air, let alone jump. The harbour's own gang takes her in hand without
              asking, since she is a danger to the berth, and sends the bill to your banker.
            repair: [good_intent]
            add: {days: -3, debt: "if(paid_off, 0, 3500)", unpaid: "if(paid_off, 3500, 0)"}
      - call: pay_your_way
      - branch:
          - {if: days == 0, goto: settling_day}
          - {if: terms_left > 0 and days <= terms_left * term, goto: term_day}
    goto: quay

  term_day:
    title: Term Day
    text:
      - if: terms_left == 2 and debt > 0
        text: |
          The call finds you in the galley. "It's only me," says Miss Pargeter, across several light years. You can
          hear her needles going. "First term. I always think it comes round quicker than the others. I have you down
          for {money(next_payment)}, and then it's {interest_rate} per cent on whatever is left, so do send more if
          you can spare it."
      - if: terms_left == 1 and debt > 0
        text: |
          "Second term," says Miss Pargeter. She sounds as if she has a cold, or has been up all night. "It's
          {money(next_payment)}, and {interest_rate} per cent on the rest. {missed > 0: I must tell you that if this one
          is missed as well, it goes out of my hands.|After this there is only Settling Day.}"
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
                label: "{next_payment > 0: Pay the instalment, and no more|You are paid up for this term. Keep your money}"
                if: next_payment < debt
                cost: next_payment
                set: {payment: next_payment}
                call: pay_carrow
              pay_what_you_can_spare:
                label: Keep Cr1,500 and send the rest ({money(spare_cash)})
                if: spare_cash > next_payment and credits < debt
                set: {payment: spare_cash}
                steps:
                  - credits: -payment
                  - call: pay_carrow
              miss_it:
                label: Tell her that you cannot pay (a fine of Cr1,500)
                if: next_payment > 0
                text: '"Oh, my dears," she says. The needles stop. You hear her take down a different book.'
                add: {missed: 1, debt: 1500}
                note: "You missed the {terms_left == 2: first|second} instalment."
      - add: {debt: interest, terms_left: -1}
        set: {instalment: full_instalment, favour_asked: false}
        reset: [load_at_tollgate, load_at_lantern, load_at_hush, load_at_candlemas, load_at_noon, load_at_armistice, load_at_offcut]
      - call: term_supper
      - xp: jobs_done - jobs_counted
      - set: {jobs_counted: jobs_done}
        advance: true
      - text: A term is about an evening's play, and this is a good place to stop.
      - branch:
          - {if: missed == 2, goto: bailiffs}
    goto: quay
