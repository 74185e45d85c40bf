# Six meetings that are open to any crew, whatever its past.

vars:
  chainman: {start: unmet, options: [unmet, towed, told]}

decks:
  lanes:
    cards:
      spare_suit:
        once: true
        text:
          - |
            The air plant has been making enough for one more than you have aboard. You put it down to the gauge, until you go by the lock at night and hear the spare suit let out its breath.

            It came with the ship. It has always hung flat. Now it has knees, and the visor is furred over on the inside with something white. Its hose has been plugged into the wall.

            "Oh, don't *touch* it," says the buoy tender, when you call her. "That's flock. It grows in the shape of whoever wore it last, and it gets their habits. Institute gives eight hundred for a whole one. Has it started walking about?"

            You tell her no. When you look round, it is at the galley door, waiting for you to get out of its chair.
          - {if: crew.echo, text: '"It''s been doing the rounds at night," Echo says. "I thought that it was one of you. I''ve been saying good night to it."'}
        choices:
          suit_keep:
            label: Let it have the chair, and bring it in alive (you get Cr800 if it stays in the suit)
            test:
              task: Sit up with it, and keep it from taking off its helmet
              skill: [biology, psychology, survival]
              situation: [patience]
              success: {text: "Whenever the gloves go up to the catches, {actor} puts a mug in them. It holds the mug until it is cold. At the port two men lead it away, and at the foot of the ramp it turns and checks your mooring.", credits: 800}
              failure:
                label: It opens the visor
                text: "{actor} nods off, and wakes with it bending over the bunk, drawing up the blanket. The visor is open. It has had a try at a face. You burn the suit and the bedding, and {actor} coughs white for days."
                hazard: {damage: 4D, max: 1}
          suit_lock:
            label: Ring the lock bell, and open the outer door when it goes to answer
            text: It goes at once, wiping its gloves on its front. It does not struggle. But it knows where the handholds are, and until the next buoy you can hear it going over the hull, trying each of the hatches in turn.

      own_voice:
        once: true
        text:
          - |
            The distress call is very clear. It gives the name of your ship, in your voice, and a time twenty minutes from now.

            "It's come through the galley," you are saying. "I can't find the rest of. Oh, no. Listen, we heard this too, and we thought that the safe thing was to." There is a long wet cough. Behind it you can hear the galley clock ticking, and a tap dripping, and something rolling to and fro.

            Lanes do throw echoes forward. The handbook says that they can be avoided, about half the time.

            You look at the galley clock. The second hand is going round, and over the noise of the drive you cannot hear it at all.
          - {if: crew.bram, text: Bram has played it twice. He is listening for anybody else.}
        choices:
          voice_stop:
            label: Shut down the drive, and let the twenty minutes go by
            hide_odds: true
            test:
              task: Get out of the galley
              skill: [recon, tactics, athletics]
              situation: [ambush]
              success:
                text: The ship falls quiet. The tap drips. Then {actor} hears the clock, and drags everything that will move into the passage. A stone the size of a loaf comes up the lane from astern, and goes through the galley at the height of a seated person.
                hazard: {damage: 5D, vehicle: good_intent}
              failure:
                text: The ship falls quiet. The tap drips, and the clock ticks, and you have time to think that you have heard that somewhere. The stone comes from astern. Afterwards {actor} crawls to the comm, and tries very hard to say something different.
                steps:
                  - hazard: {damage: 5D, vehicle: good_intent}
                  - hazard: {damage: 3D, max: 1}
          voice_on:
            label: Hold your course and speed
            text: You keep your hands under your legs. At the time stated something crosses the scope, a long way astern, just where you would have stopped. The call goes on repeating for an hour, fainter and fainter, and towards the end it is asking who is there.
          voice_leave:
            label: Leave the lane, and go round
            cost: {days: 1}
            text: Nothing happens to you. When you rejoin the lane there is a galley clock floating in it, the same make as yours, with the same chip out of the glass.

      chainman:
        once: true
        text: |
          A man in a patched suit is going along the buoy chain hand over hand. Behind him, at the same pace, comes a very small boat with a woman frying in it.

          Absalom Quill means to be the first to go from Tollgate to Hush by his arms. It has taken nine years. Mrs Quill calls you on the private channel.

          "He's not moved since spring," she says. "His shoulders have gone. He pulls, and he slips back, and he can't see the numbers now, so I read them out wrong. If you'd just take a turn on the chain while he's asleep, and draw it along a few hundred miles. I've Cr500. I want to go home."
        choices:
          chainman_tow:
            label: Tow him in his sleep (you get Cr500)
            text: In the morning she reads him a true number. "I *felt* I was going well," he says. He asks you to witness his log, since you are independent, and you do.
            credits: 500
            set: {chainman: towed}
          chainman_tell:
            label: Go out along the chain, and tell him
            text: '"I know," he says, still pulling. "It''s the same dent in every buoy. But she''s given nine years to it, and she reads them out so nicely. I hadn''t the heart." You switch them to the same channel, and go on.'
            set: {chainman: told}
          chainman_decline:
            label: Wish them both luck
            text: '"Four thousand and six, dear," you hear her say. "That''s two since breakfast."'

      fuel_snow:
        once: true
        text: |
          It is snowing in the lane. A tanker has split, and her load has frozen into flakes as big as plates. Her master, Mrs Obuya, is sitting on the wreck under an umbrella, waiting for the assessor.

          "Help yourselves," she says. "The more that's gone, the better it looks. It's thickest by the stern, where the pile's still warm. I should think it'll go up some time today. It ticks a bit first."
        choices:
          snow_edge:
            label: Open the scoop, and go along the edge (you get 1 fuel)
            text: It comes in with a noise like sweeping. From here you can see the drifts under her stern, blue and deep. Something is ticking, but it may be the scoop.
            add: {fuel: 1}
            choices:
              snow_enough: {label: That will do, text: '"Very sensible," says Mrs Obuya. She sounds let down. It has still not gone up when you lose sight of her.'}
              snow_deeper:
                label: Go in under the stern (you get up to 2 more fuel if you are quick)
                test:
                  skill: [piloting, physics, engineering]
                  situation: [hazardous_route]
                  success: {text: "{actor} comes out white from end to end, with the tanks groaning. A minute later the snow all lights at once. Mrs Obuya goes by in her lifeboat, holding up her thumb.", add: {fuel: 2}}
                  failure:
                    text: It was not the scoop. You come out a good deal faster than you went in, and Mrs Obuya calls from her lifeboat to ask if you would mind being in the photograph.
                    hazard: {damage: 8D, vehicle: good_intent}
          snow_decline:
            label: Put out the stove, and creep by
            text: One flake sticks to the port. It has six arms, and one of the tanker's teaspoons in the middle.

      namesake:
        once: true
        text:
          - |
            "*Good Intent*, this is *Good Intent*," says the comm. She is a manure barge, and her master, Mr Fairweather, has been looking for you ever since you came to the Shallows. He has had all your post.

            He has paid two of your fines, and been sent a very hurtful letter by somebody's aunt. A woman at Hush threw a boot at him. On the other hand he has had a hamper, and it has preyed on his mind.

            "One of us has got to be something else," he says. "It's only on the register; you can keep your paint. I'd give five hundred. Or I'll cut you for it, and the loser pays the clerk. I'd be sorry to lose it. It's the only thing my wife ever said I had."
          - {if: crew.ace, text: "Ace asks what was in the hamper, item by item."}
        choices:
          namesake_sell:
            label: Be the Good Intent II on paper (you get Cr500)
            text: He sends across the money, the aunt's letter and the empty hamper. It is a week before you stop hearing the *Two* whenever a harbour calls you.
            credits: 500
          namesake_cut:
            label: Cut the cards (you get Cr800 from him, or pay the clerk Cr400)
            roll:
              task: Cut higher than Mr Fairweather
              dice: 2D6
              at_least: 7
              success: {text: 'He turns up a three. He will be the *Best Endeavours*, he says, and pays you for the hamper as well. "She said that too."', credits: 800}
              failure: {text: "He turns up a king, and apologises. The clerk, when paid, enters the change against the wrong ship, so that everything is as it was.", credits: -400}
          namesake_keep:
            label: Keep your name, and go on sharing
            text: He sighs, and asks whether you are expecting to annoy anyone in the spring, so that he can keep away.

      barber:
        once: true
        text: |
          A striped pole comes alongside, with a boat attached. Madame Ixchel has cut every head in the Shallows, and never charges for it. She has you in the chair, with the towel tucked in, before she mentions what she likes instead.

          "Something about somebody. It goes round, and it gets to where it hurts, and I hardly ever say who told me. Chin up." The razor is very good. "I have the Commodore on Monday and Umbral's auditor on Tuesday, and Dilys Mabey of the Slate whenever she sits still. You've been about. What have you heard?"
        choices:
          barber_tugs:
            label: Tell her where GANYMEDE's tugs lie in wait (its clock goes back, and so does your standing)
            text: By the end of the week every bargee knows, and the tugs have the lay-bys to themselves. It does get out that it was you. She has to give the Commodore something.
            tick: {ganymede: -1}
            add: {with_ganymede: -1}
          barber_slate:
            label: Tell her which of the Slate have been paying on the quiet (you get Cr600, and the Slate's clock goes back)
            text: '"No! With all that chalk?" She knows a man who will pay for that, and goes halves. Two old friends stop speaking at the next meeting, and it is adjourned.'
            credits: 600
            tick: {slate: -1}
          barber_self:
            label: Tell her something about yourself (you will feel the better for it)
            text: You had not meant it to be that. She goes on snipping for some time after there is nothing left to cut. "I shan't be able to use it," she says, and gives you the hot towel, and you sleep in the chair until the next buoy.
            rest: true
