# Offcut: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_offcut:
    title: Offcut
    text: You come in to Offcut.
    draw: quays
    goto: port

  offcut:
    title: The Quay at Offcut
    draw: {deck: business_offcut, hand: all, offer: [work_at_offcut, load_at_offcut, visit_the_yard, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_offcut:
    label: Look for work
    if: can_draw.work_offcut
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_offcut, hand: 2, offer: [no_work]}

decks:
  work_offcut:
    cards:
      first_offcut: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_offcut: true}}

routines:
  settle_at_offcut: {text: You settle at Offcut.}
  remember_offcut: {text: Offcut goes on.}
