# The Lantern: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_lantern:
    title: The Lantern
    text: You come in to The Lantern.
    draw: quays
    goto: port

  lantern:
    title: The Quay at The Lantern
    draw: {deck: business_lantern, hand: all, offer: [work_at_lantern, load_at_lantern, buy_bean_rack, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_lantern:
    label: Look for work
    if: can_draw.work_lantern
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_lantern, hand: 2, offer: [no_work]}

decks:
  work_lantern:
    cards:
      first_lantern: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_lantern: true}}

routines:
  settle_at_lantern: {text: You settle at The Lantern.}
  remember_lantern: {text: The Lantern goes on.}
