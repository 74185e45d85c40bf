# An auction. Whoever reads the old pear can tell the true lot, and the fee is what is left of the purse.

vars:
  pears: {start: open, options: [open, served, shamed]}
  pears_left: {max: 6000}
  pears_right: false

items:
  pears_one: {name: A night pear, description: "White all through. It will keep for a season in the cold locker, and there are people on Long Noon who would miss a wedding for it."}

decks:
  work_noon:
    cards:
      pears_notice: {label: "A dowager must have night pears by dinner (you get about Cr3,000, one day)", once: true, weight: 2, goto: pears_offer}
  business_noon:
    cards:
      pears_call:
        label: Give the night pear to the Dowager's sister, whose husband is on Umbral's board
        if: has.pears_one
        take: [pears_one]
        text: The butler opens both eyes, and then the door. She does not eat it. She has it put in the front window, facing the Dowager's, and tells her husband that you are people to be obliged.
        add: {with_umbral: 1}

journal:
  pears_lead:
    kind: evidence
    name: Night pears
    if: lead_noon
    text: They grow in warm ground, with no sun at all. They come in the crates of the *Honest Penny*, lost six years ago, and are always four days off the tree when they are landed.

scenes:
  pears_offer:
    title: Night Pears
    text: |
      The Dowager Hortensia Superflua Quillibet has had night pears on her table for five seasons, and now her fruiterer has
      stopped them, on the ground that she has never paid him.

      "So they go to auction, and I can't be seen there. Three lots, and two will be frauds. Here is Cr6,000. Bring me the
      real ones and you may keep the change."

      She has one left from last month, under a glass. You may handle it. It is as white as a plate, and exactly the same
      white all the way round. At the bottom it is so ripe that your thumb leaves a dent; up by the stalk it is like wood.
    add: {days: -1}
    choices:
      pears_study:
        label: Ask for a knife and a lens
        test:
          task: Work out how the pear grew
          skill: [biology, survival, research]
          situation: [diagnosis]
          success: {text: '{actor} finds no green in it anywhere, even in the pips. Fruit ripens first on the side that is kept warm, and this one was warmed by the ground. A forger would have to use the sky, or a stove.'}
          failure: {label: You learn nothing more, text: It is a pear. The Dowager has the pieces taken away and given to someone deserving.}
      pears_kitchen:
        label: Go down and ask the cook
        text: '"Never go by the box," says the cook. "Her ladyship sells the empties." She has been owed her wages since the spring, and would like it mentioned.'
    goto: pears_view

  pears_view:
    text:
      - |
        The saleroom has a glass roof. The lots are on a trestle, and you are allowed one squeeze of each.

        **Lot One** is in a ship's crate, stencilled *Honest Penny*, like all that the Dowager has ever had. The pears are
        dead white, firm below and melting at the shoulder.

        **Lot Two** is in a miner's bucket, with black earth still on it. The pears are soft down one side, where they have
        the faintest tinge of cream.

        **Lot Three** is in a hatbox, on pink tissue. The pears are dead white and hard at the neck, and the tissue under them is wet.
      - {if: crew.ace and crew.size > 1, text: 'Ace is asked to wait outside with the other purchases. "I could have told you from there," he says afterwards, "if they hadn''t scented the porter."'}
    choices:
      pears_lot_one: {label: Bid for the crate}
      pears_lot_two: {label: Bid for the bucket}
      pears_lot_three: {label: Bid for the hatbox, set: {pears_right: true}}
    goto: pears_bidding

  pears_bidding:
    text: |
      By Cr1,200 there is only one other bidder. He is butler to the Dowager's sister, he bids by closing his eyes, and he
      has been told to want whatever you want. The change from Cr6,000 is yours, provided that you have picked the right lot.
    choices:
      pears_outbid:
        label: Plod up after him until he stops (you get Cr3,000)
        text: He reaches the end of his instructions, bows, and goes home to be blamed.
        set: {pears_left: 3000}
      pears_flinch:
        label: Squeeze the lot again, look horrified, and let him see (you get Cr4,400 if it works)
        test:
          skill: [deceive, psychology]
          situation: [read_people]
          success: {text: "{actor} wipes a finger on the catalogue. The butler's eyes stay wide open, and begin to water. The hammer falls.", set: {pears_left: 4400}}
          failure: {label: "The price goes up, and leaves you Cr2,000", text: He has been in service since he was twelve and has seen horror done properly. He runs you up for the pleasure of it., set: {pears_left: 2000}}
      pears_blind:
        label: Slip up to the roof, and open the blind over his chair (you get Cr4,400 if it works)
        test:
          skill: [sneaking, mechanical]
          situation: [glare]
          success: {text: "The sun comes down on him like a dropped tray. He screws up his eyes, bids against himself four times, and is put out for trifling.", set: {pears_left: 4400}}
          failure: {label: "The price goes up, and leaves you Cr2,000", text: "{actor} opens the wrong one, over the auctioneer. The shade is added to your bill.", set: {pears_left: 2000}}
    goto: pears_yard

  pears_yard:
    text:
      - if: pears_right
        text: The fruiterer, Mr Oake, is in the yard, and wants his hatbox back. "It's the wife's. I daren't show the crate now, everybody's got one."
      - if: not pears_right
        text: The fruiterer, Mr Oake, looks at what you have bought and is sorry for you. His was the hatbox. "Those are out of the Bishop's garden. His man does them under flowerpots. Mine ripen from the bottom."
      - |
        He bends a stalk to show you. It dries a ring a day. "Four rings when they're landed, always. A boat leaves them
        and doesn't stop. Hot ground and no sun, ever, four days from here: you find me that on a chart. And the crates are
        all off the *Honest Penny*, that was lost six years back. There's new nails in them."
      - {if: crew.echo, text: '"We tried pears at home," says Echo. "You need a lamp. Whoever this is has a better cellar than we had."'}
      - if: has_the_position
        text: You could show it to him on yours. You had been imagining the lost crews as hungry, and it turns out that they have an orchard. You pocket a stalk.
    set: {lead_noon: true}
    add: {leads: 1}
    goto: pears_dinner

  pears_dinner:
    branch:
      - if: not pears_right
        text: |
          You watch from the pantry. The Bishop takes one bite, and says with real pleasure that he would know his own
          garden anywhere. The Dowager laughs as much as anyone. Before the cloth is drawn, a footman has come for half of the change.
        credits: pears_left / 2
        set: {pears: shamed}
      - text: There are thirteen in the box and twelve to dinner. The cook has noticed it too.
        credits: pears_left
        set: {pears: served}
        choices:
          pears_pocket:
            label: "Keep the odd one (it will open doors on Long Noon)"
            text: You watch from the pantry as the shutters are closed for dessert. Twelve people who have never been in the dark sit very still in it, eating, and one of them begins to cry.
            give: [pears_one]
          pears_cook:
            label: "Let the cook sell it, for her wages (the Slate will hear of it)"
            text: It goes over the wall to the sister's butler. The cook has a son on an ore boat, two instalments behind, and the Slate soon hears who caught him up.
            add: {with_slate: 1}
          pears_thirteenth:
            label: Send it up with the others, and your compliments (you get Cr400)
            text: The Dowager has it given to her parrot, where her sister can see. She is so happy that she tips.
            credits: 400
    goto: job_done
