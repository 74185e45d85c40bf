# The lost ships: what can be found out, and what comes of knowing it.

vars:
  leads: {max: 12, name: Leads, show: sheet, better: higher, description: "Things found out about the lost ships. Four put the place on your chart, and with eight nobody can follow you there."}
  lead_tollgate: false
  lead_lantern: false
  lead_hush: false
  lead_candlemas: false
  lead_noon: false
  lead_armistice: false
  lead_offcut: false
  heard_the_beacon: false
  met_the_runner: false
  runner_sold: false
  lemuel_owes: false
  plotted: false
  knows_pargeter: false
  pargeter_taken: false
  blackmailed: false
  abney: {start: unmet, options: [unmet, stopped, gone]}

conditions:
  has_the_position: leads >= 4

items:
  jumper: {name: A grey jumper, description: Miss Pargeter knitted it for her son. One sleeve is much longer than the other.}
  books: {name: The true books, description: They show that the best loans Carrow has are paid out of the wrecks of its worst.}

journal:
  pargeter:
    kind: person
    name: Miss Pargeter
    text: "Keeps the Arrears window at Carrow Mutual, in Tollgate. {knows_pargeter: She chooses the ships.} {pargeter_taken: She is in the cells under the bank.}"
  the_debt:
    kind: promise
    text: "{debt > 0: Pay Carrow {money(next_payment)} in {days_to_term} {days_to_term: day|days}. You owe {money(debt)} in all, and after each term you are charged {interest_rate} per cent on what is left.|Pay for the ship.}"
    kept: paid_off
  nessa:
    kind: promise
    text: "Find out for Nessa Tarn who pays for the lost ships. The wives have Cr6,000 for the answer. {has_the_position: You know where the ships went, and can get there in the last eight days of the season.|You have {leads} of the four leads that would put the place on your chart.}"
    if: promised_nessa
    kept: told_the_wives
    broken: visited.the_last_window and not told_the_wives
  the_beacon: {kind: evidence, name: The beacon, if: heard_the_beacon, text: "Something in the lanes calls to ships that are behind with their payments, by name."}
  the_runner: {kind: evidence, name: The man with the shoes, if: met_the_runner, text: "The lost crews are alive. They have children, they live by selling what new ships bring, and nobody may leave."}

routines:
  the_lines_cross:
    text:
      - |
        You have the chart out for something else when you see it. You fetch what you know about the lost ships, and
        a ruler. The lines cross in a part of the paper that the printer has used for his name and address.
      - if: crew.echo
        text: '"No star," says Echo. She has put her finger on the place, and keeps it there. "You don''t need a star. We never had one."'
      - if: crew.tull
        text: Tull goes over it with dividers. He is almost certain, he says, and it is the first time that you have heard him leave off the figure.
      - >-
        Whatever is there is moving, and only its own people can follow it all the year. It will be within reach of your
        tanks in the last eight days of the season, and on Settling Day itself. {leads < 8: With what you know, you will have to
        cast about for it, and anyone could follow you. Eight leads would take you straight there.}
      - if: not knows_pargeter
        text: Somebody has been choosing these ships. You might ask about that at Tollgate.
    set: {plotted: true}
    note: You worked out where the lost ships go.

