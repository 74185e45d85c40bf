# A lunch in three courses, with a client who has not told the truth. The pear and Florian, from other jobs here, each save a roll.

vars:
  lunch: {start: open, options: [open, kept, driven, late, proxy, bungled, left]}
  lunch_liked: false

decks:
  work_noon:
    cards:
      lunch_notice: {label: "A friend of Mrs Strake's wants an old man kept at lunch (you get Cr5,400, one day)", if: sent_to_noon, once: true, weight: 3, goto: lunch_offer}

routines:
  lunch_carried:
    text: The motion is carried at five past three. Umbral will take four degrees off Hush, and put a halfpenny on the dividend.
    tick: {umbral: 1}
  lunch_proxy_holds:
    text: |
      The motion is lost, while the Proconsul is in full view of the terrace with a spoon in his hand. Mrs Fenn has had
      exactly what she ordered. She pays Cr4,200, having found some things to deduct, and sees that Umbral has your name.
    credits: 4200
    set: {lunch: proxy}
    tick: {umbral: -1}
    add: {with_umbral: -2}

scenes:
  lunch_offer:
    title: Discretion
    text: |
      "Lavinia says you're wonderful with old men," says Mrs Melliflua Insidiosa Fenn.

      Umbral's shareholders meet at three. There is a little motion, to do something for those poor people at Hush, and it
      will pass unless her uncle comes. The Proconsul Obstinatus Maximus Thole has nine per cent, and has voted against
      everything for fifty years.

      "I've booked the Antipodes, which is miles from anywhere. I've told him you admire his book. Just see that he's
      still there when the clock strikes."

      You ask what the book is about. "Gravel, I think."
    add: {days: -1}
    goto: lunch_soup

  lunch_soup:
    title: Soup
    text: |
      He has come by sand-yacht, over the twenty kilometres of white salt that they call the Glare, and he has come
      early. He is ninety. He has brought
      a copy of *Some Gravels* with the pages already cut, and a pen in case you should want it signed.

      "Which chapter did you like?" he says.
    choices:
      lunch_bluff:
        label: Choose one, and warm to it
        test:
          skill: [deceive, physics, research]
          situation: [read_people]
          success: {text: "{actor} ventures that the fourth is unfair to shingle. He puts down his spoon. He has been waiting since before you were born for somebody to say so, and it lasts through two tureens.", set: {lunch_liked: true}}
          failure: {label: He thinks less of you, text: '"That is the index," says the Proconsul. He puts the pen away.'}
      lunch_own_up:
        label: Admit that you have not read it, and ask him to read you some, while you pay for the shade
        cost: 300
        text: He reads well. It is about a beach on a world with tides, where he went once with his wife. The gravel comes in a good deal, but you can see her, just beyond it, with her shoes in her hand.
        set: {lunch_liked: true}
    goto: lunch_fish

  lunch_fish:
    title: Fish
    text:
      - |
        "What does she give for me now?" he asks, boning his sole. "It was three thousand last year. They sent a soprano."

        He passes you the agenda. The motion is to *relieve* the lower galleries of Hush. He has pencilled in the margin
        what they are to be relieved of.

        "I've never been. None of us has. I vote No because I can't tell which are the wicked ones, and it's the only way to
        be sure of catching them. But I am not asked out much, and I always think that I'll just stay for the fish."

        By his watch it is half past two. The meeting is on the other side of the salt.
      - {if: crew.echo, text: '"Four degrees is where the walls start to run," says Echo. "Then it''s the babies'' chests." She has put down her fork.'}
      - {if: crew.tull, text: 'Tull has turned to the accounts. "Umbral does lose the money," he says unhappily. "I should like it to be a lie."'}
    choices:
      lunch_stay: {label: "Send for the pudding, and keep him here (you get Cr5,400, and Hush is colder)", goto: lunch_pudding}
      lunch_drive: {label: "Get him to the meeting, straight across the Glare (you get Cr3,400 from him; a spill could maim)", goto: lunch_glare}
      lunch_forge:
        label: Keep him here, and draw up a proxy on the menu for the waiter to vote (you get Cr4,200 if it stands, and Umbral will resent it)
        test:
          task: Word a proxy that Umbral's secretary cannot throw out
          skill: [bureaucracy, research, political_science]
          situation: [officialdom, current_affairs]
          success: {text: The waiter takes off his apron and goes by the staff tunnel. He was born at Hush. He is told afterwards that there was no need to shout., call: lunch_proxy_holds}
          failure:
            label: "The motion passes"
            text: It needed a second witness. The secretary reads it aloud, down to the price of the sole, and Mrs Fenn docks you for treachery.
            credits: 2000
            set: {lunch: bungled}
            call: lunch_carried
      lunch_florian:
        label: Keep him here, and ring up Florian Vetch to carry his proxy (you get Cr4,200, and Umbral will resent it)
        if: duel == 'won' or duel == 'stood'
        text: Florian has one share, which he was given for his christening. The chairman tries to rule him out of order, and Florian asks whether he would care to discuss it at Armistice.
        call: lunch_proxy_holds
    goto: job_done

  lunch_pudding:
    title: Pudding
    text: He has taken out his watch, and laid it by his plate. "You'll have to do better than the soprano," he says. He sounds as though he hopes you will.
    steps:
      - choices:
          lunch_pear:
            label: Put the night pear on his plate
            if: has.pears_one
            take: [pears_one]
            text: He peels it in one ribbon, and insists on your having half.
          lunch_talk:
            label: Ask about his wife
            test:
              skill: [psychology, charm, network]
              situation: [patience]
              free_edge: lunch_liked
              free_edge_label: his liking you
              success: {text: "Her name was Posy. He has had no occasion to say it since the funeral, and it comes out too loud. He has got as far as the honeymoon when he notices {actor} not looking at the watch, and he goes on."}
              failure: {label: "He goes and votes", goto: lunch_walks_out}
          lunch_watch:
            label: Admire the watch, and hand it back an hour slow
            test:
              skill: [mechanical, sneaking]
              success: {text: "It is not as if he could check it by the sun. He has the trifle, and then, since there is so much time, the cheese."}
              failure: {label: "He goes and votes", goto: lunch_walks_out}
      - text: Across the terrace a clock strikes three. He listens to the end. "Well," he says. "It was a very nice lunch." He signs the book for you.
        credits: 5400
        set: {lunch: kept}
        add: {with_umbral: 1}
        call: lunch_carried
    goto: job_done

  lunch_walks_out:
    text: '"No," says the Proconsul, "I don''t think that was quite good enough," and calls for his hat. You watch the sail go out over the salt. He gets there with a minute in hand, and the motion is lost. He has left you the bill.'
    credits: -200
    set: {lunch: left}
    tick: {umbral: -1}
    goto: job_done

  lunch_glare:
    title: The Glare
    text: |
      The road goes round, and takes an hour. You put him in the bottom of the yacht with a wet napkin on his head and let
      out all the sail there is. The salt is too bright to have a surface. Halfway over, the wheels begin to drum: it is
      crust here, with hot brine under it.

      "Faster is safer," calls the Proconsul. "Chapter nine."
    test:
      task: Take the yacht over the thin salt
      skill: [piloting, driving, survival]
      situation: [glare, hazardous_route]
      free_edge: lunch_liked
      free_edge_label: his views on gravel
      success:
        text: |
          The crust goes in behind you like a zip. {actor} brings her up the steps of Umbral House on two wheels, and the
          chairman has just asked whether there are any against.

          Afterwards he writes the cheque on your back. "I lunch at one," he says. "Any day. I have a whole wing that nobody's in."
        credits: 3400
        set: {lunch: driven, welcome_noon: true}
        tick: {umbral: -1}
        add: {with_umbral: -1, with_slate: 1}
      failure:
        label: "You go through, and the motion passes"
        steps:
          - text: A wheel goes through. {actor} stands thigh deep in scalding brine, holding an old man clear of it, until the gardeners come with planks. He gives you half, and asks whether you are free next year.
            hazard: {damage: 4D, ap: 4}
          - credits: 1700
            set: {lunch: late}
            call: lunch_carried
    goto: job_done
