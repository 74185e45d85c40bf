# Three meetings, each followed by the card in which it comes back.

vars:
  sixty: {start: unmet, options: [unmet, named, wrong]}
  sixty_said: {type: text, start: nothing}
  sixty_end: {start: none, options: [none, moored, apart]}
  wishbone_run: false
  wishbone_end: {start: none, options: [none, cured, led, reported]}
  fever: {start: unmet, options: [unmet, left, caught, taken, owned, denied]}

decks:
  lanes:
    cards:
      sixty_one:
        once: true
        text:
          - |
            "Sixty-One here," says the keeper of Buoy Sixty-One. "Are you any good at poetry?"

            For twelve years he has been talking by lamp to the keeper of Sixty-Two, whom he has never seen. Last month he proposed, in proper form: *Sixty-One to Sixty-Two, request marriage, Sixty-One out.* She has replied that he must send her something first.
          - verse: |
              You had it before you could ask for it.
              It's lain twelve years on the shelf.
              I'd wear it out, if you gave it me,
              And you'd still have it yourself.
          - He has been through the stores twice. He has sent her a colander.
        choices:
          sixty_answer:
            label: Tell him what she wants
            ask:
              label: What should he send her?
              into: sixty_said
              answers:
                sixty_name:
                  accepts: [name, his name, your name, a name, my name, the name, first name, his first name, your first name, his real name, your real name, real name, his own name, your own name, christian name, his christian name, surname, his surname, your surname, send her your name, tell her your name, she wants your name, she wants his name]
                  text: There is a long hiss on the channel. "It's Eustace," he says. "I'd hoped it needn't come up." Astern of you the great lamp begins to blink, very slowly, seven letters. He has put a drum of fuel out on the hook for you.
                  set: {sixty: named}
                  add: {fuel: 1}
                sixty_heart:
                  accepts: [heart, his heart, your heart, a heart, love, his love, your love]
                  text: '"I sent that first," he says. "She said *Received, try again.* But I could put it more strongly." He goes off to warm up the lamp.'
                  set: {sixty: wrong}
              otherwise:
                text: '"*{sixty_said}*," he says, writing it down. "I should never have got that. I''ll send it tonight, and say it was you."'
                set: {sixty: wrong}
          sixty_decline:
            label: Tell him that you are no good at poetry
            text: '"No," he says. "Well. I''ve a second colander."'

      sixty_two:
        if: sixty != 'unmet'
        once: true
        weight: 4
        text:
          - A buoy hails you by name. The Lane Office has been shifting its lights about, and this is Sixty-Two.
          - if: sixty == 'named'
            text: '"You''re the ones who got it out of him. *Eustace.* I''ve been saying it to the kettle. I''m Philippa, and we were married on Tuesday, by lamp."'
          - if: sixty == 'wrong'
            text: '"You''re the ones who told him *{sixty_said}*. I wanted his name! Twelve years, and I don''t know what to call the man. I gave up and asked, and it''s Eustace, and I''ve said yes."'
          - |
            The Office does not allow two keepers to a buoy. It has no rule about two buoys to a mooring, because nobody has thought of it. She has her anchor up already and a line coiled on the step. It would leave a stretch of the lane unlit.
        choices:
          sixty_tow:
            label: Tow her to him
            cost: {days: 1}
            text: He is out on his gallery in a clean suit, holding the rail. They look at one another across ten feet of nothing. Then she picks up a pocket torch and blinks something, and he gets out his. The wedding presents are mostly fuel, and they give you one.
            add: {fuel: 1}
            set: {sixty_end: moored}
          sixty_sling:
            label: Swing her on the line, and let go at the right moment
            test:
              skill: [piloting, physics]
              situation: [hazardous_route]
              success: {text: "She goes away down the lane, revolving, with all her lamps lit. Some hours later there is a faint clang on the open channel, and a man's voice says, \"Philippa?\"", set: {sixty_end: moored}}
              failure:
                text: She comes round twice, and the second time you are in the way. You put her back on her mooring. She thinks that perhaps they will write.
                set: {sixty_end: apart}
                hazard: {damage: 5D, vehicle: good_intent}
          sixty_refuse:
            label: Tell her that ships need the light where it is
            text: '"Yes," she says. "That''s what he said. It''s why I like him." You hear the anchor go down.'
            set: {sixty_end: apart}

      wishbone:
        once: true
        text:
          - |
            The mail packet is idling at the mouth of the Wishbone, where the lane goes between five rocks. Her pilot,
            Mrs Adeyemi, has had the route since it was surveyed, and is sorry to see what is being allowed out these
            days.

            "Five hundred says you can't take that thing through with an egg on the dashboard. No cup, no putty. I'll sit on your tail and see fair play. Put all your stern lamps on, so I can watch you disgrace yourselves."

            The egg comes across on a line. It has a stamp on it.
          - if: crew.ace
            text: Ace has already moved the seat forward.
        choices:
          wishbone_fly:
            label: Take the bet (you get Cr500, or lose as much)
            needs: credits >= 500
            why: You have not got Cr500.
            set: {wishbone_run: true}
            test:
              skill: [piloting]
              situation: [hazardous_route, patience]
              success: {text: "It rolls to the edge at the third rock, thinks, and rolls back. The packet comes out so close behind that you can read her bags. \"Flukes,\" says Mrs Adeyemi, and pays.", credits: 500}
              failure: {text: "It goes at the fourth rock, into the heater. The packet has followed you through every lurch. \"Did it break?\" says Mrs Adeyemi, though you are holding it up to the port.", credits: -500}
          wishbone_cheat:
            label: Take the bet, and boil the egg and flatten one end (you get Cr500, or lose as much)
            needs: credits >= 500
            why: You have not got Cr500.
            set: {wishbone_run: true}
            test:
              skill: [deceive, sneaking, chemistry]
              situation: [improvised]
              success: {text: "It stands to attention, steaming, in full view of her. She does not appear to notice, and pays in coins, feeling the edge of each.", credits: 500}
              failure: {text: '"I can hear a saucepan," says Mrs Adeyemi. She has you lead her through anyway, as a lesson, and then collects.', credits: -500}
          wishbone_decline:
            label: Keep your money, and go round (it burns 1 fuel)
            text: She calls you something from before your time. When you look back she is still there, hailing the next ship.
            add: {fuel: -1}

      wishbone_again:
        if: wishbone_run
        once: true
        weight: 4
        text: |
          The mail packet is in a lay-by, cold, with four days' frost on her. "Five hundred says," Mrs Adeyemi begins, and you give your name, and she stops.

          "Nobody's been by," she says. "Nobody who'd bet."

          It is her eyes. It is like looking through a bath sponge. She can still make out a stern lamp, if it is close. She has been getting round the Shallows for two years behind other people's eggs, and it has taken all her savings. In five months she will have her pension. If the Post Office hears before then, she will have nothing.
        choices:
          wishbone_lead:
            label: Light your stern lamps, lead her in slowly, and say nothing
            cost: {days: 1}
            text: She criticises your steering the whole way. At the harbour bar she sheers off, by memory, and makes a perfect landing. She has sixty more to make.
            set: {wishbone_end: led}
          wishbone_cut:
            label: It is only cataract. Operate, on the galley table
            cost: 300
            test:
              skill: [biology]
              situation: [medicine]
              success: {text: "{actor} takes the bandage off next morning. Mrs Adeyemi looks all round the galley, and at each thing in it, with the tears running down. \"This is filthy,\" she says.", set: {wishbone_end: cured}}
              failure:
                label: She loses what sight she has, and her post
                text: Now she cannot see the lamp either. She tells you that it was a fair bet. You tow her in, and somebody has to be told.
                add: {days: -1}
                set: {wishbone_end: reported}
          wishbone_report:
            label: Call the Post Office before she kills someone (you get Cr400, and she loses her pension)
            text: She listens to you do it. Then she passes the mail across, sack by sack, telling you from the feel of the knot where each one goes.
            credits: 400
            set: {wishbone_end: reported}

      yellow_lamps:
        once: true
        text:
          - |
            The emigrant ship *Plain Dealing* is standing in a lay-by with yellow lamps lit. She has spotted fever aboard, and three ports have turned her away.

            A woman has come out along the mooring boom in a borrowed suit, with a mail sack. The sack has a window in it, and a boy of four.

            "He hasn't got it. I've kept him in a cupboard. His aunt's where you're going, you need only say he's yours." She is holding the boom with her knees. "There were six children in our cabin, and there's him."
          - if: crew.edda
            text: '"It takes five days to show," Edda says, with her hand over the microphone. "And there are children where we''re going."'
        choices:
          fever_take:
            label: Take him, and tell the port nothing
            text: His name is Tobias. He eats like a stoker, and sleeps in the laundry basket. By the time you hand him over he is a little flushed, but it is warm in the galley.
            set: {fever: taken}
          fever_test:
            label: Test his blood in the lock, and abide by the result (if he has it, you give Cr400 of medicine)
            test:
              skill: [biology, chemistry]
              situation: [diagnosis, medicine]
              success:
                text: He has it. You tell her through the glass, and give her what is in the medicine chest, which may serve, so early. She carries him back along the boom. He waves.
                credits: -400
                set: {fever: caught}
              failure: {label: You may be wrong, text: "{actor} can find nothing. His name is Tobias, and his aunt weeps on your ramp. He is a little flushed with the excitement.", set: {fever: taken}}
          fever_refuse:
            label: Keep your lock shut
            text: '"Say goodbye to the ship, Tobias," she says. She does not go in. She is looking up the lane for the next one.'
            set: {fever: left}

      contact_tracing:
        if: fever == 'taken'
        once: true
        weight: 4
        text:
          - |
            A health launch is stopping every ship in the lane. Dr Amankwah has not been to bed for some time, and conducts the interview lying on your galley floor.

            "Spotted fever, ashore. A baker and two little girls, so far. Somebody landed a case, and whoever's got it is hiding it. If I knew which door, I could ring one street and stop it this week. Otherwise it's the whole port."

            The fine is Cr800. The household that hid it will be put on the *Plain Dealing*, where the worst is not over.

            "I'm asking everybody," she says, with her eyes shut. "It isn't that you look guilty."
          - if: crew.tull
            text: Tull has got his handkerchief out, in case he is asked anything.
        choices:
          tracing_own:
            label: Give her the aunt's address, and pay the fine
            cost: 800
            text: She is up and on the comm before you have finished the number. At the lock she turns round. "He'll be over it by now, if he's alive. It's the aunt I'll be sending. I thought you would want to know which."
            set: {fever: owned}
          tracing_hint:
            label: Steer her to the street without saying how you know
            test:
              skill: [deceive, psychology, research]
              situation: [officialdom]
              success: {text: "{actor} wonders aloud where that baker delivered. She opens one eye, and keeps it on you. \"What a good guess,\" she says, and writes down no names.", set: {fever: owned}}
              failure: {text: '"I never said which port," says Dr Amankwah. She has the address out of you in a minute, and holds the ship a day to be fumigated.', credits: -800, add: {days: -1}, set: {fever: owned}}
          tracing_deny:
            label: Say that you have carried no passengers
            text: She thanks you. Getting up, she finds a small mitten under the table, and hands it to you, too tired to see what it is.
            set: {fever: denied}
