# Long Noon: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_noon:
    title: Long Noon
    text: You come in to Long Noon.
    draw: quays
    goto: port

  noon:
    title: The Quay at Long Noon
    draw: {deck: business_noon, hand: all, offer: [work_at_noon, load_at_noon, visit_the_arcade, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_noon:
    label: Look for work
    if: can_draw.work_noon
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_noon, hand: 2, offer: [no_work]}

decks:
  work_noon:
    cards:
      first_noon: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_noon: true}}

routines:
  settle_at_noon: {text: You settle at Long Noon.}
  remember_noon: {text: Long Noon goes on.}
