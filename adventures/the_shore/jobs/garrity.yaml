# The pawnbroker: one conversation at a deathbed. It sends the crew to the Lantern.

vars:
  garrity: {start: open, options: [open, taken, left, stayed]}
  garrity_offer: {start: eight, options: [eight, thirty, gift]}

decks:
  work_candlemas:
    cards:
      garrity:
        label: A dying ice-cutter wants a stranger for one evening, with a hard face if possible (you get Cr2,000)
        once: true
        goto: garrity_counter

journal:
  garrity_key_promise:
    kind: promise
    if: sent_to_lantern and not visited.pledges_stairs
    text: Take Wilf Garrity's key to the Lantern, and look for the work on Deck Eight.

scenes:
  garrity_counter:
    title: The Pawnbroker
    text:
      - |
        Wilf Garrity has the end bed in the cutters' hut, and about a day of lung left. He has had a plank laid across
        two chairs. He puts you behind it and looks you over.

        "You'll do. I was pawnbroker on the Lantern until the bad winter, and I never once stood on that side. I'd like to try it.
        I can't use this lot, they're fond of me." He takes out his teeth and sets them on the plank. "We'll warm up. I want fifty."
      - if: flood == 'sold'
        text: '"I heard about the barges," he adds, indistinctly. "I asked for you specially."'
    set: {garrity: taken}
    add: {days: -1}
    steps:
      - choices:
          garrity_haggle:
            label: Run them down, and offer five
            test:
              skill: [negotiate, mechanical, biology]
              situation: [read_people]
              success:
                text: '{actor} points out that the uppers and lowers were made for different people. Garrity is delighted. "Twelve years I''ve had those, and you''re the first. Five it is. Oh, that''s horrible. Is that what it''s like?"'
              failure:
                label: He beats you up, and keeps it
                text: He tells you who carved them, and of what, and about his late wife's last kiss. You have paid sixty before you know it. "Never married," he says, putting them back in. "Watch the hands, next time."
                credits: -60
          garrity_fifty:
            label: Give him fifty
            cost: 50
            text: '"No, no, no. Now I think I could have had eighty, and I go home miserable. You''ve got to leave people their grievance." He keeps the fifty.'
      - text: |
          He lies back until he has the breath. Then he feels under the mattress, and puts on the plank a child's coat. It is red,
          with toggles, and has been let down twice. He smooths it with the side of his hand. When he speaks again it is
          higher and quicker, and somebody else's.

          "It's a good coat, Mr Garrity. It's only till Friday. They've put the meter up again and I need thirty, or
          they'll cap us off tonight. She can stop in bed till Friday, she won't need it."

          You turn back the cuff. It is worth eight.
        choices:
          garrity_eight:
            label: Offer eight
            text: '"Yes," he says, in his own voice. "That''s right. That''s to the penny." He seems to have been hoping for something else.'
          garrity_thirty:
            label: Lend thirty on it
            text: '"There''s a queue behind her," he says, in his own voice. "They''ve all got coats. You''ll be shut by spring." He thinks. "Well, I was shut by spring."'
            set: {garrity_offer: thirty}
          garrity_gift:
            label: Lend the thirty, and push the coat back across the plank
            text: He looks at it lying on his side. "You can't do that," he says, in his own voice. "There's no column for it." His chin has begun to go. "It never crossed my mind. Every night since, and I only ever got as far as thirty."
            set: {garrity_offer: gift}
      - text:
          - |
            "I gave eight. So it wasn't enough for the meter, and she hadn't the coat either. Lina Sarkis, six years
            old. Ten days, it took. The
            mother came in after with the ticket and the eight, and the interest, to bury her in it. I saw her through the glass and
            I went out the back. I got on a boat."

            Meltwater drips in a pan. "You've no reason to be nice. Was it me?"
          - if: crew.echo
            text: '"Somebody set that meter," Echo says. "I''ve set meters. You don''t see anybody."'
          - if: crew.bram and crew.size > 1
            text: Bram has gone to stand with his face to the stove. He has asked people the same thing.
        choices:
          garrity_yes:
            label: '"Partly. Yes."'
            text: He lets out a long, bubbling breath. "Thank you. They keep telling me it wasn't. You can't put a thing down till somebody gives you a figure."
          garrity_umbral:
            label: '"It was Umbral. Say so on paper, and I will see that it is read."'
            text: '"They can have their share." He dictates the tariff for that winter, week by week, from memory, and signs. A cutter takes it for the Slate, who will read it out at Umbral''s door. "That''s theirs, then," he says. "I notice there''s some left."'
            add: {with_umbral: -1}
            tick: {slate: 1}
          garrity_ask_signs:
            label: Ask exactly how the child was, and give him a medical opinion
            test:
              skill: [biology, survival]
              situation: [diagnosis, medicine]
              success:
                text: He remembers that she had stood in the shop holding her side, a week before, with a rust stain on her handkerchief. {actor} tells him what that means. She was already dying. She would have done it warm. "Warm," he says. "Well, that's what I owe, then."
              failure:
                label: You cannot tell him
                text: He never saw her. He has only the length of the sleeves to go on. {actor} has to say that there is no knowing. "No," he says. "That's what I make it."
    goto: garrity_key

  garrity_key:
    text:
      - |
        He pays you out of a tobacco tin, and then pulls a bootlace over his head. There is a key on it.

        "Deck Eight, on the Lantern. Two hundred pledges in that strongroom, all ticketed, and I walked off with the only key.
        I want them to go back. No interest. You can have the till. {lantern_dead: I know what's become of the place.
        It's a good door, it'll have held, and the people are somewhere.|They'll be rude to you. Let them.}"
      - if: lantern_betrayed
        text: '"I know what you did there, and all. That''s why I thought you might want the errand."'
      - The forewoman follows you to the stove. It will be tomorrow night, she thinks. He has things to say that he can't say to friends, but she knows that you have a ship to pay for.
    credits: 2000
    choices:
      garrity_stay:
        label: Take the key, and stay until it is over
        cost: {days: 1}
        text: |
          He lasts through the next day. Toward evening the cutters carry the bed outside, and he lies among the yellow flowers
          with the coat on his chest, pricing the view.

          He has one more thing, and has to say it into your ear. "I carried the dead up at Wellhead. Six of them rattled. Night nurse
          knows. Go gently with her." Some time after that you notice that you are the only one holding on.

          The forewoman gives you his mittens. There is a peg for them in the hut, she says, whenever you want it.
        set: {garrity: stayed, sent_to_lantern: true, welcome_candlemas: true}
        goto: job_done
      garrity_go:
        label: Take the key, and leave him to his friends
        text: He makes you write him a ticket for it. When you look back from the door he is checking your arithmetic.
        set: {garrity: left, sent_to_lantern: true}
        goto: job_done
