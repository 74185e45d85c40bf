# Echo and the Ninth Gallery pumps: Moose at the Lantern, then Kiln and the hearing at Hush.

vars:
  ninth: {start: open, options: [open, shard, known, cleared, shared, ruined, kept]}
  # What can be laid before the hearing besides the shard.
  ninth_chart: false
  ninth_dial: false

decks:
  business_lantern:
    cards:
      ninth_moose: {label: "Echo: see Moose, her old foreman", if: crew.echo and ninth == 'open', goto: ninth_foreman}
  business_hush:
    cards:
      ninth_home: {label: "Echo: take the shard home to Tends-the-Kiln", if: crew.echo and ninth == 'shard', cost: {days: 1}, goto: ninth_kitchen}
      ninth_call: {label: "Echo: the hearing on the Ninth Gallery", if: crew.echo and ninth == 'known' and not tale_early, cost: {days: 1}, goto: ninth_door}

scenes:
  ninth_foreman:
    title: Moose
    text:
      - |
        Moose Trueyoke-Ember has a gang {lantern_dead: stripping|lagging} pipe on the engineering deck. He knows Echo
        by her step, sends everyone to lunch, and lowers himself on to a crate, chewing.

        "Five drowned," he says, "and you stood up and said you'd overtightened a seal. I taught you to tighten. So I
        went in after, and had a feel round the sump."

        He unwraps a curved piece of pottery and flicks it. A pump seal should ring. This says *tock*. On the back is
        the thumbprint that Tends-the-Kiln puts on everything.

        "Underfired. You never tested them, did you? Because of who made them."

        "Kiln doesn't know," says Echo. "Kiln is never going to."

        "Hush will hear a thing again, up to seven years after. That runs out this season. I'm only saying."
    set: {ninth: shard}
    steps:
      - choices:
          ninth_ask_why:
            label: Ask him how the best potter in Hush came to underfire a batch
            text: '"Same clay, same hours, same hands," says Moose. "So I ask myself what a kiln in Hush runs on, and who has the other end of the pipe."'
          ninth_be_angry:
            label: Ask him what business he had keeping it
            text: |
              "I've written you nineteen references," says Moose, "and had to put in every one that you're careful
              *now*. It sticks in my throat." He chews. "And that kiln never turned out a bad pot before or since."
      - text: |
          Umbral charts the heat of every tap it owns, hour by hour, and the old charts for this end of the Shallows
          are in a store on this deck. Moose knows a storeman. He also knows that the store has a duct.
        choices:
          ninth_buy_chart:
            label: Pay the storeman for the chart, to show at a hearing
            cost: 700
            set: {ninth_chart: true}
          ninth_steal_chart:
            label: Let Echo go in by the duct
            if: not echo.maimed
            test:
              skill: [sneaking, electronics]
              who: echo
              situation: [tunnels, dark]
              success: {set: {ninth_chart: true}}
              failure:
                label: She is caught, and comes away without it
                text: The storeman puts on the light and reads her name off her toolkit. "Oh," he says, "*that* one," and telephones head office.
                add: {with_umbral: -1}
          ninth_no_chart:
            label: Leave it. She knows whose fault it was
            text: Moose shrugs, and the crate creaks.
      - text:
          - if: ninth_chart
            text: The pen has scored the paper, and Echo reads it with her nail. On the night of the firing, Umbral turned Hush down by a third for five hours, to see whether anyone would complain.
          - She puts the shard inside her vest. She means to drop it down a shaft at Hush, she says, and she may as well call in at home.
    goto: port

  ninth_kitchen:
    title: The Kiln House
    text:
      - |
        Hush has one punishment, which is to be a stranger. Echo goes down to the Fifth with a bell on her ankle, and
        people she was at school with ask if she needs directions.

        "Come in, whoever you are," says Tends-the-Kiln, for the neighbours, and shuts the door, and then neither of
        them says anything. Kiln smells of wet clay. {ruling == 'claimed': The house on Candlemas was given a fair
        trial, but the children could not sleep for the dawn.}

        The children are Drums-on-Things, who is seven, and Asks-Again, who is thirteen. Their parents were two of
        the five. Kiln took them in the same week.

        At supper Echo leans for the salt, and the shard knocks against the table. *Tock.* Kiln's spoon stops.
        "Bed," says Kiln.
    choices:
      ninth_lie:
        label: Let Echo say that it is a piece of a mug
        text: '"I can hear a cracked pipe down a telephone," Kiln says. "Did you really think I couldn''t hear that?"'
      ninth_show:
        label: Let her put it on the table
        text: Kiln does not pick it up. "Number four of twelve. I wondered where that had got to."
    goto: ninth_confession

  ninth_confession:
    text:
      - |
        "I heard it when I drew them. Only just flat. I thought, Echo will ring them, and if they're bad she'll say,
        and it won't have to be me that holds up the job. And then you said it was your spanner. I was going to
        stand up. I had the baby on my knee, and I thought, when she's asleep."

        "Seven years," says Echo. "I stayed away so you wouldn't hear it in my voice."

        "I know. I let you."

        A stranger cannot bring up children. If Kiln is named, they go to a cousin in the Second, and must ask Kiln's
        name when they meet on the stairs.

        Echo gets up. The pumps are still down there, under the water, and so is her spanner, whose dial locks at
        the last pull. It would show that her own work was sound. {umbral == 6: The kiln's old flue goes round Umbral's door.}
      - if: tale_early
        text: "The warren hears nothing until the mushrooms are in, which will be another {tale_wait} {tale_wait: day|days}."
      - if: crew.bram
        text: '"You covered for one of your own," Bram says. "I''d call that a clean name." "You don''t have to wear it," says Echo.'
    set: {ninth: known}
    choices:
      ninth_dive:
        label: Let her go down into the Ninth for the spanner, to show at the hearing
        if: not echo.maimed
        test:
          skill: [survival, athletics, mechanical]
          who: echo
          situation: [dark, cold]
          success:
            text: She swims along her old street, a yard under the ceiling, counting doors. Something soft turns over against her leg, and it is a mattress. The spanner is where she left it, locked at exactly the right figure.
            set: {ninth_dial: true}
          failure:
            label: The cold gets her before she finds it
            text: She miscounts the doors, and comes up in somebody's bedroom, in a hand's depth of air. It is Kiln, beating on the pipe, who gives her a direction to swim in.
            hazard: {damage: 3D, who: echo, max: 1}
      ninth_stay:
        label: Let her sit down again
        text: They wash up. Kiln washes and Echo dries, and everything is still kept in the same place. Some time in the night she says, "I could kill you," and Kiln says, "Yes," and moves over.
        rest: true
    goto: port

  ninth_door:
    title: The Round Room
    text:
      - |
        Anyone may strike the bar outside the round room, and the warren must come and listen. Echo stands with the
        hammer in one hand and the shard in the other.
      - if: ninth_chart or ninth_dial
        text: "{ninth_chart: Umbral's chart is rolled under her arm, with the five cold hours scored in it.} {ninth_dial: The spanner is in her belt, still locked at the right figure.} Hush believes what it can pass from hand to hand."
      - if: not (ninth_chart or ninth_dial)
        text: She has nothing else to pass round, and it will be the word of a stranger.
      - if: echo.bane.tarnished_reputation
        text: A finding would go out on the next relay. There would be no more clerks who stop writing when she gives her name.
      - if: not echo.bane.tarnished_reputation
        text: The rest of the Shore has let it go; she has worked hard enough for that. But her mother lives in the Third, and has called her *madam* for seven years.
      - |
        Kiln has come in good clothes. "I'll say it, if you want. I've packed their things. Or there's Cr2,000 I've put
        by, for your ship, and we go on as we are. I can't be the one to choose. You've seen what I do."
      - if: crew.ace
        text: '"I''ve a kid that isn''t mine," says Ace. "I''d let them call me anything."'
      - if: crew.edda
        text: '"That girl will work it out," Edda says. "She can hear it now, or at thirty."'
    steps:
      - choices:
          ninth_let_kiln:
            label: Strike the bar, and let Kiln say it all (Echo is cleared, and Kiln loses the children)
            text: |
              It does not take long. Kiln leaves out the heat, and the baby, and anything else that might sound like a
              reason.

              Somebody kneels and unties Echo's bell, and you hear it carried across the room and tied on again. Then
              they all say her name, three hundred of them, as she walks by. Her mother is the last.

              On the stairs the little one runs to Kiln as usual, and is caught, and has it explained to her.
            set: {ninth: cleared, welcome_hush: true}
            lose_bane: {who: echo, bane: tarnished_reputation}
            note: Echo's name was cleared, and Tends-the-Kiln was made a stranger.
          ninth_plead:
            label: "Strike the bar, and let Echo argue{ninth_chart and ninth_dial: , from the chart and the spanner,|{ninth_chart: , from Umbral's chart,|{ninth_dial: , from the spanner,}}} that the blame is too wide for one bell"
            test:
              skill: [engineering, command]
              characteristic: social_standing
              who: echo
              situation: [reputation]
              free_edge: ninth_chart or ninth_dial
              free_edge_label: the evidence that she fetched
              success:
                text:
                  - |
                    She gives it in order, with the pressures. Kiln heard a flat note and hoped. She herself signed for
                    twelve seals that she had not rung, and then lied to them all. {ninth_dial: The spanner goes round, and three hundred thumbs read the dial.}
                    {ninth_chart: She sends round Umbral's chart, and a growl goes with it.} And who here, she asks, had not been
                    at her that month to hurry up?
                  - |
                    The silence lasts until Asks-Again stands, who has the right. "I want to stay with Kiln," she says.
                    "I'm not going to talk to Kiln. But I want to stay there while I don't."

                    They hum on it. The bell is untied, and nobody is told to pick it up.
                set: {ninth: shared, welcome_hush: true}
                lose_bane: {who: echo, bane: tarnished_reputation}
                note: Hush heard the whole truth of the Ninth Gallery, and took off Echo's bell.
                branch:
                  - {if: ninth_chart, add: {with_umbral: -1}, tick: {slate: 1}}
              failure:
                label: "{ninth_chart and ninth_dial: Echo is cleared, but Kiln loses the children|Both are made strangers, and the children go}"
                branch:
                  - if: ninth_chart and ninth_dial
                    text: |
                      Her voice goes, halfway through, and the things have to speak for her. The spanner goes round, and nobody can quarrel with the dial. The chart goes round, and they growl at Umbral. But Umbral has no ankle.

                      "Who drew the pots?" says somebody, and Kiln stands up. Echo's bell is carried across the room. She is still arguing when the cousin comes for the children.
                    set: {ninth: cleared, welcome_hush: true}
                    lose_bane: {who: echo, bane: tarnished_reputation}
                    note: Echo's name was cleared, and Tends-the-Kiln was made a stranger.
                  - text: |
                      {ninth_chart: The chart goes round, and comes back. It shows that the kiln was cold; it does not show who rang the seals.}{ninth_dial: The spanner goes round, and comes back. It shows that she can tighten, and that she told them otherwise.}
                      "So you lied to us then," says a voice, "or you are lying now," and after
                      that the feet begin, a slow scuffing all round the room, until she cannot hear herself.

                      They send up to the dock for a second bell. The cousin comes for the children before supper. Echo and
                      Kiln walk home together, jingling, and it is the first time they have been allowed to.
                    set: {ninth: ruined}
                    note: Echo and Tends-the-Kiln were both made strangers.
          ninth_keep:
            label: Hang up the hammer (Echo keeps the blame, Kiln keeps the children, and you get Cr2,000)
            text: |
              She puts the shard on the floor and grinds it under her heel until it stops making a noise.

              "That was mine," she says. "Last time I did it because I thought you couldn't bear it. This time you know,
              and you'll write every week, and you'll tell them yourself when the little one's grown."

              Going up to the dock, she hears someone on the flight below, keeping step. It is Asks-Again, who does not
              always go to bed when she is told. Very lightly, on the rail, the girl taps out Echo's name.
            credits: 2000
            set: {ninth: kept}
            note: Echo kept the blame for the Ninth Gallery.
      - xp: {amount: 3, who: echo}
    goto: port

routines:
  remember_echo:
    text:
      - if: echo.lost
        text: "When the news of Echo reaches Hush, Tends-the-Kiln puts on her old boots and walks down all the stairs there are, with her step, so that it is heard once more. {ninth == 'cleared' or ninth == 'shared': The whole warren comes out to hear it.|It is not allowed, for a stranger. Doors open all the way.}"
      - if: crew.echo and far_away
        text: "{fate == 'grace': Echo is the only one on Grace who never needs a lamp. It is the world that her people sing about, and she cannot tell Kiln.|Echo calls Hush every night, until the delay is longer than the call.} At home, Tends-the-Kiln keeps her boots by the door."
      - if: crew.echo and not far_away and (ninth == 'open' or ninth == 'shard')
        text: The seven years run out, and the Ninth Gallery is Echo's for good. She calls home when there is money for it, and she and Kiln talk about the pipes.
      - if: crew.echo and not far_away and ninth == 'known'
        text: Echo never strikes the bar, and never says that she won't. Kiln keeps two small bags packed, and changes the clothes in them as the children grow.
      - if: crew.echo and not far_away and ninth == 'cleared'
        text: Echo's signature is good anywhere on the Shore. Kiln makes pots for people who ask politely who made them, and stands in the Second Gallery when school comes out.
      - if: crew.echo and not far_away and ninth == 'shared'
        text: Echo goes about Hush without a bell, and keeps stopping to listen for it. Asks-Again keeps her silence for a year and two months, and breaks it to complain about her sister.
      - if: crew.echo and not far_away and ninth == 'ruined'
        text: Echo and Kiln have nobody now but each other, and some days that is a comfort. A parcel goes to the Second Gallery every birthday, from a well-wisher.
      - if: crew.echo and not far_away and ninth == 'kept'
        text: Echo is still the Ninth Gallery person, and says so before the clerk can. Two letters come from Hush each week. The second is pricked out in a schoolgirl's hand, and is all questions.

journal:
  ninth_promise:
    kind: promise
    if: crew.echo
    text:
      - {if: ninth == 'open', text: "Echo signed off the pumps that failed at Hush. Her old foreman, Moose, has asked her to look him up at the Lantern."}
      - {if: ninth == 'shard', text: Echo has a piece of the seal that failed. Take it to Tends-the-Kiln at Hush.}
      - {if: ninth == 'known', text: "Kiln has always known. Echo can have the Ninth Gallery heard again at Hush{tale_early: , in {tale_wait} {tale_wait: day|days} or later}."}
      - {if: visited.ninth_door, text: Echo has made her choice about the pumps.}
    kept: visited.ninth_door
