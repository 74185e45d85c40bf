# For characters that players make: Rusk's offer, a call to a contact, and an epilogue each.

vars:
  took_the_offer: false
  smugglers_route: false

routines:
  name_the_price:
    text:
      - if: actor.goal.wealth
        cycle:
          - '"{actor}. You''ve been poor, and you mean never to be again. I can sign you a hundredth share in that hull. You would not have to work another day."'
          - '"{actor} wants money too. There''s a second share."'
      - if: actor.goal.home
        cycle:
          - '"{actor}. Fourteen addresses in five years. The company owns a valley on a warm world, with a house in it and a door that locks. I have the deed here."'
          - '"{actor} needs somewhere to stop, too. There''s a second house."'
      - if: actor.goal.redemption
        cycle:
          - '"{actor}. I know what you did, and who paid for it. That person is in one of our yards with ten years to go. I can have them out tonight."'
          - '"{actor} has someone on {actor.their} conscience too. I can find them, and see them right."'
      - if: actor.goal.answers
        cycle:
          - '"{actor}. You''ve asked the same question in every port. We salvaged the recorder. I''ve listened to it, and you can have it."'
          - '"{actor} has a question too. We have a great many recorders."'
      - if: actor.goal.renown
        cycle:
          - '"{actor}. Nobody has heard of you, and it eats you. The *Marguerite* is the find of the century. The finder''s name is still blank."'
          - '"{actor} would like to be known, too. There''s room for two names."'
      - if: not (actor.goal.wealth or actor.goal.home or actor.goal.redemption or actor.goal.answers or actor.goal.renown)
        cycle:
          - '"{actor}. Your file is thin, and what''s in it would get you arrested in three ports. I can close it."'
          - '"I can close {actor}''s as well."'

  reach_the_contact:
    branch:
      - if: actor.contact.broker
        text: |
          {actor.contact} knows the salvage market, and talks fast. "Rusk's lost two wrecks running. One more and
          she's stock herself. And she filed on yours a month before she surveyed it. Use that in court."
        set: {knows_deadline: true, brief: dates}
      - if: actor.contact.doctor
        text: |
          {actor.contact} has treated Sleepers, and people out of the yards. In two minutes you learn how to prove
          the age of a cot burn and how to restart a chilled heart. A file of case notes comes through behind the
          voice.
        set: {knows_cold: true}
        give: [case_notes]
      - if: actor.contact.officer
        text: |
          "I can't get a cutter to you," says {actor.contact}. "I can get word to the wardens at Outfall. They'll
          hold the court door for you, and they'll tell the Receiver that I vouch for you."
        set: {wardens_warned: true}
      - text: |
          {actor.contact} has run that gorge with no lights. "Stay off anything grey. And if they've put cutting
          drones in there, break left. They've a heavy saw on that side and they can't follow you round."
        set: {smugglers_route: true, knows_thaw: true}

  what_became_of_them:
    text:
      - if: actor.goal.wealth and took_the_offer
        text: GANYMEDE pays {actor} what Rusk promised, on the first of every month. {actor.They} {actor.is} rich. The payments say what they are for.
      - if: actor.goal.wealth and not took_the_offer
        text: "{actor} stakes a claim on the shore, where the meltwater is washing something bright out of the gravel. It yields a spoonful a week. It is a start."
      - if: actor.goal.home and took_the_offer
        text: The deed comes for {actor}. The valley is as warm as Rusk said, and the door locks. GANYMEDE has the other key.
      - if: actor.goal.home and not took_the_offer
        text: Sister gives {actor} a peg in the porch at Wellhead, with a name over it. Wherever {actor.they} go{actor.s} now, there is a coat hanging there.
      - if: actor.goal.redemption and took_the_offer
        text: Rusk keeps her word. The one {actor} wronged is found and set right, and writes to ask what it cost. {actor} has not answered.
      - if: actor.goal.redemption and not took_the_offer
        text: "{actor} got one person down that gorge alive. It does not undo the other thing. That night {actor.they} write{actor.s} the letter {actor.they} {actor.has} been putting off for years, and send{actor.s} it."
      - if: actor.goal.answers and took_the_offer
        text: The recorder comes in a plain crate. {actor} plays it through alone, and at last {actor.they} know{actor.s}. It is eight minutes long.
      - if: actor.goal.answers and not took_the_offer
        text: The Receiver's clerk lets {actor} into the register of wrecks. On the third day {actor.they} find{actor.s} a name, a date and a port. It is the first new fact in years.
      - if: actor.goal.renown and took_the_offer
        text: The news goes round the Shore that {actor.full_name} found the *Marguerite*. Strangers buy the drinks. At Wellhead they know who found her.
      - if: actor.goal.renown and not took_the_offer
        text: The carters on the gorge road have a name for the worst bend, and it is {actor}'s. It will be on the first map.
      - if: not (actor.goal.wealth or actor.goal.home or actor.goal.redemption or actor.goal.answers or actor.goal.renown)
        text: "{actor} has two fingers that will always go white in the cold. {actor.They} look{actor.s} at them on frosty mornings, and remember{actor.s} the sound of the lake."

  newcomers_epilogues:
    steps:
      - branch: [{if: newcomer.here, steps: [{pick: newcomer}, {call: what_became_of_them}]}]
      - branch: [{if: newcomer_2.here, steps: [{pick: newcomer_2}, {call: what_became_of_them}]}]
      - branch: [{if: newcomer_3.here, steps: [{pick: newcomer_3}, {call: what_became_of_them}]}]
      - branch: [{if: newcomer_4.here, steps: [{pick: newcomer_4}, {call: what_became_of_them}]}]