decks:
  lanes:
    cards:
      a_voice_in_the_lane:
        if: leads >= 1
        once: true
        weight: 8
        text: |
          In the middle of the jump, where there is nothing to hear, the comm lights. It is a harbour beacon, quite an
          ordinary one, with a woman's voice on it.

          "*Bright Prospect*, *Bright Prospect*, you are cleared to land. There's no charge. Come left a little, Mr
          Abney. You've done all you could."

          You saw the *Bright Prospect* at the last port, with a bailiff's sticker on her lock. She is just ahead of you.
          On the scope, slowly, she begins to come left.
        set: {heard_the_beacon: true}
        choices:
          beacon_shout:
            label: Shout the beacon down
            test:
              skill: [communications, electronics, command]
              situation: [power, rally]
              success:
                text: |
                  {actor} turns everything up and bawls the man's name. The *Bright Prospect* wavers, and comes back into
                  the lane. "I know," says Mr Abney, after a while. "I know it wasn't real. You might have let me."
                add: {with_slate: 1}
                set: {abney: stopped}
              failure: {label: She goes, text: He turns his comm off. She goes out of the side of the lane like a coin down a grating., set: {abney: gone}}
          beacon_follow:
            label: Let her go, and follow just far enough to take a bearing (it may harm the ship)
            set: {abney: gone}
            test:
              skill: [piloting, physics]
              situation: [hazardous_route]
              success:
                text: The edge of the lane drags at the hull like gravel. {actor} holds her there for a count of twenty, until the *Bright Prospect* has gone and the needle has stopped on a number.
                add: {leads: 1}
                note: You took a bearing on the beacon, and let the Bright Prospect go to it.
              failure:
                text: It has you too, for a moment, and it is the kindest pull that you have ever felt. Getting out of it bends something.
                hazard: {damage: 9D, vehicle: good_intent}
          beacon_switch_off: {label: Switch it off before it says your name, text: When you look again there is one ship in the lane., set: {abney: gone}}

  quays:
    cards:
      the_man_with_the_shoes:
        if: leads >= 2
        once: true
        priority: 1
        text: |
          A very pale man is selling a crate of valves off a barrow, too cheaply, with his hat pulled down. The crate
          has been sanded, but in this light you can read *Little Wonder*, which has been lost for a year. Under the barrow he
          has twelve pairs of children's shoes, tied together by the laces.

          He sees you read it, and runs, and then comes back for the shoes. That is how you catch him.

          "Please," he says. "Everyone's all right. Nearly everyone. We have to sell what the new ones bring, to keep up
          the payments, or they'd come looking. They only let me out because I've a wife there."
        set: {met_the_runner: true}
        choices:
          runner_press:
            label: Hold on to the shoes until he tells you where
            test:
              skill: [psychology, command, deceive]
              situation: [leverage, read_people]
              success:
                text: He gives you one figure of the three, and is sick in the gutter. "You'll want to stay," he says. "That's the awful thing. It's just as well."
                add: {leads: 1}
              failure: {label: He tells you nothing, text: '"They can go barefoot," he says. "It''s warm." He walks off, and leaves you holding them.'}
          runner_release:
            label: Give him the shoes, and let him go
            text: '"I''ll tell the Purser," he says. "*Good Intent*. If you ever come, say that Lemuel sent you, and they mightn''t shoot."'
            set: {lemuel_owes: true}
          runner_sell:
            label: Hand him to GANYMEDE's agent (you get Cr1,500)
            text: They keep him for a fortnight, and he tells them nothing but sizes. The agent gives you the shoes, as he has no form for them.
            credits: 1500
            set: {runner_sold: true}
            add: {with_ganymede: 1}
            note: You sold the lost ships' runner to GANYMEDE.

  business_tollgate:
    cards:
      ask_miss_pargeter: {label: Ask Miss Pargeter who sees the arrears before anyone else, if: has_the_position, once: true, goto: after_hours}
      tell_nessa:
        label: Nessa Tarn is asking whether you have found anything
        if: knows_pargeter and not told_the_wives
        once: true
        text: She has brought the cash box, in case. Across the square, the blind of Window Nine has just gone up for the afternoon.
        choices:
          name_miss_pargeter:
            label: Tell her who chooses the ships (you get Cr6,000, and GANYMEDE will know that you know)
            text: |
              Twenty women cross the square. They do not touch her. They stand at the window, and each says the name of a
              ship, and Miss Pargeter gives the balance. When the Inspectors come she has put her things in a bag.
            credits: 6000
            set: {told_the_wives: true, pargeter_taken: true}
            note: You gave Miss Pargeter to the wives.
          put_nessa_off: {label: Say that you will know more by Settling Day, text: '"So will I," says Nessa. "I''ll be three months gone."'}

scenes:
  after_hours:
    title: After Hours
    text: |
      She pulls down the blind of Window Nine and lets you in at the side.

      "Davit had the *Second Wind*. My son. He was two instalments behind when he went missing, and if a ship's
      posted lost, they close the file. So I paid it, out of my wages. I only wanted to go on writing his name.
      And then one month it had been paid already."

      She has picked up the knitting, and is doing nothing with it.

      "He'd found somewhere. He needed another ship, to keep up the payments, and he asked if I knew of anyone who'd be
      better off. I see them every day, you know. I've sent twenty-two, and I have never picked one that had
      anything left to lose. I used to be sure of that."
    set: {knows_pargeter: true}
    note: Miss Pargeter chooses the ships, for her son.
    choices:
      pargeter_errand:
        label: Offer to take him a message (it will get you past their gun)
        text: She casts off the long sleeve at last, and bites the wool. "I kept going because I'd have had to send it," she says. "Tell him it's time to stop. He won't hear it from me."
        give: [jumper]
      pargeter_books:
        label: Demand the true books (the Slate could bring down the bank with them)
        text: They are in the knitting bag. Twenty-three loans that never miss are the best that Carrow has, and it has borrowed against them nine times over. "It will be the small savers who feel it," she says. "It always is."
        give: [books]
      pargeter_blackmail:
        label: Name a price for your silence (Cr4,000 off the debt)
        if: debt > 4000
        text: She alters the page without a word, in the same beautiful figures. It comes out of her pension. She still asks, as you go, whether you have eaten.
        add: {debt: -4000}
        set: {blackmailed: true}
        note: You blackmailed Miss Pargeter.
    goto: port

  point_of_no_return:
    title: Off the Chart
    text: |
      It is four days out, with no lane, and so heavy that you need hardly do more than fall. Carrow keeps its books open
      for a week after Settling Day, for ships in passage, but whatever you have left undone in the ports will stay undone.
      {debt > 0: They will want {money(debt)}.}

      {carries_the_box or pargeter_taken: GANYMEDE will know where you have gone.|{leads < 8: With {leads} leads you will have to cast
      about for it, and may be followed. It would take eight to go straight there.|You can go straight there, and nobody will
      be able to follow.}}
    choices:
      not_yet: {label: Not yet, goto: chart}
      go_now: {label: "Go, and end the season", set: {last_act: true, days: 0}, call: pay_your_way, goto: the_picket}
