# Ace: a form at Tollgate, then a house and a court at Long Noon. Property cannot be guilty, so his secret can prove him a person.

vars:
  chattel: {start: open, options: [open, summoned, listed, examined, confessed, bought, kept]}
  chattel_help: {start: none, options: [none, witness, log]}
  chattel_coached: false
  chattel_told: false

conditions:
  chattel_free: chattel == 'examined' or chattel == 'confessed'
  chattel_in_reach: crew.ace and fate != 'grace' and fate != 'edge'
  chattel_price: if(chattel_told, 2800, 1800)

journal:
  chattel_promise:
    kind: promise
    if: chattel != 'open' and crew.ace
    text:
      - {if: chattel == 'summoned', text: "Ace must call on Miss Thrupp, who owns him, at Long Noon, or Old Marrow goes to the Foundlings."}
      - {if: chattel == 'listed', text: "Ace must go before the Court of Chattels at Long Noon{tale_early: , which sits in {tale_wait} {tale_wait: day|days}}, or Old Marrow goes to the Foundlings."}
      - {if: chattel != 'summoned' and chattel != 'listed', text: Ace has kept Old Marrow from the Foundlings.}
    kept: chattel_free or chattel == 'bought' or chattel == 'kept'

decks:
  lanes:
    cards:
      chattel_call:
        if: crew.ace and chattel == 'open'
        once: true
        weight: 3
        text: |
          There is a message for Ace from Old Marrow, the kid he adopted, who is thirteen and boards at Tollgate to be near the ships.

          "I've got into the Navigation School. You're not to make a fuss. Only there's a lady says the form's wrong, where
          you signed, and she's been round twice and measured me. It's probably nothing. When are you at Tollgate?"

          Ace plays it again, and listens to the part after the question, where Marrow has forgotten to switch off.
  business_tollgate:
    cards:
      chattel_school: {label: "Ace: see about his kid's school form", if: crew.ace and chattel == 'open' and days < 72, goto: chattel_form}
  business_noon:
    cards:
      chattel_visit: {label: "Ace: call on his owner", cost: {days: 1}, if: crew.ace and chattel == 'summoned', goto: chattel_house}
      chattel_hearing: {label: "Ace: the Court of Chattels", cost: {days: 1}, if: crew.ace and chattel == 'listed' and not tale_early, goto: chattel_court}

