# The crew: who is cross with you, the gear that can be used only once, and the characters that players make.
# Someone who is cross still does the job, but withholds the thing that only they can do. A crew of one has no quarrels.

vars:
  edda_sore: false
  echo_sore: false
  bram_sore: false
  ace_sore: false
  promised_ace: false

  cell_spent: false
  ampoule_spent: false

  # The made character for whom the lift stopped, and whether it came to anything.
  seeker: {type: character}
  goal_met: false
  # Whose epilogue is being told.
  subject: {type: character}

conditions:
  with_edda: crew.edda and crew.size > 1
  with_echo: crew.echo and crew.size > 1
  with_bram: crew.bram and crew.size > 1
  with_ace: crew.ace and crew.size > 1
  edda_cross: with_edda and edda_sore
  echo_cross: with_echo and echo_sore
  bram_cross: with_bram and bram_sore
  ace_cross: with_ace and ace_sore
  anyone_cross: edda_cross or echo_cross or bram_cross or ace_cross

  cell_charged: edda.gear.power_cell and not cell_spent
  ampoule_left: edda.gear.field_stims and not ampoule_spent

  subject_content: goal_met and subject == seeker
  ring_lives: lantern_fate == 'saved'

routines:
  goal_reached:
    set: {goal_met: true, doubting: false}
    branch:
      - if: seeker.goal.wealth
        text: |
          The safe holds the stakes of a sweep on the date of the evacuation, run by a manager who left on the
          first boat. Nobody is ever going to ask for it. {seeker} counts it in the lift, and then again.
        credits: 1500
        note: You emptied a bank manager's sweepstake on Deck Seven.
      - if: seeker.goal.redemption
        text: |
          She is called Mrs Tolley, and she did not answer the stewards because she had not done her hair.
          {seeker} carries her to the lift. She weighs about as much as the other one did, the one that
          {seeker} did not go back for. A steward comes down the stairs to take her.
        add: {favours: 2}
        note: You brought a forgotten woman off Deck Seven.
      - if: seeker.goal.answers
        text: |
          The name is there, nine years ago, in transit, with a forwarding address. {seeker} tears out the
          page. The last page in the book is worth having too: S. Vantongue, two nights, account to GANYMEDE
          Salvage, and rooms for a Mrs Korr and nephew, *to be called at half past three on alternate nights*.
        set: {knows_pattern: true, knows_ganymede: true, knows_contractors: true}
        note: The old hotel register gave you an address, and the saboteurs' timetable.
      - if: seeker.goal.renown
        text: |
          {seeker} gets the transmitter lit, gives {seeker.their} name, and tells the ring and anyone else
          within a light hour who is going down to fetch the core. It is a good speech. When the lift moves
          again you can hear it being repeated, up the shaft, with improvements.
        set: {queue_trusts: true}
        add: {favours: 2}
        note: You spoke to the whole ring from the studio on Deck Seven.
      - text: |
          {seeker} drains the pipes so that they won't burst, carries the geraniums to the lift, and signs the
          card. The key goes on a string round {seeker.their} neck. Word goes up the shaft with the geraniums
          that one of the ship people has taken a flat.
        set: {queue_trusts: true}
        add: {favours: 2}
        note: You took a flat on Deck Seven, in case there should go on being a Deck Seven.

  one_epilogue:
    text:
      - if: subject.goal.wealth and subject_content
        text: "{subject} keeps one note from the safe on Deck Seven, as the start of the fortune. {ring_lives: It brings luck, or at any rate interest.|It never gets any warmer.}"
      - if: subject.goal.wealth and not subject_content
        text: "{subject} came out here to get rich, and works out what the Lantern paid by the hour. {ring_lives: It is the worst rate yet, and the only job that comes up in conversation.|The sum keeps coming out in people.}"
      - if: subject.goal.home and subject_content
        text: "{subject} still wears the key to a flat on Deck Seven. {ring_lives: The neighbours air it on Fridays, and write to say how the geraniums are.|The door that it fits has been sold by weight.}"
      - if: subject.goal.home and not subject_content
        text: "{subject} is still looking for somewhere to stop. {ring_lives: Holt has mentioned, twice, that there are flats.|It had been beginning to look like the Lantern.}"
      - if: subject.goal.redemption and subject_content
        text: "Mrs Tolley sends {subject} a photograph, with her hair done{ring_lives: , outside her own front door|, from the camp}. It does not cancel the other one. {subject} keeps them in the same pocket."
      - if: subject.goal.redemption and not subject_content
        text: "{subject} came with something to make up for. {ring_lives: A ring full of people is a good deal to set against it, and on most nights it is enough.|Now there are two things.}"
      - if: subject.goal.answers and subject_content
        text: "{subject} has a page from a hotel register, and an address nine years old. {ring_lives: Holt has written ahead, on official paper, to say that questions are to be answered.|It is the only page of the Lantern's records that still exists.}"
      - if: subject.goal.answers and not subject_content
        text: "{subject} leaves with the same question as before. {ring_lives: The hotel's registers have thawed into porridge, but the porter thinks that he remembers a face.|Anyone here who might have answered it has been scattered over six camps.}"
      - if: subject.goal.renown and subject_content
        text: "The broadcast from Deck Seven is still travelling outward, with {subject}'s name on the front. {ring_lives: Three babies have been given it, one of them a goat.|People do know it now. They ask whether it is the same one who said that help was coming.}"
      - if: subject.goal.renown and not subject_content
        text: "{subject} wanted a name that people know. {ring_lives: It is on a brass plate by the lift, with one letter wrong.|It is in Holt's report, correctly spelled.}"
      - if: subject.here and not (subject.goal.wealth or subject.goal.home or subject.goal.redemption or subject.goal.answers or subject.goal.renown)
        text: "{subject} writes to {subject.contact} about the Lantern. {ring_lives: It runs to nine pages.|It takes several tries, and in the end is about the weather.}"

  newcomers_epilogues:
    steps:
      - {set: {subject: newcomer}, call: one_epilogue}
      - {set: {subject: newcomer_2}, call: one_epilogue}
      - {set: {subject: newcomer_3}, call: one_epilogue}
      - {set: {subject: newcomer_4}, call: one_epilogue}

