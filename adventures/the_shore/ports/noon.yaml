# Long Noon: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_noon:
    title: Long Noon
    text:
      - if: not visited.land_at_noon
        text: |
          You come in over the night side, which is ice, and then over a ring of red dusk, where the servants live. Trams run
          inwards from it like spokes. The sun climbs as you follow them, and when it is nearly overhead it stops.

          It has been early afternoon here for nine hundred years. The lawns are watered from beneath. Each cedar has one
          shadow, with a rail round it and a man taking money. These are the people who own Umbral and Carrow Mutual, and
          you can hear them a long way off, through the heat, playing croquet.

          The harbourmaster sends out his card on a tray. He hopes that you will find it convenient to park behind the hedge.
      - if: visited.land_at_noon
        cycle:
          - A cloud is expected. Stands have been put up, and the best seats went a month ago.
          - The tram is in from the dusk. Two hundred maids get down, all sunburnt on the same side.
          - Somebody has died, and the family have hired an evening. It goes by on poles, with the mourners walking underneath.
          - The croquet has been stopped by a dispute. The players' grandfathers are being asked what they remember.
          - A Hound in a jewelled collar is being carried across the field on a cushion. She is doing the crossword.
      - if: visited.land_at_noon and slate >= 4
        cycle:
          - Somebody has chalked a nought on the sundial.
          - "The footmen have chalk on their cuffs, and are slow to hear the bell."
      - if: visited.land_at_noon and slate < 4 and umbral >= 4
        cycle:
          - Umbral has raised its dividend. There are new fountains.
          - "Umbral's shareholders are having the lawns warmed."
      - if: visited.land_at_noon and duel == 'killed'
        cycle:
          - The blinds are down at the Vetches'.
          - "Mrs Vetch's carriage turns round in the road, rather than pass you."
      - if: visited.land_at_noon and duel != 'killed' and ornament == 'mended'
        cycle:
          - A clock strikes four, and you know whose eyes are opening.
          - "People are strolling up Mr Daintry's drive, with their watches out."
    draw: quays
    goto: port

  noon:
    title: Behind the Hedge at Long Noon
    draw: {deck: business_noon, hand: all, offer: [work_at_noon, load_at_noon, visit_the_arcade, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_noon:
    label: Look for work (one job a landing)
    if: can_draw.work_noon and not looked
    text: A footman knows of some people who might be obliged.
    set: {looked: true}
    draw: {deck: work_noon, hand: 2, offer: [no_work]}

routines:
  settle_at_noon:
    text: |
      You are lent a lodge, and it is never mentioned again. It has a walnut tree, whose shadow goes with the property and
      lies across the bed. You let the other end of it by the hour, and that is all the work you do.

      People ask you to dinner, because you have been to places. You tell them what they own. Now and then one of them goes
      quiet, and comes round next day by the back gate to ask what could be done.

      The peaches ripen all year. Your knees stop hurting. Once in a while you take the tram out to the end of the line with
      a bottle, and sit among the off-duty footmen, watching the sun not quite go down.

  remember_noon:
    text:
      - {if: pears == 'served', text: The Dowager Quillibet's dinner is still spoken of. She has been so gracious about it that her sister has moved to a worse latitude.}
      - {if: pears == 'shamed', text: "The Dowager Quillibet receives a flowerpot every year on the date, with no card."}
      - {if: duel == 'carrying', text: "Florian Vetch never gets to his duel, and is put ashore at last with seven of his trunks. Major Bulstrode has risen before dawn at Armistice for so long that he has been given a milk round."}
      - {if: duel == 'won', text: "Major Bulstrode is known as Bun to the end of his life. Florian Vetch goes abroad every spring, alone, to anywhere that has a dawn."}
      - {if: duel == 'drawn' or duel == 'lost', text: "Mr Smith is elected to the wine committee. Florian Vetch has become very careful what he calls people."}
      - {if: duel == 'sorry', text: "Florian Vetch lives to a great age, and is thought rather a dull man. He has a picture of a sunrise, which he keeps in a drawer."}
      - {if: duel == 'stood', text: "Florian Vetch wears his hair short, to show the place. He has married the girl who handed him the plate."}
      - {if: duel == 'killed', text: A girl on Long Noon is left fourteen trunks by a Mr Vetch. She tries for some time to think which one he was.}
      - {if: ornament == 'mended', text: "{carrow_fell: When Carrow falls, Mr Daintry's furniture is sold, and Number 118 goes to a dentist, with instructions for the knob.|Mr Daintry's afternoons are more popular than ever. Number 118 has still not been let sleep.}"}
      - {if: ornament == 'asleep' or ornament == 'scorched', text: "Number 118, who was Mr Daintry's ornament, sleeps under a vase and knows nothing about it."}
      - {if: ornament == 'understood', text: "Mr Daintry sells {carrow_fell: what Carrow's fall has left him|his cedars} to pay for the waking of Number 118. She has declined to meet him."}
      - {if: lunch == 'kept' or lunch == 'bungled', text: "The Proconsul Thole does not accept next year's invitation. He goes to the meeting with a sandwich, two hours early, and is found to have died during the minutes."}
      - {if: lunch == 'driven' or lunch == 'late' or lunch == 'left', text: "At ninety-one the Proconsul Thole goes to look at Hush. He reports to the shareholders for three hours, and only the first is about the gravel."}
      - {if: lunch == 'proxy', text: "The Proconsul Thole has discovered that he can lunch and vote at once. Umbral has not passed a motion since, of any kind."}
