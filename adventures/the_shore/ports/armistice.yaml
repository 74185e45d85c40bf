# Armistice: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_armistice:
    title: Armistice
    text: You come in to Armistice.
    draw: quays
    goto: port

  armistice:
    title: The Quay at Armistice
    draw: {deck: business_armistice, hand: all, offer: [work_at_armistice, load_at_armistice, visit_the_armoury, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_armistice:
    label: Look for work
    if: can_draw.work_armistice
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_armistice, hand: 2, offer: [no_work]}

decks:
  work_armistice:
    cards:
      first_armistice: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_armistice: true}}

routines:
  settle_at_armistice: {text: You settle at Armistice.}
  remember_armistice: {text: Armistice goes on.}