scenes:
  first_evening:
    branch:
      - {if: newcomer.here, goto: the_file}
      - {goto: the_house}

  the_file:
    title: The File
    text: |
      At dusk the loudspeaker calls {newcomer} by name. A field telephone has been left on the step, with a wire
      running off into the fog. The gun follows the handset up to your ear.

      "I read everyone's file," Rusk says. "It saves shooting."
    steps:
      - branch: [{if: newcomer.here, steps: [{pick: newcomer}, {call: name_the_price}]}]
      - branch: [{if: newcomer_2.here, steps: [{pick: newcomer_2}, {call: name_the_price}]}]
      - branch: [{if: newcomer_3.here, steps: [{pick: newcomer_3}, {call: name_the_price}]}]
      - branch: [{if: newcomer_4.here, steps: [{pick: newcomer_4}, {call: name_the_price}]}]
      - branch: [{if: newcomer.here, pick: newcomer}]
      - text: |
          "That's win or lose, and two thousand now. There's a beacon taped under this telephone. Keep it in your
          boot. That's all."
        choices:
          take_the_beacon:
            label: Take her offer (you get Cr2,000, and whatever waits in the gorge will shoot first)
            text: It is the size of a coin, and warm. {actor} can feel it at every step.
            set: {took_the_offer: true}
            credits: 2000
            note: "{actor} took Rusk's offer, and her beacon."
          refuse_rusk:
            label: Refuse, loudly enough for Berit to hear (it will give her nerve)
            text: |
              {actor} says no, and wants it so badly that the word has to be said twice. The line clicks. A bolt
              goes through the telephone and a metre into the step. When {actor} gets indoors, Berit is standing
              in the passage. "You could have had that," she says. "I won't forget."
            add: {nerve: 2}
            note: "{actor} refused Rusk's offer."
          call_the_contact:
            label: Ask for time to think, and use her line to reach {actor.contact}
            if: actor.contact.broker or actor.contact.doctor or actor.contact.officer or actor.contact.smuggler
            text: Her line is the only one that is not jammed. {actor} waits until she has rung off, shorts the cradle, and dials.
            note: "{actor} reached {actor.contact} on Rusk's own line."
            call: reach_the_contact
    goto: the_house
