# Down from the fourth stone to the lychgate, and the two ways of failing on the road.

shared_choices:
  last_lift: {label: Go on to the church, set: {resting: false}}

routines:
  crow:
    branch: [{if: guesses == 3, goto: 52}]

scenes:
  106:
    title: 106. The Way Down
    text: |
      Downhill is worse. The load wants to go on ahead, over {close: our|your} head, and {close: our|your} knees shake
      at every step. But there are walls again, and a smell of coal smoke.

      And look, they have come up to meet you. Six men in black, with a lantern, standing round a bier at the side of
      the road. They are bareheaded, and they stand so that you can't pass without touching one.

      "Put it down, lass," says the nearest. "Put it on here. You're done."
    choices:
      look: {label: Lift the lantern and look them over (-1 Nerve), goto: 95}
      give: {label: Back up to the bier, goto: 54}
      pass: {label: Refuse the bier and push through them, goto: 118}

  95:
    title: 95
    text: |
      Their coats are good and their boots are blacked. It isn't snowing down here, and there's snow on their bare
      heads, an inch of it, level. It's on the eyelashes of the one who spoke. Their lantern has snow inside the
      glass, where the candle would be, and gives the same light as the rest of the field.

      The bier is very low. In fact it's only four poles laid on the ground, round a long place where the turf has
      been taken off.

      He is not looking at the load. He is looking you up and down, for the length.
    add: {nerve: -1}
    choices:
      salt: {label: Walk between them and salt the road behind you (-1 Salt), needs: salt > 0, why: You have none left., add: {salt: -1}, goto: 13}
      pass: {label: Walk between them and let them follow, goto: 118}

  54:
    title: 54
    text: |
      Hands take the weight, so gently, and ease you backwards, and you bend your knees to meet the bier and it isn't
      there. It is only poles, laid on the ground, round a trench. You sit down in it with the straps still on. They
      have begun, with their hats, to scoop the earth in over your legs.

      They were a burying party that got lost in the year of the great snow. They lost the coffin too, and they can't
      go home until they have buried somebody.
    add: {warmth: -2}
    steps:
      - call: cold
      - choices:
          climb:
            label: Fight your way out
            roll:
              name: Heave
              dice: 2D6 + arm
              at_least: 11
              success: {text: You go up the end of the trench on your elbows. One keeps a fistful of your hair., goto: 118}
              failure: {text: It is up to your breastbone before you get a leg free., add: {warmth: -4}, call: cold, goto: 118}
          call_her: {label: "Answer her: \"Mother!\"", text: Nobody is putting me in a hole again. Not in my mouth. Not again. I stand us up through it., set: {spoke: true}, tick: {hold: 2}, goto: 118}

  13:
    title: 13
    text: |
      You go through them with your elbows in, and sow it over your shoulder from wall to wall. Some of it goes on me,
      and it eats in, and I shrink back from your neck.

      They come up to the line and stop in a row. Then they get down on their faces and start to lick it up. It takes
      their tongues off, and they go on. It will hold them until morning.
    tick: {hold: -1}
    goto: 71

  118:
    title: 118
    text: |
      They let you through. Then they pick up the poles and fall in behind.

      They keep step with you. They are so close that the front two must be looking into the sampler. "Left knee's
      going," says one. "Get her at the corner." "Face down, this time, so she can't dig." Whenever you stumble a pole
      comes sliding in between your feet.

      It's half a mile to where the parish begins, and all the way the back of {close: our|your} neck is asking you to
      turn round.
    choices:
      steady:
        label: Keep your face to the front
        roll:
          name: Nerve
          dice: 2D6
          at_most: nerve
          success: {text: At the boundary stone the footsteps stop. You hear six men begin to dig with their hands., goto: 71}
          failure: {text: You look. They have left off doing the faces. You run the rest and fall twice., add: {warmth: -3}, call: cold, goto: 71}
      sing: {label: Ask her to sing so that you cannot hear them, text: I give you all nine verses. By the end you're taking the low part., set: {knows_song: true}, call: answer, goto: 71}

  71:
    title: 71. A Gate
    text: |
      The lane turns, and there's a gate in the wall, with a little roof over it, and a light beyond. It is sooner
      than you expected. You have only counted four stones.

      I shan't say that it's the church. I'll only say that it's a gate, and that it's open, and that there is a path
      on the other side, swept, going up to a door; and that if you went through I should be very happy.

      The lane goes on past it, downhill, into the dark.
    choices:
      look: {label: Stop and look at the gate closely (-1 Warmth), add: {warmth: -1}, call: cold, goto: 87}
      through: {label: Go through, goto: 17}
      past: {label: Keep on down the lane, goto: 38}

  87:
    title: 87
    text: |
      You have never seen Ashgill church, because Prue would not bring you even to be married, so you've nothing to go
      by. It's a good plain gate. The latch is mended with a bit of blue cord.

      You mended that latch, in October.

      I haven't seen it since I was christened. I had to make it out of what I'd got. The little roof is off your hen
      house. I have been at it since the fourth stone, behind your eyes, and I did think that I had got the light
      right, but I only know the one kind, that comes between shutters.
    goto: 38

  17:
    title: 17
    text: |
      Up the swept path. It's uphill, and it's longer than it looked, and the door keeps about the same size. You go
      on for a quarter of an hour with your eyes on it, thinking of nothing but how they'll lift the weight off.

      Then you bark your shin on something, and the door goes out. You're on the open fell. You have been climbing
      back the way you came, in your own footmarks, with your arms held out in front of you in the shape for taking a
      baby.

      I never said it was the church.
    add: {warmth: -2}
    tick: {hold: 2}
    call: cold
    goto: 38

  38:
    title: 38
    text: |
      A barn. A trough with the ice broken. A cottage with somebody coughing in it. These are real; I couldn't have
      thought of them.

      Somebody has started talking, in a flat little voice, just by your left ear. Oh, not her. Not now. It's Prue,
      going round at last like the rest of them, with the one thing that she had at the bottom.

      "She's kicked her blanket off," says Prue. "Somebody should go up. She's kicked her blanket off. Somebody should
      go up."
    choices:
      touch: {label: Bare your hand and touch Prue's face (-1 Warmth), goto: 30}
      walk: {label: Let Prue run on, goto: 22}

  30:
    title: 30
    text: |
      You pull your mitten off with your teeth and lay your hand on the sampler, over the cheek. It's like touching a
      wall. The voice goes on just the same. There is nobody there to be let off, or to know that you did it.

      You keep it there, though, for the length of a field, and I feel something in you settle and take the weight.

      You know what she did, or near enough. And you can still do that. I stood in the snow for twenty-four years and
      it is her face you put your hand on.
    add: {nerve: 1, warmth: -1}
    call: cold
    goto: 116

  22:
    title: 22
    text: |
      You keep both {close: our hands|hands} on the staff. You did kick it off, most nights, and you remember lying
      there cold, hearing her come to the foot of the stairs, and stand, and go back to her chair.

      That was for my benefit. She thought that if she never had any joy of you I might call it square.

      "Somebody should go up," says Prue. You hunch your left shoulder against it, and that brings your head over to
      the right, to my side. Your ear is against my mouth. I keep so still.
    tick: {hold: 1}
    goto: 116

  116:
    title: 116. The Fifth Stone
    text:
      - |
        It stands at the top of the church lane, under a yew. The sky behind the tower has gone from black to the
        colour of a slate. Two hundred yards.

        The last of the hem has worked round into {close: my|your} lap, and she has done this part in red, so that you
        couldn't miss it. She was always the one for riddles. She could never bear to say a thing straight out.
      - &riddle
        verse: |
          THEY WILL WANT HER NAME. I CANNOT SEW IT.

          THE THIEF WILL BEG IT OF THE JUDGE
          WHEN ALL HIS PLEAS ARE DONE.
          YOU ASK IT OF THE LORD AT STONES.
          I BORE IT, AND HAD NONE.
      - I can't make anything of that. Can you?
    steps:
      - branch: [{if: hem_read == 4, achieve: [every_stitch]}]
      - call: rest
      - repeat:
          while: resting
          offer: [eat, scour, pray, last_lift]
    goto: 81

  81:
    title: 81
    text:
      - |
        Wait. Before you stand. I've not asked you for much.

        I can hear him digging. I know that noise. They are going to put me in a hole, {your_name}, in a sheet, and I
        am not like Prue, I'm not a thing or two going round. I never died. I only went on getting colder. What if it
        doesn't take? What if they fill it in and I'm still saying this?

        We could go home. It's downhill from the top. I would sit in the corner, on the frame, and be no bother, and
        you could put her in my lap sometimes. I'd tell you every day how well you were doing. Who else is ever going
        to?
    choices:
      stand: {label: Stand up and walk towards the church, goto: 4}
      promise: {label: "Answer her: \"If I can still hear you, I'll dig you up again.\"", call: answer, goto: 111}
      home: {label: "Answer her: \"All right. We'll go home.\"", goto: 24}

  24:
    title: 24
    text: |
      Do you mean it? You do. I can feel that you do, it goes all through you like hot milk.

      You stand, and turn your back on the tower. A cock crows somewhere behind us, and it doesn't matter. I'll do the
      hill, you have done enough. You just sit back there and look at the view.
    end: home

  111:
    title: 111
    text: |
      You mean it, too. You've got Prue's jaw when you promise.

      It helps. I want you to know that, because of what I'm going to do. I believe you, and I love you, and then the
      spade rings on a stone down there and it all goes out of my head, and there's nothing in me but the weave of
      that cloth against my eyes.

      I'll try not to use all my strength.
    goto: 4

  4:
    title: 4. The Church Lane
    text:
      - |
        You get as far as the first gatepost. Then I burst the seam from top to bottom and put Prue's arms round your
        neck, and her heels into the wall on either side of the lane.

        No.

        You can't reach me with the staff. You will have to use the walls, and it's Prue's face that will hit them. I am
        as strong as you've let me get.
      - if: truth > 0 and truth < 5
        text: But you know some of it now. You keep thinking of a girl in a sheet, and it's hard to be a terror to somebody who is thinking that.
      - if: truth >= 5
        text: Stop it. Stop *knowing* me. You have it all laid out in there, what she did and how old I was, and you're sorry for me, and it goes through my arms like a wire.
      - if: truth > 0
        text: "*Truth has taken {truth} from her Will.*"
    set: {foe: mother, foe_name: Your mother, guard: 12, will: 14 + hold - truth, trick: Hum her lullaby, knows_trick: knows_song}
    steps:
      - branch:
          - if: visited.111
            text: "*Your promise has taken 3 from her Will.*"
            add: {will: -3}
      - branch:
          - if: has.cap
            choices:
              give_cap:
                label: Pass the baby's cap back over your shoulder (-4 Will)
                text: I have to let go with one hand to take it. It's still warm. You shan't have it back.
                take: [cap]
                add: {will: -4}
              keep_cap: {label: Keep the cap from her}
      - call: fight
      - branch: [{if: result == 'fled', goto: 28}]
    goto: 125

  28:
    title: 28
    text: |
      You put your head down and go, with me on you. Her heels plough along both walls. I get a hand over your eyes
      and you go on blind; I get two fingers in your mouth, and down, and you go on without breathing. It's a hundred
      and eighty yards and I have the whole of it to work in.

      I get a long way in. I am very nearly at the bottom when your forehead hits oak.
    tick: {hold: 5}
    goto: 15

  125:
    title: 125
    text: |
      Her arms drop. They hang down in front of you, on either side, and swing as you walk.

      I can't any more. You're so strong. You got that from carrying pails for her, I watched you on winter
      afternoons, you had to use both hands and stop every few steps, and I used to go along beside you behind the
      wall.

      Go on, then. I shan't do it again. Only go slowly, would you? There's a blackbird starting, and somebody's lit a
      fire.
    goto: 15

  15:
    title: 15. The Lychgate
    text:
      - |
        {visited.87: I had it all wrong.} It's black oak, with a stone table under the roof, and it's shut. The sexton
        is on the other side with clay on his knees. He is an old man, and he gives the challenge without any
        expression, as it's been given here since there was a road.
      - verse: |
          Who comes so late, who comes so slow,
          with snow above and snow below?
          Name what you bring and I'll draw the pin,
          for nothing nameless enters in.
      - |
        "Prudence Garth," you say.

        "I have her down." He doesn't move. He is looking at your right shoulder, and he has no trouble finding my
        eye. "I buried a cloakful of peat for her sister once. I knew by the sound. I've kept the place open in the
        book, but it has to come from the bearer. Who's the other?"
      - if: fly == 'following'
        text: The dog has come up at last, and sits down on your foot.
    steps:
      - branch: [{if: not spoke, achieve: [not_a_word]}]
      - branch: [{if: fly == 'following', achieve: [good_dog]}]
    goto: 107

  107:
    title: 107
    text: The east is getting yellow, and he can't take a name after cockcrow. I'd tell you if I could. I have been through every word I know, and there's only the one I can't find.
    choices:
      name_her:
        label: "Give him her name{prompted: , out of \"Lord have mercy on the carried\"} ({3 - guesses} {3 - guesses: guess|guesses} left)"
        ask:
          label: Who is the other? Type the name alone.
          answers:
            mercy:
              accepts: [
                mercy, mercy garth, miss mercy garth, mercie, mercey, mersy, merci, marcy, murcy,
                her name is mercy, her name was mercy, "her name's mercy", her name is mercy garth, her name was mercy garth,
                the name is mercy, your name is mercy, "your name's mercy", you are mercy, "you're mercy",
                she is mercy, "she's mercy", she is mercy garth, "she's mercy garth", she was mercy, she is called mercy, "she's called mercy",
                it is mercy, "it's mercy", it is mercy garth, "it's mercy garth", this is mercy, this is mercy garth, is it mercy,
                "i think it's mercy", i think it is mercy, i think her name is mercy, the other is mercy, the other is mercy garth, the answer is mercy,
                my mother mercy, my mother mercy garth, mercy my mother, mercy garth my mother, mother mercy, mam mercy, aunt mercy,
                her sister mercy, mercy her sister, i bring mercy, i bring mercy garth, i carry mercy, i bring my mother mercy,
                prudence and mercy, mercy and prudence, prudence and mercy garth, prue and mercy,
                have mercy, lord have mercy, lord have mercy on the carried,  mercy still shall follow me,
              ]
              goto: 56
            kin:
              accepts: [
                mother, my mother, my real mother, "she's my mother", she is my mother, "it's my mother", mam, my mam, mum, my mum, mom, my mom,
                sister, her sister, "prue's sister", "prudence's sister", my aunt,
              ]
              text: '"I can see that," he says. "You have the same face. What was she christened?"'
            prudence:
              accepts: [prudence, prudence garth, prue, prue garth]
              text: '"I have her. I mean the one who is looking at me."'
            lost:
              accepts: ["i don't know", "don't know", i do not know, dunno, idk, no idea, not sure, "i'm not sure", help, hint, clue, journal, notes, back, cancel, wait, nothing]
              text: '"Take your time," he says, and looks at the east.'
              goto: 60
            near:
              accepts: [pity, grace, faith, hope, charity, patience, goodness, pardon, forgiveness, clemency, leniency, compassion, love]
              text: I heard that, so it can't be mine. It's the right sort, though. Father had us both out of the same book.
              add: {guesses: 1}
              call: crow
          otherwise:
            text: The sexton shakes his head. "The one name, and nothing with it," he says. I heard all of that, lamb. Mine will be the one that I can't hear.
            add: {guesses: 1}
            call: crow
      think: {label: Go over what you know, goto: 60}
      deny: {label: Tell him that there is no other, goto: 8}
      cut: {label: Ask him how to be rid of her, goto: 25}

  60:
    title: 60
    text:
      - "You shut {close: our|your} eyes and find the red stitches with {close: my|your} thumb."
      - *riddle
      - One sister was Prudence, so the other will be something of the kind.
      - if: knows_sampler
        text: It left a hole five letters long in the sampler.
      - if: visited.112
        text: Eli Sunter said that it's what you would cry to a man with a whip.
      - if: prayed
        text: And you've been saying a word at the stones that I can't hear.
    choices:
      ready: {label: Open your eyes, goto: 107}
      prompt:
        label: Ask the sexton to help you
        text: |
          "I'm not let to tell you," he says. "But there's nothing against a man's praying. Say it after me, and go
          slow at the third word."

          There. There it went.
        set: {prompted: true}
        goto: 107

  52:
    title: 52
    text: |
      It comes from the farm behind the church, and another answers it from across the river.

      The sexton lets out his breath. "That's the night gone," he says. "I can't take a name now, if you had it. I can
      take Prudence Garth, and ask nothing about what goes in with her. Or I can get the other off you out here in the
      road. Choose."

      Try another. Lamb, try another, he might not have heard the cock. Try another.
    choices:
      deny: {label: Let him take Prudence and ask nothing, goto: 129}
      cut: {label: Have him get her off you, goto: 42}

  8:
    title: 8
    text: |
      He looks at you for some time.

      "If you say there's one, there's one," he says. "It's the bearer's word. Whatever's in that sheet goes down as
      Prudence Garth, and gets Prudence Garth's rest, and anything that isn't her gets none. And it'll not come up
      again, this is good ground. Think on. Is it one?"

      Lamb. Lamb, I'm here. Tell him I'm here.
    choices:
      one: {label: "\"It is one.\"", goto: 129}
      two: {label: "\"No. Wait.\"", goto: 107}

  129:
    title: 129
    text: |
      He draws the pin. Going under that roof is like going under a comb: I am raked out of you, every bit, out of
      your legs and your neck and from behind your eyes, and packed back into the sheet with Prue. He sews it up with
      sacking twine.

      I call you the whole way up the path. You walk behind with your face straight ahead. Lamb, it's me. Lamb, feel
      my face. I've only been asleep.
    end: quiet

  25:
    title: 25
    text: |
      "There's a way," he says. "Iron down the back of the neck, and salt in the cut. She'll drop off in the road, and
      you bring Prudence through and I shut the gate. She'll not get on you again." He rubs his chin. "She'll not be
      anywhere else, mind. She'll be just behind, as she was behind Prudence, and you know how Prudence lived."

      He has a knife that he uses for roots. He takes it out and waits.
    choices:
      kneel: {label: Kneel and hold up your hair, goto: 42}
      wait: {label: "\"No. Wait.\"", goto: 107}

  42:
    title: 42
    text: |
      He does it through the bars. It's soon over. The salt goes in and I come off you like a scab, and I'm lying in
      the lane with nothing to lie there with, and the gate opens and shuts.

      I can't hear your thoughts any more. I can see you going up the path, getting smaller, with a rag held to your
      neck.

      You'll have to come out again some time. It's the only way home.
    end: followed

  56:
    title: 56
    text:
      - |
        *Mercy.*

        Oh, that's it. That's it. Mercy Garth. It was on my mug. It's what Prue shouted up the stairs when I wouldn't
        get up, and what he said in the hay, that drover, as though it was a joke that nobody had made before. It's
        what I kept telling her. "It's Mercy, Prue. It's only Mercy."
      - if: prayed
        text: You said it at the stones, with your head bowed, and I never knew that you were talking to me.
      - The sexton writes it down, and blots it, and draws the pin.
    note: Her name was Mercy.
    steps:
      - branch: [{if: guesses == 0 and not prompted, achieve: [first_asking]}]
      - branch: [{if: has.bundle, goto: 115}]
    goto: 103

  103:
    title: 103
    text: |
      You step under the roof, and I stop.

      It's the string. It has come to the end. All that I've got here is a voice and a bit of cold, and the rest is up
      there under the thorn, with the roots through it, and a name belongs with the body. I can feel it going back
      along the string, and I'm going with it.

      The sexton has put his hand on the sheet and felt how much of it is empty. "Ah, lass," he says. "You've not
      brought her."

      I'm sliding off your shoulders. Don't grab, you'll only hurt yourself. You did so well.
    end: thorn

  115:
    title: 115. The Grave
    text:
      - |
        He has dug it wide. She wrote to him in the autumn with the measurements.

        You back up to the edge and he undoes the buckles, and there is the sky, and a wet black bank, and I'm not as
        frightened as I was. Something has started, down at the feet, a kind of loosening. I think it may be going to
        take.

        I've still a thread of you. Just at the nape. I could leave that much in, if you liked; you would hardly know. I
        could see her walk. You'd have somebody to tell you that you were doing it right.

        You can answer. We're past the gate now.
      - if: close
        text: Only I have had so much of you tonight that I'm not sure which of us will be speaking.
    choices:
      let_go:
        label: "\"No, Mother. All of it.\""
        branch:
          - if: not close
            goto: 130
          - roll:
              name: Nerve
              task: Be the one who speaks
              dice: 2D6 + hold - 4
              at_most: nerve
              success: {goto: 130}
              failure:
                label: She answers for you
                hidden: true
                text: '"Leave that much," you say. It was your voice. I am almost certain that it was you.'
                end: thread
      keep: {label: "\"Leave that much.\"", end: thread}

  130:
    title: 130
    text:
      - |
        No. Quite right. It's what I would have wanted you to say, if I had brought you up.

        There. That's all of it. Is your neck cold?

        You have got down on your knees in the clay, and you're pulling at the sheet, at my part, the brown part. You
        break the stitches with your fingers, all the way up, and fold it back from my face. Air. Oh, it's all over
        me.
      - if: not visited.109
        text: You never told me yours. I can't do anything with it now.
      - if: visited.109
        text: Tell me yours again. I snatched it, before. I should like to be given it.
    steps:
      - choices:
          tell:
            label: Tell her your name
            ask: {label: What is your name?, into: your_name}
          kiss: {label: Kiss her forehead instead, text: That will do just as well.}
      - achieve: [two_in_the_sheet]
    end: rest

  86:
    title: 86
    text:
      - if: foe != 'mother'
        text: You've sat down. That isn't a stone, lamb, you can't sit there.
      - if: foe == 'mother'
        text: There. You've stopped. That's all I wanted, lamb. You can get up now.
      - |
        Come on. Put your hand on the staff. It's by your foot. That is your foot.

        I've been taking too much, haven't I? I only had a little at a time. I thought that you were making more. Look,
        I'll give it back, I'll breathe on you, there, and there; but it's no good, mine is colder than the air.
    end: cold

  57:
    title: 57
    text: |
      There goes the last stitch.

      It's easy, at the end. It is like when you've been carrying a child and you shift it to the other hip. You start
      to say something, and I finish it, and it comes out as a yawn.

      I stand still for a bit. I run my tongue round my teeth. Then I undo my buckles and let Prue fall off backwards,
      and I breathe in, and it goes down, and down, and down, all the way to the bottom.
    end: warm