scenes:
  chattel_form:
    title: Parent or Guardian
    text: |
      Old Marrow has won a place at the Navigation School, and the school has looked up the signature on the form. The lady
      at the Office of Wards explains it to a spot above Ace's head.

      The adoption is void. One cannot be the child of an article, and this article is registered at Long Noon to a Miss
      Thrupp, who has renewed it every year. At the end of the season the child will go to the Foundlings.

      Marrow is outside on a bench, thirteen years old, in a blazer with room for growth. Beside the bench stands Tace
      Driftwell, Ace's broker, who hears things.

      "My heart, it's simple. I buy you, I sell you to you, you own yourself. Eighteen hundred, and I take nothing. Or
      there's a court there that can find you were a person all along. It's done so twice."

      "Who's Miss Thrupp?" says Marrow. "You said you were from nowhere."
    set: {chattel: summoned}
    choices:
      chattel_tell:
        label: Take Marrow up on the field wall, and tell it (Tace, left waiting, will gossip, and Ace's price will rise)
        cost: {days: 1}
        text: |
          He tells about the cushion, and the name, which was Button. He tells how he learned to fly by watching from the
          back of her father's launch, until the old man found it saved a wage. He stops before the last trip.

          "Why'd you leave, if it was nice?"

          "There's a tug coming in," says Ace. Marrow takes its number, and does not ask again, but spends the evening
          drilling him in the court's questions out of a library book. Tace, left alone, has let Long Noon hear there is a buyer, and the price has gone up.
        set: {chattel_told: true, chattel_coached: true}
      chattel_lawyer:
        label: Say that it is a clerical error, and have Tace get hold of the court's questions
        cost: 500
        text: They come that night, smelling of somebody's lunch. Marrow has written *clerical error* in an exercise book, with the date, and ruled a line under it.
        set: {chattel_coached: true}
      chattel_joke:
        label: Say that she is an admirer, and that he will sort it out
        text: '"Right," says Marrow. "They let you keep one thing, at the Foundlings. I asked. I thought the binoculars." Ace says nobody is keeping one thing, and is halfway to the ship before he can hear properly.'
    goto: port

  chattel_house:
    title: Button
    text:
      - |
        Miss Amabilis Consolata Thrupp comes down the steps without a hat, which on Long Noon is like running into the sea.
        She is twenty-six. She kneels on the gravel and puts her face in his neck, and his tail goes. He cannot stop it.

        His bowl is where it was. The water in it is fresh.

        "I renewed you so that nobody could shoot you for a stray," she says. "Eight years. I never sent anyone after you. I'd
        sign you free this minute, but there isn't a form, there's only selling. Was it something I did?"

        It was her father, of Umbral, who is dead. One night he had Ace fly a load of spares off a moon called Tansy. They were
        the heat pumps. There were sixty people on Tansy, in arrears, and they lasted a week. The inquiry found that the launch had been unmanned.
      - {if: crew.bram, text: "Bram has been given a glass of something, and told how good he is to have looked after him. He is holding it very carefully."}
      - {if: tale_early, text: "The court is in recess, and will not sit for {tale_wait} {tale_wait: day|days}."}
    set: {chattel: listed}
    choices:
      chattel_ask_her:
        label: Ask her to swear in court that he was never a pet
        test:
          task: Make her see who she has been fond of
          who: ace
          skill: [psychology, charm]
          situation: [read_people]
          success:
            text: '"I did your algebra," Ace says. "You used to leave it on the floor and go out of the room. You knew, Milly. You gave me a biscuit." She is quiet for a long while. Then she asks what he is called, and tries it over once or twice.'
            set: {chattel_help: witness}
          failure: {label: She will not be a witness, text: '"But you were," she says. "You were the best one there ever was." She has found the place behind his ear, and he loses the thread.'}
      chattel_take_log:
        label: Let her make a fuss of him, and take the launch's log from the study while she sleeps
        text: |
          He has the chicken. He does the trick with the sugar. He lies across her feet until her breathing slows, and it is
          the most comfortable that he has been in eight years.

          The log is behind the sermons. The page for Tansy has her father's order pinned to it, and a paw mark in the column for the pilot.
        set: {chattel_help: log}
      chattel_take_purse:
        label: Tell her that it was nothing she did, and accept eight years' pocket money (you get Cr900)
        text: She has kept it in a jar with his picture on. "You'll come again?" she says, and he says he has to, there's a hearing.
        credits: 900
    goto: port

  chattel_court:
    title: The Court of Chattels
    text:
      - |
        He is brought in by the goods entrance, with a label on. He is Item Six, after a disputed harp. Tace has come on the
        mail boat with a bill of sale ready, and has brought Marrow, who is in the gallery with the binoculars.

        The Assessor can find that an item is a person if it sits through his Examination, which takes five hours, and
        shows no sign of being an animal. There is one other way in the book, never used. Only a person can be guilty of anything.

        {chattel_help == 'witness': Miss Thrupp is sworn first, as she promised. "He did my algebra," she says. "He got it right, and I copied it, and I put him out for the night." The Assessor has her repeat it, and writes it down.}

        The Thrupps' solicitor has an offer. If Button will only stay hers, on paper, she will adopt the child herself, pay
        for the school, and make him an allowance. He need never come home.
      - {if: crew.pepper, text: '"Take the money," says Pepper. Then, when he looks at her: "Don''t you dare."'}
    choices:
      chattel_sit:
        label: "Sit the Examination{chattel_help == 'witness': , with Miss Thrupp's word behind him|{chattel_coached: , knowing the questions}}"
        test:
          task: Stay on the table for five hours, and answer to nothing but his name
          who: ace
          skill: [psychology, survival, bureaucracy]
          characteristic: social_standing
          situation: [officialdom, patience]
          free_edge: chattel_help == 'witness' or chattel_coached
          free_edge_label: having come prepared
          success: {goto: chattel_passes}
          failure: {label: He must take one of the other ways, goto: chattel_fails}
    offer: [chattel_confess, chattel_buy, chattel_stay]

  chattel_passes:
    text:
      - |
        They ask him the capitals of places. They leave a chop on the floor. In the fourth hour the usher rolls a ball slowly
        across the room, and Ace watches it go by like somebody else's tram.

        In the fifth, the Assessor says in a warm voice, "Who's a good boy, then?"
      - {if: chattel_help == 'witness', text: '"I don''t think he has ever been especially good," says Miss Thrupp, standing up. "His name is Mr Trueflight-Ember."'}
      - |
        "I couldn't tell you," says Ace. "I'm here about my kid."

        The usher cuts off the label. Ace has to leave by the front, and does not know the way. On the steps Marrow holds out the school form and a pen, and tells him to press hard, as there are three copies.
    set: {chattel: examined}
    lose_bane: {who: ace, bane: mistaken_for_property}
    xp: {amount: 3, who: ace}
    note: Ace sat the Examination, and was found to be a person.
    goto: port

  chattel_fails:
    text: |
      He lasts four hours and ten minutes. Then the Assessor, sorting papers, says "Down," quite quietly, and Ace is on the floor before he has heard it.

      There is a kind laugh. {chattel_help == 'witness': "I get down when people shout at *me*," Miss Thrupp calls out, and is asked to resume her seat.} In the gallery, the binoculars have been lowered. The Assessor asks whether there is anything further on Item Six.
    offer: [chattel_confess, chattel_buy, chattel_stay]

shared_choices:
  chattel_confess:
    label: "Confess to Tansy, with Marrow listening (Umbral will not forgive it; {chattel_help == 'log': the log will spare him a fine|a fine of Cr2,000})"
    text:
      - |
        He gives the date, and the name of the moon. "It wasn't unmanned. I'd heard them talking, so I knew what was in the
        crates. I thought, well, I'm only the dog. It was a lovely take-off. There were people out on the field, waving."

        Umbral's man is on his feet: an article cannot confess. The Assessor sends out for an older book.
      - {if: chattel_help == 'log', text: "The log goes up to the bench with the order pinned to it. Miss Thrupp knows the handwriting from where she sits. Ace is found guilty, and her father's estate gets the fine."}
      - {if: chattel_help == 'witness', text: '"He can," says Miss Thrupp. She has gone grey. "I have sworn that he knew what he was doing, and I don''t take it back."'}
      - {if: chattel_help != 'log', text: '"Guilty," the Assessor says at last, crossly. "The prisoner will stand." Ace looks round to see who is meant.'}
      - |
        Marrow is on the steps, facing the other way. "The man said sixty people."

        "Sixty-one."

        "{chattel_told: That's the bit you left out|You said you were from nowhere}." The school form comes back over one shoulder. "You've still got to sign it. I'm not talking to you, but you've got to sign."
    set: {chattel: confessed}
    add: {with_umbral: -2, unpaid: "if(chattel_help == 'log', 0, 2000)"}
    tick: {umbral: -1}
    lose_bane: {who: ace, bane: mistaken_for_property}
    xp: {amount: 3, who: ace}
    note: Ace confessed to Tansy, and was found guilty, and so a person.
    goto: port
  chattel_buy:
    label: "Nod to Tace, and let Ace buy himself (he will still be property, though his own)"
    cost: chattel_price
    text: |
      It takes four minutes. He has only to agree the description, and he says "Yes" to *one Hound, used*. For as long as it
      takes to blot a page he belongs to Tace, who has the grace to look at the ceiling.

      An owner may adopt, whatever he owns. "So it's all right," says Marrow, reading the receipt. "Is that a lot, for a Hound?" Ace says it's about average.
    set: {chattel: bought}
    xp: {amount: 3, who: ace}
    note: Ace bought himself.
    goto: port
  chattel_stay:
    label: "Stay hers on paper (you get Cr3,500, and Marrow is provided for)"
    text: |
      She can give Marrow more than he can. Miss Thrupp buckles the new tag on herself, loosely, so that it will go under the vest.

      "I'm Marrow Thrupp now," says Marrow. "I get a sextant. What are you, then? To me?" The solicitor believes that, strictly, Marrow will one day inherit him.
    credits: 3500
    set: {chattel: kept}
    xp: {amount: 3, who: ace}
    note: Ace stayed Miss Thrupp's, and she adopted Old Marrow.
    goto: port

routines:
  remember_ace:
    text:
      - if: ace.lost
        text: "Old Marrow has every ship that Ace ever flew in one exercise book, and has ruled it off. {chattel_free: The death is entered in the register of persons.|On Long Noon, a Miss Thrupp is told, and goes on renewing the licence.}"
      - if: chattel_in_reach and chattel == 'open'
        text: Ace has a letter from the Office of Wards, about Old Marrow's school form. He keeps meaning to open it. When he does, it takes two years and all that he earns to get the child back.
      - if: chattel_in_reach and (chattel == 'summoned' or chattel == 'listed')
        text: Ace's case is called three times and struck out. Old Marrow goes to the Foundlings, with the binoculars. Ace may visit on first Sundays, if somebody brings him.
      - if: chattel_in_reach and chattel == 'examined'
        text: Ace is the third person ever found by the Court of Chattels. He has taken to queuing, for things that he does not need, for the pleasure of being next. At prize day he is asked by Old Marrow to stop barking.
      - if: chattel_in_reach and chattel == 'confessed'
        text: Ace has a criminal record, and the Tansy inquiry is reopened. Old Marrow does not write for five months. Then an exercise book comes, with sixty-one names in it that took some finding, and a note to say they could go in the holidays.
      - if: chattel_in_reach and chattel == 'bought'
        text: Ace keeps the receipt in his vest, and it always works. He pays a small tax on himself each spring. Old Marrow passes out second in the year, and puts *pilot* under Father's Occupation, in very black ink.
      - if: chattel_in_reach and chattel == 'kept'
        text: Marrow Thrupp has the best of everything, and a command at twenty-four. Ace goes to Long Noon for a week each year and lies on the terrace. He is in the will, between the linen and the clocks. Marrow has promised never to read that page.
      - if: crew.ace and not chattel_in_reach
        text: "Old Marrow keeps a line free in the exercise book for the *Good Intent*, and looks up at every ship of about that size. {chattel_free or chattel == 'bought': The school has the form on file, with a father's name on it.|On Long Noon, somebody who once owned Ace fills a bowl every day.}"