scenes:
  deck_seven:
    title: Deck Seven
    text: |
      The lift sticks at Deck Seven, which was closed a week ago, and the gate rattles open on a street with
      the stars showing through its frost. The cold comes in like water. There will be time for one errand at
      most, before the motor frees itself.
    steps:
      - pick: {label: "Who has seen something that they want?", who: [newcomer, newcomer_2, newcomer_3, newcomer_4]}
      - set: {seeker: actor}
      - text:
          - "{seeker} wants {seeker.goal}, and has not said so lately."
          - if: seeker.goal.wealth
            text: Across the street is the Lantern Provident Bank. The frost has split its night safe down one side, and there is the corner of a bundle showing.
          - if: seeker.goal.redemption
            text: The stewards have chalked EMPTY on every door. At an upstairs window, far down the street, a curtain has just been let fall. {seeker} has walked away from a window like that before.
          - if: seeker.goal.answers
            text: On the corner is the Transit Hotel, where everyone who ever crossed this end of the Shore has had to sign the book. There is a name that {seeker} has looked for in a good many such books.
          - if: seeker.goal.renown
            text: On the corner is the studio of Radio Lantern, with its red bulb still glowing on the battery. Anything said in there would be heard in every port for a long way.
          - if: not (seeker.goal.wealth or seeker.goal.redemption or seeker.goal.answers or seeker.goal.renown)
            text: There is a blue door opposite, with the key in it and geraniums in the window. A card reads FREE TO ANYONE WHO WILL STAY. It is very like a door that {seeker} used to draw.
        choices:
          take_your_time:
            label: Wedge the gate, wrap up, and let {seeker} do it properly (an hour)
            steps:
              - call: goal_reached
              - call: an_hour_passes
          make_a_dash:
            label: Let {seeker} run for it, before the lift moves
            test:
              skill: [athletics, survival]
              who: seeker
              situation: [cold]
              success:
                call: goal_reached
              failure:
                label: The chance is gone
                text: "{seeker} gets two thirds of the way, and finds that {seeker.their} legs have stopped taking messages. It is a long crawl back."
                hazard: {damage: 3D, max: 1}
          shut_the_gate:
            label: Shut the gate, and keep to the job ({seeker} will lose heart)
            text: "{seeker} shuts it, and watches the street rise out of sight. Sool did say that places end."
            set: {doubting: true}
    goto: checkpoint
