# Candlemas: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_candlemas:
    title: Candlemas
    text: You come in to Candlemas.
    draw: quays
    goto: port

  candlemas:
    title: The Quay at Candlemas
    draw: {deck: business_candlemas, hand: all, offer: [work_at_candlemas, load_at_candlemas, take_the_tanks, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_candlemas:
    label: Look for work
    if: can_draw.work_candlemas
    needs: not looked
    why: There will be nothing new until tomorrow.
    set: {looked: true}
    draw: {deck: work_candlemas, hand: 2, offer: [no_work]}

decks:
  work_candlemas:
    cards:
      first_candlemas: {label: Carry a parcel, once: true, credits: 2500, add: {days: -2, jobs_done: 1, leads: 1}, set: {welcome_candlemas: true}}

routines:
  settle_at_candlemas: {text: You settle at Candlemas.}
  remember_candlemas: {text: Candlemas goes on.}
