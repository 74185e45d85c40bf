# Hush: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_hush:
    title: Hush
    text: You come in to Hush.
    draw: quays
    goto: port

  hush:
    title: The Quay at Hush
    draw: {deck: business_hush, hand: all, offer: [work_at_hush, load_at_hush, visit_the_tuners, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_hush:
    label: Look for work
    if: can_draw.work_hush
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_hush, hand: 2, offer: [no_work]}

decks:
  work_hush:
    cards:
      first_hush: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_hush: true}}

routines:
  settle_at_hush: {text: You settle at Hush.}
  remember_hush: {text: Hush goes on.}
