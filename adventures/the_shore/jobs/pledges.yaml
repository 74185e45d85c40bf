# Garrity's strongroom: three loads, each riskier to fetch than the last, and then whose they are.

vars:
  pledges: {start: open, options: [open, returned, redeemed, kept, seized, left]}
  pledges_trips: {max: 3}
  pledges_trays: false
  pledges_book: false
  pledges_shielded: false

decks:
  work_lantern:
    cards:
      pledges:
        label: "Open Wilf Garrity's strongroom on Deck Eight (you get Cr4,000 or more, 1 day, radiation)"
        if: sent_to_lantern
        once: true
        priority: 1
        goto: pledges_stairs

journal:
  pledges_promise:
    kind: promise
    if: visited.pledges_stairs
    text: Give Wilf Garrity's pledges back to their owners.
    kept: pledges == 'returned' or pledges == 'redeemed'
    broken: pledges == 'kept' or pledges == 'seized' or pledges == 'left'

routines:
  pledges_dash:
    add: {pledges_trips: 1}
    branch:
      - if: pledges_trips == 1
        text: You are back behind the fire door with the badge barely yellow.
      - test:
          skill: [athletics, survival, physics]
          task: Get there and back before the badge turns
          situation: [exertion]
          free_edge: pledges_shielded
          free_edge_label: the lead
          hindrance: pledges_trips == 3
          hindrance_label: a third trip
          success:
            text:
              - sequence:
                  - "{actor} comes through the fire door on {actor.their} knees. The badge is the colour of marmalade."
                  - The badge has gone brown at the edges, and stopped.
          failure:
            label: You bring it out, and take a dose that can maim
            text: "{actor} goes down on the ice outside the hatter's, and spends a long minute picking everything up. It does not hurt. There is a taste of coins."
            hazard: {damage: 3D, radiation: true, max: 1}

