# Tollgate: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_tollgate:
    title: Tollgate
    text: You come in to Tollgate.
    draw: quays
    goto: port

  tollgate:
    title: The Quay at Tollgate
    draw: {deck: business_tollgate, hand: all, offer: [work_at_tollgate, load_at_tollgate, visit_the_bank, visit_the_chandler, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_tollgate:
    label: Look for work
    if: can_draw.work_tollgate
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_tollgate, hand: 2, offer: [no_work]}

decks:
  work_tollgate:
    cards:
      first_tollgate: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_tollgate: true}}

routines:
  settle_at_tollgate: {text: You settle at Tollgate.}
  remember_tollgate: {text: Tollgate goes on.}