scenes:
  pledges_stairs:
    title: Deck Eight
    add: {days: -1}
    text:
      - |
        The coolant from the bad winter drained into Deck Eight and froze there. Garrity's is eighty metres down the
        street, under three brass balls, and the ice in between has a faint light of its own.

        Ibbot, {lantern_dead: who was chief engineer and now shows the breakers where to cut|the chief engineer},
        comes as far as the fire door and pins a badge on you. "One trip's nothing. Two is, I wouldn't. Three I've got a
        photograph of. If it goes black it's Candlemas for you, and the tanks."
    choices:
      pledges_use_lead:
        label: Fetch some sheet lead from the breaker's rows on Deck Twelve
        if: twelve == 'stopped' or twelve == 'recalled'
        text: It is between the lavatory seats and the linoleum, already cut into squares.
        set: {pledges_shielded: true}
      pledges_hire_lead:
        label: Hire the dentist's lead aprons
        cost: 400
        text: There are two, and one is a child's. You wear it as a hat.
        set: {pledges_shielded: true}
      pledges_go_bare: {label: "Go as you are, and be quick"}
    goto: pledges_room

  pledges_room:
    text:
      - |
        The key turns as if it had been used that morning. There are three loads here, and the way is one plank wide.

        There is the till, with a card on it: *For whoever comes.* There are the trays, two hundred pledges on
        green baize, mostly rings, with a fiddle on top. And there is the pledge book, as big as a paving stone, which is the
        only proof that any of it belongs to anybody.
      - if: crew.ace
        text: '"Till first," says Ace. "I''m only saying it so that somebody else can be shocked."'
      - if: crew.edda
        text: Edda has described what the third trip does to the lining of the gut, and has offered to go through it again.
    choices:
      pledges_fetch_till: {label: "Carry out the till (you get Cr2,800)", once: true, credits: 2800, call: pledges_dash}
      pledges_fetch_trays: {label: Carry out the trays, once: true, set: {pledges_trays: true}, call: pledges_dash}
      pledges_fetch_book: {label: Carry out the book, once: true, set: {pledges_book: true}, call: pledges_dash}
      pledges_stop: {label: Lock the door on what is left, if: pledges_trips < 3, goto: pledges_out}
    otherwise: {goto: pledges_out}

  pledges_out:
    set: {pledges_trips: 0, pledges_shielded: false}
    branch:
      - {if: pledges_trays, goto: pledges_claim}
      - text: Word has got round, and there are people waiting on the stairs with their tickets. They look at your hands, and move over to let you by.
        set: {pledges: left}
        goto: job_done

  pledges_claim:
    text:
      - |
        A woman with a folding stool is waiting at the top of the stairs. {lantern_dead: She is from GANYMEDE, which bought
        Deck Eight and its contents.|She is from Umbral. Garrity left owing a year's heat, and she is here to distrain on his goods.}
        She would not have gone in there herself for any money, and she has been hoping for months that somebody would.

        "If they're his, they're ours," she says. "If they're other people's, I'd need to see that written down."
      - if: crew.bram
        text: Bram has not put the trays down, and is standing as if he could go on not doing so all week.
    choices:
      pledges_show_book:
        label: Open the book on her knees
        if: pledges_book
        text: Every ring has a name against it, and not one is marked forfeit. Garrity has ruled the column, and dated it, and there is a blot where he sat holding the pen. She checks a dozen, and folds up her stool.
      pledges_argue:
        label: Run the badge over the trays, and ask where she would like them put
        test:
          skill: [deceive, physics, chemistry, biology]
          task: Persuade her that they are too hot to keep
          success: {text: "{actor} explains about the gums. It is the baize that is hot, and the rings will wash, but she has gone before you get to that."}
          failure:
            label: She takes the trays
            text: She has a meter of her own. She throws away the baize, and whistles up two porters.
            set: {pledges: seized}
            goto: job_done
      pledges_pay_claim: {label: Buy out her claim, cost: 900, text: 'She writes *Sundries, contaminated*, and asks you not to wave the fiddle about until she has gone.'}
      pledges_hand_over:
        label: "Hand them over for the finder's share (you get Cr1,600)"
        text: She has them carried along the dock under a cloth. The neck of the fiddle sticks out, and a man follows it all the way to the lock.
        credits: 1600
        add: {with_ganymede: "if(lantern_dead, 1, 0)", with_umbral: "if(lantern_dead, 0, 1)"}
        set: {pledges: seized}
        goto: job_done
    goto: pledges_counter

  pledges_counter:
    text:
      - You wash them in the galley sink. Garrity made everyone say what the money was for, and put it on the tag. *Teeth. Fare for daughter. Coffin, small. Teeth.*
      - if: not lantern_strange
        text: The best is a woman's ring with a garnet. *Osk, chandler. Fuel, to tow a ship, four days.* You know the date. He told you that he had been going that way.
      - if: lantern_strange
        text: The best is a woman's ring with a garnet. *Osk, chandler. Fuel, to tow some strangers.* It has been in and out five times, for the same reason.
      - if: crew.pepper
        text: '"Kilo and a half," says Pepper, and then, having read a tag, "Shut up. I didn''t say anything."'
      - A queue has formed at the foot of your ramp. A dealer from Long Noon has come to the other lock.
    choices:
      pledges_give_back:
        label: "Give them back for nothing (you get Cr1,200, from a hat)"
        text:
          - "It takes all evening, because everyone wants to explain. {lantern_dead: Most go into envelopes for the camps at Tollgate.} A docker of the Slate keeps asking you to go over it again: you just let them *off*?"
          - if: not lantern_dead
            text: Osk comes last. He gets the ring as far as the first joint of his little finger. "You weren't meant to read that," he says. "Come and have your supper."
          - if: lantern_dead
            text: "One ring is left. You take it to the laundry, where they keep Osk's coat, and put it in the pocket. {lantern_betrayed: Several people see you do it. After a time one of them moves along the bench.|Somebody has put a chair out for you.}"
        credits: 1200
        add: {with_slate: 1}
        tick: {slate: 1}
        set: {pledges: returned, welcome_lantern: true}
        note: You gave Wilf Garrity's pledges back.
      pledges_redeem:
        label: "Give them back for what was lent on them (you get Cr2,000)"
        text: "It is perfectly fair, and several people tell you so. Some have the exact sum ready, in a twist of paper gone brown at the folds. {lantern_dead: There is nobody to pay for the garnet.|Osk looks at the garnet, asks you to keep it dry, and says he will see how next month goes.}"
        credits: 2000
        set: {pledges: redeemed}
      pledges_keep:
        label: "Sell the lot to the dealer (you get Cr3,200, and the Lantern will not forgive it)"
        text: He snips off the tags and leaves them in your sink. The queue stays until the dock lights are turned down, in case you are only having your dinner.
        credits: 3200
        add: {with_slate: -1}
        tick: {slate: -1}
        set: {pledges: kept, welcome_lantern: false}
        note: You sold Wilf Garrity's pledges.
    goto: job_done
